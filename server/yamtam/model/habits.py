"""Findings about a way of writing scripts that experienced authors often choose knowingly."""

from collections.abc import Iterator
from typing import NamedTuple

from yamtam.model.facts import fact
from yamtam.model.finding import Finding, Fix, Severity
from yamtam.text.span import Span


@fact
class Habit(NamedTuple):
    """A medium finding that phase two lowers where a project's scripts stand in public view."""

    rule: str
    span: Span
    message: str
    fixes: tuple[Fix | None, ...]


def as_habit(found: Finding) -> Iterator[Finding | Habit]:
    yield found
    if found.severity is Severity.MEDIUM:
        yield Habit(found.rule, found.span, found.message, found.fixes)
