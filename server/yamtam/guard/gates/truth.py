"""L3: holds what the agent claims, as it stops, against what the log recorded."""

from collections.abc import Iterator

from yamtam import knowledge
from yamtam.guard.events import Event
from yamtam.guard.evidence import Grade, claims_in, latest, shows
from yamtam.guard.policy import Objection
from yamtam.guard.transcripts import last_message
from yamtam.text.display import listed, quote


def unsupported_claims(event: Event) -> Iterator[Objection]:
    if event.is_repeat:
        return
    message = event.message or last_message(event.transcript)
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
