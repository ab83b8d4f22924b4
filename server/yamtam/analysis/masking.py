"""Keeps credentials out of everything that is shown or stored."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import takewhile
from operator import eq
from typing import TYPE_CHECKING, Any, TypeVar

from yamtam.model.finding import Fix
from yamtam.text.display import masked
from yamtam.text.source import LONE_SURROGATE

if TYPE_CHECKING:
    from ahocorasick_rs import AhoCorasick

T = TypeVar("T")
_SHORTEST = 4
_TELLING_PREFIX = 12


class Mask:
    def __init__(self, secrets: Iterable[str]) -> None:
        # A key of many lines is masked line by line, since messages join or cut its lines.
        parts = {part for secret in secrets for part in (secret, *secret.split("\n"))}
        self._secrets = sorted(part for part in parts if len(part) >= _SHORTEST)
        self._longest = max(map(len, self._secrets), default=0)

    def __bool__(self) -> bool:
        return bool(self._secrets)

    def text(self, text: str) -> str:
        """Also masks a secret that was cut short, as a quote in a message may be."""
        parts, done = [], 0
        for start, end, secret in sorted(self._found_in(text), key=lambda hit: (hit[0], -hit[1])):
            if start >= done:
                parts += [text[done:start], masked(secret)]
            done = max(done, end)
        return "".join(parts) + text[done:]

    def _found_in(self, text: str) -> Iterator[tuple[int, int, str]]:
        if not self._secrets:
            return
        searched = LONE_SURROGATE.sub("\ufffd", text)  # A path can hold one.
        for _, start, end in self._prefixes.find_matches_as_indexes(searched, overlapping=True):
            # In sorted order, the secret that the text follows longest is one of its neighbours.
            after = bisect_left(self._secrets, text[start : start + self._longest])
            for secret in self._secrets[max(0, after - 1) : after + 1]:
                length = sum(takewhile(bool, map(eq, secret, text[start : start + len(secret)])))
                if length >= end - start:
                    yield start, start + length, secret

    @cached_property
    def _prefixes(self) -> "AhoCorasick":
        from ahocorasick_rs import AhoCorasick

        return AhoCorasick({secret[:_TELLING_PREFIX] for secret in self._secrets})

    def within(self, value: T) -> T:
        """`value` with every string in it masked.

        A fix that would write a secret becomes None: masked, it would corrupt the file.
        """
        found: Any = value
        if not self._secrets:
            return value
        if type(found) is str:
            found = self.text(found)
        elif type(found) is Fix and self.within(found.changes) != found.changes:
            found = None
        elif isinstance(found, dict):
            found = {key: self.within(item) for key, item in found.items()}
        elif isinstance(found, tuple | list | frozenset):
            found = getattr(found, "_make", type(found))(map(self.within, found))
        result: T = found
        return result
