"""`yamtam export`: write the findings as CSV, Markdown, JUnit, JSON or SARIF."""

import argparse

from yamtam.cli.common import add_folder_arguments, say
from yamtam.cli.outputs import STDOUT, deliver_as
from yamtam.cli.selection import add_gate_argument, add_selection_arguments, selected_report
from yamtam.report.formats import FORMATS


def configure(parser: argparse.ArgumentParser) -> None:
    add_folder_arguments(parser)
    parser.add_argument(
        "--format", type=_format, choices=FORMATS, default="csv", help="default: csv"
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--out", "-o", metavar="FILE", help="default: a name that suits the format")
    where.add_argument("--stdout", dest="out", action="store_const", const=STDOUT, help="print it")
    add_gate_argument(parser)
    add_selection_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    report, chosen = selected_report(arguments), FORMATS[arguments.format]
    path = arguments.out or chosen.file
    deliver_as(arguments.format, report, path)
    if path != STDOUT:
        say(f"Wrote {path}. {report.gist}")
    return report.exit_code


def _format(name: str) -> str:
    return "markdown" if name.lower() == "md" else name.lower()
