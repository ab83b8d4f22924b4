"""`yamtam snapshot`: save, list, show, compare and delete named audits."""

import argparse
import sys
from typing import Any

from yamtam.cli.common import (
    Actions,
    add_cache_argument,
    add_json_argument,
    add_target_argument,
    confirm,
    print_json,
    print_lines,
    say,
)
from yamtam.cli.diff_report import show_difference
from yamtam.cli.main import UsageError
from yamtam.cli.selection import add_ignore_arguments, selected_report
from yamtam.report.audit_json import report_json
from yamtam.report.over_time import as_saved, saved_audit_lines, saved_score, totals_json
from yamtam.report.style import Style
from yamtam.text.display import counted, quote
from yamtam.workspace.errors import WorkspaceError
from yamtam.workspace.history import Snapshot, now, snapshot_file, snapshot_names, to_the_minute
from yamtam.workspace.stored import StoredFile


def configure(parser: argparse.ArgumentParser) -> None:
    actions = Actions(parser)
    save = actions.add("save", _save, "audit the folder, and keep the result")
    save.add_argument("name", metavar="NAME", nargs="?", help="default: the date and time")
    save.add_argument("--note", default="", help="a line to remember it by")
    actions.add("list", _list, "list the snapshots, oldest first")
    actions.add("show", _show, "show one", "name")
    diff = actions.add("diff", _diff, "show what is new and what is resolved", "before")
    diff.add_argument("after", metavar="AFTER", nargs="?", help="default: the folder as it is now")
    actions.add("delete", _delete, "delete one", "name")
    for action in actions.parsers.choices.values():
        add_target_argument(action)
        add_json_argument(action)
    for auditing in (save, diff):
        add_cache_argument(auditing)
        add_ignore_arguments(auditing)


def _save(arguments: argparse.Namespace) -> None:
    created_at = now()
    name = created_at.replace(":", "") if arguments.name is None else arguments.name
    file = snapshot_file(arguments.folder, name)
    report, verb = selected_report(arguments), "Replaced" if file.exists() else "Saved"
    about = {"name": name, "note": arguments.note, "created_at": created_at}
    file.save({**about, "target": arguments.folder, "audit": report_json(report)})
    confirm(arguments, _summary_json(name, file.load()), f"{verb} {name}. {report.gist}")


def _list(arguments: argparse.Namespace) -> None:
    loaded, problems = {}, {}
    for name in snapshot_names(arguments.folder):
        try:
            loaded[name] = snapshot_file(arguments.folder, name).load()
        except WorkspaceError as problem:
            problems[name] = str(problem)
            say(f"yamtam: {problem}")
    ordered = sorted(loaded.items(), key=lambda pair: pair[1].created_at)
    if arguments.json:
        damaged = [{"name": name, "error": problem} for name, problem in problems.items()]
        print_json([*(_summary_json(*pair) for pair in ordered), *damaged])
    elif ordered:
        style, width = Style(sys.stdout), max(map(len, loaded))
        print_lines(_row(name.ljust(width), snapshot, style) for name, snapshot in ordered)
    elif not problems:
        say("No snapshots yet. `yamtam snapshot save` makes one.")


def _show(arguments: argparse.Namespace) -> None:
    snapshot, style = _existing(arguments.folder, arguments.name).load(), Style(sys.stdout)
    if arguments.json:
        print_json(snapshot.data)
    else:
        heading = f"{arguments.name}, {to_the_minute(snapshot.created_at)} UTC  {snapshot.note}"
        print_lines([style(heading.strip(), "bold"), *saved_audit_lines(snapshot.audit, style)])


def _diff(arguments: argparse.Namespace) -> int:
    before = _existing(arguments.folder, arguments.before).load().audit
    if arguments.after is None:
        after = as_saved(selected_report(arguments))
    else:
        after = _existing(arguments.folder, arguments.after).load().audit
    return show_difference(before, after, arguments.json)


def _delete(arguments: argparse.Namespace) -> None:
    _existing(arguments.folder, arguments.name).delete()
    confirm(arguments, {"deleted": arguments.name}, f"Deleted {arguments.name}.")


def _existing(folder: str, name: str) -> StoredFile[Snapshot]:
    file = snapshot_file(folder, name)
    if not file.exists():
        raise UsageError(f"there is no snapshot {quote(name)} (see `yamtam snapshot list`)")
    return file


def _row(name: str, snapshot: Snapshot, style: Style) -> str:
    audit, when = snapshot.audit, style(to_the_minute(snapshot.created_at))
    totals = f"{saved_score(audit, style)}, {counted(len(audit.records), 'finding')}"
    return f"{style(name, 'bold')}  {when}  {totals}  {style(snapshot.note)}".rstrip()


def _summary_json(name: str, snapshot: Snapshot) -> dict[str, Any]:
    about = {"name": name, "note": snapshot.note, "created_at": snapshot.created_at}
    return about | totals_json(snapshot.audit)
