"""What the commands that rewrite permission rules share: they show, ask, and only then write."""

import argparse
from collections.abc import Iterator, Sequence

from yamtam.cli.common import add_folder_arguments, confirmed, say
from yamtam.cli.main import UsageError
from yamtam.cli.placements import add_writing_arguments
from yamtam.cli.scanning import scanned_workspace
from yamtam.report.style import Style
from yamtam.setup.files import save
from yamtam.text.display import counted, listed
from yamtam.text.source import Source
from yamtam.workspace.workspace import Workspace

_LONGEST_ENTRY = 160


def add_rewriting_arguments(parser: argparse.ArgumentParser) -> None:
    add_folder_arguments(parser)
    add_writing_arguments(parser)
    parser.add_argument("--yes", "-y", action="store_true", help="write without asking")


def workspace_to_rewrite(arguments: argparse.Namespace) -> Workspace:
    if arguments.json and not (arguments.yes or arguments.dry_run):
        raise UsageError("--json needs --yes or --dry-run")
    return scanned_workspace(arguments)


def section(title: str, rows: Sequence[tuple[str, str]], style: Style) -> Iterator[str]:
    """A heading, and each entry with its reason."""
    yield "  " + style(f"{title}: {len(rows) or 'nothing'}", "bold")
    for entry, reason in rows:
        short = entry[:_LONGEST_ENTRY] + "…" * (len(entry) > _LONGEST_ENTRY)
        yield f"    {style(short)}  {style(reason, 'dim')}".rstrip()


def write_all(
    root: str, files: Sequence[tuple[str, Source | None, Source]], arguments: argparse.Namespace
) -> None:
    """Saves each path's new text in place of its old one, if the user agrees."""
    total = counted(len(files), "file")
    if not files:
        say("Nothing to change.")
    elif arguments.dry_run or not (arguments.yes or confirmed(f"Write {total}?", "write this")):
        say(f"{total} not written.")
    else:
        for file in files:
            save(root, *file)
        say(f"Wrote {listed([path for path, _, _ in files])}.")
