"""The audit as SARIF 2.1.0."""

import os
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Any
from urllib.parse import quote

from yamtam import __version__
from yamtam.analysis.fixing import Fixer
from yamtam.analysis.masking import Mask
from yamtam.model.facts import Secret
from yamtam.model.finding import Finding, Severity
from yamtam.model.rules import rule_of
from yamtam.report.annotations import checkout_prefix
from yamtam.report.audit_json import summary_json
from yamtam.report.explanations import explain_record, with_reasons
from yamtam.report.line_hashes import LineHashes
from yamtam.report.located import Place
from yamtam.report.markup import Markdown, PlainText
from yamtam.report.report import Report
from yamtam.text.display import printable
from yamtam.text.edits import Edit

Json = dict[str, Any]

_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
# Each score lies in the band that GitHub shows under the same name.
_LEVELS = {
    Severity.CRITICAL: ("error", "9.5"),
    Severity.HIGH: ("error", "8.0"),
    Severity.MEDIUM: ("warning", "5.5"),
    Severity.LOW: ("note", "2.0"),
    Severity.INFO: ("none", "0.0"),
}
_LONGEST_DESCRIPTION = 1024
_LONGEST_SNIPPET = 500
# Each fix is proved by parsing its file again.
_MOST_FIXES_PER_FILE = 100
# GitHub rejects a run with more.
MOST_RESULTS = 25_000


def report_sarif(report: Report) -> Json:
    listed = report.findings[:MOST_RESULTS]
    worst = {found.rule: found for found in reversed(listed)}
    indexes = {rule: index for index, rule in enumerate(sorted(worst))}
    writer = _Writer(report)
    driver = {
        "name": "yamtam",
        "version": __version__,
        "semanticVersion": __version__,
        "rules": [_rule(worst[rule]) for rule in indexes],
    }
    notifications = list(writer.notifications())
    run = {
        "tool": {"driver": driver},
        "columnKind": "unicodeCodePoints",
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notifications}],
        "results": [writer.result(found, indexes[found.rule]) for found in listed],
        "properties": {
            "score": report.score.value,
            "riskLevel": report.score.risk,
            "summary": summary_json(report),
        },
    }
    return {"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}


def omission(report: Report) -> str:
    """Says which findings are past the limit. Empty if none is."""
    omitted = report.findings[MOST_RESULTS:]
    if not omitted:
        return ""
    return (
        f"The SARIF report holds the worst {MOST_RESULTS:,} findings, as GitHub takes no more. "
        f"It leaves out {len(omitted):,}, the worst of them {omitted[0].severity.label}."
    )


def _rule(worst: Finding) -> Json:
    """The SARIF entry for a rule, at its worst finding's severity: GitHub reads only this one."""
    rule, (level, security_severity) = rule_of(worst), _LEVELS[worst.severity]
    text, markdown = (
        explain_record(rule, write, level=3, examples=False) for write in (PlainText(), Markdown())
    )
    return {
        "id": rule.id,
        "name": rule.name,
        "shortDescription": _message((rule.title or rule.id)[:_LONGEST_DESCRIPTION]),
        "fullDescription": _message((rule.why or rule.title or rule.id)[:_LONGEST_DESCRIPTION]),
        "help": {"text": text, "markdown": markdown},
        "defaultConfiguration": {"level": level},
        "properties": {
            "tags": list(dict.fromkeys([rule.scope, "security"])),
            "severity": worst.severity.label,
            "security-severity": security_severity,
        },
    }


def _message(text: str) -> Json:
    """A SARIF message, written so that `[text](target)` does not become a link."""
    return {"text": printable(text).replace("](", "] (")}


class _Writer:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._locator = report.locator
        self._prefix = checkout_prefix(report.workspace.root)
        self._hashes = cache(self._line_hashes)
        self._fixes_tried: Counter[str] = Counter()
        self._fixer = cache(lambda file: Fixer(file, report.locator.source(file).text))

    def result(self, found: Finding, rule_index: int) -> Json:
        level, security_severity = _LEVELS[found.severity]
        location = self._location(self._report.place(found))
        if snippet := found.span.of(self._locator.text(found.file))[:_LONGEST_SNIPPET]:
            location["physicalLocation"]["region"]["snippet"] = {"text": snippet}
        optional = {
            "kind": "informational" if found.severity is Severity.INFO else None,
            "baselineState": "new" if self._report.comparison else None,
            "relatedLocations": list(self._related(found)),
            "fixes": list(self._fixes(found)),
        }
        message = with_reasons(found)
        return {
            "ruleId": found.rule,
            "ruleIndex": rule_index,
            "level": level,
            "message": {**_message(message), "markdown": Markdown().text(message)},
            "locations": [location],
            "partialFingerprints": self._fingerprints(found),
            **{key: value for key, value in optional.items() if value},
            "properties": {
                "severity": found.severity.label,
                "reasons": list(found.reasons),
                "security-severity": security_severity,
            },
        }

    def _fingerprints(self, found: Finding) -> Json:
        ours = self._report.record(found).fingerprint
        line_hash = self._hashes(found.file).of(self._report.place(found).line)
        return {"primaryLocationLineHash": line_hash or ours, "yamtam/v1": ours}

    def _line_hashes(self, file: str) -> LineHashes:
        """Of the masked text, since a password could be guessed from a hash of its line."""
        return LineHashes(self._locator.source(file).bom + self._locator.text(file))

    def notifications(self) -> Iterator[Json]:
        if omitted := omission(self._report):
            yield {"level": "warning", "message": _message(omitted)}
        for place, message in self._report.cautions:
            location = self._location(place)
            yield {"level": "warning", "message": _message(message), "locations": [location]}
        for note in self._report.notes():
            yield {"level": "note", "message": _message(note)}

    def _related(self, found: Finding) -> Iterator[Json]:
        for number, other in enumerate(found.related, 1):
            place = self._locator.place(other.file or found.file, other.span)
            yield {"id": number, "message": _message(other.message), **self._location(place)}

    def _fixes(self, found: Finding) -> Iterator[Json]:
        for fix in found.fixes:
            file = fix.file or found.file
            self._fixes_tried[file] += 1
            if self._fixes_tried[file] > _MOST_FIXES_PER_FILE:
                continue
            edits = self._fixer(file).edits(fix)
            if edits and not self._shows_a_secret(file, edits):
                replacements = [self._replacement(file, edit) for edit in edits]
                change = {"artifactLocation": self._artifact(file), "replacements": replacements}
                yield {
                    "description": _message(fix.title),
                    "artifactChanges": [change],
                    "properties": {"safe": fix.safe},
                }

    def _shows_a_secret(self, file: str, edits: list[Edit]) -> bool:
        """Whether the new text of some edits holds a secret, as when a fix moves one."""
        text = self._locator.source(file).text
        secrets = self._report.workspace.audit.facts_of(file, Secret)
        mask = Mask(secret.span.of(text) for secret in secrets)
        masks = mask, self._report.workspace.audit.secrets.mask
        return any(each.text(edit.text) != edit.text for each in masks for edit in edits)

    def _replacement(self, file: str, edit: Edit) -> Json:
        inserted = edit.text.replace("\n", self._locator.source(file).newline)
        region = _region(self._locator.place(file, edit.span))
        return {"deletedRegion": region, "insertedContent": {"text": inserted}}

    def _location(self, place: Place) -> Json:
        artifact = self._artifact(place.file)
        return {"physicalLocation": {"artifactLocation": artifact, "region": _region(place)}}

    def _artifact(self, file: str) -> Json:
        return {"uri": quote(os.fsencode(self._prefix + file)), "uriBaseId": "%SRCROOT%"}


def _region(place: Place) -> Json:
    return {
        "startLine": place.line,
        "startColumn": place.column,
        "endLine": place.end_line,
        "endColumn": place.end_column,
    }
