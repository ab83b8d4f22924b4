"""`yamtam audit`: scan a folder and report its findings and score."""

import argparse

from yamtam.cli.common import add_folder_arguments, say
from yamtam.cli.main import UsageError
from yamtam.cli.outputs import STDOUT, add_output_arguments, output_files, write_outputs
from yamtam.cli.selection import add_gate_argument, add_selection_arguments, selected_report
from yamtam.report.report import Report
from yamtam.text.display import counted
from yamtam.workspace.history import write_baseline

_NOT_WITH_WATCH = ("diff", "since", "baseline", "only", "write_baseline", "annotations")


def configure(parser: argparse.ArgumentParser) -> None:
    add_folder_arguments(parser)
    add_gate_argument(parser)
    add_output_arguments(parser)
    add_selection_arguments(parser)
    parser.add_argument("--write-baseline", metavar="FILE", help="record all present findings")
    parser.add_argument("--watch", action="store_true", help="the same as `yamtam watch`")
    purpose = "audit your own and the managed settings, plugins and skills instead"
    parser.add_argument("--home", action="store_true", help=purpose)


def run(arguments: argparse.Namespace) -> int:
    files = output_files(arguments)
    if arguments.write_baseline == STDOUT:
        raise UsageError("--write-baseline needs a file")
    if arguments.home:
        from yamtam.cli.home_audit import audit_home

        return audit_home(arguments)
    if arguments.watch:
        if files or any(vars(arguments)[name] for name in _NOT_WITH_WATCH):
            raise UsageError("--watch takes only the options of `yamtam watch`")
        from yamtam.cli import watch

        return watch.run(argparse.Namespace(**vars(arguments), interval=None))
    report = selected_report(arguments)
    if arguments.write_baseline is not None:
        _write_baseline(report, arguments.write_baseline)
    write_outputs(report, arguments)
    return report.exit_code


def _write_baseline(report: Report, path: str) -> None:
    records = list(map(report.record, report.workspace.audit.findings()))
    write_baseline(report.workspace.root, path, records)
    say(f"Wrote a baseline of {counted(len(records), 'finding')} to {path}.")
