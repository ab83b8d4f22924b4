"""What a project that invites contributors has committed is far more often meant than not."""

from collections.abc import Iterator

from yamtam import knowledge
from yamtam.checks.registry import join
from yamtam.model.finding import Finding, Severity
from yamtam.model.habits import Habit
from yamtam.model.project import Project
from yamtam.model.rules import finding

_OFTEN_MEANT = "In an open-source project's own scripts this is usually deliberate."


def is_open_source(project: Project) -> bool:
    signs = knowledge.load("projects")["open_source"].values()
    return all(any(map(project.exists, paths)) for paths in signs)


@join
def public_habits(project: Project) -> Iterator[Finding]:
    habits = project.facts(Habit)
    for path, (rule, span, message, fixes) in habits if habits and is_open_source(project) else ():
        if project.is_tracked(path):
            message = f"{message} {_OFTEN_MEANT}"
            yield finding(rule, span, message, *fixes, severity=Severity.LOW, file=path)
