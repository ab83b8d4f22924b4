"""Where two versions of a text differ."""

from yamtam.text.edits import Edit
from yamtam.text.span import Span

_LANDMARK = 100
_LEEWAY = 200


def edits_between(old: str, new: str, halvings: int = 3) -> list[Edit]:
    """Edits that turn `old` into `new`, the last first. Places far apart get one each."""
    start, end = replaced(old, new)
    removed, added = old[start:end], new[start : end + len(new) - len(old)]
    middle = (len(removed) - _LANDMARK) // 2
    if halvings and middle > 0:
        leeway = _LEEWAY + abs(len(added) - len(removed))
        landmark = removed[middle : middle + _LANDMARK]
        found = added.find(landmark, max(0, middle - leeway), middle + _LANDMARK + leeway)
        if found >= 0:
            halves = (
                (start + middle, edits_between(removed[middle:], added[found:], halvings - 1)),
                (start, edits_between(removed[:middle], added[:found], halvings - 1)),
            )
            return [Edit(span.shifted(by), text) for by, edits in halves for span, text in edits]
    return [Edit(Span(start, end), added)] if removed or added else []


def replaced(old: str, new: str) -> Span:
    """The shortest span of `old` outside which `new` is the same."""
    shorter = min(len(old), len(new))
    start, limit = 0, shorter
    # Halving leaves the comparing to `str`, a hundred times as fast as a loop over characters.
    while start < limit:
        middle = (start + limit + 1) // 2
        if new.startswith(old[start:middle], start):
            start = middle
        else:
            limit = middle - 1
    growth, end = len(new) - len(old), len(old)
    limit = end - (shorter - start)
    if new.endswith(old[limit:]):
        return Span(start, limit)  # Something was only put in, or only taken out.
    while limit < end:
        middle = (limit + end) // 2
        if new.startswith(old[middle:end], middle + growth):
            end = middle
        else:
            limit = middle + 1
    return Span(start, end)
