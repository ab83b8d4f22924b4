"""What the analysis of an open file leaves behind, so that the next redoes only what changed."""

from collections.abc import Sequence
from typing import Any

from yamtam.checks.registry import Check
from yamtam.syntax import formats
from yamtam.syntax.tree import ABSENT, Node, Tree
from yamtam.text.difference import edits_between

_NONE: tuple[str, Node] = "", ABSENT
_ActiveChecks = dict[int, tuple[object, Sequence[Check[Any]]]]
"""By a subject's `id`: the subject, which keeps that taken, and the checks that it drew out."""


class Draft:
    """Results are the same with one as without."""

    def __init__(self) -> None:
        self._plain = _NONE
        """The last version that was plain YAML, and its root."""
        self._active_checks: _ActiveChecks = {}

    def parse(self, text: str, syntax: str) -> Tree:
        if syntax != "yaml":
            return formats.parse(text, syntax)
        from yamtam.syntax import yaml

        if not self._follow(text):
            tree = yaml.parse(text)
            if not tree.is_plain:
                return tree
            self._plain = text, tree.root
        root = self._plain[1]
        return Tree(root, documents=[root], is_plain=True, is_draft=True)

    def _follow(self, text: str) -> bool:
        from yamtam.syntax import yaml_edits

        for span, typed in edits_between(self._plain[0], text):
            # Given up first: an analysis that is cut short may leave the tree half moved.
            (old, root), self._plain = self._plain, _NONE
            new = old[: span.start] + typed + old[span.end :]
            followed = yaml_edits.follow(root, old, new, span)
            self._plain = (old, root) if followed is None else (new, followed)
            if followed is None:
                return False
        return bool(self._plain[1])

    def take_active_checks(self) -> tuple[_ActiveChecks, _ActiveChecks]:
        """The last analysis's record, and an empty one for this.

        A reader hands out the same subject again only if it has at most moved. A check that had
        nothing to say about it has nothing now.
        """
        earlier, self._active_checks = self._active_checks, {}
        return earlier, self._active_checks
