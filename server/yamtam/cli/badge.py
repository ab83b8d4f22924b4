"""`yamtam badge`: make a badge with the score."""

import argparse
import os
from urllib.parse import quote

from yamtam.cli.common import add_folder_arguments, add_json_argument, print_json, print_lines, say
from yamtam.cli.main import UsageError
from yamtam.cli.outputs import STDOUT, deliver
from yamtam.cli.selection import add_ignore_arguments, selected_report
from yamtam.report.audit_json import summary_json
from yamtam.report.badge import STYLES, badge_markdown, badge_svg, badge_url


def configure(parser: argparse.ArgumentParser) -> None:
    add_folder_arguments(parser)
    shown = parser.add_mutually_exclusive_group()
    shown.add_argument("--url-only", action="store_true", help="print the URL without Markdown")
    add_json_argument(shown)
    parser.add_argument("--svg", metavar="FILE", help="draw it here, and link to that; - is stdout")
    parser.add_argument("--style", choices=STYLES, default=STYLES[0], help=f"default: {STYLES[0]}")
    add_ignore_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.svg == STDOUT and (arguments.json or arguments.url_only):
        raise UsageError("only one report can go to stdout")
    report = selected_report(arguments)
    score, address = report.score, badge_url(report.score, arguments.style)
    if arguments.svg:
        deliver(report, badge_svg(score, arguments.style), arguments.svg)
        address = quote(os.fsencode(arguments.svg.replace(os.sep, "/")))
    markdown = badge_markdown(score, address)
    if arguments.json:
        totals = {"score": score.value, "risk_level": score.risk, "summary": summary_json(report)}
        print_json({**totals, "url": address, "markdown": markdown})
        return 0
    if arguments.svg != STDOUT:
        print_lines([address if arguments.url_only else markdown])
    if report.hides_something:
        say(f"Behind this score: {report.hidden}.")
    return 0
