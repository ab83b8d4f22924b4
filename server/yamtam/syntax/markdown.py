"""The parts of a Markdown file that an agent treats differently from prose."""

import re
from bisect import bisect_left
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from yamtam.text.span import Span

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)
_OPENER = re.compile(
    r"^[ \t>]*+(?:[-*+] +|\d+[.)] +)?(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+)(?P<info>.*)"
    r"|(?P<comment><!--)|\\.|(?P<ticks>`++)",
    re.MULTILINE,
)
_NEARBY = 2000
_CODE_SPAN_END = r"(?<!`){ticks}(?!`)|\n[ \t]*+(?:\n|```)"


class Code(NamedTuple):
    span: Span
    content: Span
    info: str = ""
    """What follows a fence's opening marks."""


class MarkdownParts(NamedTuple):
    body: Span
    fences: list[Code]
    code_spans: list[Code]
    comments: list[Span]


def front_matter(text: str) -> Span | None:
    """What stands between the opening and the closing `---`."""
    found = _FRONT_MATTER.match(text)
    return Span(*found.span(1)) if found else None


def parse(text: str) -> MarkdownParts:
    front = _FRONT_MATTER.match(text)
    at = front.end() if front else 0
    parts = MarkdownParts(Span(at, len(text)), [], [], [])
    while opener := _OPENER.search(text, at):
        at = opener.end()
        if opener["fence"]:
            parts.fences.append(_fence(text, opener))
            at = parts.fences[-1].span.end
        elif opener["comment"]:
            close = text.find("-->", at)
            at = len(text) if close < 0 else close + 3
            parts.comments.append(Span(opener.start(), at))
        elif opener["ticks"] and (code := _code_span(text, opener)):
            parts.code_spans.append(code)
            at = code.span.end
    return parts


def _fence(text: str, opener: re.Match[str]) -> Code:
    marks, start = opener["fence"], min(opener.end() + 1, len(text))
    closer = re.compile(rf"^[ \t>]*+{marks}{marks[0]}*+[ \t]*$", re.MULTILINE).search(text, start)
    content_end, end = closer.span() if closer else (len(text), len(text))
    return Code(Span(opener.start("fence"), end), Span(start, content_end), opener["info"].strip())


def _code_span(text: str, opener: re.Match[str]) -> Code | None:
    ticks, start = opener["ticks"], opener.end()
    ending = re.compile(_CODE_SPAN_END.format(ticks=ticks))
    closer = ending.search(text, start, start + _NEARBY)
    if closer is None and start + _NEARBY < len(text):
        ends = (_endings(text).get(kind, []) for kind in (ticks, ""))
        following = [one[at] for one in ends if (at := bisect_left(one, start)) < len(one)]
        closer = ending.match(text, min(following, default=len(text)))
    if closer is None or closer[0][0] == "\n":
        return None
    return Code(Span(opener.start(), closer.end()), Span(start, closer.start()))


@lru_cache(maxsize=1)
def _endings(text: str) -> dict[str, list[int]]:
    """Where each run of backticks starts, and under "" where paragraphs end."""
    places = defaultdict(list)
    for found in re.finditer(r"(`++)|\n(?=[ \t]*+(?:\n|```))", text):
        places[found[1] or ""].append(found.start())
    return places
