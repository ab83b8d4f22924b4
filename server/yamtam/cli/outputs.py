"""Where reports go: to files, to stdout, or both."""

import argparse
import sys

from yamtam.cli.common import add_json_argument, print_document, print_json, print_lines, say
from yamtam.cli.main import UsageError
from yamtam.report.audit_json import report_json
from yamtam.report.formats import FORMATS
from yamtam.report.report import Report
from yamtam.workspace.stored import write_file

STDOUT = "-"
_FILE_FLAGS = {"markdown": "Markdown", "sarif": "SARIF 2.1.0", "html": "an HTML page"}


def add_output_arguments(parser: argparse.ArgumentParser) -> None:
    add_json_argument(parser)
    parser.add_argument("--quiet", "-q", action="store_true", help="print one line")
    parser.add_argument("--annotations", action="store_true", help="print GitHub annotations")
    parser.add_argument("--all", action="store_true", help="show low and info findings in full")
    for name, title in _FILE_FLAGS.items():
        parser.add_argument(f"--{name}", metavar="FILE", help=f"also write {title}; - is stdout")


def output_files(arguments: argparse.Namespace) -> dict[str, str]:
    """The files that reports are to be written to, by format."""
    options = vars(arguments)
    files = {name: options[name] for name in _FILE_FLAGS if options[name] is not None}
    takers = [*files.values()].count(STDOUT) + arguments.json + arguments.annotations
    if takers > 1:
        raise UsageError("only one report can go to stdout")
    return files


def write_outputs(report: Report, arguments: argparse.Namespace) -> None:
    files = output_files(arguments)
    for name, path in files.items():
        deliver_as(name, report, path)
    if arguments.json:
        print_json(report_json(report))
    elif STDOUT not in files.values():
        _print_for_people(report, arguments)


def _print_for_people(report: Report, arguments: argparse.Namespace) -> None:
    from yamtam.report import terminal
    from yamtam.report.annotations import report_annotations
    from yamtam.report.next_step import next_step
    from yamtam.report.style import Style

    style = Style(sys.stdout)
    if arguments.annotations:
        print_document("".join(f"{line}\n" for line in report_annotations(report)))
    if arguments.quiet:
        print_lines([terminal.one_line(report, style)])
    elif arguments.annotations:
        print_lines(terminal.summary(report, style))
    else:
        findings = terminal.audit_report(report, style, arguments.all)
        print_lines([*findings, *next_step(report, style)])


def deliver_as(name: str, report: Report, path: str) -> None:
    """Writes the report in a format, and says what that could not hold."""
    deliver(report, FORMATS[name].text(report), path)
    if name == "sarif":
        from yamtam.report.sarif import omission

        if omitted := omission(report):
            say(omitted)


def deliver(report: Report, text: str, path: str) -> None:
    if path == STDOUT:
        print_document(text)
    else:
        write_file(report.workspace.root, path, text)
