"""Whether a project keeps what each template promises, going by the audit's findings."""

from collections import Counter
from collections.abc import Iterator, Sequence

from yamtam.model.finding import Finding, Severity
from yamtam.model.rules import rule_of
from yamtam.report.report import Report
from yamtam.report.totals import finding_counts
from yamtam.setup.checklist import Item, Status, finding_item
from yamtam.setup.merging import specimen
from yamtam.setup.templates import Template
from yamtam.syntax import formats
from yamtam.text.display import listed
from yamtam.text.ignore import PathPatterns
from yamtam.workspace.projects import scanned_paths
from yamtam.workspace.workspace import Workspace

_MOST_NAMED = 3


def policy_items(report: Report, template: Template) -> Iterator[Item]:
    if template.merge == "patterns":
        yield ignore_item(report.workspace, template)
        return
    judged = PathPatterns(f"/{glob}" for glob in template.judges)
    findings = [found for found in report.findings if judged.matches(found.file)]
    if unread := [found for found in findings if found.unread]:
        # No promise is known to be kept, but one may be known to be broken.
        yield from (finding_item(found, report.locator) for found in unread)
        read = [found for found in findings if not found.unread]
        items = _promise_items(report, template, read)
        yield from (item for item in items if item.status is not Status.OK)
    elif any(map(judged.matches, scanned_paths(report.workspace))):
        yield from _promise_items(report, template, findings)
    else:
        yield Item(Status.INFO, "Not in use", f"There is no {template.judges[0]}.")


def _promise_items(report: Report, template: Template, findings: list[Finding]) -> Iterator[Item]:
    promised = {rule for rules in template.promises.values() for rule in rules}
    others = [f for f in findings if f.rule not in promised and f.severity >= Severity.MEDIUM]
    for promise, rules in template.promises.items():
        yield _verdict(promise, [found for found in findings if found.rule in rules], report)
    yield from _required(report.workspace, template)
    yield _verdict("Nothing else is risky" if promised else "Nothing is risky", others, report)


def ignore_item(workspace: Workspace, template: Template) -> Item:
    """Checks that git ignores the template's patterns. A tracked file is left to the audit."""
    git, label = workspace.discovery, "Git ignores secrets"
    _, *patterns = template.text.splitlines()
    paths = {pattern: specimen(pattern) for pattern in patterns if not pattern.startswith("!")}
    missing = [
        pattern.removeprefix("**/")
        for pattern, path in paths.items()
        if not git.is_ignored(path) and not git.is_tracked(path)
    ]
    if not missing:
        return Item(Status.OK, label)
    return Item(Status.WARN, label, f"Not ignored: {listed(missing)}.", _apply(template))


def _required(workspace: Workspace, template: Template) -> Iterator[Item]:
    for dotted in template.required_keys:
        text = workspace.source(template.path).text
        root = formats.parse(text, "json").root
        label = f"{dotted} is set"
        if root.at(*dotted.split(".")).children:
            yield Item(Status.OK, label)
        elif text or not workspace.discovery.exists(template.path):
            yield Item(Status.WARN, label, f"{template.path} has none.", _apply(template))


def _verdict(promise: str, against: Sequence[Finding], report: Report) -> Item:
    if not against:
        return Item(Status.OK, promise)
    places = [f"{found.rule} at {report.place(found)}" for found in against[:_MOST_NAMED]]
    more = f" and {len(against) - len(places):,} more" if against[_MOST_NAMED:] else ""
    worst = against[0].severity
    status = Status.WARN if worst is Severity.LOW else Status.of(worst)
    tally = finding_counts(Counter(found.severity.label for found in against))
    detail = f"{tally}: {', '.join(places)}{more}."
    return Item(status, promise, detail, rule_of(against[0]).fix)


def _apply(template: Template) -> str:
    return f"Run `yamtam policy apply {template.name}`."
