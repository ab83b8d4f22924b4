"""Text that is embedded in a file and knows where each of its characters came from."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from itertools import accumulate

from yamtam.text.span import Span


class Snippet:
    """A piece of text taken from a file. `locate` turns a span of `text` into one of the file."""

    __slots__ = ("locate", "text")

    def __init__(self, text: str, locate: Callable[[Span], Span]) -> None:
        self.text = text
        self.locate = locate

    @classmethod
    def verbatim(cls, text: str, start: int = 0) -> "Snippet":
        """Text that stands in the file as it is, from offset `start`."""
        size = len(text)  # A parser may count a line end that it added.
        return cls(text, lambda span: Span(start + span.start, start + min(span.end, size)))

    @classmethod
    def standing_for(cls, text: str, original: Span) -> "Snippet":
        """Made-up text, all of which points at `original`."""
        return cls(text, lambda _: original)

    @classmethod
    def join(cls, parts: Iterable["Snippet"]) -> "Snippet":
        """Joins one or more snippets end to end."""
        pieces = list(parts)
        starts = list(accumulate((len(piece.text) for piece in pieces[:-1]), initial=0))

        def locate(span: Span) -> Span:
            first = bisect_right(starts, span.start) - 1
            last = max(first, bisect_left(starts, span.end) - 1)
            head_end = min(span.end - starts[first], len(pieces[first].text))
            head = pieces[first].locate(Span(span.start - starts[first], head_end))
            if last == first:
                return head
            return head.through(pieces[last].locate(Span(0, span.end - starts[last])))

        return cls("".join(piece.text for piece in pieces), locate)

    @property
    def span(self) -> Span:
        return self.locate(Span(0, len(self.text)))

    def slice(self, start: int, end: int | None = None) -> "Snippet":
        return Snippet(self.text[start:end], lambda span: self.locate(span.shifted(start)))

    def replacing(self, replacements: Iterable[tuple[Span, str]]) -> "Snippet":
        """This text with some spans replaced, in order. Each new text points at the old."""
        parts, done = [], 0
        for span, text in replacements:
            parts += [self.slice(done, span.start), Snippet.standing_for(text, self.locate(span))]
            done = span.end
        return Snippet.join([*parts, self.slice(done)]) if parts else self

    def inner(self, part: "Snippet") -> "Snippet":
        """Turns a snippet of this text into a snippet of the file."""
        return Snippet(part.text, lambda span: self.locate(part.locate(span)))
