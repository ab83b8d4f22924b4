"""The code action that tidies an allow list."""

from lsprotocol import types

from yamtam.analysis.fixing import line_edits
from yamtam.lsp.edits import workspace_edit
from yamtam.lsp.folder import EditorFolder
from yamtam.lsp.session import Session
from yamtam.syntax import formats
from yamtam.text.display import listed, quote
from yamtam.text.span import Span
from yamtam.workspace.errors import WorkspaceError

TIDY = "refactor.rewrite.yamtam"
"""No `source` action, since editors run those on saving."""


def tidy_actions(
    session: Session, folder: EditorFolder, path: str, where: types.Range, is_due: bool
) -> list[types.CodeAction]:
    """Offered on a list's key, and on its entries if it `is_due`. The title says what changes."""
    # Until the scan is over, scripts and copies of secrets are not known.
    if not path.endswith(".json") or folder.score is None:
        return []
    from yamtam.setup.permissions.tidying import Consequence, allow_lists, tidy

    if not (rows := allow_lists(path)):
        return []
    source = folder.workspace.source(path)
    root, cursor = formats.parse(source.text, "jsonc").root, session.client.span(source, where)
    lists = [node for row in rows if (node := root.at(*row.keys))]

    def is_at(place: Span) -> bool:
        return place.start <= cursor.end and cursor.start <= place.end

    is_on_key = any(is_at(node.key_span) for node in lists)
    if not is_on_key and not (is_due and any(is_at(node.span) for node in lists)):
        return []
    try:
        tidied = tidy(folder.workspace, path, source)
    except WorkspaceError:
        return []  # The file's own finding says what is wrong with it.
    # One bad entry is a quick fix's job.
    is_worthwhile = is_on_key or tidied.entries_before - tidied.entries_after > 1
    if not is_worthwhile or tidied.after.text == source.text:
        return []
    passing = listed([quote(step.entry) for step in tidied.having(Consequence.PASSES)])
    title = (
        f"Tidy the allow list, from {tidied.entries_before:,} to {tidied.entries_after:,}: "
        f"{len(tidied.having(Consequence.PROMPTS)):,} would newly prompt, "
        f"{passing or 'nothing'} would newly pass"
    )
    edits = line_edits(source.text, tidied.after.text)
    return [types.CodeAction(title, TIDY, edit=workspace_edit(session.client, folder, path, edits))]
