"""Compares an audit with an earlier commit, for `--diff REF` and `--since DATE`."""

import re
import sys
from datetime import datetime, timedelta

from yamtam.cli.common import say
from yamtam.cli.main import UsageError
from yamtam.guard.hook_commands import is_upgrade
from yamtam.report.change import compare_with
from yamtam.report.report import Report
from yamtam.text.display import quote
from yamtam.workspace.commit import Commit
from yamtam.workspace.objects import commit_before, commit_named

_DAY = 24 * 60
_MINUTES = {
    "minute": 1,
    "hour": 60,
    "day": _DAY,
    "week": 7 * _DAY,
    "month": 30 * _DAY,
    "year": 365 * _DAY,
}
_AGO = re.compile(rf"(\d{{1,5}})[ .]?({'|'.join(_MINUTES)}|[hdwy])s?(?:[ .]ago)?")
_MANY_FILES = 5000


def compare_with_base(report: Report, ref: str | None, since: str, accepts_excuses: bool) -> None:
    workspace = report.workspace
    repository = workspace.discovery.repository
    if not repository:
        raise UsageError(f"{report.target} is not in a git repository, so it has no commits")
    if ref is None:
        commit_id = commit_before(repository, _timestamp(since))
    else:
        commit_id = commit_named(repository, ref)
    name = f"{since if ref is None else ref} ({commit_id[:8] or 'before the first commit'})"
    if sys.stderr.isatty() and workspace.file_count > _MANY_FILES:
        say(f"Comparing with {name}")
    compare_with(
        report, Commit(workspace, repository, commit_id), name, accepts_excuses, is_upgrade
    )


def _timestamp(text: str) -> int:
    """The time that `--since` names. Git would take nonsense for now, and so pass everything."""
    now = datetime.now()
    midnight = datetime.combine(now, datetime.min.time())
    words = text.strip().lower()
    try:
        if words in ("today", "yesterday"):
            moment = midnight - timedelta(days=words == "yesterday")
        elif ago := _AGO.fullmatch(words):
            minutes = next(count for unit, count in _MINUTES.items() if unit.startswith(ago[2]))
            moment = now - timedelta(minutes=int(ago[1]) * minutes)
        else:
            moment = datetime.fromisoformat(text.strip())
        timestamp = moment.timestamp()
    except (ValueError, OverflowError, OSError) as error:
        examples = "2026-01-31, 2026-01-31T09:00Z, yesterday or '2 weeks ago'"
        raise UsageError(f"--since takes a date such as {examples}, not {quote(text)}") from error
    if timestamp > now.timestamp():
        raise UsageError(f"--since {quote(text)} lies in the future")
    return max(0, int(timestamp))
