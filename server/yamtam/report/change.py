"""Narrows a report to what is new since a commit, and points out what could hide more."""

from collections import Counter
from collections.abc import Iterator, Mapping

from yamtam.analysis.settings import SETTINGS_FILE, Settings
from yamtam.analysis.suppressions import Suppression
from yamtam.model.packs import is_pack
from yamtam.report.located import Audited, Locator
from yamtam.report.report import Caution, Report
from yamtam.syntax import formats
from yamtam.text.display import counted, listed, quote
from yamtam.text.span import Span
from yamtam.workspace.commit import Commit

_NOWHERE = Span(0, 0)
_Added = tuple[str, Span, str]
"""A place, and what the change does there."""


def compare_with(report: Report, commit: Commit, name: str) -> None:
    # The commit may give away a secret that the files still repeat.
    report.findings = list(map(commit.audit.secrets.mask.finding, report.findings))
    renamed = commit.renamed_files()
    known = list(Locator(commit).records(renamed).values())
    report.narrow_to_new(known, name, commit.audit.tally.score().value)
    added = [*_suppressions(report, commit, renamed), *_settings(report, commit), *_packs(commit)]
    report.cautions = sorted(
        Caution(report.locator.place(file, span), f"This change {what}.")
        for file, span, what in added
    )


def _suppressions(report: Report, commit: Commit, renamed: Mapping[str, str]) -> Iterator[_Added]:
    known = Counter(
        (renamed.get(old.file, old.file), meaning) for old, meaning in _with_meanings(commit)
    )
    uses = Counter(by for _, by in report.suppressed)
    for suppression, meaning in _with_meanings(report.workspace):
        known[suppression.file, meaning] -= 1
        if known[suppression.file, meaning] < 0:
            rules = listed(suppression.rules) or "every rule"
            where = f" in {quote(suppression.glob)}" if suppression.glob else ""
            hides = counted(uses[suppression], "finding")
            yield suppression.file, suppression.span, f"suppresses {rules}{where}, hiding {hides}"


def _with_meanings(audited: Audited) -> Iterator[tuple[Suppression, object]]:
    """A comment that now covers other text is a new suppression; a reworded reason is not."""
    for path, result in audited.audit.results.items():
        text = audited.source(path).text if result.suppressions else ""
        for suppression in result.suppressions:
            covers = suppression.covers or _NOWHERE
            whole = covers == Span(0, len(text))
            covered = "" if whole else covers.of(text).replace(suppression.span.of(text), "")
            yield suppression, (suppression.rules, suppression.glob, whole, *covered.split())


def _settings(report: Report, commit: Commit) -> Iterator[_Added]:
    then, now = (
        next(iter(audited.audit.facts_of(SETTINGS_FILE, Settings)), Settings())
        for audited in (commit, report.workspace)
    )
    if then == now:
        return
    root = formats.parse(report.locator.source(SETTINGS_FILE).text, "jsonc").root
    spans = {glob.text: glob.span for glob in root["exclude"]}
    for glob in set(now.exclude) - set(then.exclude):
        yield SETTINGS_FILE, spans.get(glob, _NOWHERE), f"excludes {quote(glob)}"
    spans = {rule.upper(): level.entry_span for rule, level in root["severity"].entries.items()}
    for rule, level in now.severity.items() - then.severity.items():
        what = f"switches {rule} off" if level is None else f"sets {rule} to {level.label}"
        yield SETTINGS_FILE, spans.get(rule, _NOWHERE), what
    for rule in then.severity.keys() - now.severity.keys():
        if (level := then.severity[rule]) is not None:
            yield SETTINGS_FILE, _NOWHERE, f"no longer sets {rule} to {level.label}"


def _packs(commit: Commit) -> Iterator[_Added]:
    for path in filter(is_pack, commit.changed_files()):
        yield path, _NOWHERE, "edits or deletes this rule pack"
