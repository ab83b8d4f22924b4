"""What a project that invites contributors has committed is far more often meant than not."""

from collections.abc import Iterator

from yamtam.checks.registry import join
from yamtam.model.finding import Finding, Severity
from yamtam.model.habits import Habit
from yamtam.model.project import Project
from yamtam.model.rules import finding

_LICENCES = ("LICENSE", "LICENSE.md", "LICENSE.txt", "LICENSE-MIT", "LICENCE", "COPYING")
_INVITATIONS = (
    "CONTRIBUTING.md",
    "CONTRIBUTING.rst",
    ".github/CONTRIBUTING.md",
    ".github/FUNDING.yml",
    ".github/ISSUE_TEMPLATE",
    ".github/ISSUE_TEMPLATE.md",
)
_OFTEN_MEANT = "In an open-source project's own scripts this is usually deliberate."


def is_open_source(project: Project) -> bool:
    return any(map(project.exists, _LICENCES)) and any(map(project.exists, _INVITATIONS))


@join
def public_habits(project: Project) -> Iterator[Finding]:
    habits = project.facts(Habit)
    for path, (rule, span, message, fixes) in habits if habits and is_open_source(project) else ():
        if project.is_tracked(path):
            message = f"{message} {_OFTEN_MEANT}"
            yield finding(rule, span, message, *fixes, severity=Severity.LOW, file=path)
