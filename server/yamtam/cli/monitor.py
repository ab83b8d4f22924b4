"""`yamtam monitor`: follow the guard's log."""

import argparse
import json
import sys
import time

from yamtam.cli.common import add_folder_arguments, print_lines, require_folder, say
from yamtam.guard import log
from yamtam.guard.policy import Ruling
from yamtam.guard.project import GuardedProject
from yamtam.report.style import Style

_COLOURS = {"PASS": "green", "WARN": "blue", "ASK": "yellow", "BLOCK": "red"}
_RECENT_BYTES = 256 * 1024
_RECENT_RECORDS = 10
_POLL_SECONDS = 0.2


def configure(parser: argparse.ArgumentParser) -> None:
    add_folder_arguments(parser, cache=False)
    add_filter_argument(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def add_filter_argument(parser: argparse.ArgumentParser) -> None:
    names = [decision.name for decision in Ruling]
    purpose = "show only this decision; may be repeated"
    parser.add_argument("--filter", action="append", type=str.upper, choices=names, help=purpose)


def run(arguments: argparse.Namespace) -> int:
    project, style = project_of(arguments), Style(sys.stdout)
    records, offset = log.records_from(project, -_RECENT_BYTES)
    records = selected(records, arguments.filter)[-_RECENT_RECORDS:]
    say(f"Following {log.path_of(project)}; Ctrl-C ends it.")
    while True:
        for record in selected(records, arguments.filter):
            print_lines([json.dumps(record) if arguments.json else line_of(record, style)])
        time.sleep(_POLL_SECONDS)
        records, offset = log.records_from(project, offset)


def project_of(arguments: argparse.Namespace) -> GuardedProject:
    return GuardedProject(require_folder(arguments.folder))


def selected(records: list[log.Record], decisions: list[str] | None) -> list[log.Record]:
    return [one for one in records if not decisions or one.get("decision") in decisions]


def line_of(record: log.Record, style: Style) -> str:
    """One line for a record of the guard's log: a call with its decision, or how a call ended."""
    decision, moment = str(record.get("decision")), record.get("event")
    ending = f"exit {record['exit']}" if record.get("exit") is not None else "done"
    mark = style(f"{decision:<6}", _COLOURS.get(decision, "dim"))
    if moment == "after" and decision == "PASS":
        mark = style(f"{ending:<6}", "dim")
    call = " ".join(f"{record.get('tool', moment)} {record.get('input', '')}".split())
    notes = [*record.get("rules", ()), *(f"by {name}" for name in record.get("approvals", ()))]
    note = style(f"  [{', '.join(notes)}]", "bold") if notes else ""
    clock = time.strftime("%m-%d %H:%M:%S", time.localtime(record["time"]))
    return f"{style(clock, 'dim')}  {mark}  {style(call[: style.width])}{note}"
