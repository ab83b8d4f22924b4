"""Shows how a file changes, and as little as possible of what stays: any of it may be a secret."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher, unified_diff
from itertools import groupby, islice, takewhile

_BARE = re.compile(r"""[^\s"',:=\[\]{}()]+""")
_SHORT_STRING = r'"\w[\w(*) ./-]{0,23}(?::\*\))?"'
_TOKEN = re.compile(rf"{_SHORT_STRING}|{_BARE.pattern}|[ \t]+|[\s\S]")
_LONG_RUN = re.compile(r"\w{6,}")
_MOST_TOKENS = 1500
_REACH = 60
_LONGEST_MARKED = 200
_WORD = r"[a-z][a-z-]{0,11}"
_MARKS = r"""[ \t"',:\[\]{}-]*"""
_KEY = r'(?:"\w[\w .*-]*"|(?<!\S)[\w.-]+) ?[:=]'
_LEAD = re.compile(rf"""(?:(?<![^\s"'])(?:{_WORD} ){{1,2}}|{_KEY})?{_MARKS}\Z""")
"""What may be shown before a change: a key, or two plain words of a command."""
_TRAIL = re.compile(rf"""(?:(?: {_WORD}(?![^\s"'])){{1,2}}(?=[\s"']|\Z))?{_MARKS}""")
_OPAQUE = re.compile(r"(?=.*[A-Za-z])(?=.*\d).{8,}|(?=.*[a-z])(?=.*[A-Z]{2})[^_.-]{16,}|\d{8,}")


def terse_diff(path: str, before: str, after: str, marked: Sequence[str] = ()) -> Iterator[str]:
    """A unified diff with no lines of context, and `…` for what stays in the changed lines.

    What the findings have `marked` stays whole, since every report shows that.
    """
    whole = sorted((text for text in set(marked) if 0 < len(text) <= _LONGEST_MARKED), key=len)
    kept = re.compile(f"({'|'.join(map(re.escape, reversed(whole))) or '(?!)'})")
    lines = unified_diff(
        before.split("\n"), after.split("\n"), f"a/{path}", f"b/{path}", lineterm="", n=0
    )
    yield from islice(lines, 2)
    theirs = {*_BARE.findall(before), *_LONG_RUN.findall(before)}
    for is_header, group in groupby(lines, lambda line: line.startswith("@")):
        hunk = list(group)
        if is_header:
            yield from hunk
            continue
        old, new = ([line[1:] for line in hunk if line[0] == sign] for sign in "-+")
        is_long = len(old) == len(new) and len(_TOKEN.findall("".join(hunk))) > _MOST_TOKENS
        pairs = zip(old, new, strict=True) if is_long else [("\n".join(old), "\n".join(new))]
        shown = [_shortened(*pair, theirs, kept) for pair in pairs]
        for side, (sign, written) in enumerate((("-", old), ("+", new))):
            text = "\n".join(pair[side] for pair in shown)
            yield from (sign + line for line in text.split("\n") if written)


def _shortened(old: str, new: str, theirs: set[str], kept: re.Pattern[str]) -> tuple[str, str]:
    """The old and new text of a change, with `…` for what stays.

    `theirs` are the words of the user's file, as opposed to those that a fix brings.
    """
    tokens = _tokens(old, kept), _tokens(new, kept)
    common = _common(*tokens)
    if common is None:
        return _elided(old, False, False, kept), _elided(new, False, False, kept)
    sides = []
    for side, words in enumerate(tokens):
        parts, done = [], 0
        for *starts, size in common:
            start = starts[side]
            changed = "".join(words[done:start])
            parts.append(_BARE.sub(lambda word: _starred(word[0], theirs), changed))
            done = start + size
            is_first, is_last = starts == [0, 0], starts[0] + size == len(tokens[0])
            is_last &= starts[1] + size == len(tokens[1])
            parts.append(_elided("".join(words[start:done]), not is_first, not is_last, kept))
        sides.append(re.sub("…+", "…", "".join(parts)))
    return sides[0], sides[1]


def _tokens(text: str, kept: re.Pattern[str]) -> list[str]:
    pieces = enumerate(kept.split(text))
    return [
        token for at, piece in pieces for token in ([piece] if at % 2 else _TOKEN.findall(piece))
    ]


def _starred(word: str, theirs: set[str]) -> str:
    """The word, or `****` if it comes from the user's file and may be a secret."""
    is_theirs = word in theirs or not theirs.isdisjoint(_LONG_RUN.findall(word))
    return "****" if is_theirs and _OPAQUE.fullmatch(word) else word


def _alike(old: Sequence[str], new: Sequence[str]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False)))


def _common(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int, int]] | None:
    """The stretches that two lists share: both starts, and the length. None for too long lists."""
    head = _alike(old, new)
    tail = _alike(old[head:][::-1], new[head:][::-1])
    left, right = old[head : len(old) - tail], new[head : len(new) - tail]
    if len(left) + len(right) > _MOST_TOKENS and left and right:
        return None
    blocks = SequenceMatcher(None, left, right, autojunk=False).get_matching_blocks()[:-1]
    inner = [(head + a, head + b, size) for a, b, size in blocks]
    return [(0, 0, head), *inner, (len(old) - tail, len(new) - tail, tail)]


def _elided(text: str, after_change: bool, before_change: bool, kept: re.Pattern[str]) -> str:
    pieces = kept.split(text)
    last = len(pieces) - 1
    return "".join(
        piece if at % 2 else _dotted(piece, after_change and not at, before_change and at == last)
        for at, piece in enumerate(pieces)
    )


def _dotted(text: str, after_change: bool, before_change: bool) -> str:
    trail = _TRAIL.match(text[:_REACH]) if after_change else None
    start = trail.end() if trail else 0
    lead = _LEAD.search(text, max(start, len(text) - _REACH)) if before_change else None
    end = lead.start() if lead else len(text)
    hidden = re.sub(r"\S(?:.*\S)?", _dots, text[start:end])
    return text[:start] + hidden + text[end:]


def _dots(stretch: re.Match[str]) -> str:
    return stretch[0] if re.fullmatch(_MARKS, stretch[0]) else "…"
