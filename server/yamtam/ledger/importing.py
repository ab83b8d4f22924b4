"""Takes over what yam-harness and yamtam-engine have kept. Their files are only read."""

import json
import os
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from yamtam.ledger import cost, memory, permanent
from yamtam.ledger.bus import MESSAGES, Message
from yamtam.ledger.cost import ModelCall
from yamtam.ledger.entries import ACTIVE, CONFIDENCES, WORKSPACE, MemoryEntry
from yamtam.ledger.evidence import ASSUMED, Evidence
from yamtam.ledger.folder import ENGINE_STORE, FOLDER
from yamtam.ledger.ledger import Ledger
from yamtam.ledger.rows import new_id
from yamtam.ledger.screening import UnsafeTextError
from yamtam.ledger.tasks import TASKS, Task
from yamtam.ledger.times import timestamp
from yamtam.workspace.errors import WorkspaceError
from yamtam.workspace.history import now
from yamtam.workspace.stored import expect, files_in, refuse_links, text_at

Imported = MemoryEntry | Message | ModelCall | Task
Candidate = tuple[str, Callable[[], Imported]]
"""Where a record stands, and how to read it."""

SESSION_FACTS = "memory/L2_session"
_ATOMIC_FACTS = "memory/L1_atomic"
_HARNESS_RECORDS = ".yam/memory/records"
_NOUNS = {MemoryEntry: "memory", Message: "messages", ModelCall: "costs", Task: "tasks"}
_MISSHAPEN = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
_BATCH = 1000


class ImportReport(NamedTuple):
    imported: dict[str, int]
    skipped: int
    """Known already, or expired."""
    refused: dict[str, str]
    """Why, by place."""


def import_all(ledger: Ledger, project: str, session_facts: str) -> ImportReport:
    """Imports all that the older tools kept. One bad record holds up no other."""
    with ledger.store.reading():  # A store that cannot be used stops it before any work.
        known = {entry.key for entry in permanent.entries(ledger).values()}
    records, refused = [], {}
    for place, read in _candidates(project, session_facts):
        try:
            record = read()
            record.require_valid()
            records.append(record)
        except (UnsafeTextError, WorkspaceError) as problem:
            refused[place] = str(problem)
        except _MISSHAPEN:
            refused[place] = "it is damaged, or is no such record"
    added = Counter[str]()
    # In batches, so that other writers get their turns.
    for start in range(0, len(records), _BATCH):
        with ledger.store.writing() as database:
            batch = records[start : start + _BATCH]
            added.update(_NOUNS[type(one)] for one in batch if _add(database, one, known))
    return ImportReport(
        {noun: added[noun] for noun in _NOUNS.values()}, len(records) - added.total(), refused
    )


def _add(database: sqlite3.Connection, record: Imported, permanent_keys: set[str]) -> bool:
    match record:
        case MemoryEntry():
            is_wanted = record.key not in permanent_keys and not record.has_expired(now())
            return is_wanted and memory.add(database, record)
        case ModelCall():
            return cost.add(database, record)
        case Message():
            return MESSAGES.insert(database, record) is not None
        case Task():
            return TASKS.insert(database, record) is not None


def _candidates(project: str, session_facts: str) -> Iterator[Candidate]:
    for path in files_in(project, _HARNESS_RECORDS, ".json"):
        yield path, partial(_harness_record, project, path)
    *logs, tasks = (f"{FOLDER}/{name}" for name in ENGINE_STORE)
    converters: list[Callable[[Any], Imported]] = [_entry, _message, _call]
    for path, convert in zip(logs, converters, strict=True):
        for number, line in enumerate(_content(project, path).splitlines(), 1):
            if line.strip():
                yield f"{path}:{number}", partial(_converted, convert, line)
    yield from _tasks(project, tasks)
    for folder, tag in ((_ATOMIC_FACTS, "l1-import"), (session_facts, "l2-import")):
        for path in permanent.markdown_files(project, folder):
            yield path, partial(_fact, project, path, tag)


def _tasks(project: str, path: str) -> Iterator[Candidate]:
    content = _content(project, path) or b'{"tasks": {}}'
    try:
        rows = sorted(json.loads(content)["tasks"].values(), key=lambda row: str(row["created_at"]))
    except _MISSHAPEN:
        rows = [None]
    for number, row in enumerate(rows, 1):
        yield f"{path}, task {number}", partial(_task, row)


def _content(project: str, path: str) -> bytes:
    """A file's bytes, whatever its size, or nothing if it is missing."""
    absolute = os.path.join(project, path)
    refuse_links(project, absolute)
    if not os.path.isfile(absolute):
        return b""
    with open(absolute, "rb") as file:
        return file.read()


def _converted(convert: Callable[[Any], Imported], line: bytes) -> Imported:
    return convert(json.loads(line))


def _harness_record(project: str, path: str) -> MemoryEntry:
    row = json.loads(_content(project, path))
    if row.get("schemaVersion", 1) != 1:
        raise WorkspaceError("its schemaVersion is one that this yamtam does not know")
    return MemoryEntry(
        new_id(),
        text_at(row, "id") or os.path.basename(path).removesuffix(".json"),
        text_at(row, "summary"),
        text_at(row, "kind") or "lesson",
        tags=("yam-import",),
        evidence=text_at(row, "evidence"),
        action=text_at(row, "action"),
        source=text_at(row, "source"),
        status=text_at(row, "status") or ACTIVE,
        resolution=text_at(row, "resolution"),
        created_at=_time(row, "createdAt"),
        updated_at=_time(row, "resolvedAt" if row.get("resolvedAt") else "createdAt"),
    )


def _fact(project: str, path: str, tag: str) -> MemoryEntry:
    entry = permanent.read(project, path)
    return entry._replace(
        id=new_id(),
        tier=WORKSPACE,
        tags=(*entry.tags, tag),
        created_at=entry.created_at or now(),
        updated_at=entry.updated_at or now(),
    )


def _entry(row: Any) -> MemoryEntry:
    """An older tool's row as a memory entry. yamtam-engine takes any word for a confidence."""
    confidence = text_at(row, "confidence").lower()
    return MemoryEntry(
        text_at(row, "id") or new_id(),
        text_at(row, "key"),
        text_at(row, "value"),
        tags=tuple(expect(tag, str) for tag in expect(row.get("tags") or [], list)),
        agent=text_at(row, "agent"),
        confidence=confidence if confidence in CONFIDENCES else "unverified",
        scope=text_at(row, "scope"),
        created_at=_time(row, "created_at"),
        updated_at=_time(row, "updated_at"),
    )


def _message(row: Any) -> Message:
    payload = row["payload"]
    return Message(
        expect(row["id"], str),
        _time(row, "ts"),
        text_at(row, "from"),
        text_at(row, "to"),
        text_at(row, "type"),
        payload if isinstance(payload, str) else json.dumps(payload, ensure_ascii=False),
        text_at(row, "reply_to"),
    )


def _call(row: Any) -> ModelCall:
    task, tier, model = (text_at(row, name) for name in ("task", "tier", "model"))
    counts = row["input_tokens"], row["output_tokens"], row.get("duration_ms") or 0
    return ModelCall(expect(row["id"], str), _time(row, "ts"), task, tier, model, *counts)


def _task(row: Any) -> Task:
    """An older tool's row as a task.

    Its evidence is words, whatever signals were read from them.
    """
    words = text_at(row.get("evidence") or {}, "raw")
    return Task(
        expect(row["id"], str),
        text_at(row, "name"),
        text_at(row, "status"),
        tuple(filter(None, [text_at(row, "scope")])),
        _time(row, "created_at"),
        _time(row, "updated_at"),
        Evidence(ASSUMED, words, gaps=("It was imported as words.",)) if words else Evidence(),
    )


def _time(row: Any, name: str) -> str:
    """A row's time, but never ahead of the clock, or the record would stay the latest for good."""
    return min(timestamp(text_at(row, name) or now()), now())
