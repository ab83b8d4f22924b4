"""Each automatic command, together with everything in the workspace that it goes on to run."""

import posixpath
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from yamtam.checks.hooks.runs.deeds import deeds_of
from yamtam.checks.joins.following import follow, script_path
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
    effects = {file: list(launch.effects)}
    named = [script.path for script in launch.scripts]
    paths = list(named)
    for effect in launch.effects:
        for reached in follow(project, effect, launch.folder, file):
            effects.setdefault(reached.file, []).append(reached.effect)
            paths += filter(None, [script_path(reached.effect, launch.folder, reached.file)])
    conducts = _conducts(project, paths)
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


def _conducts(project: Project, paths: list[str]) -> dict[str, Conduct]:
    """Those of the given scripts, and of the files that these load."""
    found: dict[str, Conduct] = {}
    pending = deque(paths)
    while pending:
        path = pending.popleft()
        for conduct in () if path in found else _conducts_in(project, path):
            found[path] = conduct
            loaded = (resolve(posixpath.dirname(path), name) for name in conduct.loads)
            pending += filter(None, loaded)
    return found


def _conducts_in(project: Project, path: str) -> Iterator[Conduct]:
    yield from project.facts_in(path, Conduct)
    for skipped in project.facts_in(path, Skipped):
        yield Conduct((Deed(Act.UNREAD, Span(0, 0), skipped.reason),))
