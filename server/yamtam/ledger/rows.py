"""Records as rows. A field that is neither text nor a whole number is kept as JSON."""

import json
import sqlite3
import uuid
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from yamtam.text.display import quote
from yamtam.workspace.errors import WorkspaceError

_LAST_CHARACTER = "\U0010ffff"
_SHORT_ID = 8


class StoredRecord(Protocol):
    def _asdict(self) -> dict[str, Any]: ...


R = TypeVar("R", bound=StoredRecord)


class Table(NamedTuple, Generic[R]):
    name: str
    noun: str
    kind: type[R]

    def insert(self, database: sqlite3.Connection, record: R) -> int | None:
        """Adds a record, and returns its `seq`, or None if one with that ID or key is there."""
        fields = record._asdict()
        names, marks = ", ".join(fields), ", ".join("?" * len(fields))
        statement = f"INSERT OR IGNORE INTO {self.name} ({names}) VALUES ({marks})"
        done = database.execute(statement, [cell(value) for value in fields.values()])
        return done.lastrowid if done.rowcount else None

    def select(self, database: sqlite3.Connection, clauses: str, *values: object) -> list[R]:
        return [record for _, record in self.numbered(database, clauses, *values)]

    def numbered(
        self, database: sqlite3.Connection, clauses: str, *values: object
    ) -> list[tuple[int, R]]:
        """The records that the clauses select, each with its `seq`."""
        types = self.kind.__annotations__
        columns = ", ".join(f"{self.name}.{name}" for name in ("seq", *types))
        rows = database.execute(f"SELECT {columns} FROM {self.name} {clauses}", values)
        return [(seq, self.kind(*map(value_of, cells, types.values()))) for seq, *cells in rows]

    def with_id(self, database: sqlite3.Connection, prefix: str) -> R:
        clauses = "WHERE id BETWEEN ? AND ? ORDER BY id LIMIT 2"
        return the_one(
            self.select(database, clauses, *prefix_range(prefix)), "id", prefix, self.noun
        )


def prefix_range(prefix: str) -> tuple[str, str]:
    return prefix, prefix + _LAST_CHARACTER


def the_one(candidates: Sequence[R], field: str, prefix: str, noun: str) -> R:
    """The record that is named in full, or else the only one whose name starts so."""
    named = {record._asdict()[field]: record for record in reversed(candidates)}
    if prefix in named:
        return named[prefix]
    if not prefix or not named:
        raise WorkspaceError(f"there is no {noun} {quote(prefix)}")
    if len(named) > 1:
        raise WorkspaceError(f"more than one {noun} starts with {quote(prefix)}")
    return candidates[0]


def cell(value: Any) -> str | int:
    if isinstance(value, str | int):
        return value
    return json.dumps(value._asdict() if hasattr(value, "_asdict") else value)


def value_of(stored: Any, kind: Any) -> Any:
    """A cell's value, checked against its field's type.

    SQLite holds anything in any column, so damage can look like a value.
    """
    try:
        return _typed(stored if kind in (str, int) else json.loads(stored), kind)
    except (ValueError, TypeError, LookupError, RecursionError) as error:
        raise sqlite3.DataError from error


def _typed(value: Any, kind: Any) -> Any:
    if hasattr(kind, "_fields"):
        return kind(*(_typed(value[name], inner) for name, inner in kind.__annotations__.items()))
    if kind == tuple[str, ...] and isinstance(value, list):
        return tuple(_typed(item, str) for item in value)
    if type(value) is not kind:
        raise TypeError(kind)
    return value


def new_id() -> str:
    return str(uuid.uuid4())


def short(identifier: str) -> str:
    return identifier[:_SHORT_ID]
