"""Findings with their lines and columns, as every report needs them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple, Protocol

from yamtam.analysis.audit import Audit
from yamtam.analysis.comparison import Record, Recorder
from yamtam.analysis.masking import Mask
from yamtam.analysis.phase_one import NOTHING, secret_spans
from yamtam.model.finding import Finding
from yamtam.text.display import masked
from yamtam.text.source import Source
from yamtam.text.span import Span

_SHORTEST_REPEAT = 8


class Audited(Protocol):
    """A workspace or a commit."""

    @property
    def audit(self) -> Audit: ...

    def source(self, path: str) -> Source: ...


class Place(NamedTuple):
    """One-based, in characters. `end_column` is just past the last one."""

    file: str
    line: int
    column: int
    end_line: int
    end_column: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class Locator:
    """Reads each file once, so it serves one report."""

    def __init__(self, audited: Audited) -> None:
        self._audit = audited.audit
        self.source = cache(audited.source)
        self.text = cache(self._masked_text)
        self.lines = cache(self._masked_lines)

    def place(self, file: str, span: Span) -> Place:
        start, end = (self.source(file).position(offset) for offset in span)
        return Place(file, start.line + 1, start.column + 1, end.line + 1, end.column + 1)

    def records(self, renamed: Mapping[str, str]) -> dict[tuple[str, Span, str], Record]:
        """Of every finding of the audit, by `key_of`. A renamed file's are under its new path."""
        recorder, records = Recorder(), {}
        for found in sorted(self._audit.findings(), key=key_of):
            file, line = found.file, self.place(found.file, found.span).line
            moved = found._replace(file=renamed[file]) if file in renamed else found
            records[key_of(found)] = recorder.record(moved, self.text(file), line)
        return records

    def _masked_text(self, file: str) -> str:
        result = self._audit.results.get(file, NOTHING)
        if result.not_scanned:
            return ""  # Its secrets are unknown.
        return starred_out(
            self.source(file).text, secret_spans(result.facts), mask=self._audit.secrets.mask
        )

    def _masked_lines(self, file: str) -> list[str]:
        return self.text(file).split("\n")


def key_of(found: Finding) -> tuple[str, Span, str]:
    """No two findings of one audit share it."""
    return found.file, found.span, found.rule


def starred_out(
    text: str, spans: Sequence[Span], known: Iterable[str] = (), mask: Mask | None = None
) -> str:
    """Without its secrets, and with every column where it was.

    Those are the ones at `spans`, the `known` ones, and those of `mask`: `audit.secrets.mask` has
    every file's.
    """
    # A secret may also stand where nothing marks it as one.
    values = {*(span.of(text) for span in spans), *known}
    own = Mask(value for value in values if len(value) >= _SHORTEST_REPEAT)
    repeats = (
        Span(start, end)
        for each in filter(None, (own, mask))
        for start, end, secret in each.found_in(text)
        if 2 * (end - start) > len(secret)  # Less may be no more than its provider's prefix.
    )
    parts, done = [], 0
    for start, end in sorted({*spans, *repeats}, key=lambda span: (span.start, -span.end)):
        if end > done:
            parts += [text[done:start], _starred(text[start:end])[max(0, done - start) :]]
            done = end
    return "".join(parts) + text[done:]


def _starred(secret: str) -> str:
    shown = masked(secret).removesuffix("****")
    return shown + "\n".join("*" * len(line) for line in secret[len(shown) :].split("\n"))
