"""Records what agents are able to do at one moment, to tell later what they have gained."""

from collections.abc import Iterable
from typing import NamedTuple

from yamtam.analysis.audit import Audit
from yamtam.analysis.comparison import not_in
from yamtam.checks.joins.layers import layered_reach
from yamtam.model.facts import Autorun, Reach
from yamtam.model.files import is_agent_file
from yamtam.model.finding import Finding, Severity
from yamtam.model.project import Project
from yamtam.model.rules import rule_of
from yamtam.text.display import quote


class Powers(NamedTuple):
    findings: list[Finding]
    abilities: list[Finding]
    """What runs by itself, and reach that needs no prompt. These have no rule."""

    @classmethod
    def of(cls, audit: Audit) -> "Powers":
        return cls._made_of(audit, audit.facts(Autorun), audit.facts(Reach))

    @classmethod
    def in_effect(cls, merged: Project, machine: Audit) -> "Powers":
        """With all layers counted. The findings are those of the machine's own files."""
        return cls._made_of(machine, merged.facts(Autorun), layered_reach(merged))

    @classmethod
    def _made_of(
        cls,
        audit: Audit,
        autoruns: Iterable[tuple[str, Autorun]],
        reached: Iterable[tuple[str, Reach]],
    ) -> "Powers":
        findings = [found for found in audit.findings() if found.severity >= Severity.MEDIUM]
        runs = [
            Finding("", run.span, f"{quote(run.command)} runs {run.when}.", Severity.LOW, file=file)
            for file, run in autoruns
        ]
        reaches = [
            Finding("", reach.span, f"{reach.agent}: {reach.detail}.", reach.level, file=file)
            for file, reach in reached
            if reach.unprompted and reach.level >= Severity.MEDIUM
        ]
        return cls(findings, runs + reaches)

    def gained_since(self, before: "Powers") -> list[Finding]:
        """What agents can do now and could not before, worst first.

        An ability is left out where a finding in its file says more.
        """
        with_agents = {ability.file for ability in self.abilities}
        findings = [
            found
            for found in not_in(self.findings, before.findings)
            if not rule_of(found).leak and _concerns_an_agent(found, with_agents)
        ]
        told = {found.file for found in findings}
        return findings + [
            a for a in not_in(self.abilities, before.abilities) if a.file not in told
        ]


def _concerns_an_agent(found: Finding, with_agents: set[str]) -> bool:
    files = (found.file, *(other.file for other in found.related if other.file))
    return any(file in with_agents or is_agent_file(file) for file in files)
