"""The record of each rule, from `rules/records/`."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from yamtam import knowledge
from yamtam.model.finding import Finding, Fix, Related, Severity
from yamtam.text.span import Span


class Rule(NamedTuple):
    id: str
    scope: str
    name: str
    title: str
    severity: Severity
    why: str
    abuse: str
    fix: str
    references: Sequence[str]
    risky: Mapping[str, str]
    safe: Mapping[str, str]
    supersedes: Sequence[str] = ()
    """IDs or families whose findings are dropped where they overlap this rule's."""
    leak: bool = False
    """The harm is in sharing the file, so it does not apply where git ignores the file."""
    unread: bool = False
    """Its findings mark what yamtam, or the program that it is meant for, did not read."""


@cache
def rules() -> dict[str, Rule]:
    return {
        record["id"]: Rule(
            **{"scope": area["scope"], **record, "severity": Severity[record["severity"].upper()]}
        )
        for area in knowledge.load("records").values()
        for record in area["rules"]
    }


@cache
def retired() -> dict[str, str]:
    """IDs that are never reported or reused, each with the reason."""
    areas = knowledge.load("records").values()
    return {rule: reason for area in areas for rule, reason in area.get("retired", {}).items()}


def rule_of(found: Finding) -> Rule:
    """The record of a finding's rule, built in or from a project's pack."""
    if not found.custom:
        return rules()[found.rule]
    scope, title, why, fix = found.custom
    return Rule(
        found.rule, scope, found.rule.lower(), title, found.severity, why, "", fix, (), {}, {}
    )


def finding(
    rule: str,
    span: Span,
    message: str,
    *fixes: Fix | None,
    related: Sequence[Related] = (),
    file: str = "",
) -> Finding:
    """A finding of a built-in rule. `given` adds the circumstances by which it is weighed."""
    record, offered = rules()[rule], tuple(filter(None, fixes))
    return Finding(
        rule, span, message, record.severity, offered, tuple(related), file, unread=record.unread
    )
