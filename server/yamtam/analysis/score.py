"""The score: 100, less a charge for each rule at its worst finding."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from yamtam.model.finding import Finding, Severity

CHARGES = {
    Severity.CRITICAL: 30,
    Severity.HIGH: 20,
    Severity.MEDIUM: 10,
    Severity.LOW: 3,
    Severity.INFO: 0,
}
_RISK_FROM = {90: "LOW", 70: "MEDIUM", 40: "HIGH", 0: "CRITICAL"}


class Score(NamedTuple):
    value: int
    risk: str
    counts: dict[str, int]
    """Findings by severity, worst first."""
    unread: int = 0
    """How many files were not read. The score says nothing about what they hold."""


class Tally:
    """Counts findings as they come and go, so that a keystroke never recounts the workspace."""

    def __init__(self) -> None:
        self._counts: Counter[tuple[str, Severity]] = Counter()
        self._unread: set[str] = set()

    def replace(self, old: Sequence[Finding], new: Sequence[Finding]) -> None:
        """Exchanges all the findings that one file had for those that it has now."""
        self._unread.difference_update(found.file for found in old if found.unread)
        self._unread.update(found.file for found in new if found.unread)
        self._counts.subtract((found.rule, found.severity) for found in old)
        self._counts.update((found.rule, found.severity) for found in new)

    def worst(self) -> dict[str, Severity]:
        """The severity that each rule is charged at."""
        return dict(sorted(+self._counts))

    def count(self, rule: str) -> int:
        return sum(self._counts[rule, severity] for severity in Severity)

    def score(self) -> Score:
        value = max(0, 100 - sum(CHARGES[severity] for severity in self.worst().values()))
        counts = dict.fromkeys(CHARGES, 0)
        for (_, severity), count in self._counts.items():
            counts[severity] += count
        risk = next(risk for floor, risk in _RISK_FROM.items() if value >= floor)
        if self._unread and risk == "LOW":
            risk = "MEDIUM"
        by_label = {severity.label: count for severity, count in counts.items()}
        return Score(value, risk, by_label, len(self._unread))
