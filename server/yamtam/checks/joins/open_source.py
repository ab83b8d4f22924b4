"""Tells which scripts are an open-source project's own, and run only when a person starts them."""

from collections.abc import Iterator

from yamtam import knowledge
from yamtam.checks.joins.following import follow
from yamtam.checks.registry import join
from yamtam.model.finding import Finding
from yamtam.model.hook_facts import Launch
from yamtam.model.permissions import Layer
from yamtam.model.project import Project
from yamtam.model.weighing import depends_on


@join
def public_habits(project: Project) -> Iterator[Finding]:
    """Adds `open_source`. Anyone can add a licence, so it excuses nothing that an agent runs."""
    signs = knowledge.load("projects")["open_source"].values()
    if not all(any(map(project.exists, paths)) for paths in signs):
        return
    habits = [pair for pair in project.facts(Finding) if depends_on(pair[1].rule, "open_source")]
    unasked = set(_run_unasked(project)) if habits else set()
    for path, found in habits:
        if path not in unasked and project.is_tracked(path):
            yield found.given("open_source")


def _run_unasked(project: Project) -> Iterator[str]:
    """The files of the scripts and tasks that a hook starts, or that an agent may run unasked."""
    starts = [(run, one.folder, at) for at, one in project.facts(Launch) for run in one.effects]
    for _, layer in project.facts(Layer):
        starts += [(run, layer.policy.project, "") for grant in layer.grants for run in grant.runs]
    for start in starts:
        yield from (reached.file for reached in follow(project, *start))
