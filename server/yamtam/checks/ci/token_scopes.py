"""What the job's token may do, beside what its steps need."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from yamtam.checks.ci.fork_code import meets_strangers_work
from yamtam.checks.ci.token_needs import READ_ONLY, needs
from yamtam.checks.registry import check
from yamtam.model.ci import Job, Workflow
from yamtam.model.finding import Finding, Fix
from yamtam.model.rules import finding
from yamtam.syntax.changes import Change, Put, SetValue
from yamtam.syntax.tree import Node
from yamtam.text.display import listed, quote


@check(Workflow)
def missing_permissions(workflow: Workflow) -> Iterator[Finding]:
    """Finds jobs with no `permissions`. One that is only ever called has its caller's."""
    jobs = [job for job in workflow.jobs if not job.permissions]
    if not jobs or not workflow.triggers.keys() - {"workflow_call"}:
        return
    is_whole = len(jobs) == len(workflow.jobs)
    names = listed([quote(job.name) for job in jobs[:3]])
    subject = "This workflow sets no" if is_whole else f"Neither the workflow nor {names} sets"
    exposed = (job for job in jobs if job.audience.open_event and meets_strangers_work(job))
    event = next((job.audience.open_event for job in exposed), "")
    exposure = f", while it handles what anyone supplies through {quote(event)}" if event else ""
    yield finding(
        "CI007",
        (workflow.root["jobs"] if is_whole else jobs[0].node).key_span,
        f"{subject} `permissions`, so the token may have write access to everything{exposure}.",
        _least_privilege(jobs, Put(None, ("permissions",), READ_ONLY, "jobs")),
    ).given(no_strangers_work=not event)


@check(Workflow)
def broad_permissions(workflow: Workflow) -> Iterator[Finding]:
    shared = workflow.root["permissions"]
    heirs = [job for job in workflow.jobs if job.permissions is shared]
    if shared.text == "write-all":
        yield _write_all(shared, heirs, _least_privilege(heirs, SetValue(shared.span, READ_ONLY)))
    elif len(workflow.jobs) > 1:
        is_open = any(job.audience.open_event for job in heirs)
        for scope, level in shared.entries.items():
            if level.text == "write":
                message = f"Every job inherits {quote(f'{scope}: write')}, needed or not."
                yield finding("CI014", level.entry_span, message).given(
                    "one_scope", strangers=is_open
                )
    for job in workflow.jobs:
        own = job.permissions
        if own is not shared and own.text == "write-all":
            needed = needs(job)
            fix = Fix(_title([needed]), (SetValue(own.span, needed),)) if needed else None
            yield _write_all(own, [job], fix)


@check(Workflow)
def unscoped_app_token(workflow: Workflow) -> Iterator[Finding]:
    if "create-github-app-token" not in workflow.text:
        return
    for step in (step for job in workflow.jobs for step in job.steps):
        is_scoped = any(name.startswith("permission-") for name in step.inputs)
        if step.action == "actions/create-github-app-token" and not is_scoped:
            message = "With no `permission-…` input, this token can do all that the app can."
            yield finding("CI020", step.span, message)


def _write_all(node: Node, jobs: Sequence[Job], fix: Fix | None) -> Finding:
    is_open = any(job.audience.open_event for job in jobs)
    return finding(
        "CI014",
        node.entry_span,
        "`write-all` lets every step push code, publish releases and packages, and change issues"
        + (", in a run that anyone can start." if is_open else "."),
        fix,
    ).given(strangers=is_open)


def _least_privilege(jobs: Sequence[Job], read_only_default: Change) -> Fix | None:
    """A fix that grants each job what it needs. None unless the needs of all are known."""
    known = list(takewhile(bool, (needs(job) or {} for job in jobs)))
    if len(known) < len(jobs):
        return None
    grants = (
        Put(job.node.span, ("permissions",), needed, "steps")
        for job, needed in zip(jobs, known, strict=True)
        if needed != READ_ONLY
    )
    return Fix(_title(known), (read_only_default, *grants))


def _title(scopes: Sequence[Mapping[str, str]]) -> str:
    writes = sorted({scope for one in scopes for scope, level in one.items() if level == "write"})
    return f"Limit the token to writing {listed(writes)}" if writes else "Make the token read-only"
