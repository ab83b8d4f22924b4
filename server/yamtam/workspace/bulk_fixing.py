"""Applies many fixes, analysing afresh between those that touch the same text."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from yamtam.analysis.fixing import Choose, Fixer
from yamtam.model.finding import Finding, Fix
from yamtam.text.edits import apply
from yamtam.text.source import Source
from yamtam.text.span import Span
from yamtam.workspace.workspace import Workspace

_MOST_PASSES = 1000


class FixedFile(NamedTuple):
    before: Source
    after: Source
    titles: list[str]
    marked: list[str]
    """The text of the findings that were fixed."""


def plan_fixes(
    workspace: Workspace, findings: Callable[[], list[Finding]], choose: Choose
) -> dict[str, FixedFile]:
    """The files as the fixes would leave them. The workspace ends up as it was."""
    buffers = dict(workspace.buffers)
    fixed: dict[str, FixedFile] = {}
    try:
        for _ in range(_MOST_PASSES):
            if not _one_pass(workspace, findings(), choose, fixed):
                break
    finally:
        for path in fixed:
            if path in buffers:
                workspace.edit(path, buffers[path])
            else:
                workspace.close(path)
    return fixed


def _one_pass(
    workspace: Workspace, findings: list[Finding], choose: Choose, fixed: dict[str, FixedFile]
) -> bool:
    by_file: dict[str, list[Fix]] = defaultdict(list)
    spans: dict[str, list[Span]] = defaultdict(list)
    for found in findings:
        if fix := choose(found):
            by_file[fix.file or found.file].append(fix)
            spans[found.file].append(found.span)
    changed = False
    for path, fixes in by_file.items():
        source = workspace.source(path)
        made, edits = Fixer(path, source.text).combined(fixes)
        after = Source(apply(source, edits))
        if after.text != source.text:
            before, _, titles, marked = fixed.get(path, (source, source, [], []))
            titles += [fix.title for fix in made]
            marked += [span.of(source.text) for span in spans[path]]
            fixed[path] = FixedFile(before, after, titles, marked)
            workspace.edit(path, after)
            changed = True
    return changed
