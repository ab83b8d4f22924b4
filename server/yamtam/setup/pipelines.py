"""Whether a project's CI runs the audit, and can be failed by it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from yamtam.analysis.subjects import examine
from yamtam.model.ci import Job, Pipeline, Step, StepCommand
from yamtam.model.files import kinds_of
from yamtam.setup.checklist import Item, Status
from yamtam.workspace.projects import scanned_paths
from yamtam.workspace.workspace import Workspace

_LAUNCHERS = ("yamtam", "pipx", "uv", "uvx", "poetry", "pdm")
_AUDITS = re.compile(r"(?:^|[ /])yamtam (audit|check|report|ci-check)(?: |$)")
_FAILURE_IGNORED = re.compile(
    r"[^\n;]*\|\|\s*(?:true|:|echo|exit 0)(?![\w-])(?![^\n]*\bexit [1-9])"
)
_PIPED = re.compile(r"[^\n;|&]*(?:>&\d *)?\|(?!\|)")
_FORGIVING_KEYS = ("continue-on-error", "allow_failure")
_LABEL = "Audit gate"


class _AuditRun(NamedTuple):
    place: str
    flaw: str
    """Why it cannot fail the pipeline."""


def is_pipeline(path: str) -> bool:
    return any(
        reader.startswith("automation.ci.") for kind, _ in kinds_of(path) for reader in kind.read
    )


def gate_item(workspace: Workspace) -> Item:
    paths = sorted(filter(is_pipeline, scanned_paths(workspace)))
    runs = [run for path in paths for run in _audit_runs(workspace, path)]
    if gates := [run for run in runs if not run.flaw]:
        return Item(Status.OK, _LABEL, gates[0].place)
    if runs:
        detail = f"{runs[0].place} runs the audit, but {runs[0].flaw}."
        return Item(Status.WARN, _LABEL, detail, "Let `yamtam audit --fail-on high` fail the job.")
    detail = "No pipeline runs the audit." if paths else "There is no CI pipeline."
    return Item(Status.WARN, _LABEL, detail, "Run `yamtam install`, which adds a GitHub workflow.")


def _audit_runs(workspace: Workspace, path: str) -> Iterator[_AuditRun]:
    source = workspace.source(path)
    subjects = examine(path, source.text) if "yamtam" in source.text else ()
    # A pipeline in a subfolder, such as an example, never runs.
    jobs = (job for s in subjects if isinstance(s, Pipeline) and not s.project for job in s.jobs)
    for job in jobs:
        for step in job.steps:
            for command in step.code.commands:
                if command.name in _LAUNCHERS and (audit := _AUDITS.search(command.line)):
                    line = source.position(command.span.start).line + 1
                    flaw = _flaw(job, step, command, audit[1])
                    if not flaw and _is_hidden_by_pipe(path, source.text, step, command):
                        flaw = "a pipe hides its failure, as this shell has no `pipefail`"
                    yield _AuditRun(f"{path}:{line}", flaw)


def _is_hidden_by_pipe(path: str, text: str, step: Step, command: StepCommand) -> bool:
    """Whether a pipe hides the command's failure. GitHub sets `pipefail` only for a named shell."""
    script = step.code.script.code.text if step.code.script else ""
    is_default = path.startswith(".github/") and not re.search(r"shell:|pipefail|PIPESTATUS", text)
    return is_default and bool(_PIPED.match(script, command.in_code.end))


def _flaw(job: Job, step: Step, command: StepCommand, verb: str) -> str:
    if verb != "check" and "--fail-on" not in command.line:
        return "it has no `--fail-on`"
    for node in (step.node, job.node):
        if key := next((key for key in _FORGIVING_KEYS if node[key].value is True), None):
            return f"`{key}` forgives its failure"
    script = step.code.script.code.text if step.code.script else ""
    return (
        "`||` forgives its failure" if _FAILURE_IGNORED.match(script, command.in_code.end) else ""
    )
