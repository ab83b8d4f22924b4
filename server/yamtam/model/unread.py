"""The state "not read": a file, or a part of one, that yamtam could not look at.

It is a finding of one of a few rules, so it can be suppressed by name and compared like any other.
"""

from yamtam.model.finding import Finding
from yamtam.model.rules import finding
from yamtam.text.span import Span


def unread(span: Span, what: str, reason: str, file: str = "") -> Finding:
    """Says that `what`, as in "This script", was not read, and why, as in "it is too long"."""
    return finding("CF004", span, f"{what} was not read, because {reason}.", file=file)
