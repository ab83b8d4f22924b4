"""Finds broad scopes, key files, literal signing keys and notes of unfinished work on access."""

import re

from yamtam.checks.secrets.guesses import is_reference
from yamtam.checks.secrets.search import Credential, Finder, before, is_in_string
from yamtam.model.finding import Finding
from yamtam.model.places import is_in, is_in_any
from yamtam.model.rules import finding
from yamtam.model.secrets import KeyFileSetting, TextFile
from yamtam.text.display import quote
from yamtam.text.regex import deferred
from yamtam.text.span import Span

_SCOPES = {
    "mail.google.com/": "read, send and delete all of a user's mail",
    "www.googleapis.com/auth/drive": "read and delete every file in a user's Drive",
    "www.googleapis.com/auth/calendar": "change and delete all of a user's calendars",
    "www.googleapis.com/auth/contacts": "read and delete all of a user's contacts",
    "www.googleapis.com/auth/admin.directory.user": "create and delete the domain's users",
}
_NESTED = r"(?:[^(){}\[\]]|[({\[](?:[^(){}\[\]]|[({\[][^(){}\[\]]{0,200}+[)}\]]){0,400}+[)}\]])"
_PAYLOAD = rf"(?:(?!,){_NESTED}){{1,200}}+,\s*+(?:key ?= ?)?"
_LITERAL = r"""["'`](?P<value>[^"'`\n]{4,300})["'`]\s*[,)]"""
_NOTE = r"(?-i:(?<=TODO)|(?<=FIXME)|(?<=HACK))(?P<note>[^\n]{0,160})"
_HARD_CODED = deferred(
    r"(?i)\b(?:hard-?coded?|rotate|revoke|remove|move|leaked|plain-?text)\b.{0,40}"
    r"\b(?:passwords?|secrets?|credentials?|(?:api|private|access)[ _-]?(?:keys?|tokens?))\b"
)
_UNFINISHED_AUTH = deferred(
    r"(?i)\b(?:add|implement|enable|re-enable|enforce|require|missing|skip\w*|bypass\w*)\b.{0,24}"
    r"\b(?:auth|authentication|authori[sz]ation|access control|permission checks?)\b"
)


def _is_in_use(file: TextFile) -> bool:
    return not is_in_any(file.path, "test", "prose", "template", "machine_written")


def _broad_scope(file: TextFile, start: int, match: re.Match[str]) -> Finding | None:
    span = Span(start, match.end())
    power = _SCOPES.get(span.of(file.text).removeprefix("https://"))
    if not power or not _is_in_use(file):
        return None
    return finding("AU004", span, f"A token with this scope can {power}.")


def _signing_literal(file: TextFile, start: int, match: re.Match[str]) -> Credential | None:
    """Finds a literal that signs web tokens. One that is easy to guess counts too."""
    if not (_is_in_use(file) and is_in(file.path, "source_code")) or is_reference(match["value"]):
        return None
    commented_out = before(file.text, start).lstrip().startswith(("*", "//", "#", ">>>"))
    if commented_out or is_in_string(file.text, start):
        return None
    span = Span(*match.span("value"))
    return Credential(span, "AU009", "the key that signs web tokens", "JWT_SECRET")


def _key_file(file: TextFile, start: int, match: re.Match[str]) -> KeyFileSetting | None:
    commented_out = before(file.text, start).lstrip().startswith(("#", "//"))
    if commented_out or not _is_in_use(file):
        return None
    return KeyFileSetting(Span(*match.span("path")), match["path"])


def _unfinished(file: TextFile, start: int, match: re.Match[str]) -> Finding | None:
    if not _is_in_use(file) or not before(file.text, start).rstrip().endswith(tuple("#/*-")):
        return None
    span, note = Span(start, match.end()), quote(file.text[start : match.end()])
    if _HARD_CODED.search(match["note"]):
        return finding("SE013", span, f"{note} says that a credential still needs attention.")
    if _UNFINISHED_AUTH.search(match["note"]):
        return finding("AU011", span, f"{note} says that an access check is missing.")
    return None


FINDERS: list[Finder[Finding | Credential | KeyFileSetting]] = [
    Finder([f"https://{scope}" for scope in _SCOPES], r"""(?=["'\s,]|$)""", _broad_scope),
    Finder(
        ["jwt.sign(", "jwt.encode(", "jwt.verify(", "jwt.decode(", "jwt::encode("],
        _PAYLOAD + _LITERAL,
        _signing_literal,
    ),
    Finder(["SignedString([]byte(", "Algorithm.HMAC256("], _LITERAL, _signing_literal),
    Finder(
        ["GOOGLE_APPLICATION_CREDENTIALS"],
        r"""["'\]]{0,2} ?[:=,] *["']?(?P<path>[\w.${}/~-]{1,200}\.(?:json|p12))\b""",
        _key_file,
    ),
    Finder(["TODO", "FIXME", "HACK"], _NOTE, _unfinished),
]
