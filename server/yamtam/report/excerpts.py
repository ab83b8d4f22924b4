"""The lines that a finding marks. No others are shown: they may hold secrets unknown to us."""

import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from yamtam.report.located import Place
from yamtam.text.display import printable

_MOST_LINES = 4
_CONTEXT = 30


class Row(NamedTuple):
    number: int
    before: str
    marked: str
    after: str


def excerpt(place: Place, lines: list[str], room: int) -> Iterator[Row]:
    """The marked lines, made printable and cut to about `room` cells around the mark."""
    last = min(place.end_line, place.line + _MOST_LINES - 1)
    # There are no lines where a file's secrets are unknown.
    for number in range(place.line, last + 1) if any(lines[place.line - 1 : last]) else ():
        line = lines[number - 1].replace("\t", " ")
        start = place.column - 1 if number == place.line else len(line) - len(line.lstrip())
        end = place.end_column - 1 if number == place.end_line else len(line)
        before = printable(line[:start] if end <= room else _tail(line[:start]))
        marked = _head(line[start:end], room - cells(before))
        after = _head(line[end:], room - cells(before + marked)) if marked[-1:] != "…" else ""
        yield Row(number, before, marked, after)


def cells(text: str) -> int:
    """How many columns a text takes in a terminal."""
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in text)
    return len(text) + wide - sum(unicodedata.category(c) in ("Mn", "Me") for c in text)


def _head(text: str, room: int) -> str:
    shown = printable(text[: max(room, 0) + 1])
    return shown if len(shown) <= room else shown[: max(room - 1, 0)] + "…"


def _tail(text: str) -> str:
    return text if len(text) <= _CONTEXT else "…" + text[-_CONTEXT:]
