"""The audit of the machine's own layers, for a terminal and as JSON."""

from collections.abc import Iterator
from typing import Any

from yamtam.analysis.at_home import reworded
from yamtam.model import agents
from yamtam.report.audit_json import report_json
from yamtam.report.report import Report
from yamtam.workspace.layers import UnreadLayer
from yamtam.workspace.machine import Machine


def machine_json(report: Report, machine: Machine) -> dict[str, Any]:
    data = report_json(report)
    for row in data["findings"]:
        file = machine.files.get(row["file"])
        row |= {"layer": file and file.label, "fix": reworded(row["fix"])}
    return data | {
        "files": [{"file": real, "layer": file.label} for real, file in machine.files.items()],
        "out_of_sight": [
            {"agent": title, **source_json(source)}
            for title, sources in _out_of_sight(machine)
            for source in sources
        ],
    }


def source_json(source: UnreadLayer) -> dict[str, str]:
    return {"layer": source.layer, "source": source.what}


def out_of_sight_lines(machine: Machine) -> Iterator[str]:
    for title, sources in _out_of_sight(machine):
        yield f"{title}: {cannot_be_read(sources)}"


def cannot_be_read(sources: list[UnreadLayer]) -> str:
    return f"yamtam cannot read {'; '.join(source.what for source in sources)}."


def _out_of_sight(machine: Machine) -> Iterator[tuple[str, list[UnreadLayer]]]:
    """Of the agents that are in use here."""
    for agent, layers in machine.layers.items():
        if layers.files and layers.out_of_sight:
            yield agents.titles()[agent], layers.out_of_sight
