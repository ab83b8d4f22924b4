"""Plain text edits."""

from collections.abc import Iterable
from typing import NamedTuple

from yamtam.text.source import LINE_END, Source
from yamtam.text.span import Span


class Edit(NamedTuple):
    span: Span
    text: str

    @classmethod
    def insert(cls, offset: int, text: str) -> "Edit":
        return cls(Span(offset, offset), text)


def apply(source: Source, edits: Iterable[Edit]) -> str:
    """Applies edits that do not overlap, and returns the raw text with its BOM and line ends."""
    raw_line_starts = [0, *(found.end() for found in LINE_END.finditer(source.raw))]

    def raw_offset(offset: int) -> int:
        line, column = source.position(offset)
        return raw_line_starts[line] + column

    parts, done = [], 0
    for span, text in sorted(edits, key=lambda edit: edit.span):
        parts += [source.raw[done : raw_offset(span.start)], text.replace("\n", source.newline)]
        done = raw_offset(span.end)
    return "".join(parts) + source.raw[done:]
