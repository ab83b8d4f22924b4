"""Finds the values of a Kubernetes Secret, which are secret whatever their keys are called."""

from collections.abc import Iterator

from yamtam.checks.secrets.guesses import decoded, is_generated, is_real_password
from yamtam.checks.secrets.search import Credential
from yamtam.model.secrets import TextFile
from yamtam.text.regex import deferred
from yamtam.text.span import Span

_DOCUMENT_START = deferred(r"(?m)^---")
_KIND = deferred(r"""(?m)^kind: *["']?Secret["']? *(?:#|$)""")
_DATA = deferred(r"(?m)^(?:stringData|data): *\n(?P<entries>(?:(?:[ #].*)?\n| .*)*+)")
_ENTRY = deferred(
    r"""(?m)^ {1,4}(?P<key>[\w.-]++): ++(?P<mark>["']?)(?P<value>\S{16,200}?)(?P=mark)(?: |$)"""
)
# A Secret often keeps the name, the address or the public half beside what is secret.
_NO_SECRET = deferred(r"(?i)(?:id|name|user|host|url|uri|crt|cert|pub|public.?key|bucket)$")


def secret_values(file: TextFile) -> Iterator[Credential]:
    text = file.text
    if not file.path.endswith((".yml", ".yaml")) or "Secret" not in text:
        return
    starts = [0, *(mark.start() for mark in _DOCUMENT_START.finditer(text))]
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        for data in _DATA.finditer(text, start, end) if _KIND.search(text, start, end) else ():
            for entry in _ENTRY.finditer(text, *data.span("entries")):
                plain = decoded(entry["value"]).strip() or entry["value"]
                is_secret = is_generated(plain) and is_real_password(plain)
                if is_secret and not _NO_SECRET.search(entry["key"]):
                    span = Span(*entry.span("value"))
                    yield Credential(span, "SE015", "a credential", entry["key"], certain=False)
