"""What a hook is not told, read from the transcript, which holds one JSON object a line."""

import json
import mmap
import os
from collections.abc import Iterator
from contextlib import suppress
from typing import Any


def last_message(transcript: str) -> str:
    """What the agent said last, since the user spoke."""
    for entry in _latest_first(transcript):
        speaker = str(entry.get("role") or entry.get("type"))
        if speaker.startswith("user"):
            break
        if speaker in ("assistant", "assistant.message") and (text := _said(entry)):
            return text
    return ""


def exit_code(transcript: str, call_id: str) -> int | None:
    """How Codex recorded that a command ended, if it has done so yet."""
    for entry in _latest_first(transcript):
        payload = entry.get("payload")
        if not isinstance(payload, dict):
            continue
        item = payload.get("item")
        if isinstance(item, dict) and item.get("id") == call_id:
            code = item.get("exit_code")
            return code if type(code) is int else None
        if payload.get("call_id") == call_id and payload.get("type") == "function_call":
            break
    return None


def _latest_first(path: str) -> Iterator[dict[str, Any]]:
    if not os.path.isfile(path) or not (end := os.path.getsize(path)):
        return
    with open(path, "rb") as file, mmap.mmap(file.fileno(), end, access=mmap.ACCESS_READ) as data:
        while end > 0:
            start = data.rfind(b"\n", 0, end)
            with suppress(ValueError):
                if isinstance(entry := json.loads(data[start + 1 : end]), dict):
                    yield entry
            end = start


def _said(value: Any) -> str:
    if isinstance(value, list):
        return "\n".join(filter(None, map(_said, value)))
    if isinstance(value, dict):
        return _said([value.get(key) for key in ("message", "data", "content", "text")])
    return value if isinstance(value, str) else ""
