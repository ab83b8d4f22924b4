"""What each agent can reach in each project, and what runs by itself."""

from collections import defaultdict
from typing import NamedTuple

from yamtam.analysis.audit import Audit
from yamtam.checks.joins.approved_servers import effective_reach
from yamtam.checks.joins.approved_tasks import task_reach
from yamtam.checks.joins.named_policies import named_reach
from yamtam.model.facts import Area, Autorun, Reach
from yamtam.model.finding import Severity
from yamtam.model.project import Project


class AreaReach(NamedTuple):
    area: Area
    level: Severity | None
    """The worst that happens without a prompt. None if everything found here asks first."""
    entries: tuple[tuple[str, Reach], ...]
    """Each with its file, worst first."""


class AgentReach(NamedTuple):
    project: str
    agent: str
    areas: tuple[AreaReach, ...]
    """One for every area."""

    @property
    def level(self) -> Severity | None:
        return max((area.level for area in self.areas if area.level is not None), default=None)


class BlastRadius(NamedTuple):
    agents: tuple[AgentReach, ...]
    autoruns: tuple[tuple[str, Autorun], ...]
    """Each with its file. Those that need only the folder to be opened come first."""


def blast_radius(audit: Audit, merged: Project | None = None) -> BlastRadius:
    """Of the project alone, unless it is given `merged` with other layers."""
    by_agent: dict[tuple[str, str], list[tuple[str, Reach]]] = defaultdict(list)
    project, mask = merged or audit.project, audit.secrets.mask
    reaches = (*effective_reach(project), *task_reach(project), *named_reach(project))
    for file, reach in dict.fromkeys(reaches):
        shown = reach._replace(detail=mask.text(reach.detail))
        by_agent[reach.project, reach.agent].append((file, shown))
    agents = (
        AgentReach(folder, agent, tuple(_area(area, entries) for area in Area))
        for (folder, agent), entries in sorted(by_agent.items())
    )
    runs = ((file, mask.within(run)) for file, run in project.facts(Autorun))
    autoruns = sorted(dict.fromkeys(runs), key=lambda run: not run[1].on_open)
    return BlastRadius(tuple(agents), tuple(autoruns))


def _area(area: Area, entries: list[tuple[str, Reach]]) -> AreaReach:
    own = sorted(
        (entry for entry in entries if entry[1].area is area),
        key=lambda entry: (not entry[1].unprompted, -entry[1].level, entry[0], entry[1].span),
    )
    level = max((reach.level for _, reach in own if reach.unprompted), default=None)
    return AreaReach(area, level, tuple(own))
