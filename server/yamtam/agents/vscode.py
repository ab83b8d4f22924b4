"""What VS Code's chat may do without asking: terminal commands, URLs and edits."""

import re
from collections.abc import Iterator

from yamtam.agents.policies import command_prefix, host_pattern, path_pattern, policy, under
from yamtam.model.facts import Area
from yamtam.model.files import Document
from yamtam.model.finding import Fix
from yamtam.model.permissions import AgentSetting, Capability, Decision, Permission, Policy, Target
from yamtam.syntax.changes import Remove, SetValue
from yamtam.syntax.regex_globs import regex_globs
from yamtam.syntax.tree import Node

_APPROVAL_MAPS = {
    "chat.tools.terminal.autoApprove": Capability.SHELL,
    "chat.agent.terminal.autoApprove": Capability.SHELL,
    "chat.agent.terminal.allowList": Capability.SHELL,
    "github.copilot.chat.agent.terminal.allowList": Capability.SHELL,
    "chat.tools.urls.autoApprove": Capability.FETCH,
    "chat.tools.edits.autoApprove": Capability.WRITE,
}
_REGEX = re.compile(r"/(.+)/[dgimsuvy]*", re.DOTALL)


def read(document: Document, below: str = "") -> Iterator[Policy | AgentSetting]:
    settings = document.root.at(*filter(None, below.split(".")))
    maps = [
        (approvals, capability)
        for key, capability in _APPROVAL_MAPS.items()
        for approvals in under(settings, key)
    ]
    if not maps:
        return
    written = [rule for approvals, capability in maps for rule in _rules(approvals, capability)]
    # A key of the user's replaces the built-in rule of the same name, even with null.
    replaced = {command_prefix(name) for approvals, _ in maps for name in approvals.entries}
    no_defaults = any(
        node.value is True
        for node in under(settings, "chat.tools.terminal.ignoreDefaultAutoApproveRules")
    )
    defaults = policy(document, (), maps[0][0])
    kept = [
        rule
        for rule in defaults.permissions
        if not no_defaults and replaced.isdisjoint(rule.target.patterns)
    ]
    yield defaults._replace(permissions=(*kept, *written))
    for approvals, capability in maps:
        if capability is Capability.SHELL:
            yield from _whole_line_rules(document, approvals)


def _whole_line_rules(document: Document, approvals: Node) -> Iterator[AgentSetting]:
    """Rules that are tried on a whole command line, and leave room in it for another command."""
    for name, entry in approvals.entries.items():
        switch = entry["matchCommandLine"]
        if switch.value is True and entry["approve"].value is True and _is_open(name):
            yield AgentSetting(
                document.agent,
                document.project,
                "AC008",
                switch.entry_span,
                name,
                "is tried on the whole line, so it also approves any command after a `;`",
                fix=Fix("Judge each command of a line", (SetValue(switch.span, False),)),
                opens=(Area.SHELL,),
            )


def _is_open(name: str) -> bool:
    """Whether a rule matches a line whatever is added to it. One that excludes `;` does not."""
    regex = _REGEX.fullmatch(name)
    if regex is None:
        return bool(name.strip())
    if re.search(r"\(\?![^)]*;", regex[1]):
        return False
    return "$" not in regex[1] or bool(re.search(r"(?<!\\)\.[*+]|\|\$\)$", regex[1]))


def _rules(approvals: Node, capability: Capability) -> Iterator[Permission]:
    for index, (name, entry) in enumerate(approvals.entries.items()):
        switch = entry["approve"] or entry["approveRequest"] or entry
        if not isinstance(switch.value, bool):
            continue
        decision = Decision.ALLOW if switch.value else Decision.ASK
        yield Permission(
            decision,
            _target(name, capability, decision),
            name,
            entry.key_span.through(entry.span) if switch is entry else entry.key_span,
            index if capability is Capability.WRITE else decision,
            Remove(entry.span),
            SetValue(switch.span, False),
        )


def _target(name: str, capability: Capability, decision: Decision) -> Target:
    if capability is Capability.FETCH:
        return Target(capability, (host_pattern(name),))
    if capability is Capability.WRITE:
        # Approving edits in general is the default; sensitive files have rules of their own.
        general = name in ("**/*", "**")
        return Target.whole(capability) if general else Target(capability, _expanded(name))
    regex = _REGEX.fullmatch(name)
    if regex is None:
        return Target(capability, (command_prefix(name),) if name.strip() else ())
    patterns = regex_globs(regex[1])
    if decision is Decision.ASK and not regex[1].startswith("^"):
        patterns = tuple(f"*{pattern}" for pattern in patterns)
    return Target(capability, patterns)


def _expanded(glob: str) -> tuple[str, ...]:
    """VS Code's globs have `{a,b}`, which gitignore patterns lack."""
    choice = re.search(r"\{([^{}]*)\}", glob)
    options = choice[1].split(",") if choice else [""]
    before, after = (glob[: choice.start()], glob[choice.end() :]) if choice else (glob, "")
    return tuple(path_pattern(before + option + after) for option in options)
