"""`yamtam watch`: rescan on every change, and show what is new and what is resolved."""

import argparse
import json
import sys
import threading
import time
from collections.abc import Generator
from contextlib import closing, suppress

from yamtam.analysis.comparison import difference
from yamtam.cli.common import add_folder_arguments, add_json_argument, print_lines, say
from yamtam.cli.main import UsageError
from yamtam.cli.scanning import scanned_workspace
from yamtam.cli.selection import add_gate_argument, add_ignore_arguments, select
from yamtam.report.audit_json import report_json
from yamtam.report.over_time import as_saved, difference_json, difference_lines, totals_json
from yamtam.report.report import Report
from yamtam.report.style import Style
from yamtam.report.terminal import summary
from yamtam.workspace.history import SavedAudit
from yamtam.workspace.watcher import POLL_SECONDS, Watcher
from yamtam.workspace.workspace import NO_CHANGES, Changes, Workspace

_LONGEST_INTERVAL = 24 * 60 * 60
_MOST_TRIES = 5


def configure(parser: argparse.ArgumentParser) -> None:
    add_folder_arguments(parser)
    purpose = "gather changes for this long between reports; default: report each at once"
    parser.add_argument("--interval", metavar="SECONDS", type=float, help=purpose)
    add_json_argument(parser)
    add_gate_argument(parser)
    add_ignore_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    """Reports each change until Ctrl-C, and only then applies `--fail-on`."""
    if not 0 <= (interval := arguments.interval or 0) <= _LONGEST_INTERVAL:
        raise UsageError(f"--interval must be from 0 to {_LONGEST_INTERVAL} seconds")
    workspace, before = scanned_workspace(arguments), None
    with suppress(KeyboardInterrupt), closing(_rescans(workspace, interval)) as rescans:
        for _ in rescans:
            report, after = _steady(workspace, arguments)
            if before is None:
                _show_start(report, arguments.json)
            else:
                _show_change(before, after, arguments.json)
            before = after
    return select(workspace, arguments.folder, arguments).exit_code


def _rescans(workspace: Workspace, interval: float) -> Generator[None, None, None]:
    """Yields once the folder is watched, and again after each change."""
    woken, warned = threading.Event(), False
    workspace.background = True
    with closing(Watcher(workspace, woken.set)) as watcher:
        workspace.scan(watcher.take())
        yield
        while True:
            time.sleep(interval)
            woken.clear()
            changes = watcher.take()
            if watcher.warning and not warned:
                warned = True
                say(f"yamtam: {watcher.warning}")
            if changes != NO_CHANGES:
                workspace.scan(changes)
                yield
            if changes == NO_CHANGES or watcher.warning:
                woken.wait(POLL_SECONDS)


def _steady(workspace: Workspace, arguments: argparse.Namespace) -> tuple[Report, SavedAudit]:
    """A report and its saved form, made again if a file has changed while it was being made."""
    for _ in range(_MOST_TRIES):
        report = select(workspace, arguments.folder, arguments)
        saved = as_saved(report)
        workspace.scan(Changes(frozenset(found.file for found in report.findings)))
        if workspace.audit.findings() == report.findings:
            break
    return report, saved


def _show_start(report: Report, as_json: bool) -> None:
    if as_json:
        print(json.dumps(report_json(report)), flush=True)
    else:
        style = Style(sys.stdout)
        watching = style(f"Watching {report.workspace.root}. Ctrl-C ends.")
        print_lines([*summary(report, style), watching])


def _show_change(was: SavedAudit, now: SavedAudit, as_json: bool) -> None:
    change = difference(was.records, now.records)
    if not any(change) and totals_json(was) == totals_json(now):
        return
    if as_json:
        print(json.dumps(difference_json(was, now, change)), flush=True)
    else:
        style = Style(sys.stdout)
        heading = style(time.strftime("%X"), "bold")
        print_lines(["", heading, *difference_lines(was, now, change, style)])
