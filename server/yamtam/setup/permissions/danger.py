"""Whether a grant is one that the audit warns about."""

from collections.abc import Iterator

from yamtam.checks.joins.following import follow
from yamtam.checks.permissions.powers import assess
from yamtam.checks.permissions.verdicts import power_of, standing
from yamtam.model.finding import Severity
from yamtam.model.permissions import Decision, Grant, Permission, Power, Target
from yamtam.model.precedence import Rulebook
from yamtam.model.project import Project
from yamtam.text.span import Span

UNRESTRICTED = Rulebook(())


def danger(
    target: Target, project: Project, folder: str = "", stricter: Rulebook = UNRESTRICTED
) -> str:
    """The worst that it approves, to complete "The agent can ...". Empty if it is harmless."""
    powers = _powers(target, project, folder, stricter)
    worst = max(powers, key=lambda power: power.severity, default=None)
    return worst.deed if worst and worst.severity >= Severity.MEDIUM else ""


def _powers(target: Target, project: Project, folder: str, stricter: Rulebook) -> Iterator[Power]:
    rule = Permission(Decision.ALLOW, target, "", Span(0, 0), Decision.ALLOW)
    grant = Grant(rule, *assess(target))
    yield from standing(grant, stricter)
    for run in grant.runs:
        reached = follow(project, run, folder)
        yield from filter(None, (power_of(found.effect, in_script=True) for found in reached))
