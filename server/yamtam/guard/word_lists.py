"""Reads a command that an agent gives as a list of words, as few do."""

import shlex
from collections.abc import Iterable


def as_line(words: Iterable[object]) -> str:
    return shlex.join(map(str, words))
