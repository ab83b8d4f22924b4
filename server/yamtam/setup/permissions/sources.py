"""Gathers the rules that a project gives one agent, in terms that do not depend on the agent."""

import glob
import os
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from yamtam.agents.deciding import decider
from yamtam.agents.gemini import first_fault, policy_rules
from yamtam.agents.policies import command_prefix, under
from yamtam.knowledge import record
from yamtam.model.agent_settings import list_dialect
from yamtam.model.files import resolve, syntax_of
from yamtam.model.permissions import Capability, Decision, Permission, Target
from yamtam.model.questions import Question, SettingsText
from yamtam.setup.files import as_stored, existing, parsed, require_accepted
from yamtam.setup.permissions.commands import known, may_name_files
from yamtam.setup.permissions.reading import RuleFile, require_project, rule_file
from yamtam.syntax.tree import Node
from yamtam.workspace.errors import WorkspaceError


class SyncedAgent(NamedTuple):
    """A row of `agents` in rules/setup/permissions.yml, which explains the fields."""

    reads: Sequence[str]
    writes: str
    restricting: Sequence[str] = ()
    sandbox: str = ""
    literal_stars: bool = False
    confines_paths: bool = False
    binds_paths: bool = False
    redirects: bool = False
    unquotes: bool = False
    unconfines: bool = False
    cannot_ask: bool = False
    notes: Sequence[str] = ()


class NeutralRule(NamedTuple):
    decision: Decision
    capability: Capability | None
    pattern: str
    shown: str
    """As written, and fit to print. Empty for a rule that is built into the agent."""
    obstacle: str = ""
    """Why it cannot be copied to any agent. Its pattern is then at least as wide as it is."""
    file: str = ""
    fence: str = ""
    """For a command's grant, a restriction on paths that also binds its redirections."""


class AgentRules(NamedTuple):
    files: list[str]
    rules: list[NeutralRule]
    is_sandboxed: bool


def synced_agents() -> dict[str, SyncedAgent]:
    return {name: record(SyncedAgent, row) for name, row in known()["agents"].items()}


def rules_of(root: str, agent: str) -> AgentRules:
    """Raises WorkspaceError if one of its files was not read, or is rejected."""
    require_project(root)
    facts, files, is_sandboxed = synced_agents()[agent], [], False
    rules: list[NeutralRule] = []

    def add(file: RuleFile, found: Iterable[NeutralRule]) -> None:
        rules.extend(rule._replace(file=file.path) for rule in found)

    for file in _files(root, facts.reads):
        files.append(file.path)
        own = (one for rule in file.permissions for one in _neutral(file, rule, facts))
        add(file, _marking_confined(agent, file, own) if facts.confines_paths else own)
        if not file.path.endswith(".json"):
            continue
        tree = parsed(file.path, file.source, syntax_of(file.path, file.source.text)).root
        add(file, _not_understood(file, tree, facts))
        is_sandboxed |= any(node.value for node in under(tree, facts.sandbox))
        for policy in _files(root, _policy_paths(tree)):
            files.append(policy.path)
            add(policy, _of_policy(policy))
    bound = _binding_paths(rules) if facts.binds_paths else rules
    return AgentRules(files, list(dict.fromkeys(bound)), is_sandboxed)


def _binding_paths(rules: list[NeutralRule]) -> Iterator[NeutralRule]:
    """Spells out what else a restriction on paths holds back: writes, and commands like `cat`."""
    restricting = (rule for rule in rules if rule.decision and rule.shown)
    first = next((r for r in restricting if r.capability and r.capability.takes_paths), None)
    for rule in rules:
        if not first or rule.capability is not Capability.SHELL or rule.decision or rule.obstacle:
            yield rule
        elif may_name_files(rule.pattern):
            yield rule._replace(obstacle=f"it could reach what {first.shown} restricts")
        else:
            yield rule._replace(fence=first.shown)
        if rule.capability is Capability.READ and rule.decision is Decision.DENY:
            yield rule._replace(capability=Capability.WRITE)


def _files(root: str, globs: Sequence[str]) -> Iterator[RuleFile]:
    for pattern in globs:
        for path in sorted(glob.glob(pattern, root_dir=root, include_hidden=True)):
            if (source := existing(root, path)) and source.text.strip():
                require_accepted(path, as_stored(os.path.join(root, path), source))
                yield rule_file(path.replace(os.sep, "/"), source)


def _neutral(file: RuleFile, rule: Permission, facts: SyncedAgent) -> Iterator[NeutralRule]:
    capability, patterns, bare = rule.target
    allows, obstacle = rule.decision is Decision.ALLOW, ""
    if allows and not rule.text:
        return
    if rule.text and file.holds_secret(rule.span):
        obstacle = "it holds a secret"
    elif allows and any(dead.span == rule.span for dead in file.dead):
        obstacle = "it does not work as it is written"
    elif allows and rule.exempt:
        obstacle = "a later rule makes an exception to it"
    elif allows and rule.text.startswith("PowerShell"):
        obstacle = "it is for PowerShell alone"
    elif allows and facts.literal_stars and capability is Capability.SHELL and "*" in rule.text:
        obstacle = "its `*` is no wildcard"
    if bare and capability.takes_paths and not allows:
        patterns = ("**", "//**")
    shown = rule.text and file.shown(rule.text, rule.span)
    for pattern in patterns:
        yield NeutralRule(rule.decision, capability, pattern, shown, obstacle)


def _marking_confined(
    agent: str, file: RuleFile, rules: Iterable[NeutralRule]
) -> Iterator[NeutralRule]:
    """A copy of `cat *` would reach the files outside the project that this agent asks about."""
    judge = decider(agent, [SettingsText(file.path, file.source.text)])
    for rule in rules:
        if rule.capability is Capability.SHELL and not (rule.decision or rule.obstacle):
            question = Question(rule.capability, rule.pattern.replace("*", "/elsewhere"))
            ground = judge.answer(question).ground
            if ground.decision and not ground.rule:
                yield rule._replace(obstacle="the source still asks about some of what it matches")
                continue
        yield rule


def _not_understood(file: RuleFile, tree: Node, facts: SyncedAgent) -> Iterator[NeutralRule]:
    """Restrictions on tools that only this agent has, and ones that do not work."""
    understood = {rule.span for rule in file.permissions}
    entries = (e for key in facts.restricting for node in under(tree, key) for e in node.scalars)
    for entry in entries:
        # An exemption is no restriction, and to leave it out is stricter.
        if entry.span not in understood and "(!" not in entry.text:
            shown = file.shown(entry.text, entry.span)
            yield NeutralRule(Decision.DENY, None, "", shown, "it has no counterpart")


def _policy_paths(settings: Node) -> list[str]:
    """Globs for the policy files in the project that Gemini CLI's settings name."""
    named = (entry.text for key in ("policyPaths", "adminPolicyPaths") for entry in settings[key])
    inside = (resolve("", path) for path in named if not path.startswith(("~", "/")))
    paths = (glob.escape(path) for path in inside if path)
    return [path if path.endswith(".toml") else f"{path}/*.toml" for path in paths]


def _of_policy(file: RuleFile) -> Iterator[NeutralRule]:
    """Priorities and conditions are left out: the strictest rule wins, which is never looser."""
    root = parsed(file.path, file.source, "toml").root
    if first_fault(root):
        raise WorkspaceError(f"Gemini CLI rejects {file.path}; nothing was changed")
    for rule in policy_rules(root, everywhere=True):
        is_usual = not rule.is_conditional and "default" in (rule.modes or ["default"])
        if not (rule.decision or is_usual):
            continue
        obstacle = "it is a regular expression" if rule.regex else ""
        if not (rule.decision or rule.regex) and "*" in rule.prefix:
            obstacle = "its `*` is no wildcard"
        obstacle = "it holds a secret" if file.holds_secret(rule.span) else obstacle
        shown = file.shown(rule.text, rule.span)
        targets = _policy_targets(rule.tool, rule.server, "" if rule.regex else rule.prefix)
        for capability, (pattern,), _ in targets:
            yield NeutralRule(rule.decision, capability, pattern, shown, obstacle)
        if not targets:
            yield NeutralRule(rule.decision, None, "", shown, "it has no counterpart")


def _policy_targets(tool: str, server: str, prefix: str) -> list[Target]:
    if server:
        return [Target(Capability.MCP, (f"{server}:{tool}",))]
    if prefix:
        return [Target(Capability.SHELL, (command_prefix(prefix),))]
    if tool == "*":
        return list(map(Target.whole, Capability))
    capability = list_dialect("gemini").tools.get(tool)
    return [Target.whole(capability)] if capability else []
