"""`yamtam policy sync`."""

import argparse
import sys
from collections.abc import Iterator

from yamtam.cli.common import print_json, print_lines
from yamtam.cli.main import UsageError
from yamtam.cli.rewriting import add_rewriting_arguments, section, workspace_to_rewrite, write_all
from yamtam.model import agents
from yamtam.report.style import Style
from yamtam.setup.permissions.sources import rules_of, synced_agents
from yamtam.setup.permissions.syncing import Divergence, Synced, sync
from yamtam.text.display import listed

_TITLES = {
    Divergence.NOT_ENFORCED: "NOT ENFORCED, so this agent is not kept from it",
    Divergence.ALREADY_ALLOWED: "Allowed here already, beyond the source",
    Divergence.STRICTER: "Stricter than the source",
}


def configure(parser: argparse.ArgumentParser) -> None:
    add_rewriting_arguments(parser)
    names = list(synced_agents())
    parser.add_argument(
        "--from",
        dest="source",
        metavar="AGENT",
        type=str.lower,
        choices=names,
        required=True,
        help=f"whose rules to copy: {', '.join(names)}",
    )
    parser.add_argument(
        "--agent",
        action="append",
        metavar="AGENT",
        type=str.lower,
        choices=names,
        help="who gets them; may be repeated (default: all the others)",
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.source in (arguments.agent or ()):
        raise UsageError("--agent names the agent of --from")
    workspace = workspace_to_rewrite(arguments)
    source = rules_of(workspace.root, arguments.source)
    if not any(rule.shown for rule in source.rules):
        places = listed(synced_agents()[arguments.source].reads, "or")
        raise UsageError(f"there are no rules to copy in {places}")
    targets = dict.fromkeys(arguments.agent or synced_agents())
    results = [sync(workspace, source, agent) for agent in targets if agent != arguments.source]
    if arguments.json:
        shown = list(map(_as_json, results))
        print_json({"dry_run": arguments.dry_run, "from": source.files, "agents": shown})
    for result in () if arguments.json else results:
        print_lines(_shown(result, Style(sys.stdout)))
    write_all(workspace.root, [text for result in results for text in result.texts], arguments)
    return 0


def _rows(result: Synced, divergence: Divergence) -> list[tuple[str, str]]:
    return [(one.entry, one.reason) for one in result.remarks if one.divergence is divergence]


def _shown(result: Synced, style: Style) -> Iterator[str]:
    counts = ", ".join(
        f"{len(rules):,} {key.name.lower()}" for key, rules in result.entries.items()
    )
    files = listed([text.path for text in result.texts]) or "no file changes"
    yield style(f"{agents.titles()[result.agent]}: {counts} ({files})", "bold")
    for divergence, title in _TITLES.items():
        if rows := _rows(result, divergence):
            yield from section(title, rows, style)
    yield from (f"  {style(note, 'dim')}" for note in synced_agents()[result.agent].notes)


def _as_json(result: Synced) -> dict[str, object]:
    remarks = {
        str(kind): [{"entry": entry, "reason": reason} for entry, reason in _rows(result, kind)]
        for kind in Divergence
    }
    return {
        "agent": result.agent,
        "files": [text.path for text in result.texts],
        "rules": {key.name.lower(): rules for key, rules in result.entries.items()},
        **remarks,
        "notes": synced_agents()[result.agent].notes,
    }
