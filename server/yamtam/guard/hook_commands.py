"""The command lines by which an agent calls yamtam, and how they are told from other hooks."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from yamtam import knowledge

GUARD = "guard hook"
_PROGRAM = r"yamtam|/[\w@%+=:,./-]*(?<=/)yamtam|'(?:/|[A-Za-z]:|\\\\)[^']*[/\\]yamtam(?i:\.exe)?'"


class OwnCommand(NamedTuple):
    """A command line just as some release of yamtam writes it."""

    program: str
    """Quoted for a shell."""
    ending: str


def mentions_guard(text: str) -> bool:
    """Whether the text calls the guard in any way, also in a command line of the user's making."""
    return bool(re.search(r"""(?<![\w.-])yamtam(?i:\.exe)?['"\\]* +guard +hook\b""", text))


def own_command(command: str, arguments: str) -> OwnCommand | None:
    """None for anything that a user wrote or added to, which is not ours to replace or delete."""
    found = re.fullmatch(f"({_PROGRAM}) {re.escape(arguments)}(.*)", command)
    return OwnCommand(*found.groups()) if found and found[2] in _known_endings() else None


def ending(agent: Mapping[str, Any], event: str) -> str:
    """What follows the guard's command, to answer in its place when it cannot."""
    hosts = knowledge.load("guard")["hosts"]
    template: str = hosts["endings"][hosts["moments"].get(event, "start")]
    return template.replace("PASS", agent.get("pass", "{}")).replace(
        "NOTICE", f'{{"{agent["notice_key"]}": "{hosts["notice"]}"}}'
    )


def _known_endings() -> set[str]:
    agents = knowledge.load("guard")["hosts"]["agents"].values()
    return {
        "",
        *(agent.get("earlier_ending", "") for agent in agents),
        *(ending(agent, event) for agent in agents for event in agent["events"]),
    }
