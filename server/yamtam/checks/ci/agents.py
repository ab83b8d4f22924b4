"""Agents in CI: who starts them, what text they read, what they may do and what they hold."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from yamtam.checks.ci.stakes import holdings, strong_writes
from yamtam.checks.registry import check, describes
from yamtam.effects.patterns import worst_case
from yamtam.model.ci import AgentRun, Job, Lapse, Pipeline, Power, Step, Tool, table
from yamtam.model.effects import Action
from yamtam.model.facts import Area, Reach
from yamtam.model.finding import Finding, Fix, Note, Related, Severity
from yamtam.model.rules import finding
from yamtam.syntax.changes import Remove, SetValue
from yamtam.text.display import quote

_HARMS = {
    Action.RUN_ANY_CODE: (Severity.HIGH, "run any code"),
    Action.UPLOAD: (Severity.MEDIUM, "send data out"),
    Action.PUSH: (Severity.MEDIUM, "push"),
    Action.REWRITE_HISTORY: (Severity.MEDIUM, "push"),
    Action.MERGE: (Severity.HIGH, "merge"),
    Action.PUBLISH: (Severity.HIGH, "publish"),
    Action.DEPLOY: (Severity.HIGH, "deploy"),
    Action.DESTROY_RESOURCE: (Severity.MEDIUM, "delete resources"),
}
_RUNS_PROJECT = (Action.RUN_TASK, Action.RUN_FILE)
_MODEL_KEY = r"anthropic|claude|openai|codex|gemini|google_api|cursor|copilot|openrouter"


class _Ability(NamedTuple):
    """The worst that a tool lets a misled agent do."""

    level: Severity
    phrase: str
    tool: Tool | None = None


_NOTHING = _Ability(Severity.LOW, "use no tool that is known to be dangerous")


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
        if not (steered and steered.severity >= Severity.MEDIUM and steered.span == lapse.span)
    ]
    for old in run.outdated:
        severity = Severity.HIGH if _is_open(job, step, run) else Severity.MEDIUM
        yield finding("CI023", old.span, f"{quote(old.written)} {old.outcome}.", severity=severity)
    yield from findings
    yield Reach(
        run.agent,
        pipeline.project,
        Area.CI,
        max((found.severity for found in findings), default=Severity.INFO),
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
    severity = _open_severity(job, run, ability) if is_open else Severity.LOW
    if not is_open and ability.level >= Severity.HIGH:
        severity = Severity.MEDIUM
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
        severity=severity,
        related=[Related(gate.entry_span, "Anyone is let in here")] if gate and tool else [],
    )


def _open_severity(job: Job, run: AgentRun, ability: _Ability) -> Severity:
    writes = [scope for scope in strong_writes(job) if scope != "id-token"]
    if ability.level >= Severity.HIGH:
        return Severity.CRITICAL if writes or _has_other_secrets(job) else Severity.HIGH
    if writes:
        return Severity.HIGH if ability.level >= Severity.MEDIUM else Severity.MEDIUM
    return ability.level


def _has_other_secrets(job: Job) -> bool:
    return any(not re.search(_MODEL_KEY, name) for name in job.secrets)


def _ability(run: AgentRun) -> _Ability:
    can_write = any(tool.power is Power.WRITE for tool in run.tools)
    abilities = (_of_tool(run, tool, can_write) for tool in run.tools)
    return max((_NOTHING, *abilities), key=lambda ability: ability.level)


def _of_tool(run: AgentRun, tool: Tool, can_write: bool) -> _Ability:
    if tool.power is Power.WEB and tool.pattern == "*":
        return _Ability(Severity.MEDIUM, "send what it reads to any address", tool)
    if tool.power is not Power.SHELL:
        return _NOTHING
    if tool.pattern == "*":
        return _Ability(Severity.HIGH, "run any command", tool)
    if re.match(table("agents")["posting"], tool.pattern):
        exposed = _Ability(Severity.MEDIUM, "post its environment's secrets in public", tool)
        return _NOTHING if run.hides_secrets else exposed
    abilities = [_NOTHING]
    for effect in worst_case(tool.pattern):
        if effect.action in _HARMS:
            level, harm = _HARMS[effect.action]
            abilities.append(_Ability(level, f"{harm}, as in {quote(effect.command)}", tool))
        elif effect.action is Action.INSTALL and effect.command != tool.pattern.removesuffix(" *"):
            abilities.append(_Ability(Severity.HIGH, "install any package and run its code", tool))
        elif effect.action is Action.LOG_SECRET and "environment" in effect.traits:
            abilities.append(_Ability(Severity.MEDIUM, "read its environment's secrets", tool))
        elif effect.action in _RUNS_PROJECT and can_write:
            abilities.append(_Ability(Severity.MEDIUM, "edit a script and then run it", tool))
    return max(abilities, key=lambda ability: ability.level)


def _lapse(job: Job, step: Step, lapse: Lapse) -> Finding:
    severity = lapse.severity
    if severity is None:
        meets_strangers = step.audience.with_forks - {"pull_request"}
        at_stake = meets_strangers or job.writes or _has_other_secrets(job)
        severity = Severity.MEDIUM if at_stake else Severity.LOW
    fix = None
    if lapse.safe_value is not None:
        title = f"Set it to {str(lapse.safe_value).lower()}"
        fix = Fix(title, (SetValue(lapse.span, lapse.safe_value),))
    message = f"{quote(lapse.written)} {lapse.outcome}."
    return finding("CI022", lapse.span, message, fix, severity=severity)
