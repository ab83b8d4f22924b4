"""Finds the credentials of known formats in a text, as the scanner does in a file."""

from yamtam.checks.secrets.search import Search
from yamtam.checks.secrets.values import credential_finders
from yamtam.model.secrets import TextFile


def found_in(text: str) -> list[str]:
    return [one.span.of(text) for one in Search(credential_finders()).run(TextFile("", text))]
