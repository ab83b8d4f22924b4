"""`yamtam memory`: share facts and lessons between agents and sessions."""

import argparse
import os

from yamtam.cli.common import require_folder, say, show
from yamtam.cli.ledger_actions import (
    LedgerActions,
    add_last_argument,
    details,
    json_of,
    show_all,
    table,
)
from yamtam.ledger import memory
from yamtam.ledger.entries import (
    ACTIVE,
    CONFIDENCES,
    FACT,
    KINDS,
    STATUSES,
    TIERS,
    MemoryEntry,
    labels,
)
from yamtam.ledger.ledger import Ledger
from yamtam.ledger.rows import new_id, short
from yamtam.ledger.times import timestamp
from yamtam.text.display import counted, listed, quote
from yamtam.workspace.history import now

_GIVEN = ("kind", "tier", "agent", "confidence", "scope", "evidence", "action", "source")
_SUMMARISED_OF_A_KIND = 5


def configure(parser: argparse.ArgumentParser) -> None:
    actions = LedgerActions(parser)
    store = actions.add("store", _store, "add an entry, or replace the key's", "key", "value")
    _add_labels(store, FACT)
    store.add_argument("--confidence", choices=CONFIDENCES, default="medium")
    store.add_argument("--expires", metavar="WHEN", help="a date, or a duration such as 7d")
    store.add_argument("--scope", default="", help="what it applies to")
    store.add_argument("--evidence", metavar="TEXT", default="", help="how it is known")
    store.add_argument("--action", metavar="TEXT", default="", help="what to do next time")
    store.add_argument("--source", metavar="TEXT", default="", help="where it comes from")
    actions.add("get", _get, "show the entry whose key starts so", "key")
    listing = actions.add("list", _list, "list the active entries, oldest first")
    _add_labels(listing, "")
    listing.add_argument("--all", action="store_true", help="list the resolved ones too")
    add_last_argument(listing, 20)
    promote = actions.add("promote", _promote, "move an entry to a file that git tracks", "key")
    promote.add_argument("--l1-dir", metavar="DIR", default="", help="only write a copy, there")
    take = actions.add("import", _import, "take over yam-harness's and yamtam-engine's records")
    take.add_argument("origin", metavar="PROJECT", nargs="?", help="default: this one")
    take.add_argument("--l2-dir", metavar="DIR", help="default: memory/L2_session")
    resolve = actions.add("resolve", _resolve, "mark an entry as dealt with", "key")
    resolve.add_argument("--note", default="", help="how it was")
    actions.add("summary", _summary, "count the entries, and show the latest of each kind")


def _add_labels(parser: argparse.ArgumentParser, kind: str) -> None:
    parser.add_argument("--tag", dest="tags", metavar="TAG", action="extend", nargs="+", default=[])
    parser.add_argument("--agent", default="", help="its author")
    parser.add_argument("--kind", choices=KINDS, default=kind)
    parser.add_argument("--tier", choices=TIERS, default="")


def _tags(arguments: argparse.Namespace) -> tuple[str, ...]:
    tags = (tag.strip() for written in arguments.tags for tag in written.split(","))
    return tuple(dict.fromkeys(filter(None, tags)))


def _store(ledger: Ledger, arguments: argparse.Namespace) -> None:
    given = {name: getattr(arguments, name) for name in _GIVEN}
    expiry = timestamp(arguments.expires) if arguments.expires else ""
    entry = MemoryEntry(
        new_id(), arguments.key, arguments.value, **given, tags=_tags(arguments), expires_at=expiry
    )
    entry = memory.remember(ledger, entry)
    if entry.has_expired(now()):
        say("That time has passed, so the entry has expired already.")
    until = f", until {entry.expires_at}" if entry.expires_at else ""
    show(arguments, json_of(entry), f"Stored {quote(entry.key)} in {entry.tier} memory{until}.")


def _get(ledger: Ledger, arguments: argparse.Namespace) -> None:
    entry = memory.recall(ledger, arguments.key)
    entry.require_valid()
    fields = entry._asdict() | {"id": short(entry.id), "tags": ", ".join(entry.tags)}
    show(arguments, json_of(entry), *details(fields))


def _list(ledger: Ledger, arguments: argparse.Namespace) -> None:
    wanted = labels(_tags(arguments), arguments.agent, arguments.kind, arguments.tier)
    found = memory.search(ledger, wanted, STATUSES if arguments.all else [ACTIVE], arguments.last)
    show_all(arguments, found, json_of, _cells, "No entries.")


def _cells(entry: MemoryEntry) -> list[str]:
    status = "" if entry.status == ACTIVE else entry.status
    return [entry.key, entry.kind, entry.tier, entry.confidence, status, entry.value]


def _promote(ledger: Ledger, arguments: argparse.Namespace) -> None:
    entry, file = memory.promote(ledger, arguments.key, arguments.l1_dir)
    show(arguments, json_of(entry) | {"file": file}, f"Wrote {quote(entry.key)} to {file}.")


def _resolve(ledger: Ledger, arguments: argparse.Namespace) -> None:
    entry = memory.resolve(ledger, arguments.key, arguments.note)
    show(arguments, json_of(entry), f"Resolved {quote(entry.key)}.")


def _import(ledger: Ledger, arguments: argparse.Namespace) -> int:
    from yamtam.ledger.importing import SESSION_FACTS, import_all

    origin = os.path.realpath(arguments.origin or ledger.root)
    require_folder(os.path.join(origin, arguments.l2_dir or ""))
    imported, skipped, refused = import_all(ledger, origin, arguments.l2_dir or SESSION_FACTS)
    for place, reason in refused.items():
        say(f"yamtam: refused {place}: {reason}")
    refusals = [{"place": place, "reason": reason} for place, reason in refused.items()]
    kinds = ", ".join(f"{noun} {count:,}" for noun, count in imported.items() if count)
    added = counted(sum(imported.values()), "record") + (kinds and f" ({kinds})")
    line = f"Imported {added}; {skipped:,} known or expired, {len(refused):,} refused."
    show(arguments, {"imported": imported, "skipped": skipped, "refused": refusals}, line)
    return int(bool(refused))


def _summary(ledger: Ledger, arguments: argparse.Namespace) -> None:
    statuses, tiers, kinds, latest = memory.summarise(ledger, _SUMMARISED_OF_A_KIND)
    lines = [f"{_counts(statuses)}. Active by tier: {_counts(tiers)}."]
    for kind, entries in latest.items():
        rows = [
            (entry.key, entry.value + (entry.action and f" → {entry.action}")) for entry in entries
        ]
        lines += ["", f"{kind} ({kinds[kind]:,})", *(f"  {r}" for r in table(rows))] if rows else []
    shown = [json_of(entry) for entries in latest.values() for entry in entries]
    show(arguments, {**statuses, "tiers": tiers, "kinds": kinds, "latest": shown}, *lines)


def _counts(counts: dict[str, int]) -> str:
    return listed([f"{count:,} {name}" for name, count in counts.items()])
