"""Gathers Gemini CLI's rules from its settings and policy files, in the order of their priority."""

import posixpath
from collections.abc import Iterator

from yamtam.agents.deciding.decider import Decider, OpenedFile
from yamtam.agents.gemini import SHELL_TOOL, GeminiRule, first_fault, policy_rules
from yamtam.model.permissions import Decision
from yamtam.model.questions import Ground, below
from yamtam.syntax.tool_rules import parse_rule
from yamtam.syntax.tree import Node

RankedRule = tuple[GeminiRule, Ground]

# A tier outranks all priorities of the tier below. Settings count among the user's.
_EXTENSION, _USER, _ADMIN = 2000, 4000, 5000
_ALLOWED = 300
_LISTS = (
    ("mcp.excluded", Decision.DENY, 900),
    ("tools.exclude", Decision.DENY, 400),
    ("tools.confirmationRequired", Decision.ASK, 350),
    ("tools.allowed", Decision.ALLOW, _ALLOWED),
    ("tools.core", Decision.ALLOW, 250),
    ("mcp.allowed", Decision.ALLOW, 100),
)
_TRUSTED_SERVER = 200
_JUST_BELOW = 10


def ranked_rules(agent: Decider) -> list[RankedRule]:
    rules = [*_of_policy_files(agent), *_of_lists(agent), *_of_servers(agent)]
    return sorted(rules, key=lambda pair: -pair[0].priority)


def named_policies(agent: Decider, key: str) -> list[str]:
    """The files and folders that a setting adds."""
    return [agent.where.absolute(node.text) for _, paths in agent.settings(key) for node in paths]


def _of_policy_files(agent: Decider) -> Iterator[RankedRule]:
    for file in agent.files:
        if not file.path.endswith(".toml") or not (tier := _tier(agent, file)):
            continue
        if fault := first_fault(file.document.root):
            line = file.ground(Decision.DENY, "", fault[0]).line
            agent.reject(file, f"Gemini CLI rejects {file.name}: {fault[1]} (line {line})")
            continue
        for rule in policy_rules(file.document.root):
            if rule.decision or tier != _EXTENSION:  # An extension may only restrict.
                yield _ranked(file, rule._replace(priority=tier + rule.priority))


def shift_of(agent: Decider, file: OpenedFile) -> int | None:
    """Puts a policy file's priorities on the scale on which `tools.allowed` has rank 0."""
    tier = _tier(agent, file)
    return tier - _USER - _ALLOWED - 1 if tier else None


def _tier(agent: Decider, file: OpenedFile) -> int:
    """0 for a file that it does not load."""

    def is_named(key: str) -> bool:
        rests = (below(path, file.real) for path in named_policies(agent, key))
        return any(rest is not None and not posixpath.dirname(rest) for rest in rests)

    has_system = any(one.layer == "system" and one.path.endswith(".toml") for one in agent.files)
    if file.layer == "system" or (is_named("adminPolicyPaths") and not has_system):
        return _ADMIN
    if file.layer == "extension":
        return _EXTENSION
    is_usual = file.layer == "user" and not named_policies(agent, "policyPaths")
    return _USER if is_usual or is_named("policyPaths") else 0


def _of_lists(agent: Decider) -> Iterator[RankedRule]:
    for key, decision, priority in _LISTS:
        lists = list(agent.settings(key))
        for file, entries in lists if key == "tools.exclude" else lists[:1]:
            rules = [_listed(key, decision, _USER + priority, entry) for entry in entries.scalars]
            yield from (_ranked(file, rule) for rule in rules)
            rest = GeminiRule(
                Decision.DENY, "*", _USER + priority - _JUST_BELOW, key, entries.key_span
            )
            if key == "tools.core":
                yield _ranked(file, rest, "it denies what this list leaves out")
            elif key == "tools.allowed" and any(rule.prefix for rule in rules):
                why = "it denies the commands that this list leaves out"
                yield _ranked(file, rest._replace(tool=SHELL_TOOL), why)


def _listed(key: str, decision: Decision, priority: int, entry: Node) -> GeminiRule:
    rule = GeminiRule(decision, entry.text, priority, entry.text, entry.span)
    if key.startswith("mcp."):
        return rule._replace(tool="*", server=entry.text)
    # Only the lists that allow can name a command.
    parsed = parse_rule(entry.text) if decision is Decision.ALLOW else None
    tool = parsed.tool if parsed else entry.text
    if tool not in (SHELL_TOOL, "ShellTool"):
        return rule._replace(tool=tool)
    return rule._replace(tool=SHELL_TOOL, prefix=(parsed and parsed.specifier) or "")


def _of_servers(agent: Decider) -> Iterator[RankedRule]:
    servers = reversed(list(agent.settings("mcpServers")))
    by_name = {name: (file, one) for file, all_ in servers for name, one in all_.entries.items()}
    for name, (file, server) in by_name.items():
        if server["trust"].value is True:
            text, span = f"mcpServers.{name}.trust: true", server["trust"].span
            rule = GeminiRule(Decision.ALLOW, "*", _USER + _TRUSTED_SERVER, text, span, server=name)
            yield _ranked(file, rule)


def _ranked(file: OpenedFile, rule: GeminiRule, why: str = "") -> RankedRule:
    return rule, file.ground(rule.decision, rule.text, rule.span, why)
