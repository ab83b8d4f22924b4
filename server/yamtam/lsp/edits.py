"""Our edits as workspace edits, tied to the version that they were made for."""

from collections.abc import Iterable

from lsprotocol import types

from yamtam.lsp.client import Client
from yamtam.lsp.folder import EditorFolder
from yamtam.text.edits import Edit

_EDITS = "workspace.workspace_edit"


def workspace_edit(
    client: Client, folder: EditorFolder, path: str, edits: Iterable[Edit], is_new: bool = False
) -> types.WorkspaceEdit:
    source, uri = folder.workspace.source(path), folder.uri_of(path)
    text_edits = [
        types.TextEdit(client.range(source, span), text.replace("\n", source.newline))
        for span, text in edits
    ]
    operations = client.offers(f"{_EDITS}.resource_operations") or ()
    create = is_new and types.ResourceOperationKind.Create in operations
    if not create and not client.offers(f"{_EDITS}.document_changes"):
        return types.WorkspaceEdit(changes={uri: text_edits})
    opened = folder.documents.get(path)
    version = opened.analysed_version if opened else None
    document = types.OptionalVersionedTextDocumentIdentifier(uri, version)
    keep_existing = types.CreateFileOptions(ignore_if_exists=True)
    creation = [types.CreateFile(uri, options=keep_existing)] if create else []
    return types.WorkspaceEdit(
        document_changes=[*creation, types.TextDocumentEdit(document, text_edits)]
    )
