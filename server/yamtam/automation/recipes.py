"""What make and just share: a recipe's lines, each run by a shell of its own."""

import re
from collections.abc import Iterable, Iterator

from yamtam.model.shell import Host, ShellScript
from yamtam.text.snippet import Snippet
from yamtam.text.span import Span

LOGICAL_LINE = re.compile(r"(?:[^\\\n]+|\\.)++", re.DOTALL)
"""A line with those that a backslash joins to it."""


def in_subshells(commands: Iterable[Snippet]) -> Iterator[Snippet]:
    """The parts of one script in which no command affects the next one's folder or variables."""
    for command in commands:
        start, end = command.span
        yield Snippet.standing_for("( ", Span(start, start))
        yield command
        yield Snippet.standing_for("\n)\n", Span(end, end))


def without_prefix(line: Snippet) -> Snippet:
    """A recipe's line without the `@`, `-` and `+` in front, which are for make or just."""
    return line.slice(len(line.text) - len(line.text.lstrip("@-+ \t")))


def has_command(line: Snippet) -> bool:
    return bool(line.text) and not line.text.startswith("#")


def alias(task: str, span: Span, folder: str, meaning: str) -> ShellScript:
    """A further name for a task. The runner's name alone stands for the default task."""
    code = Snippet.standing_for("", span)
    return ShellScript(code, Host.TASK, folder, task=task, name_span=span, needs=(meaning,))
