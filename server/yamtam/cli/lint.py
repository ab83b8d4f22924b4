"""`yamtam lint`: find the mistakes in rule packs."""

import argparse

from yamtam.cli.common import add_json_argument, show
from yamtam.setup.linting import lint, packs_at
from yamtam.text.display import counted


def configure(parser: argparse.ArgumentParser) -> None:
    purpose = "a pack, a folder of packs or a project; default: ."
    parser.add_argument("paths", metavar="PATH", nargs="*", default=["."], help=purpose)
    add_json_argument(parser)
    parser.add_argument("--errors-only", action="store_true", help="list no warnings")


def run(arguments: argparse.Namespace) -> int:
    packs = {pack.path: pack for path in arguments.paths for pack in packs_at(path)}
    mistakes = lint(packs.values())
    errors = [mistake for mistake in mistakes if mistake.is_error]
    shown = errors if arguments.errors_only else mistakes
    counts = {
        "pack": len(packs),
        "working rule": sum(len(pack.checks) for pack in packs.values()),
        "error": len(errors),
        "warning": len(mistakes) - len(errors),
    }
    totals = {f"{noun.replace(' ', '_')}s": count for noun, count in counts.items()}
    data = {**totals, "mistakes": [mistake._asdict() for mistake in shown]}
    summary = ", ".join(counted(count, noun) for noun, count in counts.items())
    show(arguments, data, *map(str, shown), summary)
    return int(bool(errors))
