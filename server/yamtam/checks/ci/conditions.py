"""Conditions that look like a gate and are none."""

import re
from collections.abc import Iterator

from yamtam.checks.ci.stakes import credentials, strong_writes
from yamtam.checks.registry import check
from yamtam.model.ci import Job, Workflow
from yamtam.model.finding import Finding, Fix
from yamtam.model.rules import finding
from yamtam.syntax.changes import Rewrite, SetValue
from yamtam.syntax.expressions import (
    Constant,
    Context,
    Expression,
    Operation,
    condition_code,
    embedded,
    parse,
)
from yamtam.syntax.tree import Node
from yamtam.text.display import quote

_ACTORS = ("github.actor", "github.triggering_actor", "github.event.sender.login")
_AUTHOR = "github.event.pull_request.user.login"
_WITHOUT_AN_AUTHOR = {"workflow_run", "push", "issue_comment"}
"""Events whose payload has no `pull_request`, so that a test of its author never holds."""
_SPOOFABLE_EVENTS = ("pull_request_target", "workflow_run", "pull_request")


@check(Workflow)
def conditions(workflow: Workflow) -> Iterator[Finding]:
    for job in workflow.jobs:
        for holder in (job.node, *(step.node for step in job.steps)):
            condition = holder.entries.get("if")
            # `{%` is a project template's syntax, which is gone before GitHub reads the file.
            if condition is None or "{%" in condition.text:
                continue
            code = condition_code(condition.text)
            if code is None:
                yield _always_true(condition)
            elif "bot" in code:
                yield from _spoofable(workflow, job, condition, code)
            elif "actor" in code and job.audience.with_forks:
                yield from _part_of_a_name(condition, code)


def _always_true(condition: Node) -> Finding:
    code = condition.text
    for part in reversed(embedded(code)):
        inner = f"({part.code})" if isinstance(parse(part.code), Operation) else part.code
        quoted = code[part.span.start - 1 : part.span.start] == code[part.span.end :][:1] == "'"
        code = code[: part.span.start - quoted] + inner + code[part.span.end + quoted :]
    whole = "${{ " + " ".join(code.split()) + " }}"
    fix = Fix("Make it one expression", (SetValue(condition.span, whole),))
    message = "Text outside `${{ }}` makes this condition a string, so it is always true."
    return finding("CI017", condition.span, message, fix if parse(code) else None)


def _spoofable(workflow: Workflow, job: Job, condition: Node, code: str) -> Iterator[Finding]:
    event = next((event for event in _SPOOFABLE_EVENTS if event in workflow.triggers), None)
    expression = parse(code)
    if not event or not expression or _AUTHOR in code or re.search("head[._]repo", code):
        return
    holds = not job.permissions or strong_writes(job) or credentials(job.secrets)
    at_stake = holds or re.search("(?i)approve|merge", job.node.span.of(workflow.text))
    for actor, bot in _trusted_bots(expression):
        span = condition.snippet.locate(actor.span.shifted(condition.text.index(code)))
        fix = Fix("Test the pull request's author instead", (Rewrite(span, _AUTHOR),))
        yield finding(
            "CI016",
            span,
            f"{quote(actor.path)} is whoever acted last, not the author. A stranger can get "
            f"{quote(bot)} to update their pull request, and then passes this check.",
            None if workflow.triggers.keys() & _WITHOUT_AN_AUTHOR else fix,
        ).given(fork_has_no_secrets=event == "pull_request", little_at_stake=not at_stake)


def _part_of_a_name(condition: Node, code: str) -> Iterator[Finding]:
    expression = parse(code)
    for test in _admitting_tests(expression) if expression else ():
        match test:
            case Operation("contains", (Constant(str(names)), Context(path))) if path in _ACTORS:
                message = (
                    f"`contains` searches {quote(names)} as one string, so anyone whose login is "
                    "a part of it passes. Give the names as a list, through `fromJSON`."
                )
                yield finding("CI016", condition.span, message).given("needs_login")


def _admitting_tests(expression: Expression) -> Iterator[Operation]:
    """Tests that let someone in. One that keeps someone out gives nothing to an impostor."""
    match expression:
        case Operation("&&" | "||", operands):
            for operand in operands:
                yield from _admitting_tests(operand)
        case Operation("==" | "contains" | "startswith" | "endswith"):
            yield expression


def _trusted_bots(expression: Expression) -> Iterator[tuple[Context, str]]:
    for _, operands in _admitting_tests(expression):
        actors = [one for one in operands if isinstance(one, Context) and one.path in _ACTORS]
        names = (one.arguments if isinstance(one, Operation) else [one] for one in operands)
        bots = [str(n.value) for some in names for n in some if isinstance(n, Constant)]
        if actors and bots and ("[bot]" in bots[0] or "dependabot" in bots[0]):
            yield actors[0], bots[0]
