"""Steps written in JavaScript or Python, which the shell rules cannot read."""

import re
from collections.abc import Iterator

from yamtam.checks.ci.stakes import takeover
from yamtam.checks.registry import check
from yamtam.effects.inline import printed_variables, variables_in
from yamtam.model.ci import NO_FIELD, Author, Job, Step, Workflow, table
from yamtam.model.finding import Finding
from yamtam.model.rules import finding
from yamtam.text.display import quote
from yamtam.text.span import Span

_EVALUATES = r"(?<!\w)(?:eval|new Function|execSync|os\.system|exec(?=\(.(?:ba)?sh -c))\(.{1,400}"


@check(Workflow)
def inline_programs(workflow: Workflow) -> Iterator[Finding]:
    for job in workflow.jobs:
        for step in job.steps:
            if step.code.language in ("javascript", "python"):
                yield from _evaluated(job, step)
                yield from _printed(step) if step.secrets else ()


def _variables(step: Step, call: str) -> list[str]:
    return [name for name in variables_in(call) if name in step.env]


def _evaluated(job: Job, step: Step) -> Iterator[Finding]:
    for call in re.finditer(_EVALUATES, step.code.node.text):
        values = (step.env[name].value for name in _variables(step, call[0]))
        sources = [value.source for value in values if value.author is Author.STRANGER]
        if step.audience.with_forks and "${{" not in call[0]:
            sources += re.findall(table("contexts")["payload_text"], call[0])
        if sources:
            message = f"This runs {quote(sources[0])} as code, so whoever writes it runs code here."
            span = step.code.locate(Span(*call.span()))
            yield finding("CI011", span, message).given(*takeover(job, step))


def _printed(step: Step) -> Iterator[Finding]:
    pasted = [hole.expression for hole in step.code.holes if hole.value.secrets]
    for call, variables in printed_variables(step.code.node.text):
        names = [name for name in variables if step.env.get(name, NO_FIELD).value.secrets]
        names += [expression for expression in pasted if expression in call[0]]
        if names:
            message = f"This prints {quote(names[0])}, and masking hides only an exact match."
            span = step.code.locate(Span(*call.span()))
            yield finding("CI004", span, message).given("masked")
