"""An entry of the shared memory, wherever it is kept."""

from typing import NamedTuple

from yamtam.ledger.screening import require_clean
from yamtam.text.display import listed
from yamtam.workspace.errors import WorkspaceError

FACT = "fact"
LESSON_KINDS = ("wrong_decision", "repeat_mistake", "direction_change", "lesson", "risk", "command")
KINDS = (FACT, *LESSON_KINDS)
TIERS = SESSION, WORKSPACE, PERMANENT = "session", "workspace", "permanent"
STATUSES = ACTIVE, RESOLVED = "active", "resolved"
CONFIDENCES = ("unverified", "low", "medium", "high")


class MemoryEntry(NamedTuple):
    id: str
    key: str
    value: str
    kind: str = FACT
    tier: str = WORKSPACE
    tags: tuple[str, ...] = ()
    agent: str = ""
    confidence: str = "medium"
    scope: str = ""
    evidence: str = ""
    action: str = ""
    """What to do next time."""
    source: str = ""
    status: str = ACTIVE
    resolution: str = ""
    created_at: str = ""
    updated_at: str = ""
    expires_at: str = ""

    def has_expired(self, now: str) -> bool:
        return "" < self.expires_at <= now

    def labels(self) -> set[str]:
        """What a listing can ask for. The empty label is on every entry."""
        return {"", *labels(self.tags, self.agent, self.kind, self.tier)}

    def require_valid(self) -> None:
        if not self.key.strip() or not self.value.strip():
            raise WorkspaceError("an entry needs a key and a value")
        for field, choices in (("kind", KINDS), ("status", STATUSES), ("confidence", CONFIDENCES)):
            if getattr(self, field) not in choices:
                raise WorkspaceError(f"the {field} must be {listed(choices, 'or')}")
        require_clean(self._asdict())


def labels(tags: tuple[str, ...] = (), agent: str = "", kind: str = "", tier: str = "") -> set[str]:
    named = {f"agent:{agent}", f"kind:{kind}", f"tier:{tier}"} - {"agent:", "kind:", "tier:"}
    return named | {f"tag:{tag}" for tag in tags}
