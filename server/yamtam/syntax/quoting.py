"""How each hole in a template of code is quoted.

A template is not valid code until its holes are filled, so no real parser can say.
"""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from yamtam.text.span import Span


class Quoting(StrEnum):
    BARE = ""
    SINGLE = "'"
    DOUBLE = '"'
    BACKTICK = "`"
    HEREDOC = "<<"
    LITERAL_HEREDOC = "<<'"
    COMMENT = "#"


class Quoted(NamedTuple):
    quoting: Quoting
    span: Span
    """What is around the hole, or else the hole. A heredoc starts as its opening line ends."""


_HEREDOC = (
    r"(?P<heredoc>(?<!<)<<-?[ \t]*(?P<literal>['\"\\])?(?P<word>[A-Za-z_][\w-]*+)['\"]?"
    r"(?P<rest>.{0,500}+)\n(?s:.*?)(?:^[ \t]*+(?P=word)$|\Z))"
)
_HASH_COMMENT = r"(?P<comment>(?<!\S)#.*)"
_REGIONS = {
    # A substitution inside double quotes has quotes of its own, so it is matched as a whole.
    "sh": rf"\\.|{_HASH_COMMENT}|{_HEREDOC}|'[^']*+'?"
    r"""|"(?:\\(?s:.)|\$\((?:[^()]|\([^()]*+\))*+\)|[^"\\])*+"?""",
    "powershell": rf"`.|{_HASH_COMMENT}|'(?:[^']|'')*+'?" r"""|"(?:`(?s:.)|[^"`])*+"?""",
    "javascript": r"\\.|(?P<comment>//.*|/\*(?s:.*?)(?:\*/|\Z))|'(?:\\.|[^'\\\n])*+'?"
    r"""|"(?:\\.|[^"\\\n])*+"?|`(?:\\(?s:.)|[^`\\])*+`?""",
}
_SUBSTITUTION = r"\$\((?:[^()]|\([^()]*+\))*+\)"


def quoting_of(text: str, holes: Sequence[Span], language: str) -> list[Quoted]:
    """The quotes that each hole stands in. In a language not known here, all are bare."""
    characters = list(text)
    for start, end in holes:
        characters[start:end] = "0" * (end - start)
    filled = "".join(characters)
    regions = _regions(filled, Span(0, len(filled)), language) if language in _REGIONS else iter(())
    answers = []
    region = next(regions, None)
    for hole in holes:
        while region and region.span.end <= hole.start:
            region = next(regions, None)
        inside = region if region and region.span.start < hole.start else None
        if inside and inside.quoting is Quoting.DOUBLE and language == "sh":
            inside = _in_substitution(filled, inside, hole)
        answers.append(inside or Quoted(Quoting.BARE, hole))
    return answers


def _regions(text: str, within: Span, language: str) -> Iterator[Quoted]:
    for found in re.compile(_REGIONS[language], re.MULTILINE).finditer(text, *within):
        span = Span(*found.span())
        if found.lastgroup == "comment":
            yield Quoted(Quoting.COMMENT, span)
        elif found.lastgroup == "heredoc":
            yield from _regions(text, Span(*found.span("rest")), language)
            body = Span(found.end("rest"), span.end)
            yield Quoted(Quoting.LITERAL_HEREDOC if found["literal"] else Quoting.HEREDOC, body)
        elif found[0][0] in "'\"" or (found[0][0] == "`" and language == "javascript"):
            yield Quoted(Quoting(found[0][0]), span)


def _in_substitution(text: str, string: Quoted, hole: Span) -> Quoted | None:
    """Looks inside `"$( )"`, where quoting starts afresh."""
    opening = text.rfind("$(", string.span.start, hole.start)
    found = re.compile(_SUBSTITUTION).match(text, opening, string.span.end) if opening > 0 else None
    if not found or found.end() < hole.end:
        return string
    inner = _regions(text, Span(opening + 2, found.end() - 1), "sh")
    return next((region for region in inner if region.span.contains(hole)), None)
