"""`yamtam map`: show what each agent can reach, and what runs on opening the folder."""

import argparse
import sys

from yamtam.cli.common import (
    add_folder_arguments,
    add_json_argument,
    add_project_only_argument,
    print_json,
    print_lines,
)
from yamtam.cli.scanning import scanned_workspace
from yamtam.report.blast_radius import blast_radius_json, blast_radius_report
from yamtam.report.style import Style
from yamtam.workspace.effective import Effective


def configure(parser: argparse.ArgumentParser) -> None:
    add_folder_arguments(parser)
    add_json_argument(parser)
    add_project_only_argument(parser)
    parser.add_argument("--all", action="store_true", help="show every entry of each area")


def run(arguments: argparse.Namespace) -> int:
    effective = Effective.read(scanned_workspace(arguments), arguments.project_only)
    if arguments.json:
        print_json({"target": arguments.folder, **blast_radius_json(effective)})
    else:
        print_lines(blast_radius_report(effective, Style(sys.stdout), arguments.all))
    return 0
