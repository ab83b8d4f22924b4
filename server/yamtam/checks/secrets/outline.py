"""The parts of a file that enclose a value, found from the text alone."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from yamtam.text.regex import deferred

_REACH = 6000
_KEY = deferred(r"""(?P<indent>[ \t]*+)(?:- )?["']?(?P<key>[\w.-]{1,60}+)["']?:""")
_FENCE = "```"


class Block(NamedTuple):
    introduction: str
    """The last line of prose above it."""
    code: str


def enclosing_keys(text: str, offset: int) -> Iterator[str]:
    """From the value's own key outwards, in YAML or in JSON that is indented."""
    depth = _REACH
    for line in reversed(text[max(0, offset - _REACH) : offset].split("\n")):
        if (entry := _KEY.match(line)) and len(entry["indent"]) < depth:
            yield entry["key"].lower()
            if not (depth := len(entry["indent"])):
                return


def fenced_block(text: str, offset: int) -> Block | None:
    if (opening := _unclosed(text, _FENCE, offset)) is None:
        return None
    introduction = text[max(0, opening - 200) : opening].rstrip().rpartition("\n")[2]
    code = text[max(opening, offset - _REACH) : offset]
    return Block(introduction, code + text[offset : offset + _REACH].partition(_FENCE)[0])


def lead_of_long_string(text: str, offset: int) -> str | None:
    """What stands before the triple quotes that enclose the offset, if any do."""
    for mark in ('"""', "'''"):
        if (opening := _unclosed(text, mark, offset)) is not None:
            return text[max(0, opening - 80) : opening]
    return None


def lines_above(text: str, offset: int, count: int) -> list[str]:
    """Nearest first."""
    return text[max(0, offset - 160 * count) : offset].split("\n")[-2 : -2 - count : -1]


def _unclosed(text: str, mark: str, offset: int) -> int | None:
    offsets = _offsets(text, mark)
    passed = bisect_left(offsets, offset)
    return offsets[passed - 1] if passed % 2 else None


@lru_cache(maxsize=3)
def _offsets(text: str, mark: str) -> list[int]:
    return [match.start() for match in re.finditer(mark, text)]
