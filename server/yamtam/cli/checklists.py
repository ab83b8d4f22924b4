"""Prints a checklist, and turns it into an exit code."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any

from yamtam.cli.common import add_choice_argument, print_lines
from yamtam.report.style import Style
from yamtam.report.totals import finding_counts
from yamtam.setup.checklist import Checklist, Item, Status, worst

_COLOURS = {Status.OK: "green", Status.INFO: "blue", Status.WARN: "yellow", Status.FAIL: "red"}
_GATES = ("fail", "warn", "info")


def add_status_gate(parser: argparse.ArgumentParser, default: str | None = None) -> None:
    purpose = "exit with 1 if a check reaches STATUS"
    add_choice_argument(parser, "--fail-on", "STATUS", _GATES, purpose, default)


def status_gate(checklist: Checklist, arguments: argparse.Namespace) -> int:
    gate = arguments.fail_on
    return int(gate is not None and worst(_items(checklist)) >= Status[gate.upper()])


def checklist_json(checklist: Checklist, target: str, ok: str = "OK") -> dict[str, Any]:
    """A checklist as JSON. `ok` is the word for a pass: yamtam-engine has both OK and PASS."""
    names = {status: ok if status is Status.OK else status.name for status in Status}
    overall, counts = worst(_items(checklist)), _counts(checklist)
    return {
        "target": target,
        "status": names[overall if overall > Status.INFO else Status.OK],
        "healthy": overall < Status.WARN,
        "counts": {name: counts[status] for status, name in names.items()},
        "checks": [
            {"group": heading, **item._asdict(), "status": names[item.status]}
            for heading, items in checklist.items()
            for item in items
        ],
    }


def print_checklist(checklist: Checklist, least: Status = Status.OK) -> None:
    style, counts = Style(sys.stdout), _counts(checklist)
    for heading, items in checklist.items():
        if shown := [item for item in items if item.status >= least]:
            print_lines([style(heading, "bold"), *item_lines(shown, style), ""])
    totals = {status.name.lower(): counts[status] for status in reversed(Status)}
    print_lines([f"Checks: {finding_counts(totals)}"])


def item_lines(items: list[Item], style: Style) -> Iterator[str]:
    indent = " " * 8
    for status, label, detail, fix in items:
        first, *rest = style.wrapped(f"{label}: {detail}" if detail else label, indent)
        yield f"  {style(f'{status.name:<4}', _COLOURS[status])}  {first.removeprefix(indent)}"
        yield from rest
        yield from style.wrapped(fix, f"{indent}fix: ")


def _items(checklist: Checklist) -> Iterator[Item]:
    return (item for items in checklist.values() for item in items)


def _counts(checklist: Checklist) -> Counter[Status]:
    return Counter(item.status for item in _items(checklist))
