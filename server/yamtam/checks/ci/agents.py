"""Agents in CI: who starts them, what text they read, what they may do and what they hold."""

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from yamtam.checks.ci.stakes import holdings, strong_writes
from yamtam.checks.registry import check, describes
from yamtam.effects.patterns import worst_case
from yamtam.model.ci import AgentRun, Job, Lapse, Pipeline, Step, Tool, ToolPower, table
from yamtam.model.effects import Action
from yamtam.model.facts import Area, Reach
from yamtam.model.finding import Finding, Fix, Note, Related, Severity
from yamtam.model.rules import finding
from yamtam.model.traits import Trait
from yamtam.model.weighing import weighed
from yamtam.syntax.changes import Remove, SetValue
from yamtam.text.display import quote


class _Harm(IntEnum):
    """How much a misled agent can do with a tool. Each name is a circumstance."""

    HARMLESS_TOOLS = 0
    LIMITED_TOOLS = 1
    FULL_CONTROL = 2


_HARMS = {
    Action.RUN_ANY_CODE: (_Harm.FULL_CONTROL, "run any code"),
    Action.UPLOAD: (_Harm.LIMITED_TOOLS, "send data out"),
    Action.PUSH: (_Harm.LIMITED_TOOLS, "push"),
    Action.REWRITE_HISTORY: (_Harm.LIMITED_TOOLS, "push"),
    Action.MERGE: (_Harm.FULL_CONTROL, "merge"),
    Action.PUBLISH: (_Harm.FULL_CONTROL, "publish"),
    Action.DEPLOY: (_Harm.FULL_CONTROL, "deploy"),
    Action.DESTROY_RESOURCE: (_Harm.LIMITED_TOOLS, "delete resources"),
}
_RUNS_PROJECT = (Action.RUN_TASK, Action.RUN_FILE)


class _Ability(NamedTuple):
    """The worst that a tool lets a misled agent do."""

    harm: _Harm
    phrase: str
    tool: Tool | None = None


_NOTHING = _Ability(_Harm.HARMLESS_TOOLS, "use no tool that is known to be dangerous")


@check(Pipeline)
def agent_runs(pipeline: Pipeline) -> Iterator[Finding | Reach]:
    for job in pipeline.jobs:
        for step in job.steps:
            for run in step.agents:
                yield from _judge(pipeline, job, step, run)


@describes(Pipeline)
def agent_notes(pipeline: Pipeline) -> Iterator[Note]:
    for job in pipeline.jobs:
        for step in job.steps:
            for run in step.agents:
                lines = (
                    f"Started by {_starter(job, step, run)}.",
                    f"Reads {quote(run.reads)}." if run.reads else "Is handed no stranger's text.",
                    f"Can {_ability(run).phrase}.",
                    f"Runs with {holdings(job) or 'no secret and no known write access'}.",
                )
                yield Note(run.span, f"{run.agent} in CI", lines)


def _judge(pipeline: Pipeline, job: Job, step: Step, run: AgentRun) -> Iterator[Finding | Reach]:
    ability = _ability(run)
    steered = _steered(job, step, run, ability)
    findings = [steered] if steered else []
    findings += [
        _lapse(job, step, lapse)
        for lapse in run.lapses
        if not (steered and ability.tool and ability.tool.span == lapse.span)
    ]
    for old in run.outdated:
        message = f"{quote(old.written)} {old.outcome}."
        yield finding("CI023", old.span, message).given(strangers=_is_open(job, step, run))
    yield from findings
    yield Reach(
        run.agent,
        pipeline.project,
        Area.CI,
        max((weighed(found).severity for found in findings), default=min(Severity)),
        f"in job {quote(job.name)}, started by {_starter(job, step, run)}, can {ability.phrase}",
        run.span,
    )


def _is_open(job: Job, step: Step, run: AgentRun) -> bool:
    return bool(step.audience.open_event) and not run.checks_actor and not job.needs_approval


def _starter(job: Job, step: Step, run: AgentRun) -> str:
    if _is_open(job, step, run):
        return f"anyone, through {quote(step.audience.open_event)}"
    return "members" if step.audience.events else "its pipeline"


def _steered(job: Job, step: Step, run: AgentRun, ability: _Ability) -> Finding | None:
    is_open = _is_open(job, step, run)
    if not is_open and not run.reads:
        return None
    writes = [scope for scope in strong_writes(job) if scope != "id-token"]
    text = quote(run.reads) if run.reads else "what they wrote"
    cause = (
        f"Anyone can start {run.agent} through {quote(step.audience.open_event)} "
        f"and have it read {text}"
        if is_open
        else f"{run.agent} reads {text}, which a stranger may have written"
    )
    tool, held = ability.tool, holdings(job)
    by = f"With {quote(tool.written)} it" if tool and tool.written else "It"
    outcome = f"{by} can {ability.phrase}{held and ', with '}{held}."
    if not tool:
        outcome = f"This file gives it no dangerous tool{held and ', but it runs with '}{held}."
    gate = run.opened_by
    return finding(
        "CI021",
        tool.span if tool else gate.entry_span if gate else run.span,
        f"{cause}. {outcome}",
        Fix("Let only people with write access start it", (Remove(gate.span, with_holder=True),))
        if gate and not run.reads and not run.lapses
        else None,
        related=[Related(gate.entry_span, "Anyone is let in here")] if gate and tool else [],
    ).given(
        ability.harm.name.lower(),
        gated=not is_open,
        can_write=writes,
        privileged=is_open and (writes or _has_other_secrets(job)),
    )


def _has_other_secrets(job: Job) -> bool:
    return any(not re.search(table("agents")["model_keys"], name) for name in job.secrets)


def _ability(run: AgentRun) -> _Ability:
    can_write = any(tool.power is ToolPower.WRITE for tool in run.tools)
    abilities = (_of_tool(run, tool, can_write) for tool in run.tools)
    return max((_NOTHING, *abilities), key=lambda ability: ability.harm)


def _of_tool(run: AgentRun, tool: Tool, can_write: bool) -> _Ability:
    if tool.power is ToolPower.WEB and tool.pattern == "*":
        return _Ability(_Harm.LIMITED_TOOLS, "send what it reads to any address", tool)
    if tool.power is not ToolPower.SHELL:
        return _NOTHING
    if tool.pattern == "*":
        return _Ability(_Harm.FULL_CONTROL, "run any command", tool)
    if re.match(table("agents")["posting"], tool.pattern):
        exposed = _Ability(_Harm.LIMITED_TOOLS, "post its environment's secrets in public", tool)
        return _NOTHING if run.hides_secrets else exposed
    abilities = [_NOTHING]
    for effect in worst_case(tool.pattern):
        if effect.action in _HARMS:
            harm, deed = _HARMS[effect.action]
            abilities.append(_Ability(harm, f"{deed}, as in {quote(effect.command)}", tool))
        elif effect.action is Action.INSTALL and effect.command != tool.pattern.removesuffix(" *"):
            phrase = "install any package and run its code"
            abilities.append(_Ability(_Harm.FULL_CONTROL, phrase, tool))
        elif effect.action is Action.LOG_SECRET and Trait.ENVIRONMENT in effect.traits:
            abilities.append(_Ability(_Harm.LIMITED_TOOLS, "read its environment's secrets", tool))
        elif effect.action in _RUNS_PROJECT and can_write:
            abilities.append(_Ability(_Harm.LIMITED_TOOLS, "edit a script and then run it", tool))
    return max(abilities, key=lambda ability: ability.harm)


def _lapse(job: Job, step: Step, lapse: Lapse) -> Finding:
    meets_strangers = step.audience.with_forks - {"pull_request"}
    at_stake = meets_strangers or job.writes or _has_other_secrets(job)
    fix = None
    if lapse.safe_value is not None:
        title = f"Set it to {str(lapse.safe_value).lower()}"
        fix = Fix(title, (SetValue(lapse.span, lapse.safe_value),))
    message = f"{quote(lapse.written)} {lapse.outcome}."
    return finding("CI022", lapse.span, message, fix).given(
        lapse.circumstance, holds_nothing=not at_stake
    )
