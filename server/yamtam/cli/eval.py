"""`yamtam eval`: fail unless a task's evidence holds for the files as they are."""

import argparse
from typing import Any

from yamtam.cli.common import show
from yamtam.cli.ledger_actions import LedgerActions, details
from yamtam.cli.task import task_json, task_lines
from yamtam.ledger import tasks
from yamtam.ledger.evidence import CURRENT, GRADES, STALE, VERIFIED
from yamtam.ledger.ledger import Ledger
from yamtam.ledger.work_tree import WorkTree

_TEXTS = {"type": "array", "items": {"type": "string"}}
_FIELDS: dict[str, dict[str, Any]] = {
    "grade": {"enum": list(GRADES), "description": "only `verified` passes"},
    "freshness": {
        "enum": [CURRENT, STALE, None],
        "description": "stale once files in scope change",
    },
    "raw": {"type": ["string", "null"], "description": "the words that came with it"},
    "passed": {**_TEXTS, "description": "the commands that really passed"},
    "gaps": {**_TEXTS, "description": "why it is not verified"},
}


def configure(parser: argparse.ArgumentParser) -> None:
    actions = LedgerActions(parser)
    actions.add("run", _judge, "fail unless a task's evidence holds for today's files", "id")
    actions.add("schema", _describe, "describe evidence and its grades; --json gives a JSON Schema")


def _describe(_: Ledger, arguments: argparse.Namespace) -> None:
    schema = {"title": "Evidence", "type": "object", "properties": _FIELDS, "required": [*_FIELDS]}
    fields = {name: field["description"] for name, field in _FIELDS.items()}
    show(arguments, schema, *details(fields), "", *details(GRADES))


def _judge(ledger: Ledger, arguments: argparse.Namespace) -> int:
    task, tree = tasks.find(ledger, arguments.id), WorkTree(ledger.root)
    grade = tasks.standing(task, tree)[0].grade
    verdict = "PASS" if grade == VERIFIED else "FAIL"
    data = {"verdict": verdict, "grade": grade or None, **task_json(task, tree)}
    show(arguments, data, verdict, *task_lines(task, tree))
    return int(grade != VERIFIED)
