"""Regexes that are compiled only when used, and run over a whole text only once."""

import re
from functools import lru_cache
from typing import cast


class _Deferred:
    def __init__(self, pattern: str, flags: int) -> None:
        self._arguments = pattern, flags

    def __getattr__(self, name: str) -> object:
        """Compiles the pattern, and keeps the method that was asked for."""
        method = self.__dict__[name] = getattr(re.compile(*self._arguments), name)
        return method


def deferred(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Like `re.compile`, but compiles on first use. Call its methods: `re.search` won't take it."""
    return cast(re.Pattern[str], _Deferred(pattern, flags))


@lru_cache(maxsize=16)
def first_at(pattern: re.Pattern[str] | str, text: str) -> int:
    """Where a pattern first matches, or else the text's length. The answer is remembered."""
    found = re.search(pattern, text) if isinstance(pattern, str) else pattern.search(text)
    return found.start() if found else len(text)


def occurs(pattern: re.Pattern[str] | str, text: str) -> bool:
    return first_at(pattern, text) < len(text)
