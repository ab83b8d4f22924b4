"""`yamtam bus`: pass messages between agents."""

import argparse
import json
import select
import sys
import time
from typing import Any

from yamtam.cli.common import print_lines, show
from yamtam.cli.ledger_actions import LedgerActions, add_last_argument, show_all, table
from yamtam.ledger import bus
from yamtam.ledger.bus import Message, Selection
from yamtam.ledger.ledger import Ledger
from yamtam.ledger.rows import short
from yamtam.ledger.times import timestamp

_POLL_SECONDS = 0.2


def configure(parser: argparse.ArgumentParser) -> None:
    actions = LedgerActions(parser)
    summary = "send a message; TO may be '*' for everyone"
    actions.add("emit", _emit, summary, "from", "to", "type", "payload")
    actions.add("reply", _reply, "answer a message's sender", "id", "from", "payload")
    inbox = actions.add("inbox", _inbox, "list the messages to an agent or to everyone", "agent")
    read = actions.add("read", _read, "list messages, oldest first")
    read.add_argument("--agent", default="", help="only those from or to this agent")
    read.add_argument("--reply-to", metavar="ID", help="only the replies to this message")
    for listing, last in ((inbox, 200), (read, 20)):
        listing.add_argument("--since", metavar="WHEN", help="a time, or a duration such as 2h")
        listing.add_argument("--follow", "-f", action="store_true", help="wait for more")
        add_last_argument(listing, last)


def _emit(ledger: Ledger, arguments: argparse.Namespace) -> None:
    sender = vars(arguments)["from"]
    _sent(arguments, bus.emit(ledger, sender, arguments.to, arguments.type, arguments.payload))


def _reply(ledger: Ledger, arguments: argparse.Namespace) -> None:
    sender, asked = vars(arguments)["from"], bus.find(ledger, arguments.id)
    _sent(arguments, bus.emit(ledger, sender, asked.sender, "reply", arguments.payload, asked.id))


def _sent(arguments: argparse.Namespace, message: Message) -> None:
    show(arguments, _json(message), f"Sent message {short(message.id)}.")


def _inbox(ledger: Ledger, arguments: argparse.Namespace) -> None:
    _list(ledger, arguments, Selection(recipient=arguments.agent))


def _read(ledger: Ledger, arguments: argparse.Namespace) -> None:
    original = "" if arguments.reply_to is None else bus.find(ledger, arguments.reply_to).id
    _list(ledger, arguments, Selection(arguments.agent, arguments.agent, original))


def _list(ledger: Ledger, arguments: argparse.Namespace, selection: Selection) -> None:
    if arguments.since:
        selection = selection._replace(since=timestamp(arguments.since, direction=-1))
    if not arguments.follow:
        found = bus.read(ledger, selection, arguments.last)
        show_all(arguments, found, _json, _cells, "No messages.")
        return
    for message in bus.follow(ledger, selection, arguments.last, _wait):
        print_lines([json.dumps(_json(message))] if arguments.json else table([_cells(message)]))


def _wait() -> None:
    """Sleeps until the next look for messages, and ends the command if its reader has gone."""
    time.sleep(_POLL_SECONDS)
    if sys.platform != "win32":
        output = select.poll()
        output.register(sys.stdout, 0)
        if any(events & (select.POLLERR | select.POLLHUP) for _, events in output.poll(0)):
            raise BrokenPipeError


def _json(message: Message) -> dict[str, Any]:
    return {
        "id": message.id,
        "ts": message.ts,
        "from": message.sender,
        "to": message.recipient,
        "type": message.type,
        "payload": message.content,
        "reply_to": message.reply_to or None,
    }


def _cells(message: Message) -> list[str]:
    kind = message.type + (message.reply_to and f" to {short(message.reply_to)}")
    route = f"{message.sender} → {message.recipient}"
    return [short(message.id), message.ts, route, kind, message.payload]
