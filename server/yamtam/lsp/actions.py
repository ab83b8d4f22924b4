"""Quick fixes, suppressions and fix-all."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from lsprotocol import types

from yamtam.analysis import suppressing
from yamtam.analysis.fixing import Fixer, line_edits, safe_fix
from yamtam.analysis.results import NOTHING
from yamtam.analysis.suppressions import IGNORE_FILE
from yamtam.lsp.edits import workspace_edit
from yamtam.lsp.folder import EditorFolder
from yamtam.lsp.session import Session
from yamtam.lsp.tidying import TIDY, tidy_actions
from yamtam.model.finding import Finding, Fix
from yamtam.text.span import line_span
from yamtam.workspace.bulk_fixing import plan_fixes

FIX_ALL = "source.fixAll.yamtam"
KINDS = [types.CodeActionKind.QuickFix, FIX_ALL, TIDY]
APPLY_EDIT = "yamtam.applyEdit"
_MOST_FINDINGS = 50
_ABOUT_SUPPRESSIONS = "CF006"


def code_actions(
    session: Session, params: types.CodeActionParams
) -> list[types.CodeAction | types.Command]:
    if not (home := session.locate(params.text_document.uri)):
        return []
    folder, path = home
    client, only = session.client, params.context.only

    def wanted(kind: str) -> bool:
        return not only or any(f"{kind}.".startswith(f"{asked}.") or not asked for asked in only)

    actions: list[types.CodeAction] = []
    if wanted("quickfix"):
        actions += _quick_fixes(session, folder, _findings_at(session, folder, path, params.range))
    # Unasked, it is offered only beside other actions, and so never lights the bulb by itself.
    is_due = only or (actions and not folder.is_heavy(path))
    if wanted(FIX_ALL) and is_due and (edit := fix_all(session, folder, path)):
        actions.append(types.CodeAction("Apply all of yamtam's safe fixes", FIX_ALL, edit=edit))
    if wanted(TIDY):
        actions += tidy_actions(session, folder, path, params.range, is_due=bool(is_due))
    takes_literals = client.offers("text_document.code_action.code_action_literal_support")
    if takes_literals or not client.offers("workspace.apply_edit"):
        return [*actions]
    return [types.Command(a.title, APPLY_EDIT, arguments=[a.edit]) for a in actions]


def fix_all(session: Session, folder: EditorFolder, path: str) -> types.WorkspaceEdit | None:
    def choose(found: Finding) -> Fix | None:
        fix = safe_fix(found)
        # Until the scan is over, a suppression may only seem unused.
        premature = found.rule == _ABOUT_SUPPRESSIONS and folder.score is None
        return fix if fix and fix.file in ("", path) and not premature else None

    fixed = plan_fixes(folder.workspace, lambda: session.diagnostics.visible(folder, path), choose)
    if path not in fixed:
        return None
    edits = line_edits(fixed[path].before.text, fixed[path].after.text)
    return workspace_edit(session.client, folder, path, edits)


def _findings_at(
    session: Session, folder: EditorFolder, path: str, where: types.Range
) -> list[Finding]:
    """The findings in the range or else on its line, since a cursor is seldom right on one."""
    source = folder.workspace.source(path)
    exact = session.client.span(source, where)
    visible = sorted(session.diagnostics.visible(folder, path), key=lambda found: -found.severity)
    for start, end in (exact, line_span(source.text, exact.start)):
        if near := [f for f in visible if f.span.start <= end and start <= f.span.end]:
            return near[:_MOST_FINDINGS]
    return []


def _quick_fixes(
    session: Session, folder: EditorFolder, findings: list[Finding]
) -> Iterator[types.CodeAction]:
    fixer: Callable[[str], Fixer] = cache(lambda p: Fixer(p, folder.workspace.source(p).text))
    marks_preferred = session.client.offers("text_document.code_action.is_preferred_support")
    for found in findings:
        preferred = True if marks_preferred else None
        for fix in found.fixes:
            if edits := fixer(fix.file or found.file).edits(fix):
                is_new = bool(fix.file) and not folder.workspace.discovery.exists(fix.file)
                edit = workspace_edit(session.client, folder, fix.file or found.file, edits, is_new)
                yield _action(session, folder, found, fix.title, edit=edit, is_preferred=preferred)
                preferred = None
    if folder.workspace.audit.trusted:
        by_rule = {found.rule: found for found in reversed(findings)}
        for found in reversed(by_rule.values()):
            if found.rule != _ABOUT_SUPPRESSIONS:
                yield from _suppressions(session, folder, found)


def _suppressions(
    session: Session, folder: EditorFolder, found: Finding
) -> Iterator[types.CodeAction]:
    client, workspace = session.client, folder.workspace
    text = workspace.source(found.file).text
    comments = {"on this line": suppressing.line_comment, "in this file": suppressing.file_comment}
    was_parsed = not workspace.audit.results.get(found.file, NOTHING).not_scanned
    for where, comment in comments.items():
        if was_parsed and (made := comment(found, text)):
            edit = workspace_edit(client, folder, found.file, [made])
            yield _action(session, folder, found, f"Suppress {found.rule} {where}", edit=edit)
    # The editor would write through a link to wherever it leads.
    if not folder.is_scanned or workspace.disk_result(IGNORE_FILE).not_scanned:
        return
    is_new = IGNORE_FILE not in workspace.buffers and not workspace.discovery.exists(IGNORE_FILE)
    for where, file in (("for this file", found.file), ("in the whole project", "")):
        title = f"Suppress {found.rule} {where}, in {IGNORE_FILE}"
        line = suppressing.ignore_line(found.rule, file, workspace.source(IGNORE_FILE).text)
        edit = workspace_edit(client, folder, IGNORE_FILE, [line], is_new)
        yield _action(session, folder, found, title, edit=edit)


def _action(
    session: Session, folder: EditorFolder, found: Finding, title: str, **fields: Any
) -> types.CodeAction:
    diagnostic = session.diagnostics.reference(folder, found)
    return types.CodeAction(title, types.CodeActionKind.QuickFix, [diagnostic], **fields)
