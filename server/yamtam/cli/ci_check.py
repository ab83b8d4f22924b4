"""`yamtam ci-check`: show the findings in CI pipelines, and whether an audit can fail one."""

import argparse
import sys

from yamtam.cli.checklists import add_status_gate, checklist_json, item_lines, status_gate
from yamtam.cli.common import add_folder_arguments, add_json_argument, print_json, print_lines
from yamtam.cli.selection import add_ignore_arguments, selected_report
from yamtam.report.audit_json import finding_json, hidden_json, summary_json
from yamtam.report.style import Style
from yamtam.report.terminal import audit_report
from yamtam.setup.checklist import finding_item
from yamtam.setup.pipelines import gate_item, is_pipeline


def configure(parser: argparse.ArgumentParser) -> None:
    add_folder_arguments(parser)
    shown = parser.add_mutually_exclusive_group()
    add_json_argument(shown)
    shown.add_argument("--all", action="store_true", help="show low and info findings in full")
    add_status_gate(parser)
    add_ignore_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    report = selected_report(arguments)
    report.narrow(lambda found: is_pipeline(found.file), "outside CI pipelines")
    setup = [gate_item(report.workspace)]
    findings = [finding_item(found, report.locator) for found in report.findings]
    checklist = {"Set-up": setup, "Findings": findings}
    if arguments.json:
        print_json(
            {
                **checklist_json(checklist, report.target, "PASS"),
                "score": report.score.value,
                "summary": summary_json(report),
                "findings": [finding_json(found, report) for found in report.findings],
                **hidden_json(report),
            }
        )
    else:
        style = Style(sys.stdout)
        print_lines([*audit_report(report, style, arguments.all), "", *item_lines(setup, style)])
    return status_gate(checklist, arguments)
