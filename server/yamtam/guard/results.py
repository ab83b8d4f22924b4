"""What a tool gave back."""

import re
from typing import Any

from yamtam import guard, knowledge
from yamtam.guard.calls import ToolCall
from yamtam.guard.events import Event
from yamtam.model.agents import dialect
from yamtam.text.nested import strings_in

_END = 3000
_EXIT_KEYS = ("exit_code", "exitCode", "returncode")
_EXIT = (
    r"(?im)(?:^exit code:? |^process exited with code |(?:exited|completed) with exit code )(-?\d+)"
)
_FAILED = (
    r"(?m)\b[1-9]\d* (?:failed|failing|failures?|errors?)\b|\bFAIL(?:ED)?\b|^# fail [1-9]"
    r"|npm (?:ERR!|error)|^error\b|\berror TS\d|command not found"
)
_PASSED = (
    r"(?m)\b[1-9]\d* (?:passed|passing)\b|\b0 failures\b|^(?:OK|PASS|ok)\b|^# fail 0"
    r"|test result: ok|BUILD SUCCESS|All checks passed|^Success: no issues"
    r"|\bbuilt in \d|[Cc]ompiled successfully"
)


def text_of(result: Any) -> str:
    return "\n".join(dict.fromkeys(strings_in(result)))


def outcome(event: Event, output: str) -> dict[str, object]:
    """A command's exit code if the host tells it, and the last thing that its output says of it."""
    # A summary may be followed by pages of coverage figures.
    ends = (output[max(0, end - _END - 100) : end] for end in range(len(output), 0, -_END))
    says = next(filter(None, map(_says, ends)), "")
    return {"exit": _exit_code(event, output), "says": says}


def _says(text: str) -> str:
    return "failed" if re.search(_FAILED, text) else "passed" if re.search(_PASSED, text) else ""


def _exit_code(event: Event, output: str) -> int | None:
    fields = event.result if isinstance(event.result, dict) else {}
    given = event.input if isinstance(event.input, dict) else {}
    detached = given.get("run_in_background") or given.get("is_background")
    if detached or fields.get("interrupted") or fields.get("backgroundTaskId"):
        return None
    for key in _EXIT_KEYS:
        if type(fields.get(key)) is int:
            return int(fields[key])
    if event.host == "codex" and event.call_id:
        recorded = guard.transcripts.exit_code(event.transcript, event.call_id)
        if recorded is not None:
            return recorded
    if event.host == "claude" and event.name == "PostToolUse":
        return 0  # Claude Code has another event for a failure.
    if codes := re.findall(_EXIT, f"{output[:300]}\n{output[-300:]}"):
        return next(filter(None, map(int, codes)), 0)
    kind = fields.get("resultType") or fields.get("result_type")
    if event.name.endswith("Failure") or fields.get("error") or kind == "failure":
        return 1
    return 0 if dialect(event.host).names_only_failures else None


def may_hold_orders(call: ToolCall, text: str) -> bool:
    """Whether a result is worth searching for planted orders. An edit's is the agent's own text."""
    is_foreign = call.urls or call.is_mcp or "web" in call.tool.lower() or "://" in call.command
    return not call.changes and bool(is_foreign or _has_a_sign(text))


def _has_a_sign(text: str) -> bool:
    """Whether a text has hidden tags, or a phrase that planted orders use.

    Reading sentences takes longer than all the rest, and most output has none to read.
    """
    folded = text.lower()
    has_tags = not text.isascii() and max(text) >= "\U000e0000"
    return has_tags or any(sign in folded for sign in knowledge.load("guard")["results"]["signs"])
