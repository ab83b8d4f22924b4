"""The state "not read": a file, or a part of one, that yamtam could not look at.

It is a finding of one of a few rules, so it can be suppressed by name and compared like any other.
"""

from typing import NamedTuple

from yamtam.model.facts import fact
from yamtam.model.finding import Finding
from yamtam.model.rules import finding
from yamtam.text.span import Span

CHECK_FAILED = "CF005"
NOT_CHECKED = ("CF004", CHECK_FAILED)
"""The rules for text that may be sound, but that a limit or a failure kept yamtam from checking."""
UNSEEN = ("CF001", *NOT_CHECKED)
"""The rules for text that yamtam did not see. The others are for what an agent refuses to load."""
VOIDING = ("CF001", "CF002", "CF009")
"""The rules for a file that its agent does not load, so that nothing in it is in force."""
WHOLE_WORKSPACE = "."
"""Stands for the file of a finding that belongs to none."""


@fact
class Skipped(NamedTuple):
    """A file that was not read, which matters only if something turns out to run it."""

    reason: str


def unread(span: Span, what: str, reason: str, file: str = "") -> Finding:
    """Says that `what`, as in "This script", was not read, and why, as in "it is too long"."""
    return finding("CF004", span, f"{what} was not read, because {reason}.", file=file)
