"""Makes whole files of an edit whose old text is not in the file, so that it can be audited."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from textwrap import dedent, indent

from yamtam import knowledge
from yamtam.guard.changes import Replacement
from yamtam.model.files import syntax_of

_HOLE = "$PART"
_STRING_OR_BRACKET = r'"(?:[^"\\]|\\.)*+"?|[][{}]'
_CLOSERS = {"{": "}", "[": "]"}


def readings(path: str, edit: Replacement) -> Iterator[tuple[str, str]]:
    """The file before and after, for each place where the text could stand."""
    frames, syntax = knowledge.load("guard")["frames"], syntax_of(path)
    if syntax in ("json", "jsonc"):
        for frame in frames["json"]:
            if after := _in_json(frame, edit.new):
                yield _in_json(frame, edit.old), after
        return
    yield edit.old, edit.new
    for frame in frames["yaml"] if syntax == "yaml" else ():
        yield _in_yaml(frame, edit.old), _in_yaml(frame, edit.new)


def _in_json(frame: str, part: str) -> str:
    """The frame with the part put into its hole. Empty if the part does not fit there."""
    whole = frame.replace(_HOLE, _balanced(part.strip(" \t\n,")))
    with suppress(ValueError, RecursionError):
        json.loads(whole)
        return whole
    return ""


def _balanced(part: str) -> str:
    """Closes what the part opens, and ends it where it closes what it has not opened."""
    closers: list[str] = []
    for found in re.finditer(_STRING_OR_BRACKET, part):
        if found[0] in _CLOSERS:
            closers.append(_CLOSERS[found[0]])
        elif found[0] in _CLOSERS.values() and closers:
            closers.pop()
        elif not part[found.start() :].strip("]}, \t\n"):
            return part[: found.start()]
    return part + "".join(reversed(closers))


def _in_yaml(frame: str, part: str) -> str:
    start = frame.partition(_HOLE)[0]
    margin = " " * len(start.rpartition("\n")[2])
    return f"{start}{indent(dedent(part), margin).lstrip()}\n"
