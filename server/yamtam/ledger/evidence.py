"""What stands behind a task, and whether it still does."""

from typing import NamedTuple

from yamtam.ledger.work_tree import Scope, WorkTree

VERIFIED, PARTIAL, ASSUMED = "verified", "partial", "assumed"
BLOCKED, SKIPPED = "blocked", "skipped"
GRADES = {
    VERIFIED: "a recorded command passed on the current files, for every claim",
    PARTIAL: "something ran, but a claim lacks a run, a result was hidden, or files have changed",
    ASSUMED: "words only",
    BLOCKED: "the check failed, or cannot be run",
    SKIPPED: "the task was finished without a check",
}
CURRENT, STALE = "current", "stale"


class Evidence(NamedTuple):
    grade: str = ""
    """Empty until some is offered."""
    raw: str = ""
    """The words that came with it."""
    passed: tuple[str, ...] = ()
    """The commands that really did."""
    gaps: tuple[str, ...] = ()
    """Sentences on why it is not verified."""
    digest: str = ""
    """Of the files in scope that those commands passed on."""
    stamp: str = ""

    def freshness(self, tree: WorkTree, scope: Scope) -> str:
        """Whether the files that it is tied to are current or stale. Empty if there are none."""
        if not self.digest:
            return ""
        untouched = self.stamp and self.stamp == tree.stamp(scope)
        return CURRENT if untouched or self.digest == tree.digest(scope) else STALE
