"""Respells TOML that the grammar lacks, keeping every offset.

That is all that version 1.1 added, and white space after a backslash that ends a line.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from yamtam.text.span import Span

_TOKEN = re.compile(
    r"""(?P<comment>\#[^\n]*)
    | (?P<basic>"{3}(?:[^"\\]|\\.|""?(?!"))*+(?:"{3,5}|\\?\Z) | "(?:[^"\\\n]|\\[^\n])*+"?)
    | '{3}.*?(?:'{3,5}|\Z) | '[^'\n]*'?
    | (?P<time>(?:\d{4}-\d\d-\d\d[Tt\ ])?\d\d:\d\d(?P<seconds>:[\d.]+)?(?:[Zz]|[-+]\d\d:\d\d)?)
    | [\w.+-]+ | [^ \t]""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r"\\(?:(?P<newer>e|x[0-9A-Fa-f]{2})|(?P<blank>[ \t]+)(?=\n)|.)", re.DOTALL)


class Respelt(NamedTuple):
    text: str
    newer_syntax: list[Span]
    """Where it needs version 1.1."""


class _Bracket(NamedTuple):
    start: int
    breaks: list[Span]
    """The line ends, comments and last comma that stand directly in it."""


def respelt(text: str) -> Respelt:
    characters, newer = list(text), []
    brackets: list[_Bracket] = []
    last = before_last = Span(0, 0)

    def fill(span: Span, character: str) -> None:
        characters[span.start : span.end] = character * (span.end - span.start)

    for token in _TOKEN.finditer(text):
        span, word = Span(*token.span()), token[0]
        if token["comment"] or word == "\n":
            if brackets:
                brackets[-1].breaks.append(span)
            continue
        if token["basic"]:
            for escape, is_newer in _lacking_escapes(token):
                fill(escape, "x")
                newer += [escape] if is_newer else []
        elif token["time"] and not token["seconds"]:
            fill(span, "1")
            newer.append(span)
        elif word in ("{", "["):
            brackets.append(_Bracket(span.start, []))
        elif word in ("}", "]") and brackets:
            start, breaks = brackets.pop()
            if text[start] + word == "{}":
                breaks += [last] if last.of(text) == "," and before_last.start != start else []
                newer += [Span(start, start + 1)] if breaks else []
                for gap in breaks:
                    fill(gap, " ")
        last, before_last = span, last
    return Respelt("".join(characters), newer)


def _lacking_escapes(string: re.Match[str]) -> Iterator[tuple[Span, bool]]:
    """The escapes that the grammar lacks, and whether each is of version 1.1."""
    is_multiline = string[0].startswith('"""')
    for escape in _ESCAPE.finditer(string.string, *string.span()):
        if escape["newer"] or (escape["blank"] and is_multiline):
            yield Span(*escape.span()), bool(escape["newer"])


def with_older_escapes(string: str) -> str:
    """A basic string as version 1.0 spells it."""

    def older(escape: re.Match[str]) -> str:
        return f"\\u00{escape['newer'][1:] or '1b'}" if escape["newer"] else escape[0]

    return _ESCAPE.sub(older, string)
