"""Audits a write to an agent's config, a hook or a workflow before it lands."""

import re
from collections.abc import Iterator

from yamtam import knowledge
from yamtam.guard.calls import Change, Replacement
from yamtam.guard.files import text_at
from yamtam.guard.gates import tampering
from yamtam.guard.hook_commands import mentions_guard
from yamtam.guard.policy import Objection
from yamtam.guard.project import Place, Project
from yamtam.model.files import kinds_of
from yamtam.text.display import quote

_FAILED = ("CF004", "CF005")


def of_content(
    project: Project, change: Change, place: Place, traits: frozenset[str]
) -> Iterator[Objection]:
    path = place.path.removeprefix("~/")
    of_agent = [kind for kind, _ in kinds_of(path) if kind.agent]
    is_wiring = tampering.is_wiring(place)
    is_hook = any(f"/{folder}/" in f"/{path}" for folder in _table()["hook_folders"])
    runs_by_itself = is_hook or any(part in f"/{path}" for part in _table()["automatic"])
    if not (of_agent or is_wiring or runs_by_itself or _is_registered(project, path)):
        return
    text = text_at(project.absolute(place)) or ""
    grants = is_wiring or any(kind.syntax in ("json", "jsonc", "toml") for kind in of_agent)
    outcomes = _outcomes(path, change, text)
    if not outcomes and (grants or "saved" in traits or is_hook):
        rule = "tampering" if traits and mentions_guard(text) else "unreviewed-config"
        yield Objection(rule, f"What this leaves in {quote(place.path)} cannot be foreseen.")
    for before, after in outcomes:
        if grants:
            yield from tampering.of_new_text(place, before, after, not change.replacements)
        if grants and before == text:
            from yamtam.model.validity import why_void

            yield from tampering.of_voiding(place, before, after)
            if why_void(path, before) and not why_void(path, after):
                before = ""  # All that the file grants takes effect only now.
        if before != after:
            yield from _new_findings(project, path, before, after)


def _outcomes(path: str, change: Change, text: str) -> list[tuple[str, str]]:
    """The file before and after, in each way that the change could turn out. Empty if unknown."""
    if (after := _applied(change, text)) is not None:
        return [(text, after)]
    from yamtam.guard.gates.fragments import readings

    of_edits = [list(readings(path, edit)) for edit in change.replacements]
    return [pair for pairs in of_edits for pair in pairs] if all(of_edits) else []


def _is_registered(project: Project, path: str) -> bool:
    """A hook's script may lie anywhere."""
    return any(path in (text_at(f"{project.root}/{name}") or "") for name in _table()["wiring"])


def _applied(change: Change, text: str) -> str | None:
    if change.content is not None:
        return text + change.content if change.appends else change.content
    after = text if change.replacements else None
    for replacement in change.replacements:
        after = None if after is None else _replaced(after, replacement)
    return after


def _replaced(text: str, replacement: Replacement) -> str | None:
    """None if the old text is not there. Some agents then take what comes closest."""
    old, new, everywhere = replacement
    if not old:
        return text + new
    if old in text:
        return text.replace(old, new, -1 if everywhere else 1)
    spaced_anyhow = r"\s*+".join(map(re.escape, re.findall(r"\w+|\S", old)))
    found = re.search(spaced_anyhow, text) if spaced_anyhow else None
    return text.replace(found[0], new, -1 if everywhere else 1) if found else None


def _new_findings(project: Project, path: str, before: str, after: str) -> Iterator[Objection]:
    from yamtam.analysis.settings import Settings
    from yamtam.analysis.snapshot import audit_snapshot
    from yamtam.model.finding import Finding, Severity

    # The files that register hooks tell what a script is, and the scripts what a hook does.
    related = {*_table()["wiring"], *re.findall(r"[\w./-]{1,200}\.(?:sh|py|[cm]?js)\b", after)[:20]}
    names = (name.lstrip("/").removeprefix("./") for name in related if ".." not in name)
    around = {name: text for name in names if (text := text_at(f"{project.root}/{name}"))}

    def findings(text: str) -> list[Finding]:
        audit = audit_snapshot({**around, path: text})
        audit.configure(Settings(), trusted=False)  # A comment in the new text excuses nothing.
        return [found for found in audit.findings() if text or found.file != path]

    # A package's scripts run when someone asks, and are judged then.
    floor = Severity.CRITICAL if path.endswith("package.json") else Severity.HIGH

    def is_risky(found: Finding) -> bool:
        is_grave = found.rule in _table()["grave_findings"]
        return found.severity >= (Severity.MEDIUM if is_grave else floor)

    now = findings(after)
    # A part that was not read before either may be just what the edit changes.
    for found in now:
        if found.rule in _FAILED and found.unread and found.file == path:
            yield Objection("not-analysed", found.message)
    notable = [one for one in now if is_risky(one) or (one.rule in _FAILED and one.file != path)]
    if not notable:
        return
    from yamtam.analysis.comparison import not_in

    for found in not_in(notable, findings(before)):
        if is_risky(found):
            yield Objection("risky-config", f"{quote(found.file)}, {found.rule}: {found.message}")
        elif found.unread:
            yield Objection("not-analysed", found.message)


def _table() -> dict[str, list[str]]:
    return dict(knowledge.load("guard")["places"])
