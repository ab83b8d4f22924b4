"""The page's blast radius: a picture for each agent, traced to files and lines."""

from collections.abc import Iterator, Mapping, Sequence

from yamtam.analysis.blast_radius import AgentReach, AreaReach, blast_radius
from yamtam.model.facts import Autorun
from yamtam.report.blast_radius import AUTORUN_TITLES, UNKNOWN_TITLE, gaps_in_map
from yamtam.report.elements import Markup, element, prose
from yamtam.report.located import Locator
from yamtam.report.page.findings import badge
from yamtam.report.page.pictures import reach_picture
from yamtam.report.report import Report
from yamtam.workspace.effective import Effective

_MOST_AGENTS_OPEN = 3
_LEGEND = "The further a wedge reaches, the more the agent can do there without asking."


def reach_section(report: Report) -> Markup:
    radius, locator = blast_radius(report.workspace.audit), report.locator
    agents = sorted(radius.agents, key=lambda agent: 1 if agent.level is None else -agent.level)
    cards = [_agent(agent, locator) for agent in agents]
    gaps = gaps_in_map(Effective(report.workspace))
    content = [_unknown(gaps)] if gaps else []
    if cards or not gaps:
        content += [
            element("p", "muted", _LEGEND if cards else "No agent's permissions are set here."),
            element("div", "agents", cards[:_MOST_AGENTS_OPEN]),
        ]
    if rest := cards[_MOST_AGENTS_OPEN:]:
        more = element("summary", "", f"{len(rest):,} more")
        content.append(element("details", "more", more, element("div", "agents", rest)))
    for title, on_open in AUTORUN_TITLES.items():
        if runs := [entry for entry in radius.autoruns if entry[1].on_open == on_open]:
            content.append(_autoruns(title, runs, locator))
    return element("section", "", element("h2", "", "Blast radius"), content, id="reach")


def _unknown(gaps: Mapping[str, str]) -> Markup:
    rows = (
        element("li", "", element("code", "place", file), " ", prose(why))
        for file, why in gaps.items()
    )
    return element("div", "card caution", element("h3", "", UNKNOWN_TITLE), element("ul", "", rows))


def _agent(agent: AgentReach, locator: Locator) -> Markup:
    project = element("code", "place", agent.project) if agent.project else ""
    heading = element("div", "title", element("h3", "", agent.agent), project)
    areas = (_area(area, locator) for area in agent.areas if area.entries)
    return element("div", "card agent", reach_picture(agent), element("div", "", heading, areas))


def _area(area: AreaReach, locator: Locator) -> Markup:
    gist = element("span", "gist muted", prose(area.entries[0][1].detail))
    heading = element("summary", "", element("b", "", area.area), badge(area.level, "asks"), gist)
    return element("details", "", heading, element("ul", "", _entries(area, locator)))


def _entries(area: AreaReach, locator: Locator) -> Iterator[Markup]:
    for file, reach in area.entries:
        place = element("code", "place", str(locator.place(file, reach.span)))
        level = badge(reach.level if reach.unprompted else None, "asks")
        yield element("li", "", level, prose(reach.detail), " ", place)


def _autoruns(title: str, runs: Sequence[tuple[str, Autorun]], locator: Locator) -> Markup:
    rows = (
        element(
            "li",
            "",
            element("code", "", " ".join(run.command.split())),
            f" {', '.join(filter(None, [run.agent, run.when]))} ",
            element("code", "place", str(locator.place(file, run.span))),
        )
        for file, run in runs
    )
    heading = element("summary", "", f"{title} ({len(runs):,})")
    return element("details", "card", heading, element("ul", "", rows))
