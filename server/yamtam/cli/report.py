"""`yamtam report`: write the audit as one self-contained HTML page."""

import argparse
import pathlib
import webbrowser

from yamtam.cli import export
from yamtam.cli.common import add_folder_arguments, say
from yamtam.cli.main import UsageError
from yamtam.cli.outputs import STDOUT
from yamtam.cli.selection import add_gate_argument, add_selection_arguments
from yamtam.report.formats import FORMATS


def configure(parser: argparse.ArgumentParser) -> None:
    default = FORMATS["html"].file
    parser.add_argument("format", choices=["html"], help="`yamtam export` has the other formats")
    add_folder_arguments(parser)
    parser.add_argument("--out", "-o", metavar="FILE", default=default, help=f"default: {default}")
    parser.add_argument("--open", action="store_true", help="open the page in a browser")
    add_gate_argument(parser)
    add_selection_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.open and arguments.out == STDOUT:
        raise UsageError("--open needs a file to open")
    exit_code = export.run(arguments)
    if arguments.open and not webbrowser.open(pathlib.Path(arguments.out).absolute().as_uri()):
        say("No browser could be started.")
    return exit_code
