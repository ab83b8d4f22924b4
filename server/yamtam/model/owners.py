"""Whose repository this is, and findings that weigh little if they point at its own owner."""

from typing import NamedTuple

from yamtam.model.facts import fact
from yamtam.model.finding import Finding, Severity
from yamtam.text.span import Span


@fact
class Home(NamedTuple):
    """Where a file says that the repository lives, or who maintains it. In lower case."""

    owner: str
    name: str
    """Empty if only the account is known."""


@fact
class TrustInOwner(NamedTuple):
    """A finding about running someone's code, which is hygiene if that someone is the project."""

    owner: str
    """An account on GitHub, or a host."""
    rule: str
    span: Span
    message: str
    severity: Severity


def unless_own(found: Finding, owner: str) -> Finding | TrustInOwner:
    if not owner or found.severity <= Severity.LOW:
        return found
    return TrustInOwner(owner, found.rule, found.span, found.message, found.severity)
