"""Reads just enough of a key to tell whether it is whole."""

import base64
import re

_NOT_BASE64 = re.compile(r"\\+[nr]|[^A-Za-z0-9+/]")
_ENOUGH = 2400


def is_abridged(body: str) -> bool:
    """Whether it has far less than the length that it starts with."""
    der = _der(body)
    return der.startswith(b"\x30\x82") and len(der) < min(int.from_bytes(der[2:4]) // 4, 200)


def _der(body: str) -> bytes:
    letters = _NOT_BASE64.sub("", body[:_ENOUGH])
    return base64.b64decode(letters[: len(letters) // 4 * 4])
