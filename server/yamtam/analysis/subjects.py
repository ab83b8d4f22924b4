"""Reads a file into subjects and hands each to its checks."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from yamtam.analysis.drafts import Draft
from yamtam.analysis.readers import read_with
from yamtam.checks.registry import checks_for
from yamtam.model.facts import FACT_TYPES
from yamtam.model.files import Document, kinds_of
from yamtam.model.finding import Finding
from yamtam.model.rules import finding
from yamtam.model.secrets import TextFile
from yamtam.model.unread import CHECK_FAILED
from yamtam.syntax import formats
from yamtam.text.span import Span


def examine(path: str, text: str, draft: Draft | None = None) -> list[object]:
    """Every subject, fact and finding of one file."""
    parse = draft.parse if draft else formats.parse
    items: list[object] = [TextFile(path, text)]
    for kind, project in kinds_of(path, text):
        for tree in isolated(lambda syntax: [parse(text, syntax)], kind.syntax):
            if isinstance(tree, Finding):
                items.append(tree)
                continue
            document = Document(path, project, text, tree, kind)
            items.append(document)
            for reader in kind.read:
                items += isolated(read_with, reader, document)
    return examine_subjects(items, draft)


def examine_subjects(items: list[object], draft: Draft | None = None) -> list[object]:
    """Adds to `items` what their checks yield, and what the checks of those yield."""
    earlier, active_checks = draft.take_active_checks() if draft else ({}, {})
    for item in items:
        if known := earlier.get(id(item)):
            checks: Sequence[Any] = known[1]
        elif type(item) is Finding or type(item) in FACT_TYPES:
            continue
        else:
            checks = isolated(checks_for, type(item))
        yielding = []
        for check in checks:
            if said := [check] if type(check) is Finding else isolated(check, item):
                items += said
                yielding.append(check)
        active_checks[id(item)] = item, yielding
    return items


def isolated(function: Callable[..., Iterable[Any]], *arguments: object) -> list[Any]:
    """What the function yields or, if it throws, a finding that says so."""
    try:
        return list(function(*arguments))
    except MemoryError:
        raise
    except Exception as error:
        return [_failure(error)]


def _failure(error: Exception) -> Finding:
    """Names the place, not the exception's text, which may quote a secret."""
    places = []
    trace = error.__traceback__
    while trace:
        module = trace.tb_frame.f_globals["__name__"]
        if module not in (__name__, read_with.__module__):
            places.append(f"{module}.{trace.tb_frame.f_code.co_name}:{trace.tb_lineno}")
        trace = trace.tb_next
    where = " > ".join(dict.fromkeys(places[:1] + places[-1:]))
    cause = f"{type(error).__name__} in {where}"
    return finding(
        CHECK_FAILED, Span(0, 0), f"A check failed, so its findings are missing: {cause}."
    )
