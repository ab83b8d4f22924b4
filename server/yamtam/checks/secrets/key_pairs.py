"""Reads just enough of keys and certificates to tell which belong together."""

import base64
import re

from yamtam.checks.secrets.search import Finder
from yamtam.model.secrets import TextFile, ThrowawayCertificate
from yamtam.text.regex import deferred

# In DER: the start of an RSA modulus of 1024 to 4096 bits, or of a point on P-256 or P-384.
_PUBLIC_NUMBER = re.compile(
    rb"(?:\x02\x81\x81\x00|\x02\x82[\x01\x02][\x01\x81]\x00|\x03[\x42\x62]\x00\x04)(.{12})",
    re.DOTALL,
)
# A cluster's real certificates list localhost too, so that counts only as the common name.
_MADE_UP_NAME = re.compile(
    rb"\x55\x04\x03..(?:localhost|127\.0\.0\.1|[\w .*-]{0,30}?\b(?:test|demo|sample|dummy))"
    rb"|example\.(?:com|org|net)|Internet Widgits|Acme Co|mkcert|snake ?oil|self.?signed",
    re.DOTALL | re.IGNORECASE,
)
_NOT_BASE64 = deferred(r"\\+[nr]|[^A-Za-z0-9+/]")
_ENOUGH = 2400


def public_number(body: str) -> str:
    """The start of a key pair's public half. Empty if the key is encrypted or of another kind."""
    number = _PUBLIC_NUMBER.search(_der(body))
    return number[1].hex() if number else ""


def is_abridged(body: str) -> bool:
    """Whether it has far less than the length that it starts with."""
    der = _der(body)
    return der.startswith(b"\x30\x82") and len(der) < min(int.from_bytes(der[2:4]) // 4, 200)


def _der(body: str) -> bytes:
    letters = _NOT_BASE64.sub("", body[:_ENOUGH])
    return base64.b64decode(letters[: len(letters) // 4 * 4])


def _certificate(file: TextFile, start: int, match: re.Match[str]) -> ThrowawayCertificate | None:
    number = _MADE_UP_NAME.search(_der(match[0])) and public_number(match[0])
    return ThrowawayCertificate(number) if number else None


FINDERS = [Finder(["-----BEGIN CERTIFICATE-----"], rf"[^-]{{200,{_ENOUGH}}}+", _certificate)]
