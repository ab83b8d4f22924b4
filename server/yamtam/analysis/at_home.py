"""What changes about a finding when its file is the user's or the administrator's."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from yamtam import knowledge
from yamtam.analysis.results import FileResult
from yamtam.checks.permissions.grants import judged
from yamtam.model.facts import Autorun, Reach
from yamtam.model.finding import Finding
from yamtam.model.permissions import DormantPolicy, Policy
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


def awakened(result: FileResult, file: str, shift: int | None) -> FileResult:
    """The result for a policy file that applies by its place, and need not be named.

    `shift` is added to its ranks. With None, its rules take nothing from other files' grants.
    """
    policies = (fact.policy for fact in result.facts if type(fact) is DormantPolicy)
    items = [item for one in policies for item in judged(_ranked(one, file, shift))]
    found = (weighed(item._replace(file=file)) for item in items if type(item) is Finding)
    facts = (item for item in (*result.facts, *items) if type(item) not in (Finding, DormantPolicy))
    return result._replace(findings=(*result.findings, *found), facts=tuple(facts))


def _ranked(policy: Policy, file: str, shift: int | None) -> Policy:
    if shift is None:
        return policy._replace(scope=file)
    rules = (rule._replace(rank=rule.rank + shift) for rule in policy.permissions)
    return policy._replace(permissions=tuple(rules))


def reach_at_home(reach: Reach, findings: Iterable[Finding]) -> Reach:
    """`findings` are those of its file, as they were judged for a project."""
    ignored = (f for f in findings if f.span == reach.span and IGNORED_HERE in f.circumstances)
    levels = (found.severity for found in findings_at_home(ignored))
    detail = reworded(f"{reach.detail}.").removesuffix(".")
    return reach._replace(level=max(levels, default=reach.level), detail=detail)


def autorun_at_home(run: Autorun) -> Autorun:
    """What is installed starts with every session, in any folder."""
    when = reworded(run.when)
    return run._replace(when=when, on_open=run.on_open or when.startswith(_table()["on_open"]))


def reworded(text: str, table: str = "reworded") -> str:
    for in_a_project, at_home in _table()[table].items():
        text = re.sub(in_a_project, at_home, text)
    return text


def _table() -> dict[str, Any]:
    table: dict[str, Any] = knowledge.load("setup")["home"]
    return table
