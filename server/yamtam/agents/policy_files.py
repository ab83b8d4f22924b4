"""Policy files that apply to a project only where its settings name them."""

from collections.abc import Iterator, Sequence

from yamtam.agents.policies import DECISIONS, command_prefix
from yamtam.model.files import Document, resolve
from yamtam.model.permissions import (
    Capability,
    DormantPolicy,
    Permission,
    Policy,
    PolicyPath,
    Target,
)
from yamtam.syntax.regex_globs import regex_globs
from yamtam.syntax.tree import Node

_BELOW_ALL = -10_000
_TOOLS = {
    "run_shell_command": Capability.SHELL,
    "*": Capability.SHELL,
    "web_fetch": Capability.FETCH,
}


def read_paths(document: Document, keys: Sequence[str]) -> Iterator[PolicyPath]:
    for key in keys:
        for entry in document.root[key].scalars:
            path = None if "$" in entry.text else resolve(document.project, entry.text)
            if path is not None:
                yield PolicyPath(document.agent, path, entry.span)


def read_rules(document: Document) -> Iterator[DormantPolicy]:
    rules = []
    for rule in document.root["rule"]:
        stated = rule["decision"]
        decision = DECISIONS.get(stated.text.removesuffix("_user"))
        if decision is not None:
            text, rank = f"decision: {stated.text}", _priority(rule)
            if decision and _is_conditional(rule):
                rank = _BELOW_ALL
            # A restriction is reported whatever its tool.
            targets = _targets(rule) or ([Target(Capability.MCP, ())] if decision else [])
            rules += [Permission(decision, one, text, stated.entry_span, rank) for one in targets]
    span = document.root["rule"].key_span
    yield DormantPolicy(Policy(document.agent, document.project, span, tuple(rules)))


def _is_conditional(rule: Node) -> bool:
    """Whether it may not hold in an ordinary session, and so cannot be said to cancel a grant."""
    is_for_other_modes = rule["modes"] and all(mode.text != "default" for mode in rule["modes"])
    is_narrowed = rule["subagent"] or rule["toolAnnotations"] or rule["argsPattern"]
    return bool(is_for_other_modes or is_narrowed or rule["interactive"].value is False)


def _priority(rule: Node) -> int:
    return int(text) if (text := rule["priority"].text[:4]).isdecimal() else 0


def _targets(rule: Node) -> list[Target]:
    if server := rule["mcpName"].text:
        tools = [tool.text for tool in rule["toolName"].scalars] or ["*"]
        return [Target(Capability.MCP, tuple(f"{server}:{tool}" for tool in tools))]
    commands = tuple(command_prefix(prefix.text) for prefix in rule["commandPrefix"].scalars)
    if regex := rule["commandRegex"].text:
        commands += regex_globs(regex.replace(r'"\x00', "$"))  # How the command's JSON ends.
    if commands:
        return [Target(Capability.SHELL, commands)]
    named = (_TOOLS.get(tool.text) for tool in rule["toolName"].scalars)
    return [] if rule["argsPattern"] else [Target.whole(one) for one in named if one]
