"""Finds private keys with their key material. A header alone is not one."""

import re

from yamtam.checks.secrets.guesses import decoded, looks_random
from yamtam.checks.secrets.key_pairs import is_abridged
from yamtam.checks.secrets.search import Credential, Finder, around, before
from yamtam.model.secrets import TextFile
from yamtam.text.regex import deferred
from yamtam.text.span import Span

# Between lines may stand escaped line ends, comment marks, or the quotes of joined strings.
_GAP = r"""(?:[\s"'`+,#*>]|\\+[nr]?|//[ ]){0,80}+"""
_HEADERS = rf"(?:(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{{0,100}}+{_GAP}){{0,4}}"
_BODY = rf"(?P<body>[A-Za-z0-9+/=]{{40,}}+(?:{_GAP}[A-Za-z0-9+/=]{{16,}}+)*+)"
_PEM = rf"(?P<label>[A-Z0-9 ]{{0,20}}PRIVATE KEY(?: BLOCK)?)-----(?P<rest>){_GAP}{_HEADERS}{_BODY}"
_PUTTY = rf"\d: (?P<rest>)(?:.*\n){{1,30}}?Private-Lines: \d+\n{_BODY}"
_SHORTEST_KEY = 60
_FIREBASE_CALL = deferred(r"\b(?:cert|Certificate)\(\s*\{[^)]*$")


def _key(file: TextFile, start: int, match: re.Match[str]) -> Credential | None:
    text, body = file.text, match["body"]
    cut_short = text.startswith(("...", "…"), match.end()) or is_abridged(body)
    if len(body) < _SHORTEST_KEY or cut_short or not looks_random(body[-200:]):
        return None
    header = Span(start, match.start("rest"))
    key = Credential(Span(*match.span("body")), "SE005", "a private key", shown=header)
    if "ENCRYPTED" in text[start : match.start("body")]:
        # Cosign always locks its keys with scrypt, which makes guessing the password costly.
        is_hardened = re.search("SIGSTORE|COSIGN", header.of(text))
        key = key._replace(what="an encrypted private key")
        return key.given("encrypted", costly_to_crack=is_hardened)
    if _FIREBASE_CALL.search(text[max(0, start - 600) : start]):
        return key._replace(rule="AU007", what="a Firebase admin key")
    if "private_key" in before(text, start) and '"service_account"' in around(text, start, 3000):
        return key._replace(rule="AU001", what="the key of a Google service account")
    return key


def _encoded_key(file: TextFile, start: int, match: re.Match[str]) -> Credential | None:
    """Finds a whole PEM file in base64, as Kubernetes files and CI variables hold it."""
    span = Span(start, match.end())
    if "PRIVATE KEY" not in decoded(span.of(file.text)[:60]):
        return None
    return Credential(span, "SE005", "a private key in base64")


FINDERS = [
    Finder(["-----BEGIN "], _PEM, _key),
    Finder(["PuTTY-User-Key-File-"], _PUTTY, _key),
    Finder(["LS0tLS1CRUdJTi"], r"[A-Za-z0-9+/=]{140,}", _encoded_key),
]
