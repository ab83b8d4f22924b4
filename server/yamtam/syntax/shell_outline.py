"""A command line as an agent's permission check sees it: the commands, and what joins them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, assert_never

from yamtam.syntax import shell, shell_tree
from yamtam.syntax.shell_tree import Expansion, Literal, SimpleCommand, Statement, Token

_JOINT = re.compile(r"#.*|&&|\|\||\|&|[;|&(){}!\n]|[^\s;|&(){}]+")
_PLAIN_JOINTS = frozenset(("&&", "||", "|", ";", "\n"))


class ShellCall(NamedTuple):
    """One program with its arguments."""

    text: str
    """As written, with its variables and redirections."""
    words: tuple[str, ...]
    """Without their quotes."""
    written: tuple[str, ...]
    """The same words as written."""
    sets: tuple[str, ...]
    """The variables that are set for it."""
    redirects: tuple[tuple[str, str], ...]
    """Each operator with its target. A here-document's target is its text."""
    variables: tuple[str, ...]
    """Those that it expands."""
    substitutions: tuple[str, ...]
    is_nested: bool
    """It stands in another's `$(...)`."""


class Outline(NamedTuple):
    invocations: list[ShellCall]
    joints: frozenset[str]
    """The operators and keywords between them, and `#` for a comment."""
    refused: str = ""
    """Why it was not read."""

    @property
    def is_plain(self) -> bool:
        """Whether it is only a list or a pipeline of commands."""
        return self.joints <= _PLAIN_JOINTS


def outline(line: str) -> Outline:
    program = shell.parse(line)
    invocations: list[ShellCall] = []
    between, at = [], 0
    for command, by in _commands(program.body, 0):
        invocations += _invocations(command, line[command.start + by : command.end + by], False)
        between.append(line[at : command.start + by])
        at = command.end + by
    documents = (text for one in invocations for how, text in one.redirects if how == "<<")
    # What follows a here-document's start is mostly its text.
    rest = "" if next(documents, None) is not None else line[at:]
    joints = _JOINT.findall(" ".join((*between, rest)))
    return Outline(
        invocations, frozenset("#" if j[0] == "#" else j for j in joints), program.refused
    )


def is_unfinished(line: str) -> bool:
    """Whether a quote, bracket, block or operator is left open, and would take in a next line."""
    longer = f"{line}\n\n:"
    # The parser takes a quote that never closes for a letter, so a comment offers each an end.
    program = shell.parse(f"{longer} #'\"`")
    commands = list(_commands(program.body, 0))
    if program.refused or not commands:
        return bool(program.refused)
    *before, (last, by) = commands
    if last.start + by != len(longer) - 1 or list(_commands(program.body[-1:], 0)) != [(last, by)]:
        return True
    rest = line[before[-1][0].end + before[-1][1] :] if before else line
    joints = [joint for joint in _JOINT.findall(rest) if joint[0] not in "#\n"]
    return bool(joints) and joints[-1] in ("&&", "||", "|", "|&", "(", "{", "then", "do", "else")


def _commands(body: Iterable[Statement], by: int) -> Iterator[tuple[SimpleCommand, int]]:
    """Each with the place from which its offsets count."""
    for one in body:
        match one:
            case SimpleCommand():
                yield one, by
            case shell_tree.Test(words=words):
                yield from (
                    [(SimpleCommand(words[0].start, words[-1].end, words), by)] if words else ()
                )
            case shell_tree.ShellPipeline():
                yield from _commands(one.stages, by)
            case shell_tree.Group():
                yield from _commands(one.body, by)
            case shell_tree.Branches():
                yield from _commands(one.groups, by)
            case shell_tree.Loop():
                computed = one.values if any(value.parts for value in one.values) else ()
                yield from _commands([shell_tree.Test(computed), one.body], by)
            case shell_tree.Function():
                yield from _commands([one.body], by)
            case shell_tree.Shifted():
                yield from _commands([one.statement], by + one.by)
            case _:
                assert_never(one)


def _invocations(command: SimpleCommand, text: str, is_nested: bool) -> Iterator[ShellCall]:
    """The command, and then those in its substitutions."""
    values = (value for assignment in command.assignments for value in assignment.values)
    tokens = (*command.words, *values, *(redirect.target for redirect in command.redirects))
    parts = [part for token in tokens for part in token.parts]
    substitutions = list(shell_tree.substitutions_in(parts))
    yield ShellCall(
        text,
        tuple(map(_unquoted, command.words)),
        tuple(word.text for word in command.words),
        tuple(assignment.name for assignment in command.assignments),
        tuple((redirect.operator, _unquoted(redirect.target)) for redirect in command.redirects),
        tuple(part.name for part in parts if isinstance(part, Expansion)),
        tuple(substitution.text for substitution in substitutions),
        is_nested,
    )
    for substitution in substitutions:
        for inner, _ in _commands(substitution.body, 0):
            yield from _invocations(inner, " ".join(word.text for word in inner.words), True)


def _unquoted(word: Token) -> str:
    if not word.parts:
        return word.text
    return "".join(
        part.text if isinstance(part, Literal) else word.text[part.start : part.end]
        for part in word.parts
    )
