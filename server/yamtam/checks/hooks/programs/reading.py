"""Reads a Python or JavaScript program, and says so if that cannot be done in full."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from yamtam.checks.hooks.programs import flow, javascript, python
from yamtam.checks.hooks.programs.library import Library
from yamtam.syntax.shell_tree import TOO_DEEP, RefusedError

_MOST_CODE = 1024 * 1024
_PADDING = re.compile(r"(?m)^\s*+(?:(?:#|//).*+)?")
_FRAMES = 8000


def read(text: str, language: str, is_plugin: bool) -> Library:
    library = Library()
    try:
        if len(text) > _MOST_CODE and len(_PADDING.sub("", text)) > _MOST_CODE:
            raise RefusedError("it has more than 1 MiB of code")
        with _room_to_recurse():
            program = (python if language == "python" else javascript).parse(text)
            flow.Flow(library, is_plugin).run(program, len(text))
    except RefusedError as refusal:
        library.give_up(str(refusal))
    except RecursionError:
        library.give_up(TOO_DEEP)
    return library


@contextmanager
def _room_to_recurse() -> Iterator[None]:
    """Each `elif` and each `+` is a level of nesting, so ordinary programs go deep."""
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(max(usual, _FRAMES))
    try:
        yield
    finally:
        sys.setrecursionlimit(usual)
