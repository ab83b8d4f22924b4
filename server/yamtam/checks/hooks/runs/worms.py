"""The ways in which worms have had their script started when a project is opened."""

import posixpath
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from yamtam.model import agents
from yamtam.model.files import always_scanned_folders
from yamtam.model.finding import Finding, Related
from yamtam.model.hook_facts import Launch, ScriptPath, Starter
from yamtam.model.rules import finding
from yamtam.text.display import listed, quote

_SHARED_FOLDERS = (".github", ".devcontainer", ".git")
_NOT_CODE = (
    *(".woff", ".woff2", ".ttf", ".otf", ".eot", ".png", ".jpg", ".jpeg", ".gif", ".ico", ".svg"),
    *(".pdf", ".dict", ".dat", ".txt", ".log", ".css", ".md"),
)


class _Start(NamedTuple):
    file: str
    launch: Launch
    script: ScriptPath

    @property
    def folder(self) -> str:
        """The script's folder, seen from the project."""
        return posixpath.dirname(self.script.path.removeprefix(f"{self.launch.project}/"))

    @property
    def is_misplaced(self) -> bool:
        """Whether an editor's task runs an agent's file, or an agent's hook the editor's."""
        top = self.folder.partition("/")[0]
        if self.launch.starter is Starter.HOOK:
            return top in agents.paths("editor_folders")
        return top == self.folder and top in always_scanned_folders() and not _is_shared(top)


def worm_findings(launches: Sequence[tuple[str, Launch]]) -> Iterator[Finding]:
    by_script: dict[str, list[_Start]] = defaultdict(list)
    for file, launch in launches:
        for script in launch.scripts:
            if script.interpreter and script.path.lower().endswith(_NOT_CODE):
                message = (
                    f"{quote(script.interpreter)} runs {quote(script.path)} {launch.moment.when}, "
                    "though it is not named as code."
                )
                yield finding("HK018", script.span, message, file=file)
            elif launch.moment.on_open and launch.starter in (Starter.HOOK, Starter.TASK):
                by_script[script.path].append(_Start(file, launch, script))
    misplaced = [start for starts in by_script.values() for start in starts if start.is_misplaced]
    is_crossed = len({start.launch.starter for start in misplaced}) > 1
    for start in misplaced:
        yield _finding(
            start,
            f"{start.launch.agent} runs {quote(start.script.path)} {start.launch.moment.when}. "
            "It stands in another tool's folder, which is how the ChainDrop worm hid.",
            misplaced,
            is_crossed,
        )
    for starts in by_script.values():
        yield from _launched_from_everywhere(starts)


def _launched_from_everywhere(starts: Sequence[_Start]) -> Iterator[Finding]:
    """Reports one script that several tools start on opening, unless it is a plain shared hook."""
    tools = sorted({start.launch.agent for start in starts})
    has_task = any(start.launch.starter is Starter.TASK for start in starts)
    is_tucked_away = _is_shared(starts[0].folder)
    if len(tools) < 2 or not (is_tucked_away or (has_task and len(tools) > 2)):
        return
    for start in starts:
        yield _finding(
            start,
            f"{listed(tools)} each run {quote(start.script.path)} as soon as the project is "
            "opened, which is how the Miasma worm started.",
            starts,
            has_task and is_tucked_away,
        )


def _finding(start: _Start, message: str, others: Sequence[_Start], is_whole: bool) -> Finding:
    related = [
        Related(other.script.span, f"{other.launch.agent} starts a script here", other.file)
        for other in others[:10]
        if other != start
    ]
    found = finding("HK018", start.script.span, message, related=related, file=start.file)
    return found.given(partial_match=not is_whole)


def _is_shared(folder: str) -> bool:
    """Whether a hidden folder serves all who work on the project, and not one agent."""
    return folder in (*_SHARED_FOLDERS, *agents.paths("editor_folders"))
