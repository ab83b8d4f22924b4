"""Maps offsets in a scalar's content back to the file, through quotes, escapes and folding."""

import re
from array import array
from bisect import bisect_left
from collections.abc import Sequence

from yamtam.text.memo import by_text
from yamtam.text.span import Span

# Indentation and folding change only white space. So the nth visible character of the content
# is the nth visible character or escape in the file, whatever the format.
_VISIBLE = re.compile(r"[^ \t\n]")
_IN_SINGLE_QUOTES = re.compile(r"''|[^ \t\n]")
_IN_DOUBLE_QUOTES = re.compile(
    r"(?P<blank>\\(?:[nt \t\n]|(?:x|u00|U000000)(?:20|09|0[aA])))"
    r"|\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|\\(?:x\w\w|u\w{4}|U\w{8}|.)|[^ \t\n]"
)
_UNITS = {'"': _IN_DOUBLE_QUOTES, '"""': _IN_DOUBLE_QUOTES, "'": _IN_SINGLE_QUOTES}


def locate(written: str, style: str, content: str, span: Span) -> Span:
    """Where `span` of a scalar's `content` stands in the scalar as it is `written`."""
    start = _content_start(written, style)
    if not (alignment := _alignment(written, style, content)):
        return span.shifted(start)
    visible, starts, ends = alignment
    first, after = bisect_left(visible, span.start), bisect_left(visible, span.end)
    if not starts or after > len(starts):
        return Span(0, len(written))
    if first < after:
        return Span(start + starts[first], start + ends[after - 1])
    if first < min(len(visible), len(starts)) and visible[first] == span.start:
        return Span(starts[first], starts[first]).shifted(start)
    previous_end = start + (ends[first - 1] if first else 0)
    return Span(previous_end, previous_end)


@by_text
def _alignment(written: str, style: str, content: str) -> tuple[Sequence[int], ...]:
    """The offset of each visible character in `content`, and its start and end as written.

    Empty where the content is written as it is.
    """
    written = written[_content_start(written, style) :]
    if written.removesuffix(style) == content:
        return ()
    units = [unit for unit in _UNITS.get(style, _VISIBLE).finditer(written) if not unit.lastgroup]
    return (
        array("i", map(re.Match.start, _VISIBLE.finditer(content))),
        array("i", map(re.Match.start, units)),
        array("i", map(re.Match.end, units)),
    )


def _content_start(written: str, style: str) -> int:
    return (written.find("\n") + 1 or len(written)) if style in ("|", ">") else len(style)
