"""Permanent memory: one Markdown file an entry, which git tracks and people may edit."""

import hashlib
import os
import re
import uuid

from yamtam.ledger.entries import FACT, KINDS, PERMANENT, MemoryEntry
from yamtam.ledger.folder import FOLDER
from yamtam.ledger.ledger import Ledger
from yamtam.ledger.times import timestamp
from yamtam.setup.files import existing
from yamtam.syntax import markdown
from yamtam.syntax.rendering import in_double_quotes
from yamtam.syntax.tree import ABSENT, Node
from yamtam.text.display import quote
from yamtam.workspace.errors import WorkspaceError
from yamtam.workspace.stored import files_in, write_file

PERMANENT_FOLDER = f"{FOLDER}/memory"
_VERSION = 1
_NOT_ENTRIES = ("index.md", "readme.md", "schema.md")
_TIMES = ("created_at", "updated_at", "expires_at")
_AS_WRITTEN = (
    *("id", "key", "agent", "confidence", "scope"),
    *("evidence", "action", "source", "status", "resolution"),
)
_LONGEST_NAME = 80


def entries(ledger: Ledger, folder: str = PERMANENT_FOLDER) -> dict[str, MemoryEntry]:
    """The entries in a folder, by file. They are not vetted yet."""
    found = {}
    for path in markdown_files(ledger.root, folder):
        try:
            found[path] = read(ledger.root, path)
        except WorkspaceError as problem:
            ledger.warn(f"{quote(path)} is passed over: {problem}.")
    return found


def markdown_files(root: str, folder: str) -> list[str]:
    return [
        path
        for path in files_in(root, folder, ".md")
        if os.path.basename(path).lower() not in _NOT_ENTRIES
    ]


def read(root: str, path: str) -> MemoryEntry:
    """The entry in one file.

    Also reads yamtam-engine's facts, which say it in a `statement` and have a `type`.
    """
    source = existing(root, path)
    text = source.text if source else ""
    front = _front_matter(text)
    fields = {name: front[name].text for name in _AS_WRITTEN if front[name].value is not None}
    fields |= {name: timestamp(front[name].text) for name in _TIMES if front[name].value}
    key = fields.pop("key", os.path.basename(path).removesuffix(".md"))
    kind = (front["kind"] or front["type"]).text
    statement, body = front["statement"].text, markdown.parse(text).body.of(text).strip()
    value = (body or statement) if path.startswith(PERMANENT_FOLDER) else (statement or body)
    tags = tuple(tag.text for tag in front["tags"].scalars if tag.text)
    identifier = fields.pop("id", str(uuid.uuid5(uuid.NAMESPACE_URL, ascii(key))))
    entry = MemoryEntry(
        identifier, key, value.strip(), kind if kind in KINDS else FACT, PERMANENT, tags
    )
    return entry._replace(**fields)  # type: ignore[arg-type]


def write(ledger: Ledger, entry: MemoryEntry, folder: str = PERMANENT_FOLDER) -> str:
    """Saves an entry, and returns its file: the one that has this key already, or a new one."""
    holders = (path for path, old in entries(ledger, folder).items() if old.key == entry.key)
    path = next(holders, "") or _free_path(ledger.root, folder, entry.key)
    fields = {"version": _VERSION, **entry._asdict()}
    if folder != PERMANENT_FOLDER:
        fields |= {"type": FACT, "statement": entry.value}
    lines = [
        f"{name}: {in_double_quotes(value)}\n"
        for name, value in fields.items()
        if value and name not in ("value", "tier")
    ]
    text = f"---\n{''.join(lines)}---\n\n{entry.value.strip()}\n"
    write_file(ledger.root, os.path.join(ledger.root, path), text)
    return path


def _front_matter(text: str) -> Node:
    region = markdown.front_matter(text)
    if not region:
        return ABSENT
    from yamtam.syntax import yaml  # Slow to load, and many projects have no such file.

    tree = yaml.parse(text, region)
    if tree.errors:
        raise WorkspaceError("its front matter does not parse")
    if tree.root["version"].value not in (None, _VERSION):
        raise WorkspaceError("its version needs a newer yamtam")
    return tree.root


def _free_path(root: str, folder: str, key: str) -> str:
    name = re.sub(r"[^a-z0-9]+", "-", key.lower()).strip("-")[:_LONGEST_NAME]
    path = f"{folder}/{name}.md"
    if name and f"{name}.md" not in _NOT_ENTRIES and not os.path.lexists(os.path.join(root, path)):
        return path
    path = f"{folder}/{name or 'entry'}-{hashlib.sha256(key.encode()).hexdigest()[:8]}.md"
    if os.path.lexists(os.path.join(root, path)):
        raise WorkspaceError(f"{path} holds something else; it was left as it is")
    return path
