"""The git commands of a line, each with the repository and the paths that it works on."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from yamtam.effects import paths
from yamtam.effects.arguments import Arguments
from yamtam.effects.scripts import Script
from yamtam.effects.table import lookup
from yamtam.effects.words import Call, Word
from yamtam.guard.project import GuardedProject, Zone, seen_from
from yamtam.model.effects import Action
from yamtam.model.traits import Trait
from yamtam.workspace.checkouts import is_checkout
from yamtam.workspace.git import Repository
from yamtam.workspace.uncommitted import WHOLE_TREE

_REPEATS = r"[;\n]\s*done\b|\(\)\s*\{|\bfunction \w+\s*\{|\bxargs\b"
_ELSEWHERE = (Trait.REMOTE, Trait.CONTAINER)


class GitCall:
    def __init__(
        self, project: GuardedProject, line: str, script: Script, call: Call, start: str
    ) -> None:
        self._project, self._line, self._script, self.call = project, line, script, call
        git = lookup("git")
        assert git
        self.arguments = Arguments(git, call.args)
        self.verb = self.arguments.entry.name.removeprefix("git").strip()
        self.operands = self.arguments.operands
        if not self.verb and self.operands:
            self.verb, self.operands = self.operands[0].text, self.operands[1:]
        # After the verb, `-C` means something else.
        verb = next((word for word in call.args if word.text == self.verb.partition(" ")[0]), None)
        leading = call.args[: call.args.index(verb)] if verb else ()
        self._moves = Arguments(git, leading).select(("-C",))
        self._line_start = start
        self.start = seen_from(start, paths.normalised(call.folder))
        for moved in self._moves:
            self.start = seen_from(self.start, paths.normalised(moved.text))

    def written(self, word: Word) -> str:
        return word.span.of(self._line)

    @property
    def rest_of_line(self) -> str:
        return self._line[self.call.span.end :]

    def has(self, *conditions: str) -> bool:
        return self.arguments.holds(conditions)

    @cached_property
    def folder(self) -> str | None:
        """Where it runs. None if that is not known, or is not on this machine."""
        place = self._project.place(self.start)
        redirected = self.has("--git-dir", "--work-tree") or any(
            name in self.call.env for name in ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")
        )
        if place.zone is Zone.UNKNOWN or "$" in self.start or redirected or self._runs_elsewhere():
            return None
        return os.path.normpath(self._project.absolute(place))

    @cached_property
    def repository(self) -> Repository | None:
        folder = self.folder
        return Repository.around(folder) if folder and os.path.isdir(folder) else None

    def pathspecs(self, words: Sequence[Word]) -> Sequence[str]:
        """The paths that the words name, or the whole tree unless the line spells each out."""
        if self.has("--pathspec-from-file") or not all(map(self.is_certain, words)):
            return WHOLE_TREE
        return [os.path.expanduser(word.text) for word in words]

    def output_files(self) -> list[str]:
        """The files that a redirect replaces with what it prints."""
        writes = (one for one in self._script.effects if one.action is Action.WRITE)
        own = (one for one in writes if one.span.overlaps(self.call.span))
        names = (
            seen_from(self._line_start, one.target) for one in own if Trait.APPEND not in one.traits
        )
        return [self._project.absolute(self._project.place(name)) for name in names]

    def is_certain(self, word: Word) -> bool:
        """Whether the word's value is known.

        In a loop or a function, only the first value of a variable is on record.
        """
        if not word.known or re.search(r"\$|\{.*,", word.text) or word.span == self.call.span:
            return False
        return "$" not in self.written(word) or not re.search(_REPEATS, self._line)

    @property
    def may_move(self) -> bool:
        """Whether a loop or a function may run it in other folders too."""
        moves = self._moves or any(call.name in ("cd", "pushd") for call in self._script.calls)
        return bool(moves and re.search(_REPEATS, self._line))

    def _runs_elsewhere(self) -> bool:
        calls = self._script.calls
        around = (
            one for one in calls if one is not self.call and one.span.contains(self.call.span)
        )
        return any(map(_takes_elsewhere, around))


def git_calls(project: GuardedProject, line: str, script: Script, folder: str) -> Iterator[GitCall]:
    named_git = (call for call in script.calls if call.name in ("git", "git.exe"))
    return (GitCall(project, line, script, call, folder) for call in named_git)


def is_ignored(project: GuardedProject, path: str) -> bool:
    """Whether git ignores a path of the project, as it does build output and logs."""
    return is_checkout(project.root) and Repository(project.root, "").ignores(path)


def _takes_elsewhere(call: Call) -> bool:
    """Whether a command runs others on another machine, or in folders of its own choosing."""
    if any(word.text in ("foreach", "-execdir") for word in call.args):
        return True
    entry = lookup(call.name)
    context = Arguments(entry, call.args).entry["context"] if entry else ()
    return any(trait in context for trait in _ELSEWHERE)
