"""`yamtam stats`: record the score, and chart it over time."""

import argparse
import sys

from yamtam.cli.common import (
    add_folder_arguments,
    add_json_argument,
    print_json,
    print_lines,
    require_folder,
    say,
)
from yamtam.cli.main import UsageError
from yamtam.cli.selection import add_ignore_arguments, selected_report
from yamtam.ledger.folder import editing_files
from yamtam.report.over_time import chart_lines
from yamtam.report.report import Report
from yamtam.report.style import Style
from yamtam.text.display import counted
from yamtam.workspace.history import MOST_SCORES, RecordedScore, history_file, now, recorded_scores


def configure(parser: argparse.ArgumentParser) -> None:
    add_folder_arguments(parser)
    change = parser.add_mutually_exclusive_group()
    change.add_argument("--record", action="store_true", help="audit, and add the score")
    change.add_argument("--clear", action="store_true", help="delete the history")
    parser.add_argument("--limit", metavar="N", type=int, default=10, help="show the last N (10)")
    add_json_argument(parser)
    add_ignore_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.limit < 1:
        raise UsageError("--limit must be 1 or more")
    require_folder(arguments.folder)
    if arguments.record:
        _record(selected_report(arguments))
    scores = recorded_scores(arguments.folder)
    if arguments.clear:
        if (file := history_file(arguments.folder)).exists():
            file.delete()
        say(f"Cleared {counted(len(scores), 'score')}.")
        scores = []
    if arguments.json:
        print_json([entry._asdict() for entry in scores[-arguments.limit :]])
    elif scores:
        print_lines(chart_lines(scores, arguments.limit, Style(sys.stdout)))
    elif not arguments.clear:
        say("No scores yet. `yamtam stats --record` adds one.")
    return 0


def _record(report: Report) -> None:
    score, covered, root = report.score, report.coverage, report.workspace.root
    counts = len(report.findings), covered.scanned, len(report.suppressed), len(covered.not_scanned)
    try:
        with editing_files(root):
            added = RecordedScore(now(), score.value, score.risk, *counts)
            kept = [*recorded_scores(root), added][-MOST_SCORES:]
            history_file(root).save({"entries": [entry._asdict() for entry in kept]})
    except OSError as error:
        raise UsageError(f"cannot write {error.filename}: {error.strerror}") from error
