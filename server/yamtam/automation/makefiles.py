"""The recipes of a Makefile, with its variables filled in."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from yamtam.automation.recipes import LOGICAL_LINE, alias, has_command, in_subshells, without_prefix
from yamtam.model.effects import Variable
from yamtam.model.files import Document
from yamtam.model.finding import Finding
from yamtam.model.shell import Host, ShellScript
from yamtam.model.unread import unread
from yamtam.text.regex import deferred
from yamtam.text.snippet import Snippet
from yamtam.text.span import Span

_MAX_DEPTH = 50
_MOST_COPIES = 8
"""Further targets of one rule stand for its first."""
_ASSIGNMENT = deferred(r"\s*(?:(?:export|override)\s+)*([\w.-]+)\s*([:?+!]*)=\s*(.*)", re.DOTALL)
_DEFINE = deferred(r"\s*(?:(?:export|override)\s+)*define\s+([\w.-]+)")
_RULE = deferred(r"([^:=#\s][^:=#]*)::?(?!=)([^;#]*)(;?)")
_DIRECTIVE = deferred(r"\s*(?:#|(?:ifn?eq|ifn?def|else|endif)\b|$)")
_BRACKET = deferred(r"[(){}]")
_BUILT_IN = {"MAKE": "make", "RM": "rm -f", "CURDIR": "$$PWD", "SHELL": "sh"}
_COMPUTED = "MAKE_VALUE"
"""Stands for what only make can work out, such as `$@` or `$(wildcard *.c)`."""


class _MakeRule(NamedTuple):
    targets: Snippet
    prerequisites: str
    lines: list[Snippet]


def read(document: Document) -> Iterator[ShellScript | Finding]:
    makefile, folder = _Makefile(document.text), document.project
    for command in makefile.evaluated:
        yield ShellScript(makefile.expanded(command), Host.TASK, folder, makefile.given())
    default = makefile.values.get(".DEFAULT_GOAL")
    for targets, prerequisites, lines in makefile.rules:
        names = makefile.words(targets.text)
        if not lines and (not names or names[0].startswith(".")):
            continue
        commands = [without_prefix(makefile.expanded(line)) for line in lines]
        code = Snippet.join([Snippet.standing_for("", targets.span), *makefile.joined(commands)])
        needs = tuple(
            f"make:{name}" for name in makefile.words(prerequisites) if name.isprintable()
        )
        # A target that only make can work out has no name to be run by, but it has a recipe.
        for task in [f"make:{name}" for name in names[:_MOST_COPIES]] or [""]:
            given = makefile.given()
            yield ShellScript(
                code, Host.TASK, folder, given, "sh", task, targets.span, needs, path=document.path
            )
        for name in names[_MOST_COPIES:]:
            yield alias(f"make:{name}", targets.span, folder, f"make:{names[0]}")
        if default in names or (default is None and names and names[0][0] not in ".%"):
            yield alias("make:", targets.span, folder, f"make:{default or names[0]}")
            default = ""
    if makefile.is_abridged:
        yield unread(Span(0, 0), "Some of this Makefile", "its variables expand too far")


class _Makefile:
    def __init__(self, text: str) -> None:
        self.text = text
        self.values: dict[str, str | None] = dict(_BUILT_IN)
        """None for a variable that is set, but to a value that depends on the machine."""
        self.rules: list[_MakeRule] = []
        self.evaluated: list[Snippet] = []
        """The commands in assignments, which run whatever the target."""
        self._includes = bool(re.search(r"^[ s-]*include\s", text, re.MULTILINE))
        self._one_shell = ".ONESHELL" in text
        self._opaque = {_COMPUTED}
        self._budget = 500_000 + 20 * len(text)
        self._expanding: set[tuple[str, ...]] = set()
        self.is_abridged = False
        self._read(LOGICAL_LINE.finditer(text))

    def given(self) -> tuple[Variable, ...]:
        """The variables that the last expansions left unknown, though they are set."""
        names, self._opaque = sorted(self._opaque), {_COMPUTED}
        return tuple(map(Variable, names))

    def joined(self, commands: Sequence[Snippet]) -> Iterator[Snippet]:
        commands = [command for command in commands if has_command(command)]
        if not self._one_shell:
            yield from in_subshells(commands)
        for command in commands if self._one_shell else ():
            yield from (
                command,
                Snippet.standing_for("\n", Span(command.span.end, command.span.end)),
            )

    def words(self, text: str) -> list[str]:
        expanded = self.expanded(Snippet.verbatim(text)).text
        return [word for word in expanded.split() if word not in ("|", "\\") and "$" not in word]

    def expanded(self, code: Snippet, depth: int = 0, arguments: Sequence[str] = ()) -> Snippet:
        text, parts, done = code.text, [], 0
        while 0 <= (start := text.find("$", done)) < len(text) - 1:
            end = _reference_end(text, start)
            parts.append(code.slice(done, start))
            place = code.locate(Span(start, end))
            if text.startswith("shell ", start + 2) and self._may_descend(depth):
                inner = self.expanded(code.slice(start + 8, end - 1), depth + 1, arguments)
                parts += [
                    Snippet.standing_for("$(", place),
                    inner,
                    Snippet.standing_for(")", place),
                ]
            else:
                reference = text[start + 2 : end - 1] if end > start + 2 else text[start + 1]
                parts.append(Snippet.standing_for(self._value(reference, depth, arguments), place))
            done = end
        return Snippet.join([*parts, code.slice(done)]) if parts else code

    def _value(self, reference: str, depth: int, arguments: Sequence[str]) -> str:
        if reference == "$":
            return "$"
        if reference in tuple("123456789") and arguments:
            return "".join(arguments[int(reference) - 1 : int(reference)])
        if reference.startswith("call ") and self._may_descend(depth):
            called = self.expanded(Snippet.verbatim(reference[5:]), depth + 1, arguments).text
            reference, *arguments = (part.strip() for part in called.split(","))
        value = self.values.get(reference)
        self._budget -= len(value or "") + 1
        # A variable that names itself, as in `A := $(A) b`, takes that part from outside.
        use = reference, *arguments
        if value is not None and use not in self._expanding and self._may_descend(depth):
            self._expanding.add(use)
            value = self.expanded(Snippet.verbatim(value), depth + 1, arguments).text
            self._expanding.remove(use)
            return value
        name = reference if reference.isidentifier() else _COMPUTED
        if reference in self.values or self._includes:
            self._opaque.add(name)
        return f"${{{name}}}"

    def _may_descend(self, depth: int) -> bool:
        may = depth < _MAX_DEPTH and self._budget > 0
        self.is_abridged |= not may
        return may

    def _read(self, lines: Iterator[re.Match[str]]) -> None:
        recipe: list[Snippet] | None = None
        for found in lines:
            line = Snippet.verbatim(found[0], found.start())
            if recipe is not None and line.text.startswith("\t"):
                recipe.append(line)
            elif define := _DEFINE.match(line.text):
                self.values[define[1]] = "\n".join(_definition(lines))
            elif assignment := _ASSIGNMENT.match(line.text):
                self._assign(assignment[1], assignment[2], line.slice(assignment.start(3)))
                recipe = None
            elif not _DIRECTIVE.match(line.text):
                recipe = self._rule(line)

    def _rule(self, line: Snippet) -> list[Snippet] | None:
        rule = _RULE.match(line.text)
        if not rule or "=" in re.sub(r"\$\([^)]*\)", "", rule[2]):
            return None
        recipe = [line.slice(rule.end())] if rule[3] else []
        self.rules.append(_MakeRule(line.slice(0, len(rule[1].rstrip())), rule[2], recipe))
        return recipe

    def _assign(self, name: str, operator: str, written: Snippet) -> None:
        value = re.split(r"(?<!\\)#", written.text)[0].replace("\\\n", " ").strip()
        earlier = self.values.get(name, "")
        if operator == "!" or "$(shell " in value:
            ignored = Snippet.standing_for("" if operator == "!" else ": ", written.span)
            self.evaluated.append(Snippet.join([ignored, written]))
            self.values[name] = "$$PWD" if value == "$(shell pwd)" else None
        elif operator == "+":
            self.values[name] = None if earlier is None else f"{earlier} {value}".strip()
        elif name in self.values and name not in _BUILT_IN:
            # Set twice, it usually depends on a condition that is not evaluated here.
            self.values[name] = earlier if operator == "?" or value == earlier else None
        elif value or operator != "?":
            self.values[name] = value


def _definition(lines: Iterator[re.Match[str]]) -> Iterator[str]:
    for line in lines:
        if line[0].strip() == "endef":
            return
        yield line[0].lstrip("@-+ \t")


def _reference_end(text: str, start: int) -> int:
    if text[start + 1] not in "({":
        return start + 2
    pair, depth = "()" if text[start + 1] == "(" else "{}", 0
    for bracket in _BRACKET.finditer(text, start):
        depth += (bracket[0] == pair[0]) - (bracket[0] == pair[1])
        if not depth:
            return bracket.end()
    return len(text)
