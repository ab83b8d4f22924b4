"""The accounts that a repository's community files name as its own."""

import re
from collections import Counter
from collections.abc import Iterator

from yamtam.model.files import Document
from yamtam.model.owners import Home

_CODE_OWNER = re.compile(r"\s@([\w-]+)")
_SPONSORED = re.compile(r"^github:([^#\n]*(?:\n *- [\w-]+)*)", re.MULTILINE)
_INVITATION = re.compile(
    r"github\.com/([\w-]+)/([\w.-]+?)"
    r"(?:/(?:issues|discussions|pulls)(?:/new|/?(?![\w/]))|/graphs/contributors|/stargazers"
    r"|/security/advisories/new|/blob/\w+/(?:LICENSE|CONTRIBUTING)|(?:\.git)?[\s&;$]{1,9}cd \2\b)"
)
_MOST_MAINTAINERS = 50


def read_code_owners(document: Document) -> Iterator[Home]:
    """A code owner must have write access, and a team's organisation owns the repository."""
    rules = re.sub("#.*", "", document.text)
    return _maintainers(document, _CODE_OWNER.findall(rules))


def read_funding(document: Document) -> Iterator[Home]:
    sponsored = " ".join(_SPONSORED.findall(document.text))
    return _maintainers(document, re.findall(r"\w[\w-]*", sponsored))


def read_invitations(document: Document) -> Iterator[Home]:
    """The repository that a page most often asks its readers to report to, join or clone."""
    links = () if document.project else _INVITATION.findall(document.text)
    for (owner, name), _ in Counter(links).most_common(1):
        yield Home(owner.lower(), name.lower().partition(".")[0])


def _maintainers(document: Document, accounts: list[str]) -> Iterator[Home]:
    # A file further down may belong to a copy of another project.
    if document.project in ("", ".github", "docs"):
        for account in list(dict.fromkeys(accounts))[:_MOST_MAINTAINERS]:
            yield Home(account.lower(), "")
