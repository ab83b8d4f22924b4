"""Finds the agents that a step starts, and what each may do."""

import json
import re
from collections.abc import Iterator, Sequence

from yamtam.automation.ci.agent_tools import WrittenRule, flagged_rules, listed_rules, tools_from
from yamtam.model.agent_ci import AgentAction, UnsafeInput, UnsafeRelease, agent_actions, tool_flags
from yamtam.model.ci import (
    DEFAULT_TOKEN,
    NO_FIELD,
    AgentRun,
    Lapse,
    Step,
    Tool,
    ToolPower,
    is_older,
)
from yamtam.model.effects import Action, Effect, Origin
from yamtam.model.traits import Trait
from yamtam.syntax.tree import ABSENT, Node
from yamtam.text.snippet import Snippet
from yamtam.text.span import Span

_EVERYONE = r"\*|github\.(?:\w*actor|event\.[\w.]*login)"
_BYPASS = "lets the agent run any command with nobody to approve it"


def agents_in(step: Step) -> list[AgentRun]:
    if action := agent_actions().get(step.action):
        return [_from_action(step, action)]
    return [
        _from_command(step, step.code.script.code.slice(*effect.span), effect)
        for effect in step.code.effects_in_code
        if effect.action is Action.START_AGENT
        and Trait.DRY_RUN not in effect.traits
        and step.code.script
    ]


def _from_command(step: Step, command: Snippet, effect: Effect) -> AgentRun:
    agent = tool_flags(effect.target)
    span = command.locate(Span(0, len(command.text.partition("\n")[0].rstrip(" \\"))))
    lapses = []
    if Trait.UNATTENDED in effect.traits:
        whole = Lapse(span, effect.command, _BYPASS, "unprompted")
        lapses.append(next(_bypasses(command, agent.bypass_flags), whole))
    allowed = flagged_rules(command, agent.allow_flags)
    denied = flagged_rules(command, agent.deny_flags)
    granted = _granted(lapses, agent.default_tools, span)
    sources = [*step.stranger_sources, effect.source]
    reads = sources[0] if Origin.UNTRUSTED in effect.origins else ""
    return AgentRun(
        effect.target, span, tools_from(agent, allowed, denied, granted), lapses, reads=reads
    )


def _from_action(step: Step, action: AgentAction) -> AgentRun:
    agent = tool_flags(action.agent)
    arguments = step.input(action.arguments).snippet
    settings = step.input(action.settings)
    allowed = [
        *flagged_rules(arguments, agent.allow_flags),
        *listed_rules(step.input(action.allow_input).snippet),
    ]
    denied = [
        *flagged_rules(arguments, agent.deny_flags),
        *listed_rules(step.input(action.deny_input).snippet),
        *(_setting(settings, action.denied) or ()),
    ]
    listed = _setting(settings, action.allowed)
    defaults = [*agent.default_tools]
    # Settings that come from elsewhere, or do not parse, may well hold a list.
    may_list = settings.text.startswith("${{") or "core" in settings.text.lower()
    if listed is None and not may_list:
        defaults += action.unless_listed
    lapses = [
        *_bypasses(arguments, agent.bypass_flags),
        *_bypasses(settings.snippet, action.bypass_setting),
    ]
    granted = _granted(lapses, defaults, step.span)
    hides_secrets = action.hides_secrets
    for known, lapse in _lapses(step, action):
        lapses.append(lapse)
        hides_secrets &= not known.bares_secrets
        if known.grants:
            granted.append(Tool(known.grants, lapse.span, lapse.written))
    outdated = list(_outdated(step, action.outdated))
    gates = [step.input(name) for name in action.opened_by]
    opener = next((gate for gate in gates if re.search(_EVERYONE, gate.text)), ABSENT)
    if opener:
        lapses += _lasting_token(step)
    return AgentRun(
        action.agent,
        step.span,
        tools_from(agent, allowed + (listed or []), denied, granted),
        lapses,
        checks_actor=action.checks_actor or (bool(gates) and not opener),
        opened_by=opener,
        reads=next(iter(step.stranger_sources), ""),
        hides_secrets=hides_secrets,
        outdated=outdated,
    )


def _granted(bypasses: Sequence[Lapse], defaults: Sequence[ToolPower], span: Span) -> list[Tool]:
    return [
        *(Tool(ToolPower.SHELL, lapse.span, lapse.written) for lapse in bypasses),
        *(Tool(power, span, "") for power in defaults),
    ]


def _bypasses(text: Snippet, pattern: str) -> Iterator[Lapse]:
    if pattern and text.text:
        for found in re.finditer(rf"(?m)^[ \t]*#.*|({pattern})", text.text):
            if found[1]:
                yield Lapse(text.locate(Span(*found.span())), found[1], _BYPASS, "unprompted")


def _lapses(step: Step, action: AgentAction) -> Iterator[tuple[UnsafeInput, Lapse]]:
    for known in action.lapses:
        name = known.input or known.env
        node = (step.inputs if known.input else step.env).get(name, NO_FIELD).node
        if node.text.lower() == known.value:
            circumstance, written = known.circumstance, f"{name}: {node.text}"
            yield (
                known,
                Lapse(node.span, written, known.outcome, circumstance, known.safe),
            )


def _lasting_token(step: Step) -> list[Lapse]:
    """Finds a token that outlives the job, unlike the job's own or one that a step made."""
    node, value = step.inputs.get("github_token", NO_FIELD)
    if all(name == DEFAULT_TOKEN or "." in name for name in value.secrets):
        return []
    outcome = "is a lasting token, in an agent that anyone can start and ask for it"
    return [Lapse(node.span, node.text, outcome, safe_value="${{ github.token }}")]


def _outdated(step: Step, known: UnsafeRelease | None) -> Iterator[Lapse]:
    if not known:
        return
    chosen = step.input(known.input)
    if is_older(chosen.text, known.version):
        yield Lapse(chosen.span, f"{known.input}: {chosen.text}", known.outcome)


def _setting(settings: Node, paths: Sequence[str]) -> list[WrittenRule] | None:
    """The rules in the lists at these paths of a JSON input. None if it has no such list."""
    if not settings.text or not paths:
        return None
    try:
        parsed = json.loads(re.sub(r"\$\{\{[^{}]*\}\}", "0", settings.text))
    except (ValueError, RecursionError):
        return None
    lists = [found for path in paths if isinstance(found := _at(parsed, path), list)]
    if not lists:
        return None
    rules = []
    for rule in dict.fromkeys(rule for found in lists for rule in found if isinstance(rule, str)):
        start = settings.text.find(f'"{rule}"') + 1
        rules.append(
            WrittenRule(rule, settings.snippet, Span(start, start + len(rule) if start else 1))
        )
    return rules


def _at(value: object, path: str) -> object:
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value
