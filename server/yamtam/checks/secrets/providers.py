"""Finds credentials whose format names their provider. The formats are in `rules/secrets/`."""

import base64
import json
import re
import string
import zlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from yamtam import knowledge
from yamtam.checks.secrets.guesses import is_documented, is_made_up, looks_random
from yamtam.checks.secrets.search import Credential, Finder, around, before
from yamtam.model.secrets import TextFile
from yamtam.text.regex import deferred
from yamtam.text.span import Span

_BASE62 = string.digits + string.ascii_uppercase + string.ascii_lowercase
_IN_A_WORD = deferred(r"(?<![\\%])(?<!%\w)[A-Za-z0-9]$|[A-Za-z0-9+/]{40}$")
_MONTH = 31 * 24 * 60 * 60
_ALREADY_PAST = 1_767_225_600
"""The start of 2026. The analysis has no clock, since its results are cached."""


class KeyFormat(NamedTuple):
    """How one kind of key is written."""

    what: str
    variable: str
    marks: Sequence[str]
    """The fixed texts, one of which is in every value: mostly prefixes."""
    after: str
    before: str = ""
    """A regex for what stands in front of the mark."""
    rule: str = "SE014"
    given: Sequence[str] = ()
    """The circumstances of every such value."""
    checksum: str = ""
    near: str = ""
    """A word that must be close by, where the shape alone is too common."""
    public_near: str = ""
    """A regex for the company in which such a value is meant to be public."""
    source: str = ""
    """Where the provider itself gives the marks."""
    for_models: bool = False


def formats() -> list[KeyFormat]:
    return [
        KeyFormat(**entry, for_models=name == "ai")
        for name, table in knowledge.load("secrets").items()
        for entry in table.get("formats", ())
    ]


def crc32_base62(text: str) -> str:
    crc = zlib.crc32(text.encode())
    return "".join(_BASE62[crc // 62**place % 62] for place in reversed(range(6)))


CHECKSUMS: dict[str, Callable[[str], bool]] = {
    "crc32-base62": lambda body: crc32_base62(body[:-6]) == body[-6:],
}


def _of_format(
    shape: KeyFormat, file: TextFile, start: int, match: re.Match[str]
) -> Credential | None:
    text, body = file.text, match[0]
    if text[start : match.start()] not in shape.marks:
        return None
    if shape.before:
        lead = re.search(f"(?:{shape.before})$", before(text, start))
        if lead is None:
            return None
        start, body = start - len(lead[0]), lead[0] + body
    span = Span(start, match.end())
    if _IN_A_WORD.search(before(text, start, 40)) or not _is_real(shape, span.of(text), body):
        return None
    nearby = around(text, start, 400) if shape.near or shape.public_near else ""
    if shape.near not in nearby.lower():
        return None
    public = shape.public_near and re.search(shape.public_near, file.path + nearby)
    found = Credential(span, shape.rule, shape.what, shape.variable, for_models=shape.for_models)
    return found.given(*shape.given, meant_to_be_public=public)


def _is_real(shape: KeyFormat, value: str, body: str) -> bool:
    if shape.checksum:
        return CHECKSUMS[shape.checksum](body)
    # The mark is evidence too, so the rest need only be unlike words.
    return not is_documented(value) and not is_made_up(body) and looks_random(body, odd_share=0.18)


def _web_token(file: TextFile, start: int, match: re.Match[str]) -> Credential | None:
    """Finds a signed JSON Web Token, unless its claims show it to be public or a sample."""
    try:
        claims = json.loads(base64.urlsafe_b64decode(match["claims"] + "=="))
    except (ValueError, RecursionError):
        return None
    if not isinstance(claims, dict) or is_made_up(match["signature"][:100]):
        return None
    texts = [value for value in claims.values() if isinstance(value, str)]
    if claims.get("role") == "anon" or any(map(is_made_up, texts)):
        return None
    span = Span(start, match.end())
    if claims.get("role") == "service_role":
        # A hosted project's key names the project. Whoever runs their own stack signs their own.
        what, name = "a Supabase service-role key", "SUPABASE_SERVICE_ROLE_KEY"
        return Credential(span, "SE014", what, name, certain="ref" in claims)
    issued, expires = claims.get("iat", claims.get("nbf")), claims.get("exp")
    brief = isinstance(expires, int) and (
        expires < _ALREADY_PAST or not isinstance(issued, int) or expires - issued <= _MONTH
    )
    found = Credential(span, "SE015", "a signed web token", certain=False)
    return found.given("expired" if brief else "limited_access")


def finders() -> list[Finder[Credential]]:
    # Inside a word the header is bounded, or a run of marks would be read once for each of them.
    header = r"(?:(?<![\w-]eyJ)[\w-]{8,}+|[\w-]{8,100}+)"
    web_token = header + r"\.(?P<claims>eyJ[\w-]{8,}+)\.(?P<signature>[\w-]{40,}+)"
    return [
        *(
            Finder(shape.marks, rf"(?:{shape.after})(?![A-Za-z0-9])", partial(_of_format, shape))
            for shape in formats()
        ),
        Finder(["eyJ"], web_token, _web_token),
    ]
