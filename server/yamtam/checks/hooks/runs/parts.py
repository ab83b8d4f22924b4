"""Each automatic command, together with everything in the workspace that it goes on to run."""

import posixpath
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from yamtam.checks.joins.following import follow, script_path
from yamtam.model.effects import Effect
from yamtam.model.files import resolve
from yamtam.model.finding import Finding, Fix, Related
from yamtam.model.hook_facts import Conduct, Launch
from yamtam.model.project import Project
from yamtam.model.rules import finding
from yamtam.model.unread import Skipped, unread
from yamtam.text.span import Span


class RunPart(NamedTuple):
    """The command line of a run, or one file that it reaches."""

    file: str
    conduct: Conduct
    is_named: bool = True
    """Whether it is the command line or a script named there, rather than one further on."""


class Run(NamedTuple):
    """An automatic command with all that it reaches."""

    file: str
    launch: Launch
    parts: list[RunPart]
    """The command line first."""

    def replies(self, named_only: bool = False) -> Iterator[tuple[str, Effect]]:
        """The answers and exits of its parts, each with its file."""
        parts = (part for part in self.parts if part.is_named or not named_only)
        return ((part.file, reply) for part in parts for reply in part.conduct.replies)

    def finding(
        self, rule: str, file: str, span: Span, message: str, *fixes: Fix | None
    ) -> Finding:
        """A finding in one of its parts, which points back at the command line."""
        launch = self.launch
        is_elsewhere = file != self.file or not launch.span.overlaps(span)
        start = Related(launch.span, f"{launch.agent} runs this {launch.moment.when}", self.file)
        related = [start] if is_elsewhere else []
        return finding(rule, span, message, *fixes, related=related, file=file)


def run_of(project: Project, file: str, launch: Launch) -> Run:
    effects, files = _reached(project, file, launch)
    conducts = {path: conduct for path, conduct in files.items() if conduct}
    named = [script.path for script in launch.scripts]
    parts = [RunPart(file, _with_effects(launch.conduct, effects.pop(file)))]
    for path in dict.fromkeys([*conducts, *effects]):
        conduct = _with_effects(conducts.get(path, Conduct()), effects.get(path, ()))
        parts.append(RunPart(path, conduct, path in named))
    return Run(file, launch, parts)


def _with_effects(conduct: Conduct, effects: Iterable[Effect]) -> Conduct:
    return conduct._replace(effects=tuple(dict.fromkeys((*conduct.effects, *effects))))


def unread_findings(runs: Iterable[Run]) -> Iterator[Finding]:
    """One finding for each program that runs by itself and could not be followed."""
    reasons = {part.file: part.conduct.unread for run in runs for part in run.parts[1:]}
    for file in filter(reasons.get, reasons):
        yield unread(Span(0, 0), "This program, which runs by itself,", reasons[file], file)


def script_findings(runs: Iterable[Run]) -> Iterator[Finding]:
    """What is found in a file only because it is run, or that its language is not followed."""
    parts = {part.file: (run, part.conduct) for run in runs for part in run.parts[1:]}
    for file, (run, conduct) in parts.items():
        yield from (one for one in conduct.as_script or () if not (one.unread and conduct.unread))
        if conduct.is_foreign:
            message = (
                f"{run.launch.agent} runs this {run.launch.moment.when}. "
                "yamtam does not follow its language, so most of what it does is not checked."
            )
            yield run.finding("HK024", file, Span(0, 0), message)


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
    pending += filter(None, (resolve(launch.folder, name) for name in launch.conduct.modules))

    def follow_all(started: Iterable[Effect], holder: str) -> None:
        for effect in started:
            for reached in follow(project, effect, launch.folder, holder):
                effects.setdefault(reached.file, []).append(reached.effect)
                inner = script_path(reached.effect, launch.folder, reached.file)
                pending.extend(filter(None, [inner]))

    follow_all(launch.effects, file)
    conducts: dict[str, Conduct | None] = {}
    while pending:
        if (path := pending.popleft()) in conducts:
            continue
        conducts[path] = conduct = next(_conducts_in(project, path), None)
        if not conduct:
            continue
        pending += filter(None, (resolve(posixpath.dirname(path), name) for name in conduct.loads))
        pending += filter(None, (_in_own_package(path, name) for name in conduct.loads))
        # Under `python -m`, imports count from the working folder.
        from_start = (*conduct.modules, *(conduct.loads if launch.conduct.modules else ()))
        pending += filter(None, (resolve(launch.folder, name) for name in from_start))
        if conduct.as_script is not None:
            pending += filter(None, (script_path(e, launch.folder, path) for e in conduct.effects))
            follow_all(conduct.effects, path)
    return effects, conducts


def _in_own_package(importer: str, module: str) -> str | None:
    """Where a module is whose path starts with the name of a package that holds the importer."""
    root, package, _ = f"/{importer}".rpartition(f"/{module.partition('/')[0]}/")
    return resolve(root[1:], module) if package else None


def _conducts_in(project: Project, path: str) -> Iterator[Conduct]:
    yield from project.facts_in(path, Conduct)
    for skipped in project.facts_in(path, Skipped):
        yield Conduct(unread=skipped.reason)
