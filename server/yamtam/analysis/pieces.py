"""Searches a text that is too large to parse for secrets, a piece at a time."""

from collections.abc import Iterator

from yamtam.analysis.subjects import examine_subjects
from yamtam.model.facts import Secret
from yamtam.model.finding import Finding
from yamtam.model.secrets import SecretFile, TextFile
from yamtam.text.span import Span

_PIECE = 1024 * 1024
_MARGIN = 32 * 1024
"""How far a piece reaches into its neighbours, so that it holds a key of many lines whole."""


def secrets_in_pieces(path: str, text: str) -> Iterator[Finding | Secret | SecretFile]:
    """Finds the secrets in a large text. It offers no fixes, which would have to parse it."""
    for own_start in range(0, len(text), _PIECE):
        start = max(0, own_start - _MARGIN)
        piece = TextFile(path, text[start : own_start + _PIECE + _MARGIN])
        for item in examine_subjects([piece]):
            if not isinstance(item, Finding | Secret | SecretFile):
                continue
            if isinstance(item, Finding):
                if item.unread:
                    yield item._replace(span=Span(0, 0))
                    continue
                item = item._replace(fixes=(), related=())
            span = Span(item.span.start + start, item.span.end + start)
            if own_start <= span.start < own_start + _PIECE:
                yield item._replace(span=span)
