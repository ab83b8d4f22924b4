"""`yamtam audit --home`."""

import argparse
import os
import sys

from yamtam.cli.common import print_json, print_lines, require_folder
from yamtam.cli.main import UsageError
from yamtam.cli.outputs import output_files
from yamtam.cli.selection import select
from yamtam.report import terminal
from yamtam.report.machine import machine_json, out_of_sight_lines
from yamtam.report.style import Style
from yamtam.workspace.machine import read_machine
from yamtam.workspace.projects import is_project

_FOR_PROJECTS = ("diff", "since", "baseline", "write_baseline", "annotations", "watch")
_HEADING = "This machine's agent settings. They count in no project's score."


def audit_home(arguments: argparse.Namespace) -> int:
    """The folder only tells which plugins are enabled."""
    for name in (*output_files(arguments), *filter(vars(arguments).get, _FOR_PROJECTS)):
        raise UsageError(f"--{name.replace('_', '-')} is for a project, and not for --home")
    require_folder(arguments.folder)
    project = os.path.realpath(arguments.folder) if is_project(arguments.folder) else ""
    machine = read_machine(project, parts=True)
    report, style = select(machine, "~", arguments), Style(sys.stdout)
    if arguments.json:
        print_json(machine_json(report, machine))
    elif arguments.quiet:
        print_lines([terminal.one_line(report, style)])
    else:
        unseen = (line for text in out_of_sight_lines(machine) for line in style.wrapped(text, ""))
        findings = terminal.audit_report(report, style, arguments.all)
        print_lines([style(_HEADING, "bold"), *unseen, "", *findings])
    return report.exit_code
