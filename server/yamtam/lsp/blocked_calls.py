"""Tells the editor of each call that the guard stops in a folder."""

import asyncio
import contextlib
from collections.abc import Iterator

from yamtam.guard import log
from yamtam.guard.project import GuardedProject
from yamtam.lsp.client import Client
from yamtam.text.display import counted, quote

_POLL_SECONDS = 0.5
"""The log may not exist yet, which rules out a watch; a look costs one failed `open`."""
_RECENT_BYTES = 64 * 1024
_VERBS = {"BLOCK": "blocked", "ASK": "is holding for your approval"}


@contextlib.contextmanager
def announcing(location: str, client: Client, since: float) -> Iterator[None]:
    task = asyncio.create_task(_announce(location, client, since))
    try:
        yield
    finally:
        task.cancel()


async def _announce(location: str, client: Client, since: float) -> None:
    project, offset = GuardedProject(location), -_RECENT_BYTES
    while True:
        with contextlib.suppress(OSError):
            records, offset = log.records_from(project, offset)
            if stopped := [one for one in records if one["time"] >= since and _is_stopped(one)]:
                client.tell(_message(stopped))
        await asyncio.sleep(_POLL_SECONDS)


def _is_stopped(record: log.Record) -> bool:
    return record.get("event") == "before" and record.get("decision") in _VERBS


def _message(stopped: list[log.Record]) -> str:
    first, others = stopped[0], len(stopped) - 1
    call = quote(f"{first.get('input') or first.get('tool')}")
    why = str(first.get("reason")).partition("\n")[0].removeprefix("yamtam ")
    more = f" And {counted(others, 'more call')}." if others else ""
    return f"yamtam {_VERBS[first['decision']]} the agent's call {call}. {why}{more}"
