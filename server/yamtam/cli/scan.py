"""`yamtam scan`: audit someone else's repository in a temporary clone."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from yamtam.analysis.settings import Settings
from yamtam.cli.common import print_json, print_lines, say
from yamtam.cli.main import UsageError
from yamtam.cli.outputs import add_output_arguments, output_files, write_outputs
from yamtam.cli.scanning import scanned
from yamtam.cli.selection import (
    add_gate_argument,
    add_ignore_arguments,
    add_only_argument,
    select,
)
from yamtam.report.audit_json import report_json
from yamtam.report.report import Report
from yamtam.report.style import Style
from yamtam.workspace.clone import cloned, without_credentials
from yamtam.workspace.errors import WorkspaceError
from yamtam.workspace.workspace import Workspace


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("urls", metavar="URL", nargs="+", help="anything that `git clone` takes")
    parser.add_argument("--branch", metavar="NAME", help="a branch or tag; default: the remote's")
    add_gate_argument(parser)
    add_output_arguments(parser)
    add_ignore_arguments(parser, trust=False)
    add_only_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    files = output_files(arguments)
    if len(arguments.urls) > 1:
        if files:
            raise UsageError(f"--{min(files)} takes the report of one URL")
        return _scan_several(arguments)
    with _report_of(arguments.urls[0], arguments) as report:
        write_outputs(report, arguments)
    return report.exit_code


def _scan_several(arguments: argparse.Namespace) -> int:
    """Audits each URL in turn. One that cannot be cloned does not stop the others."""
    results: list[dict[str, Any]] = []
    codes = []
    for url in arguments.urls:
        try:
            with _report_of(url, arguments) as report:
                codes.append(report.exit_code)
                if arguments.json:
                    results.append(report_json(report))
                else:
                    print_lines([Style(sys.stdout)(report.target, "bold")])
                    write_outputs(report, arguments)
        except WorkspaceError as error:
            codes.append(2)
            say(f"yamtam: {error}")
            target = without_credentials(url)
            results.append({"target": target, "status": "error", "error": str(error)})
    if arguments.json:
        print_json(results)
    return max(codes)


@contextmanager
def _report_of(url: str, arguments: argparse.Namespace) -> Iterator[Report]:
    target = without_credentials(url)
    if sys.stderr.isatty():
        say(f"Cloning {target}")
    with cloned(url, arguments.branch) as folder:
        workspace = Workspace(folder, use_cache=False)
        workspace.audit.configure(Settings(), trusted=False)
        yield select(scanned(workspace), target, arguments)
