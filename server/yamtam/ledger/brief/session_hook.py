"""The opt-in hook that hands the brief to an agent as a session starts."""

from yamtam.guard import wiring
from yamtam.model.hook_protocols import protocol
from yamtam.setup.placing import Placed
from yamtam.text.source import Source

_ARGUMENTS = "brief --hook {}"


def install(root: str, agent: str) -> Placed:
    def wire(source: Source | None) -> Source:
        return wiring.with_command(source, agent, _event(agent), _ARGUMENTS.format(agent))

    return wiring.rewritten(root, wiring.agents()[agent].file, wire, dry_run=False)


def uninstall(root: str, agent: str) -> Placed:
    def unwire(source: Source | None) -> Source | None:
        return wiring.without_hooks(source, agent, _ARGUMENTS.format(agent))

    return wiring.rewritten(root, wiring.agents()[agent].file, unwire, dry_run=False, adds=False)


def answer(agent: str, text: str) -> dict[str, object]:
    if agent == "cursor":
        return {"additional_context": text}
    if agent == "copilot":
        return {"additionalContext": text}
    return {"hookSpecificOutput": {"hookEventName": _event(agent), "additionalContext": text}}


def _event(agent: str) -> str:
    return protocol(agent).event_at("session-start")
