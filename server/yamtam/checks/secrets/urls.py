"""Finds passwords in the user part of a URL."""

import re

from yamtam import knowledge
from yamtam.checks.secrets.guesses import (
    could_be_chosen,
    is_real_password,
    is_real_token,
    is_scrambled,
    looks_random,
)
from yamtam.checks.secrets.hosts import names_a_real_server
from yamtam.checks.secrets.search import Credential, Finder
from yamtam.model.secrets import TextFile
from yamtam.text.display import quote
from yamtam.text.regex import deferred
from yamtam.text.span import Span

_USER_PART = (
    r"""(?:[^\s/:"'`<>]{0,100}+:(?!\d+/)(?P<password>[^\s/"'`<>]{8,})|(?P<token>[\w-]{20,}+))"""
    r"@(?P<host>[\w.${}\[\]-]+)"
)
_ESCAPE = deferred(r"%([2-7][0-9A-Fa-f])")
_LOCAL = deferred(r"localhost|127\.0\.0\.1|0\.0\.0\.0|host\.docker\.internal|[a-z_][\w-]*")


def has_database_url(text: str) -> bool:
    schemes = "|".join(knowledge.load("secrets")["words"]["database_schemes"])
    return bool(re.search(rf"\b(?:{schemes})[\w+]{{0,30}}://", text))


def _in_url(file: TextFile, start: int, match: re.Match[str]) -> Credential | None:
    host, password = match["host"], match["password"]
    if f".{host}".endswith(".sentry.io"):
        return None
    if password is None:
        # A token may stand alone before a git host. Sentry's key in that place is public.
        if "git" not in host or not is_real_token(match["token"]):
            return None
        return Credential(Span(*match.span("token")), "SE009", f"a token for {quote(host)}")
    # Escapes would otherwise read as a `%NAME%` reference.
    plain = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), password)
    if not is_scrambled(plain):
        plain = _ESCAPE.sub("!", password)
    provisioned = names_a_real_server(f"{match[0].partition(':')[0]}@{host}")
    if not (could_be_chosen(plain) if provisioned else is_real_password(plain)):
        return None
    random = looks_random(plain) and len(plain) >= 12
    local = not provisioned and bool(_LOCAL.fullmatch(host))
    what = f"the password for {quote(host)}"
    span = Span(*match.span("password"))
    certain = provisioned or (random and not local and "." in host)
    return Credential(span, "SE009", what, certain=certain).given(local=local, memorable=not random)


FINDERS = [Finder(["://"], _USER_PART, _in_url)]
