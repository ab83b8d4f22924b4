"""What `doctor`, `policy check` and `ci-check` report: how each thing stands."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from yamtam.model.finding import Finding, Severity
from yamtam.model.rules import rule_of
from yamtam.report.located import Locator


class Status(IntEnum):
    OK = 0
    INFO = 1
    WARN = 2
    FAIL = 3

    @classmethod
    def of(cls, severity: Severity) -> "Status":
        if severity >= Severity.HIGH:
            return cls.FAIL
        return cls.WARN if severity is Severity.MEDIUM else cls.INFO

    @classmethod
    def of_finding(cls, found: Finding) -> "Status":
        return cls.FAIL if found.unread else cls.of(found.severity)


class Item(NamedTuple):
    status: Status
    label: str
    detail: str = ""
    fix: str = ""


Checklist = dict[str, list[Item]]
"""By heading."""


def worst(items: Iterable[Item]) -> Status:
    return max((item.status for item in items), default=Status.OK)


def finding_item(found: Finding, locator: Locator) -> Item:
    place = locator.place(found.file, found.span)
    return Item(
        Status.of_finding(found), found.rule, f"{place}: {found.message}", rule_of(found).fix
    )
