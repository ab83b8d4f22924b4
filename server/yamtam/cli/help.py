"""The commands, from `rules/cli/`, and the help that lists them."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from yamtam import knowledge


class Command(NamedTuple):
    summary: str
    examples: Mapping[str, str]
    """Command lines, each with what it is for."""
    first: int = 0
    """Its position among the commands that most people need, which open the overview."""


def commands() -> dict[str, Command]:
    return {
        name: Command(**entry) for group in _groups() for name, entry in group["commands"].items()
    }


def overview() -> str:
    return "\n".join(_overview_lines())


def group_overview(program: str, name: str) -> str:
    """The help of a program, such as `yamtam-rt`, that offers one group of commands."""
    group = knowledge.load("cli")[name]["commands"]
    lines = [f"  {command:<8}{entry['summary']}" for command, entry in group.items()]
    more = (
        f"`{program} COMMAND --help` lists a command's actions. `yamtam` takes the same commands."
    )
    return "\n".join([f"usage: {program} COMMAND [options]", "", *lines, "", more])


def examples_help(examples: Mapping[str, str]) -> str:
    lines = [f"  # {purpose}\n  {line}" for line, purpose in examples.items()]
    return "\n".join(["Examples:", *lines]) if lines else ""


def _groups() -> list[dict[str, Any]]:
    return sorted(knowledge.load("cli").values(), key=lambda group: group["order"])


def _overview_lines() -> Iterator[str]:
    yield "usage: yamtam [COMMAND] [options]\n"
    yield "See what your coding agent could do to you. With no command, it audits this folder.\n"
    known = commands()
    width = max(map(len, known))
    first = sorted((name for name in known if known[name].first), key=lambda n: known[n].first)
    groups = {"Most used": first}
    for group in _groups():
        groups[group["title"]] = [name for name in group["commands"] if name not in first]
    for title, names in groups.items():
        yield f"{title}:"
        yield from (f"  {name:<{width}}  {known[name].summary}" for name in names)
        yield ""
    yield examples_help(dict(next(iter(known[name].examples.items())) for name in first))
    yield "\nExit codes: 0 the command ran, 1 a gate tripped, 2 a usage or set-up error."
    yield "`yamtam COMMAND --help` lists a command's options."
