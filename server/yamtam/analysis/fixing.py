"""Turns fixes into edits of a file's current text."""

from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate

from yamtam.model.files import syntax_of
from yamtam.model.finding import Finding, Fix
from yamtam.model.places import is_in
from yamtam.syntax.changes import Move
from yamtam.syntax.editing import Editor
from yamtam.text.edits import Edit
from yamtam.text.span import Span

Choose = Callable[[Finding], Fix | None]


def safe_fix(found: Finding) -> Fix | None:
    """The finding's first fix that may run on saving. A test's data has none."""
    safe = (fix for fix in found.fixes if fix.safe)
    return None if is_in(found.file, "kept_verbatim") else next(safe, None)


class Fixer:
    def __init__(self, path: str, text: str) -> None:
        self._editor = Editor(text, syntax_of(path, text))

    def edits(self, fix: Fix) -> list[Edit]:
        """The edits that make a fix. Empty if they would break the file."""
        edits = self._editor.edits(fix.changes)
        return edits if edits and self._editor.still_parses(edits) else []

    def combined(self, fixes: Sequence[Fix]) -> tuple[list[Fix], list[Edit]]:
        """The fixes that can be made together, and their edits. The rest need a fresh analysis."""
        # Each move adds at its list's end, so that on their own they would take a pass each.
        moves = sorted(filter(self._moves_freely, fixes), key=lambda fix: fix.changes)
        if edits := self.edits(Fix("", tuple(fix.changes[0] for fix in moves))):
            return moves, edits
        planned = [(fix, edits) for fix in fixes if (edits := self._editor.edits(fix.changes))]
        planned.sort(key=lambda plan: plan[1][0].span)
        chosen: list[Fix] = []
        together: list[Edit] = []
        for fix, edits in planned:
            if not together or edits[0].span.start > together[-1].span.end:
                chosen.append(fix)
                together += edits
        if not together or self._editor.still_parses(together):
            return chosen, together
        alone = (([fix], edits) for fix, edits in planned if self._editor.still_parses(edits))
        return next(alone, ([], []))

    def _moves_freely(self, fix: Fix) -> bool:
        match fix.changes:
            case (Move(node),):
                return not self._editor.is_last(node)
        return False


def line_edits(before: str, after: str) -> Iterator[Edit]:
    """Edits that replace only the lines that differ."""
    old, new = before.splitlines(keepends=True), after.splitlines(keepends=True)
    starts = list(accumulate(map(len, old), initial=0))
    for change, first, last, new_first, new_last in SequenceMatcher(None, old, new).get_opcodes():
        if change != "equal":
            yield Edit(Span(starts[first], starts[last]), "".join(new[new_first:new_last]))
