"""Regexes that cost nothing until they are used. Most never are, and a start is waited for."""

import re
from typing import cast


class _Deferred:
    def __init__(self, pattern: str, flags: int) -> None:
        self._arguments = pattern, flags

    def __getattr__(self, name: str) -> object:
        """Asked once for each method, which is then found without this."""
        method = self.__dict__[name] = getattr(re.compile(*self._arguments), name)
        return method


def deferred(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """`re.compile`, for calling the pattern's methods. The functions of `re` do not take it."""
    return cast(re.Pattern[str], _Deferred(pattern, flags))
