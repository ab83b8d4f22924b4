"""`yamtam version`: print yamtam's version."""

import argparse
import json

from yamtam import __version__


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> int:
    data = {"tool": "yamtam", "version": __version__}
    print(json.dumps(data) if arguments.json else f"yamtam {__version__}")
    return 0
