"""Each automatic command, together with everything in the workspace that it goes on to run."""

import posixpath
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from yamtam.checks.hooks.runs.deeds import deeds_of
from yamtam.checks.joins.following import follow, script_path
from yamtam.model.effects import Effect
from yamtam.model.files import resolve
from yamtam.model.finding import Finding, Fix, Related, Severity
from yamtam.model.hook_facts import Act, Conduct, Deed, Launch
from yamtam.model.project import Project
from yamtam.model.rules import finding
from yamtam.model.unread import Skipped, unread
from yamtam.text.span import Span


class Part(NamedTuple):
    file: str
    conduct: Conduct
    is_named: bool = True
    """Whether it is the command line or a script named there, rather than one further on."""


class Run(NamedTuple):
    file: str
    launch: Launch
    parts: list[Part]
    """The command line first."""

    def deeds(self, named_only: bool = False) -> Iterator[tuple[str, Deed]]:
        parts = (part for part in self.parts if part.is_named or not named_only)
        return ((part.file, deed) for part in parts for deed in part.conduct.deeds)

    def finding(
        self,
        rule: str,
        file: str,
        span: Span,
        message: str,
        *fixes: Fix | None,
        severity: Severity | None = None,
    ) -> Finding:
        """A finding in one of its parts, which points back at the command line."""
        launch = self.launch
        is_elsewhere = file != self.file or not launch.span.overlaps(span)
        start = Related(launch.span, f"{launch.agent} runs this {launch.moment.when}", self.file)
        related = [start] if is_elsewhere else []
        return finding(rule, span, message, *fixes, severity=severity, related=related, file=file)


def run_of(project: Project, file: str, launch: Launch) -> Run:
    effects, files = _reached(project, file, launch)
    conducts = {path: conduct for path, conduct in files.items() if conduct}
    named = [script.path for script in launch.scripts]
    own = (*launch.conduct.deeds, *deeds_of(effects.pop(file)))
    parts = [Part(file, launch.conduct._replace(deeds=own))]
    for path in dict.fromkeys([*conducts, *effects]):
        conduct = conducts.get(path, Conduct())
        deeds = (*conduct.deeds, *deeds_of(effects.get(path, ())))
        parts.append(Part(path, conduct._replace(deeds=deeds), path in named))
    return Run(file, launch, parts)


def unread_findings(runs: Iterable[Run]) -> Iterator[Finding]:
    """Many programs are read in case they are hooks. Only those that are count as not read."""
    deeds = (pair for run in runs for pair in run.deeds() if pair[1].act is Act.UNREAD)
    for file, span, reason in dict.fromkeys((file, d.span, d.subject) for file, d in deeds):
        yield unread(span, "This program, which runs by itself,", reason, file)


def launched_files(project: Project) -> Iterable[str]:
    """Every path that an automatic command runs or may import. Not all of them exist."""
    launches = project.facts(Launch)
    return sorted({path for one in launches for path in _reached(project, *one)[1]})


def _reached(
    project: Project, file: str, launch: Launch
) -> tuple[dict[str, list[Effect]], dict[str, Conduct | None]]:
    """By file: the effects of the shell code that a command runs, and how its programs behave."""
    effects = {file: list(launch.effects)}
    pending = deque(script.path for script in launch.scripts)
    for effect in launch.effects:
        for reached in follow(project, effect, launch.folder, file):
            effects.setdefault(reached.file, []).append(reached.effect)
            pending += filter(None, [script_path(reached.effect, launch.folder, reached.file)])
    conducts: dict[str, Conduct | None] = {}
    while pending:
        if (path := pending.popleft()) not in conducts:
            conducts[path] = conduct = next(_conducts_in(project, path), None)
            loads = conduct.loads if conduct else ()
            pending += filter(None, (resolve(posixpath.dirname(path), name) for name in loads))
    return effects, conducts


def _conducts_in(project: Project, path: str) -> Iterator[Conduct]:
    yield from project.facts_in(path, Conduct)
    for skipped in project.facts_in(path, Skipped):
        yield Conduct((Deed(Act.UNREAD, Span(0, 0), skipped.reason),))
