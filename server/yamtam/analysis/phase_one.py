"""Phase one: all that follows from one file's path and text."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from yamtam.analysis.drafts import Draft
from yamtam.analysis.masking import Mask
from yamtam.analysis.settings import SETTINGS_FILE, project_settings
from yamtam.analysis.subjects import examine, isolated
from yamtam.analysis.suppressions import MAX_SUPPRESSIONS, Suppression, suppressions_in
from yamtam.checks.registry import describers_for
from yamtam.model.facts import FACT_TYPES, Secret
from yamtam.model.files import is_agent_file, is_agent_folder, kinds_of
from yamtam.model.finding import Finding, Note, Severity
from yamtam.model.packs import PackCheck, is_pack
from yamtam.model.rules import finding
from yamtam.text.span import Span

MAX_FILE_SIZE = 4 * 1024 * 1024
TOO_LARGE = "it is larger than 4 MiB"
LEADS_NOWHERE = "it is a link to a file that does not exist"
LEADS_OUT = "it is a link out of the workspace"
LEADS_TO_NAMESAKE = f"{LEADS_OUT}, to a file of the same name"
"""That is how people share their own settings between projects."""
MAX_FINDINGS = 1000
_MILD_CAUSES = {LEADS_NOWHERE: Severity.INFO, LEADS_TO_NAMESAKE: Severity.LOW}


class FileResult(NamedTuple):
    findings: tuple[Finding, ...] = ()
    facts: tuple[object, ...] = ()
    suppressions: tuple[Suppression, ...] = ()
    not_scanned: str = ""
    """Why the file was not read."""

    @property
    def is_failure(self) -> bool:
        return bool(self.not_scanned) and self != BINARY


NOTHING = FileResult()
BINARY = FileResult(not_scanned="it is not text")


def analyse_file(
    path: str, text: str, custom: Sequence[PackCheck] = (), draft: Draft | None = None
) -> FileResult:
    if len(text) > MAX_FILE_SIZE:
        return not_scanned(path, TOO_LARGE)
    items = examine(path, text, draft)
    if path == SETTINGS_FILE:
        items += project_settings(text)
    if custom or is_pack(path):
        items += _from_packs(path, text, custom)
    mask = _mask_for(text, items)
    found = [item for item in items if type(item) is Finding]
    suppressions = suppressions_in(path, text)
    if len(suppressions) > MAX_SUPPRESSIONS:
        message = f"Only the first {MAX_SUPPRESSIONS:,} suppressions of this file apply."
        found.append(finding("CF004", suppressions[-1].span, message, severity=Severity.LOW))
    findings = tuple(_masked(each, mask)._replace(file=path) for each in worst_of(found))
    facts = tuple(item for item in items if type(item) in FACT_TYPES)
    return FileResult(findings, *mask.within((facts, suppressions[:MAX_SUPPRESSIONS])))


def worst_of(findings: list[Finding]) -> list[Finding]:
    """One file's findings, cut visibly to the limit. Each rule keeps its worst, for the score."""
    if len(findings) <= MAX_FINDINGS:
        return findings
    ordered = sorted(findings, key=lambda found: -found.severity)
    leaders = {found.rule: found for found in reversed(ordered)}
    ordered.sort(key=lambda found: leaders[found.rule] is not found)
    message = f"Only the worst {MAX_FINDINGS:,} findings of this file are shown."
    notice = finding("CF004", Span(0, 0), message, severity=Severity.LOW, file=findings[0].file)
    return [*ordered[:MAX_FINDINGS], notice]


def checks_in(packs: Iterable[str]) -> tuple[PackCheck, ...]:
    """The custom checks in the texts of a project's packs."""
    if not (texts := list(packs)):
        return ()
    from yamtam.analysis.packs.reading import read_pack

    return tuple(check for text in texts for check in read_pack(text).checks)


def _from_packs(path: str, text: str, custom: Sequence[PackCheck]) -> Iterator[object]:
    from yamtam.analysis.packs.matching import run_check
    from yamtam.analysis.packs.reading import read_pack

    if is_pack(path):
        yield from isolated(lambda: read_pack(text).mistakes)
    for check in custom:
        if check.applies_to(path):
            yield from isolated(run_check, check, path, text)


def not_scanned(path: str, reason: str) -> FileResult:
    """Any such file is counted. One that an agent or a pipeline acts on is also a finding."""
    for_agents = is_agent_file(path) or is_agent_folder(path)
    if not for_agents and not kinds_of(path):
        return FileResult(not_scanned=reason)
    severity = _MILD_CAUSES.get(reason, Severity.MEDIUM) if for_agents else Severity.INFO
    message = f"This file was not scanned, because {reason}."
    found = finding("CF004", Span(0, 0), message, severity=severity, file=path)
    return FileResult((found,), not_scanned=reason)


def describe_file(path: str, text: str) -> list[Note]:
    """What there is to say about each subject of a file."""
    items = examine(path, text) if len(text) <= MAX_FILE_SIZE else []
    subjects = (item for item in items if type(item) not in (Finding, *FACT_TYPES))
    notes = (
        note
        for subject in subjects
        for describe in describers_for(type(subject))
        for note in isolated(describe, subject)
    )
    return _mask_for(text, items).within([note for note in notes if isinstance(note, Note)])


def secret_spans(facts: Iterable[object]) -> list[Span]:
    return [fact.span for fact in facts if type(fact) is Secret]


def _mask_for(text: str, items: Iterable[object]) -> Mask:
    return Mask(span.of(text) for span in secret_spans(items))


def _masked(found: Finding, mask: Mask) -> Finding:
    if not mask:
        return found
    return found._replace(
        message=mask.text(found.message),
        fixes=tuple(filter(None, mask.within(found.fixes))),
        related=mask.within(found.related),
    )
