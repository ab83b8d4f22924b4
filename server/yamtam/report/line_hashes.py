"""The hash by which GitHub's code scanning follows an alert, as its upload action computes it."""

import re
from collections import Counter

_WINDOW = 100
_FACTOR = 37
_END_OF_FILE = "\uffff"


class LineHashes:
    """A line's hash covers the 100 UTF-16 units from its start, less spaces and tabs."""

    def __init__(self, text: str) -> None:
        dense = re.sub("[\U00010000-\U0010ffff]", _surrogates, re.sub("[ \t]", "", text))
        padded = dense + _END_OF_FILE + "\0" * _WINDOW
        starts = [0, *(found.end() for found in re.finditer("\n", dense))]
        seen: Counter[str] = Counter()
        self._lines = []
        for start in starts:
            window = padded[start : start + _WINDOW]
            seen[window] += 1
            self._lines.append((window, seen[window]))

    def of(self, line: int) -> str:
        """For a one-based line. Empty if the text has no such line."""
        if line > len(self._lines):
            return ""
        window, occurrence = self._lines[line - 1]
        value = 0
        for unit in window:
            value = (value * _FACTOR + ord(unit)) % 2**64
        return f"{value:x}:{occurrence}"


def _surrogates(character: re.Match[str]) -> str:
    high, low = divmod(ord(character[0]) - 0x10000, 0x400)
    return chr(0xD800 + high) + chr(0xDC00 + low)
