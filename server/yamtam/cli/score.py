"""`yamtam score`: show the score, and what each rule costs."""

import argparse
import sys

from yamtam.cli.common import add_folder_arguments, add_json_argument, print_json, print_lines
from yamtam.cli.selection import add_base_arguments, add_ignore_arguments, selected_report
from yamtam.report.deductions import deduction_lines, score_json
from yamtam.report.style import Style
from yamtam.report.terminal import summary


def configure(parser: argparse.ArgumentParser) -> None:
    add_folder_arguments(parser)
    parser.add_argument("--explain", action="store_true", help="show what each rule costs")
    add_json_argument(parser)
    add_ignore_arguments(parser)
    add_base_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    report, style = selected_report(arguments), Style(sys.stdout)
    if arguments.json:
        print_json(score_json(report))
    else:
        explanation = deduction_lines(report, style) if arguments.explain else ()
        print_lines([*explanation, *summary(report, style)])
    return 0
