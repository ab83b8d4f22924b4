"""Parses a script with the help of its last version, of which an edit changes one statement."""

from collections.abc import Iterator
from contextvars import ContextVar
from typing import NamedTuple

from yamtam.syntax.shell_grammar import Parser
from yamtam.syntax.shell_tree import Shifted, Statement

_MOST_ALIKE = 8


class _Parsed(NamedTuple):
    text: str
    body: tuple[Statement, ...]


class KnownStatements:
    """The top-level statements of the long script that a draft parsed last, by their first line."""

    def __init__(self) -> None:
        self._known: dict[str, list[_Parsed]] = {}

    def statements(self, parser: Parser) -> Iterator[Statement]:
        earlier, self._known = self._known, {}
        text = parser.text
        while (start := parser.at) < len(text):
            first_line = text[start : text.find("\n", start) + 1]
            alike = earlier.get(first_line, ())
            parser.count_from(start)
            if parsed := next((one for one in alike if text.startswith(one.text, start)), None):
                parser.at += len(parsed.text)
            else:
                body = parser.line()
                parsed = _Parsed(text[start : parser.at], body)
            if parser.at < len(text) and not parser.looked_ahead:
                kept = self._known.setdefault(first_line, [])
                kept += [parsed] if len(kept) < _MOST_ALIKE else []
            for statement in parsed.body:
                yield Shifted(start, statement)


known_statements: ContextVar[KnownStatements | None] = ContextVar("statements", default=None)
"""Those of the draft that is being analysed, if any."""
