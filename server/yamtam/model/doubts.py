"""What phase two needs to tell that a credential is deliberate."""

from typing import NamedTuple

from yamtam.model.facts import fact
from yamtam.model.finding import Fix
from yamtam.text.span import Span


@fact
class Doubtful(NamedTuple):
    """A finding on a private key or signing secret that other files may show to be deliberate."""

    span: Span
    rule: str
    subject: str
    """The first sentence of its message."""
    fix: Fix | None
    public_number: str
    """The start of a key pair's public half, or empty."""


@fact
class ThrowawayCertificate(NamedTuple):
    """Issued to a name such as `localhost`, so its key stands for nobody."""

    public_number: str


@fact
class SampleProject(NamedTuple):
    """Of a README that introduces its folder as a sample or a tutorial."""


def doubted(subject: str, doubt: str) -> str:
    """The message for a credential that may open nothing."""
    return f"{subject}. {doubt}. If it is real, rotate it."
