"""Remembers what was worked out from a text, in a bounded amount of memory."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])
_CHARACTERS = 2**17
"""Kept for each order of length."""
_SHORT = 128


def by_text(function: F) -> F:
    """`lru_cache` for a function whose first argument may be a whole file.

    The function must be pure, and any span in its result must count from the start of that text.
    The longer the texts, the fewer are kept, since each keystroke makes another.
    """
    caches: dict[int, Callable[..., Any]] = {}

    @wraps(function)
    def remembered(text: str, *arguments: object, **named: object) -> Any:
        order = (len(text) | _SHORT - 1).bit_length()
        if order not in caches:
            caches[order] = lru_cache(max(2, _CHARACTERS >> order))(function)
        return caches[order](text, *arguments, **named)

    return cast(F, remembered)
