"""Marks for masking what a rule's, hook's or server's command hands over as a secret."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache

from yamtam.checks.secrets.guesses import is_reference
from yamtam.model.facts import Secret
from yamtam.syntax.handed_secrets import handed_over, may_hand_over
from yamtam.text.regex import deferred
from yamtam.text.span import Span

_SHORTEST = 6
# Masking a word, a number or a path would hide it in all that is said about the file.
_ORDINARY = deferred(r"[A-Za-z][a-z]{0,11}(?:[ _-][a-z]{1,12})?|[\d.]{1,7}|(?:~|\.{0,2})/.*|-.*")


def secrets_of_command(command: str, text: str, near: Span) -> Iterator[Secret]:
    """Their places in a file's `text`: those within `near`, or else the first."""
    for value in _values(command):
        escaped = (json.dumps(value, ensure_ascii=only)[1:-1] for only in (True, False))
        for written in dict.fromkeys((value, *escaped)):
            within = re.compile(re.escape(written)).finditer(text, near.start, near.end)
            for start in [found.start() for found in within] or [text.find(written)]:
                if start >= 0:
                    yield Secret(Span(start, start + len(written)))


@lru_cache(maxsize=8192)
def _values(command: str) -> tuple[str, ...]:
    """Kept, since a keystroke changes one command at most."""
    found = handed_over(command) if may_hand_over(command) else ()
    values = {value.removesuffix(":*").strip("*") for value in found}
    return tuple(value for value in sorted(values) if _is_telling(value))


def _is_telling(value: str) -> bool:
    bare = value.strip("\"'")
    return len(bare) >= _SHORTEST and not _ORDINARY.fullmatch(bare) and not is_reference(bare)
