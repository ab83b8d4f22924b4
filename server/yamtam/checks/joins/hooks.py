"""Follows hooks and other automatic commands into the scripts that they run."""

from collections.abc import Iterator

from yamtam.checks.registry import join
from yamtam.model.finding import Finding
from yamtam.model.hook_facts import Launch
from yamtam.model.project import Project


@join
def automatic_commands(project: Project) -> Iterator[Finding]:
    if not (launches := project.facts(Launch)):
        return
    # Most workspaces have none, and should not pay for these imports.
    from yamtam.checks.hooks.runs import actions, guards, parts, worms

    runs = [parts.run_of(project, file, launch) for file, launch in launches]
    for run in runs:
        yield from actions.action_findings(project, run)
    yield from parts.unread_findings(runs)
    yield from parts.script_findings(runs)
    yield from guards.guard_findings(runs)
    yield from worms.worm_findings(launches)
