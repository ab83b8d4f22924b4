"""A file's text as the analysis sees it, and the way back to lines and columns."""

from bisect import bisect_right
from functools import cached_property
from itertools import accumulate
from operator import add
from typing import NamedTuple

from yamtam.text.regex import deferred

BOM = "\ufeff"
LINE_END = deferred(r"\r\n?|\n")
LONE_SURROGATE = deferred("[\ud800-\udfff]")
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
_BLOCK = 4096


class Position(NamedTuple):
    """A line and a column, both counted from 0."""

    line: int
    column: int


class Source:
    """A file's text. `raw` is as it was stored; `text` has no BOM and only `\\n` line ends.

    Lines end where LSP says they do: never at U+2028, U+0085 or a form feed.
    """

    def __init__(self, raw: str) -> None:
        self.raw = raw
        self.bom = BOM if raw.startswith(BOM) else ""
        text = raw.removeprefix(BOM)
        if "\r" in text:
            text = LINE_END.sub("\n", text)
        self.text = text if text.isascii() else _well_formed(text)
        self._columns: dict[tuple[int, str], list[int]] = {}

    @cached_property
    def newline(self) -> str:
        first = LINE_END.search(self.raw)
        return first[0] if first else "\n"

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def line_starts(self) -> list[int]:
        # Before each line stand the earlier lines' characters, and as many line ends.
        return list(map(add, accumulate(map(len, self.lines), initial=0), range(len(self.lines))))

    def position(self, offset: int, encoding: str = "utf-32") -> Position:
        offset = min(offset, len(self.text))
        line = bisect_right(self.line_starts, offset) - 1
        start = self.line_starts[line]
        if self.raw.isascii():
            return Position(line, offset - start)
        # Whole blocks are measured once, so that many findings on one long line stay cheap.
        blocks, rest = divmod(offset - start, _BLOCK)
        column = _width(self._hidden(line) + self.text[offset - rest : offset], encoding)
        return Position(line, column + (blocks and self._block_columns(line, encoding)[blocks]))

    def offset(self, position: Position, encoding: str = "utf-32") -> int:
        line, column = position
        if line >= len(self.lines):
            return len(self.text)
        codec, unit = _CODECS[encoding]
        hidden = self._hidden(line)
        before = (hidden + self.lines[line]).encode(codec)[: column * unit].decode(codec, "ignore")
        return self.line_starts[line] + max(0, len(before) - len(hidden))

    def _hidden(self, line: int) -> str:
        return "" if line else self.bom

    def _block_columns(self, line: int, encoding: str) -> list[int]:
        if (line, encoding) not in self._columns:
            text = self.lines[line]
            widths = (
                _width(text[at : at + _BLOCK], encoding) for at in range(0, len(text), _BLOCK)
            )
            self._columns[line, encoding] = list(accumulate(widths, initial=0))
        return self._columns[line, encoding]


def _well_formed(text: str) -> str:
    try:
        text.encode()  # Far quicker than the search, which almost never finds anything.
    except UnicodeEncodeError:
        return LONE_SURROGATE.sub("\ufffd", text)
    return text


def _width(text: str, encoding: str) -> int:
    codec, unit = _CODECS[encoding]
    return len(text) if text.isascii() else len(text.encode(codec)) // unit
