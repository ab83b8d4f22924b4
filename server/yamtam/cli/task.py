"""`yamtam task`: keep tasks, and finish them with evidence."""

import argparse
from collections.abc import Iterator
from typing import Any

from yamtam.cli.common import say, show
from yamtam.cli.ledger_actions import LedgerActions, add_last_argument, details, json_of, show_all
from yamtam.cli.main import UsageError
from yamtam.ledger import tasks
from yamtam.ledger.evidence import BLOCKED, SKIPPED, STALE, VERIFIED, Evidence
from yamtam.ledger.ledger import Ledger
from yamtam.ledger.rows import short
from yamtam.ledger.screening import require_clean
from yamtam.ledger.tasks import Task
from yamtam.ledger.work_tree import WorkTree


def configure(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(trailing=[])
    actions = LedgerActions(parser)
    actions.add("create", _create, "open a task", "name").add_argument(
        "--scope",
        metavar="GLOB",
        action="append",
        default=[],
        help="the files that it may change, from the project's root; repeat it, or use commas",
    )
    listing = actions.add("list", _list, "list the tasks, oldest first")
    listing.add_argument("--status", choices=tasks.STATUSES, help="only those in this state")
    add_last_argument(listing, 200)
    actions.add("status", _status, "show a task with its evidence", "id")
    done = actions.add("done", _done, "offer evidence, which finishes a task if it holds", "id")
    done.add_argument(
        "--evidence", metavar="TEXT", default="", help="a claim to look up in the log"
    )
    how = done.add_mutually_exclusive_group()
    how.add_argument("--run", dest="runs", action="store_true", help="run the COMMAND after --")
    how.add_argument("--blocked", metavar="REASON", help="say why it cannot be checked")
    how.add_argument("--skipped", metavar="REASON", help="finish it without a check")
    actions.add("drop", _drop, "delete a task", "id")


def task_json(task: Task, tree: WorkTree) -> dict[str, Any]:
    shown, freshness = tasks.standing(task, tree)
    about = {"grade": shown.grade, "freshness": freshness or None, "raw": shown.raw or None}
    offered = about | {"passed": shown.passed, "gaps": shown.gaps}
    return json_of(task) | {"evidence": offered if shown.grade else None}


def task_lines(task: Task, tree: WorkTree) -> Iterator[str]:
    shown = tasks.standing(task, tree)[0]
    fields = {"task": f"{short(task.id)} {task.name}", "status": task.status, "scope": task.scope}
    offered = {"words": shown.raw, "passed": shown.passed, "gaps": shown.gaps}
    return details({**fields, "evidence": shown.grade or "none", **offered})


def _create(ledger: Ledger, arguments: argparse.Namespace) -> None:
    task = tasks.create(ledger, arguments.name, arguments.scope)
    show(arguments, task_json(task, WorkTree(ledger.root)), f"Created task {short(task.id)}.")


def _list(ledger: Ledger, arguments: argparse.Namespace) -> None:
    tree = WorkTree(ledger.root)

    def cells(task: Task) -> list[str]:
        shown, freshness = tasks.standing(task, tree)
        grade = STALE if freshness == STALE else shown.grade
        passed = f"passed: {'; '.join(shown.passed)}" if shown.passed else ""
        return [short(task.id), task.status, grade, task.name, passed]

    statuses = [arguments.status] if arguments.status else tasks.STATUSES
    found = tasks.search(ledger, statuses, arguments.last)
    show_all(arguments, found, lambda task: task_json(task, tree), cells, "No tasks.")


def _status(ledger: Ledger, arguments: argparse.Namespace) -> None:
    _show(ledger, arguments, tasks.find(ledger, arguments.id))


def _done(ledger: Ledger, arguments: argparse.Namespace) -> int:
    from yamtam.ledger import grading  # It loads the shell interpreter.

    if arguments.runs != bool(arguments.trailing):
        raise UsageError("`--run` and `-- COMMAND` go together, as in `--run -- npm test`")
    task = tasks.find(ledger, arguments.id)
    reasons = {BLOCKED: arguments.blocked, SKIPPED: arguments.skipped}
    declared = {grade: why.strip() for grade, why in reasons.items() if why is not None}
    if "" in declared.values():
        raise UsageError("the reason is empty")
    words = "\n".join([*declared.values(), arguments.evidence]).strip()
    require_clean({"evidence": words})
    if declared:
        offered = Evidence(next(iter(declared)))
    elif arguments.runs:
        offered = grading.from_running(ledger, task.scope, arguments.trailing)
    else:
        offered = grading.from_log(ledger, task.scope, words, task.created_at)
    task = tasks.conclude(ledger, task, offered._replace(raw=words))
    _show(ledger, arguments, task)
    if declared or offered.grade == VERIFIED:
        return 0
    if task.status != tasks.DONE:
        say(f"Not done. To prove it: yamtam task done {short(task.id)} --run -- COMMAND")
    return 1


def _drop(ledger: Ledger, arguments: argparse.Namespace) -> None:
    task = tasks.drop(ledger, arguments.id)
    show(arguments, {"dropped": task.id}, f"Dropped task {short(task.id)}.")


def _show(ledger: Ledger, arguments: argparse.Namespace, task: Task) -> None:
    tree = WorkTree(ledger.root)
    show(arguments, task_json(task, tree), *task_lines(task, tree))
