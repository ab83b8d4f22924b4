"""`yamtam policy tidy`."""

import argparse
import sys
from collections.abc import Iterator

from yamtam.cli.common import print_json, print_lines
from yamtam.cli.rewriting import add_rewriting_arguments, section, workspace_to_rewrite, write_all
from yamtam.model.places import is_in
from yamtam.report.style import Style
from yamtam.setup.files import as_stored, existing, require_accepted
from yamtam.setup.permissions.tidying import Consequence, Tidied, allow_lists, tidy
from yamtam.text.display import counted
from yamtam.workspace.projects import scanned_paths
from yamtam.workspace.workspace import Workspace

_TITLES = {
    Consequence.PROMPTS: "Would newly prompt",
    Consequence.PASSES: "Would newly pass",
    Consequence.STAYS_APPROVED: "Added, and passed before",
    Consequence.NONE: "Dropped, with no effect",
    Consequence.KEPT: "Kept",
}


def configure(parser: argparse.ArgumentParser) -> None:
    add_rewriting_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    workspace = workspace_to_rewrite(arguments)
    files = [file for file in _tidied(workspace) if file.steps]
    if arguments.json:
        print_json({"dry_run": arguments.dry_run, "files": list(map(_as_json, files))})
    for file in () if arguments.json else files:
        print_lines(_shown(file, Style(sys.stdout)))
    changes = [(f.path, f.before, f.after) for f in files if f.after.text != f.before.text]
    write_all(workspace.root, changes, arguments)
    return 0


def _tidied(workspace: Workspace) -> Iterator[Tidied]:
    for path in sorted({*scanned_paths(workspace), *workspace.audit.results}):
        is_wanted = allow_lists(path) and not is_in(path, "idle")
        if is_wanted and (source := existing(workspace.root, path)):
            require_accepted(path, as_stored(f"{workspace.root}/{path}", source))
            yield tidy(workspace, path, source)


def _shown(file: Tidied, style: Style) -> Iterator[str]:
    before = counted(file.entries_before, "entry", "entries")
    yield style(f"{file.path}: {before} -> {file.entries_after:,}", "bold")
    for consequence, title in _TITLES.items():
        rows = [(step.entry, step.reason) for step in file.having(consequence)]
        if rows or consequence in (Consequence.PROMPTS, Consequence.PASSES):
            yield from section(title, rows, style)


def _as_json(file: Tidied) -> dict[str, object]:
    steps = {
        str(kind): [{"entry": step.entry, "reason": step.reason} for step in file.having(kind)]
        for kind in Consequence
    }
    return {"file": file.path, "before": file.entries_before, "after": file.entries_after, **steps}
