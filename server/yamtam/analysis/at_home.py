"""What changes about a finding when its file is the user's or the administrator's."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from yamtam import knowledge
from yamtam.model.facts import Reach
from yamtam.model.finding import Finding
from yamtam.model.weighing import weighed

IGNORED_HERE = "ignored_here"


def findings_at_home(findings: Iterable[Finding]) -> Iterator[Finding]:
    return (obeyed(found) for found in findings if found.rule not in _table()["project_rules"])


def obeyed(found: Finding) -> Finding:
    """The finding as it holds outside a project, where agents obey what they else ignore."""
    moved = found._replace(message=reworded(found.message))
    if IGNORED_HERE not in found.circumstances:
        return moved
    return weighed(moved._replace(circumstances=found.circumstances - {IGNORED_HERE}))


def reach_at_home(reach: Reach, findings: Iterable[Finding]) -> Reach:
    """`findings` are those of its file, as they were judged for a project."""
    ignored = (f for f in findings if f.span == reach.span and IGNORED_HERE in f.circumstances)
    levels = (found.severity for found in findings_at_home(ignored))
    detail = reworded(f"{reach.detail}.").removesuffix(".")
    return reach._replace(level=max(levels, default=reach.level), detail=detail)


def reworded(text: str) -> str:
    for in_a_project, at_home in _table()["reworded"].items():
        text = re.sub(in_a_project, at_home, text)
    return text


def _table() -> dict[str, Any]:
    table: dict[str, Any] = knowledge.load("setup")["home"]
    return table
