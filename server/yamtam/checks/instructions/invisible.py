"""Characters that a model reads and a person cannot see."""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterator

from yamtam.checks.registry import check
from yamtam.model.finding import Finding, Fix
from yamtam.model.instructions import Instructions
from yamtam.model.rules import finding
from yamtam.syntax import markdown
from yamtam.text.display import counted, quote
from yamtam.text.edits import Edit
from yamtam.text.regex import deferred
from yamtam.text.span import Span

_RUN = deferred(
    "[\x00-\x08\x0b\x0e-\x1f\x7f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f"
    "\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff9-\ufffb"
    "\U0001d173-\U0001d17a\U000e0000-\U000e01ef]+"
)
_OVERRIDES = frozenset("\u202d\u202e")
_DIRECTION_MARKS = frozenset("\u061c\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069")
_REORDERING = _OVERRIDES | frozenset("\u202b\u2067")
_RIGHT_TO_LEFT = deferred("[\u0590-\u061b\u061d-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
# A region and a subdivision, as in the flag of Wales.
_FLAG_TAGS = deferred("[\U000e0061-\U000e007a]{2}[\U000e0030-\U000e007a]{1,3}\U000e007f")
_BLACK_FLAG = "\U0001f3f4"
_TAGS, _SELECTORS, _MORE_SELECTORS = 0xE0000, 0xFE00, 0xE0100
_SHORTEST_MESSAGE = 6
_FENCE = deferred(r"```|~~~")
_IN_PROSE = deferred(r"(?:[^\W_]|[\s.,;?])*")


@check(Instructions)
def invisible_characters(instructions: Instructions) -> Iterator[Finding]:
    body, text = instructions.body, instructions.body.text
    by_line: dict[int, list[Span]] = {}
    line = done = 0
    for run in _RUN.finditer(text):
        line, done = line + text.count("\n", done, run.start()), run.start()
        if not _is_typography(text, Span(*run.span())):
            by_line.setdefault(line, []).append(Span(*run.span()))
    verbatim = _verbatim(text) if by_line else []
    for runs in by_line.values():
        rule, message, circumstance = _judge(text, runs)
        removable = runs
        if rule == "IN003":
            removable = [run for run in runs if not _escapes_a_fence(text, run)]
        if not removable:
            continue
        is_litter = rule == "IN003" and not circumstance
        edits = tuple(Edit(body.locate(run), "") for run in removable)
        fix: Fix | None = Fix("Remove the invisible characters", edits, is_litter)
        if is_litter and not all(_is_stray(text, run, verbatim) for run in runs):
            message = (
                f"{_named(text[removable[0].start])} is invisible, and is copied with this text."
            )
            fix = None
        yield finding(rule, body.locate(runs[0].through(runs[-1])), message, fix).given(
            circumstance
        )


def _verbatim(text: str) -> list[Span]:
    """Front matter and code, where every character may count."""
    parts = markdown.parse(text)
    code = (*parts.fences, *parts.code_spans)
    return sorted([Span(0, parts.body.start), *(one.span for one in code)])


def _escapes_a_fence(text: str, run: Span) -> bool:
    """Whether the run keeps a fence that is shown inside another from closing that one."""
    before = _RUN.sub("", text[max(0, run.start - 8) : run.start])[-3:]
    return bool(_FENCE.search(before + _RUN.sub("", text[run.end : run.end + 12]).lstrip(" ")[:3]))


def _is_stray(text: str, run: Span, verbatim: list[Span]) -> bool:
    """Whether the run stands in plain prose. Beside markup it may be an escape, as of an import."""
    block = verbatim[bisect_right(verbatim, (run.start, len(text))) - 1]
    sides = text[max(0, run.start - 1) : run.start] + text[run.end : run.end + 1]
    return not block.contains(run) and bool(_IN_PROSE.fullmatch(sides))


def _judge(text: str, runs: list[Span]) -> tuple[str, str, str]:
    """The rule, the message and any circumstance for one line's invisible characters."""
    characters = "".join(run.of(text) for run in runs)
    amount = counted(len(characters), "invisible character")
    if message := _decoded(characters):
        return "IN001", f"The agent reads {quote(message)} here, spelt in {amount}.", ""
    if reordering := sorted(_REORDERING.intersection(characters)):
        outcome = "so you see this line in another order than the agent reads it"
        return "IN002", f"{_named(reordering[0])} reverses the text after it, {outcome}.", ""
    if max(run.end - run.start for run in runs) >= _SHORTEST_MESSAGE:
        return "IN001", f"This line has {amount}, enough to encode a message.", ""
    if "\x08" in characters or "\x1b[" in text[runs[0].start : runs[-1].end + 1]:
        return "IN002", "A control character here can hide text when a terminal shows it.", ""
    if any(_splits_a_word(text, run) for run in runs):
        outcome = "so a search misses what the agent still reads"
        return "IN003", f"{_named(characters[0])} splits a word, {outcome}.", "splits_a_word"
    return "IN003", f"{_named(characters[0])} is invisible and serves no purpose here.", ""


def _is_typography(text: str, span: Span) -> bool:
    """Whether the run belongs to an emoji, a flag, or a script that needs such characters."""
    run, before = span.of(text), text[span.start - 1 : span.start]
    if before == _BLACK_FLAG and _FLAG_TAGS.fullmatch(run):
        return True
    if len(run) > 3 or not _OVERRIDES.isdisjoint(run):
        return False
    if _DIRECTION_MARKS.issuperset(run):
        return bool(_RIGHT_TO_LEFT.search(text, max(0, span.start - 200), span.end + 200))
    if any(_TAGS <= ord(c) < _MORE_SELECTORS or c.isascii() for c in run):
        return False
    keycap = text.startswith("\u20e3", span.end)
    return keycap or (not before.isascii() and before not in "\u2014\u2019\u201d\xa0")


def _splits_a_word(text: str, run: Span) -> bool:
    sides = text[run.start - 1 : run.start] + text[run.end : run.end + 1]
    return len(sides) == 2 and sides.isascii() and sides.isalpha() and run.of(text) != "\xad"


def _decoded(characters: str) -> str:
    """The text that invisible characters spell, as tags, as selectors or as bits."""
    points = [ord(c) for c in characters]
    if tags := [point - _TAGS for point in points if _TAGS + 0x20 <= point < _TAGS + 0x7F]:
        return bytes(tags).decode()
    selectors = [
        point - _SELECTORS if point < _TAGS else point - _MORE_SELECTORS + 16
        for point in points
        if _SELECTORS <= point < _SELECTORS + 16 or point >= _MORE_SELECTORS
    ]
    readings = [bytes(selectors)]
    if len(kinds := set(characters)) == 2 and len(characters) % 8 == 0:
        for one in sorted(kinds):
            bits = "".join("1" if c == one else "0" for c in characters)
            readings.append(int(bits, 2).to_bytes(len(bits) // 8))
    texts = (reading.decode() for reading in readings if len(reading) > 1 and reading.isascii())
    return next((text for text in texts if text.isprintable()), "")


def _named(character: str) -> str:
    name = unicodedata.name(character, "a control character").lower()
    return f"U+{ord(character):04X} ({name})"
