"""A text file as the search for secrets sees it, and the facts that this search keeps."""

from typing import NamedTuple

from yamtam.model.facts import fact
from yamtam.text.span import Span

GITIGNORE = ".gitignore"


class TextFile(NamedTuple):
    path: str
    text: str


@fact
class SecretFile(NamedTuple):
    """A file made to hold secrets, which does hold one. Templates and test fixtures do not count.

    There is at most one for a file, and git may ignore that file.
    """

    span: Span
    """The first secret."""
    holds: str
    """Completes "It holds ...", as in "a private key"."""


@fact
class ThrowawayCertificate(NamedTuple):
    """A certificate for a made-up name such as `localhost`, whose key stands for nobody."""

    public_number: str


@fact
class KeyFileSetting(NamedTuple):
    """A setting that points Google's client libraries at a key file."""

    span: Span
    path: str
