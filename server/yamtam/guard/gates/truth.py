"""L3: holds what the agent claims, as it stops, against what the log recorded."""

import json
import mmap
import os
from collections.abc import Iterator
from typing import Any

from yamtam import knowledge
from yamtam.guard.events import Event
from yamtam.guard.evidence import Grade, claims_in, latest, shows
from yamtam.guard.policy import Objection
from yamtam.text.display import listed, quote


def unsupported_claims(event: Event) -> Iterator[Objection]:
    if event.is_repeat:
        return
    message = event.message or _last_message(event.transcript)
    for kind, claim in claims_in(message).items():
        if missing := _what_is_missing(event, kind):
            yield Objection("unsupported-claim", f"You wrote {quote(claim)}, but {missing}.")


def _what_is_missing(event: Event, kind: str) -> str:
    row = knowledge.load("guard")["claims"]["kinds"][kind]
    evidence = latest(event.project, shows(kind))
    command = quote(evidence.command)
    changed = listed([quote(path) for path in evidence.changed[:3]])
    lacks: dict[Grade, str] = {
        Grade.PASSED: "",
        Grade.STALE: f"{changed} changed after {command} passed" * row.get("expires", True),
        Grade.FAILED: f"the last run of {command} failed",
        # Other agents often keep the exit code from their hooks, so no rerun could show it.
        Grade.UNCLEAR: f"nothing shows how {command} ended" * (event.host == "claude"),
        Grade.MISSING: f"no {row['needs']} was recorded",
    }
    return lacks[evidence.grade]


def _last_message(transcript: str) -> str:
    """For the hosts whose stop event leaves it out. Their transcripts hold a JSON object a line."""
    if not os.path.isfile(transcript):
        return ""
    for line in _lines_backwards(transcript):
        try:
            entry = json.loads(line)
        except ValueError:
            continue
        speaker = str(entry.get("role") or entry.get("type")) if isinstance(entry, dict) else ""
        if speaker.startswith("user"):
            break
        if speaker in ("assistant", "assistant.message") and (text := _said(entry)):
            return text
    return ""


def _lines_backwards(path: str) -> Iterator[bytes]:
    if not (end := os.path.getsize(path)):
        return
    with open(path, "rb") as file, mmap.mmap(file.fileno(), end, access=mmap.ACCESS_READ) as data:
        while end > 0:
            start = data.rfind(b"\n", 0, end)
            yield data[start + 1 : end]
            end = start


def _said(value: Any) -> str:
    if isinstance(value, list):
        return "\n".join(filter(None, map(_said, value)))
    if isinstance(value, dict):
        return _said([value.get(key) for key in ("message", "data", "content", "text")])
    return value if isinstance(value, str) else ""
