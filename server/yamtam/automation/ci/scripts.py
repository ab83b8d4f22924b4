"""Turns a step's code into a shell script that the shell rules can read."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from yamtam.effects.scripts import analyse
from yamtam.model.ci import Author, Field, Hole, StepCode, StepCommand, TracedValue, table
from yamtam.model.effects import Effect, Origin, Variable
from yamtam.model.shell import Host, ShellScript
from yamtam.syntax.expressions import Embedded
from yamtam.syntax.quoting import Quoted, Quoting, quoting_of
from yamtam.syntax.tree import Node
from yamtam.text.memo import by_text
from yamtam.text.snippet import Snippet
from yamtam.text.span import Span

SHELLS = ("sh", "powershell", "cmd")
_NO_ORIGINS: frozenset[Origin] = frozenset()
_REFERENCES = {Quoting.BARE: '"${%s}"', Quoting.SINGLE: "'\"${%s}\"'"}


class FilledCode(NamedTuple):
    """Code with a variable's reference in each hole."""

    text: str
    holes: tuple[tuple[Embedded, Quoted, str], ...]
    """Each with the name of the variable."""
    references: tuple[tuple[Span, str], ...]
    """Each hole's place, with what is written there instead."""


@by_text
def template(text: str, parts: tuple[Embedded, ...], language: str) -> FilledCode:
    if not parts:
        return FilledCode(text, (), ())
    quotings = quoting_of(text, [part.span for part in parts], language)
    holes, references = [], []
    for part, quoted in zip(parts, quotings, strict=True):
        name = table("contexts")["variables"].get(part.code) or _variable_name(part.code)
        form = _REFERENCES.get(quoted.quoting, "${%s}") if language == "sh" else "${%s}"
        holes.append((part, quoted, name))
        references.append((part.span, form % name))
    return FilledCode(
        Snippet.verbatim(text).replacing(references).text, tuple(holes), tuple(references)
    )


def code_of(
    node: Node,
    language: str,
    filled: FilledCode,
    values: Sequence[TracedValue],
    env: Mapping[str, Field],
    folder: str,
) -> StepCode:
    """Reads what a step runs. `values` has one value for each hole."""
    holes, variables, written = [], {}, node.snippet
    for name, (setting, value) in env.items():
        if value.secrets or name in filled.text:
            known = None if "$" in setting.text or not setting else setting.text
            variables[name] = Variable(name, known, _origins(value))
    for (part, quoted, name), value in zip(filled.holes, values, strict=True):
        holes.append(Hole(written, part.span, part.code, quoted, value, name))
        if name not in variables and (origins := _origins(value)):
            variables[name] = Variable(name, None, origins)
    if language not in SHELLS:
        return StepCode(node, written, language, holes)
    snippet = _with_references(written, filled) if holes else written
    script = ShellScript(snippet, Host.CI, folder, tuple(variables.values()), language)
    return shell_code(node, written, script, holes)


def shell_code(
    node: Node, written: Snippet, script: ShellScript, holes: Sequence[Hole] = ()
) -> StepCode:
    effects, calls = _behaviour(script.code.text, script.variables, script.dialect)
    commands = [StepCommand(*call, script.code) for call in calls]
    return StepCode(node, written, script.dialect, holes, script, effects, commands)


@by_text
def _behaviour(
    text: str, variables: tuple[Variable, ...], dialect: str
) -> tuple[Sequence[Effect], Sequence[tuple[str, str, bool, Span]]]:
    """A script's effects, and the fields of its commands that do not depend on its place."""
    script = analyse(text, variables, dialect)
    commands = []
    for call in script.calls:
        words = [*call.args, call.stdin] if call.stdin else call.args
        line = " ".join([call.name, *(word.text for word in call.args)])
        untrusted = any(Origin.UNTRUSTED in word.origins for word in words)
        commands.append((call.name, line, untrusted, call.span))
    return script.effects, commands


def _variable_name(code: str) -> str:
    """A shell variable's name to stand for an expression. For `env.NAME` it is `NAME`."""
    return re.sub(r"\W+|^(?=\d)", "_", code.removeprefix("env."), flags=re.ASCII) or "_"


def _origins(value: TracedValue) -> frozenset[Origin]:
    origins = frozenset([Origin.SECRET]) if value.secrets else _NO_ORIGINS
    return origins | {Origin.UNTRUSTED} if value.author is Author.STRANGER else origins


def _with_references(written: Snippet, filled: FilledCode) -> Snippet:
    """The filled script as a snippet. Its way back to the file is built on first use."""
    joined: list[Snippet] = []

    def locate(span: Span) -> Span:
        if not joined:
            joined.append(Snippet.verbatim(written.text).replacing(filled.references))
        return written.locate(joined[0].locate(span))

    return Snippet(filled.text, locate)
