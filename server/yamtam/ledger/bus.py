"""Messages between agents."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from yamtam.ledger import cost
from yamtam.ledger.ledger import Ledger, Page
from yamtam.ledger.rows import Table, new_id
from yamtam.ledger.screening import require_clean
from yamtam.workspace.errors import WorkspaceError
from yamtam.workspace.history import now

EVERYONE = "*"
_DEEPEST = 100


class Message(NamedTuple):
    id: str
    ts: str
    sender: str
    recipient: str
    type: str
    payload: str
    """As it was given."""
    reply_to: str = ""

    @property
    def content(self) -> Any:
        """The payload as JSON if it is that, or else as text."""
        try:
            content = json.loads(self.payload)
            # What could not be printed again as strict JSON stays text.
            lines = json.dumps(content, allow_nan=False, indent="\t")
        except (ValueError, RecursionError):
            return self.payload
        return self.payload if "\t" * _DEEPEST in lines else content

    def require_valid(self) -> None:
        if not all(name.strip() for name in (self.sender, self.recipient, self.type)):
            raise WorkspaceError("a message needs a sender, a recipient and a type")
        require_clean(self._asdict())


MESSAGES = Table("messages", "message", Message)


class Selection(NamedTuple):
    recipient: str = ""
    """With it come the messages to everyone."""
    sender: str = ""
    """A message from this agent is selected, whoever it is to."""
    reply_to: str = ""
    since: str = ""

    def conditions(self) -> list[dict[str, str]]:
        """The sets of column values of which a message must have one.

        Each is served by one index.
        """
        either = [{"sender": self.sender}] if self.sender else []
        if self.recipient:
            either += [{"recipient": self.recipient}, {"recipient": EVERYONE}]
        both = {"reply_to": self.reply_to} if self.reply_to else {}
        return [both | condition for condition in either or [{}]]

    def takes(self, message: Message) -> bool:
        fields = message._asdict().items()
        return message.ts >= self.since and any(c.items() <= fields for c in self.conditions())


def emit(
    ledger: Ledger, sender: str, recipient: str, kind: str, payload: str, reply_to: str = ""
) -> Message:
    message = Message(new_id(), "", sender, recipient, kind, payload, reply_to)
    message.require_valid()
    settings, call = ledger.settings, cost.reported_in(message.content, kind)
    with ledger.store.writing() as database:
        # Taken once it is our turn, so that times rise with the rows.
        message = message._replace(ts=now())
        seq = MESSAGES.insert(database, message) or 0
        if settings.bus_max_events:
            oldest = seq - settings.bus_max_events
            database.execute("DELETE FROM messages WHERE seq <= ?", (oldest,))
        if call and settings.cost_tracking:
            cost.add(database, call)
    return message


def find(ledger: Ledger, identifier: str) -> Message:
    with ledger.store.reading() as database:
        return MESSAGES.with_id(database, identifier)


def read(ledger: Ledger, selection: Selection, last: int) -> Page[Message]:
    with ledger.store.reading() as database:
        found = _latest(database, selection, last + 1)
    return ledger.page(found, last)


def follow(
    ledger: Ledger, selection: Selection, last: int, wait: Callable[[], None]
) -> Iterator[Message]:
    """The last messages, and then each new one, without end."""
    with ledger.store.reading() as database:
        found = _latest(database, selection, last)
        (seen,) = database.execute("SELECT coalesce(max(seq), 0) FROM messages").fetchone()
    yield from ledger.vetted(found)
    while True:
        wait()
        with ledger.store.reading() as database:
            new = dict(MESSAGES.numbered(database, "WHERE seq > ? ORDER BY seq", seen))
        seen = max(new, default=seen)
        yield from ledger.vetted(filter(selection.takes, new.values()))


def _latest(database: sqlite3.Connection, selection: Selection, most: int) -> list[Message]:
    """The last messages of a selection, oldest first."""
    index = "INDEXED BY messages_by_original" if selection.reply_to else ""
    found: dict[int, Message] = {}
    for condition in selection.conditions():
        equal = "".join(f" AND {column} = ?" for column in condition)
        clauses = f"{index} WHERE ts >= ?{equal} ORDER BY ts DESC, seq DESC LIMIT ?"
        found.update(
            MESSAGES.numbered(database, clauses, selection.since, *condition.values(), most)
        )
    return [found[seq] for seq in sorted(found, key=lambda seq: (found[seq].ts, seq))][-most:]
