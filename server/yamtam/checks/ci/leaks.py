"""Secrets that reach a log, an artifact or code that has no need of them."""

import posixpath
import re
from collections.abc import Iterator
from itertools import takewhile

from yamtam.checks.ci.stakes import credentials
from yamtam.checks.ci.token_needs import may_push_unseen
from yamtam.checks.identifiers import is_identifier
from yamtam.checks.registry import check
from yamtam.model.ci import (
    ALL_SECRETS,
    DEFAULT_TOKEN,
    Job,
    Pipeline,
    Step,
    Workflow,
    is_older,
    release,
    table,
)
from yamtam.model.effects import Action, Effect, Origin
from yamtam.model.finding import Finding, Fix, Related
from yamtam.model.owners import trusting
from yamtam.model.rules import finding
from yamtam.model.traits import Trait
from yamtam.syntax.changes import Put, Remove
from yamtam.text.display import quote
from yamtam.text.memo import by_text
from yamtam.text.span import line_span

_WORKSPACE = r"(?:\.|\*\*?|\$\{\{ *github\.workspace *\}\}|\.git)(?:/(?:\*\*?)?)*"
_MAY_USE_REMOTE = r"\bgit (?:submodule|lfs|ls-remote|remote)|^[\w-]+/.*(?:push|commit|release|bump)"
_PRINTS = ("echo ", "printf ")
_USES_REMOTE = r"\bgit (?:-\S+ \S+ )?(?:push|pull|fetch)|release|publish|deploy"


@check(Pipeline)
def logged_secrets(pipeline: Pipeline) -> Iterator[Finding]:
    for job in pipeline.jobs:
        yield from _logged_in(job, is_masked=pipeline.names_its_secrets)
    for variable in pipeline.variables:
        if variable.key and variable.key.text == "CI_DEBUG_TRACE" and variable.text == "true":
            message = "`CI_DEBUG_TRACE` writes every variable of the job into its log, secrets too."
            fix = Fix("Remove CI_DEBUG_TRACE", (Remove(variable.span, with_holder=True),))
            yield finding("CI004", variable.entry_span, message, fix).given("masked")


def _logged_in(job: Job, is_masked: bool) -> Iterator[Finding]:
    """The secrets that a job prints. One finding covers all traces of a kind."""
    traced = set()
    for step in job.steps:
        for effect in step.code.effects_in_code:
            if effect.action is not Action.LOG_SECRET:
                continue
            is_unaltered = False
            if Trait.TRACED in effect.traits:
                if (is_unaltered := _feeds_a_pipe(step, effect)) in traced:
                    continue
                traced.add(is_unaltered)
            is_file = Trait.CREDENTIAL_FILE in effect.traits
            filled = is_file and _may_have_filled(job, step, effect.source)
            if step.secrets or filled or not is_masked:
                found = _logged(step, step.code.placed(effect))
                yield found.given(unaltered=is_masked and is_unaltered)


def _feeds_a_pipe(step: Step, effect: Effect) -> bool:
    """Whether the line is like `echo "$KEY" | ...`, which traces the secret only as it stands."""
    text = step.code.script.code.text if step.code.script else ""
    return line_span(text, effect.span.start).of(text).lstrip(" \t;&").startswith(_PRINTS)


def _may_have_filled(job: Job, reader: Step, file: str) -> bool:
    """Whether an earlier step had a secret to put into the file."""
    name = posixpath.basename(file)
    return any(
        credentials(step.secrets) and (name in step.code.node.text or "env" in step.action)
        for step in takewhile(lambda step: step is not reader, job.steps)
    )


def _logged(step: Step, effect: Effect) -> Finding:
    span = effect.span
    name = next((h.expression for h in step.code.holes if f"${h.variable}" == effect.source), "")
    what = quote(name or effect.source)
    if Trait.ENVIRONMENT in effect.traits:
        what = "the environment's secrets"
    if Trait.TRACED in effect.traits:
        message = f"`set -x` is on, so this prints {what} and all that is made from it."
        return finding("CI004", span, message).given(
            "masked", job_token=step.secrets == {DEFAULT_TOKEN}
        )
    if Trait.VARIABLE in effect.traits and is_identifier(name or effect.source):
        message = f"This prints {what}, which is kept as a secret."
        return finding("CI004", span, message).given("only_a_name")
    if Trait.ENCODED in effect.traits:
        message = f"This prints {what} in an altered form, which the log's masking does not know."
        return finding("CI004", span, message)
    message = f"This prints {what} to the log, where masking hides only an exact match."
    return finding("CI004", span, message).given("masked")


@check(Workflow)
def all_secrets(workflow: Workflow) -> Iterator[Finding]:
    for job in workflow.jobs:
        for step in job.steps:
            if ALL_SECRETS in step.secrets:
                yield from _all_secrets(step)


def _all_secrets(step: Step) -> Iterator[Finding]:
    code = step.code
    uses = [
        (hole.expression, hole.span) for hole in code.holes if ALL_SECRETS in hole.value.secrets
    ] + [
        (node.text, node.entry_span)
        for node, value in (*step.env.values(), *step.inputs.values())
        if ALL_SECRETS in value.secrets and node is not code.node
    ]
    for written, span in uses:
        if written == "inherit":
            message = f"{quote(step.action)} is handed every secret, not only those that it needs."
            found = finding("CI013", span, message).given("inherited")
            is_local = step.action.startswith((".", "$"))
            yield found.given("own_owner") if is_local else trusting(found, step.owner)
        elif "secrets[" in written:
            message = "A secret's name is computed here, so the runner is sent all of them."
            yield finding("CI013", span, message).given("computed_name")
        elif "secrets" in written:
            message = "This hands the step every secret of the repository and its organisation."
            yield finding("CI013", span, message)


@check(Workflow)
def persisted_credentials(workflow: Workflow) -> Iterator[Finding]:
    for job in workflow.jobs:
        upload, needs_token, may_need = None, False, False
        later: list[Step] = []
        for step in reversed(job.steps):
            if step.action == "actions/checkout":
                may_need = may_need or needs_token or any(map(_may_need_token, later))
                later.clear()
                for found in _checkout(step, upload, needs_token):
                    yield found._replace(fixes=()) if may_need else found
            elif step.action == "actions/upload-artifact" and _uploads_git_folder(step):
                upload = step
            needs_token = needs_token or _uses_remote(step)
            later.append(step)


@check(Pipeline)
def written_secrets(pipeline: Pipeline) -> Iterator[Finding]:
    for job, step, effect in pipeline.effects(Action.WRITE, Origin.SECRET):
        if "GITHUB_STEP_SUMMARY" in effect.target and step.secrets:
            yield _logged(step, effect)
        elif "$GITHUB_" not in effect.target:
            yield from _uploads_of(job, step, effect)


def _checkout(step: Step, upload: Step | None, needs_token: bool) -> Iterator[Finding]:
    """Finds a token that a checkout leaves. `upload` and `needs_token` are about later steps."""
    setting = step.input("persist-credentials")
    if setting and setting.text.lower() != "true":
        return
    fix = Fix(
        "Set persist-credentials to false",
        (Put(step.node.span, ("with", "persist-credentials"), False),),
    )
    # From v6 on, the token is kept outside the workspace.
    if upload and release(step.version) < (6,):
        yield finding(
            "CI015",
            upload.input("path").span,
            "This artifact can take in `.git/config`, where the checkout has left the job's token.",
            fix,
            related=[Related(step.span, "The token is stored here")],
        ).given("uploaded")
    elif not setting and not needs_token:
        message = "The checkout leaves the job's token on disk for every later step to read."
        outlives_job = step.input("token") and step.secrets - {DEFAULT_TOKEN}
        found = finding("CI015", step.node["uses"].key_span, message, fix)
        yield found.given(job_token=not outlives_job)


def _may_need_token(step: Step) -> bool:
    """Whether the step may push or fetch. That withholds the fix, but not the finding."""
    return _mentions(step.action or step.code.node.text, _MAY_USE_REMOTE) or may_push_unseen(step)


def _uses_remote(step: Step) -> bool:
    if step.action:
        return step.action in table("actions")["push_with_checkout"]
    return _mentions(step.code.node.text, _USES_REMOTE)


@by_text
def _mentions(script: str, pattern: str) -> bool:
    return bool(re.search(pattern, script))


def _takes_hidden_files(upload: Step) -> bool:
    """Whether an upload may include hidden files, as every release before v4.4 does."""
    asked = upload.input("include-hidden-files").text.lower()
    if asked:
        return asked == "true"
    return is_older(upload.version, "4.4") or not release(upload.version)


def _uploads_git_folder(step: Step) -> bool:
    if not _takes_hidden_files(step):
        return False
    paths = [line.strip() for line in step.input("path").text.splitlines()]
    left_out = any(re.match(r"!.*\.git\b(?!hub)", path) for path in paths)
    return not left_out and any(re.fullmatch(_WORKSPACE, path) for path in paths)


def _uploads_of(job: Job, writer: Step, effect: Effect) -> Iterator[Finding]:
    file = effect.target.removeprefix("./")
    for upload in job.steps:
        if upload.action != "actions/upload-artifact" or upload.node.start < writer.node.start:
            continue
        paths = (path.removeprefix("./").rstrip("/") for path in upload.input("path").text.split())
        is_hidden = "/." in f"/{file}" and not _takes_hidden_files(upload)
        if not is_hidden and any(f"{file}/".startswith(f"{path}/") for path in paths):
            yield finding(
                "CI004",
                upload.input("path").span,
                f"This artifact takes in {quote(file)}, which holds a secret. "
                "Anyone who can see the run can download it.",
                related=[Related(effect.span, "The secret is written here")],
            )
