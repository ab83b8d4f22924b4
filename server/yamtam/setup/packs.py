"""Adds to, removes from and imports the rule packs of a project."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from yamtam.analysis.packs.reading import read_pack
from yamtam.model.packs import PACK_FOLDER, PackCheck
from yamtam.setup.files import changed, existing, parsed, save
from yamtam.syntax import formats
from yamtam.syntax.changes import Append, Remove, Value
from yamtam.syntax.tree import List, Node
from yamtam.text.display import quote
from yamtam.text.edits import Edit
from yamtam.text.source import Source
from yamtam.text.span import Span
from yamtam.workspace.errors import WorkspaceError
from yamtam.workspace.packs import pack_paths
from yamtam.workspace.reading import UnreadableError, read_text

_NEW_PACK = Source("version: 1\nscope: custom\nchecks:\n")
_NAME = re.compile(r"\w[\w.-]{0,99}", re.ASCII)


class PackFile(NamedTuple):
    path: str
    source: Source
    unreadable: str = ""
    """Why the file could not be read."""

    @classmethod
    def read(cls, path: str, reader: Callable[[str], Source]) -> "PackFile":
        try:
            return cls(path, reader(path))
        except UnreadableError as reason:
            return cls(path, Source(""), str(reason))

    @property
    def checks(self) -> list[PackCheck]:
        """The pack's checks that are valid, and so run."""
        return list(read_pack(self.source.text).checks)

    @property
    def entries(self) -> list[Node]:
        """Every check that has an ID, whether or not it is valid."""
        root = formats.parse(self.source.text, "yaml").root
        return [entry for entry in root["checks"] if entry["id"].text]

    def entries_with(self, rule: str) -> list[Node]:
        return [entry for entry in self.entries if entry["id"].text.upper() == rule.upper()]


def project_packs(folder: str) -> list[PackFile]:
    root = os.path.realpath(folder)
    return [PackFile.read(path, lambda p: Source(read_text(root, p))) for path in pack_paths(root)]


def pack_path(name: str) -> str:
    if not _NAME.fullmatch(name):
        rule = "a pack's name is made of letters, digits, `.`, `-` and `_`"
        raise WorkspaceError(f"{rule}, unlike {quote(name)}")
    return f"{PACK_FOLDER}/{name}" + ("" if name.endswith((".yml", ".yaml")) else ".yml")


def add_rule(root: str, path: str, entry: Mapping[str, Value], dry_run: bool) -> PackFile:
    """Adds a rule to a pack, and returns a pack of that rule alone."""
    alone = PackFile(path, _with_entry(path, _NEW_PACK, entry))
    if mistakes := read_pack(alone.source.text).mistakes:
        raise WorkspaceError(
            mistakes[0].message.replace("The check is not run", "Nothing was added")
        )
    _refuse_taken_ids(alone, project_packs(root))
    before = existing(root, path)
    after = _with_entry(path, before if before and before.text.strip() else _NEW_PACK, entry)
    if alone.checks[0].id not in (check.id for check in PackFile(path, after).checks):
        raise WorkspaceError(f"{path} has a mistake that would stop the rule (see `yamtam lint`)")
    if not dry_run:
        save(root, path, before, after)
    return alone


def remove_rule(root: str, rule: str, dry_run: bool) -> list[str]:
    """Removes a rule from every pack that has it, or from none, and returns their paths."""
    planned = []
    for pack in project_packs(root):
        if pack.entries_with(rule):
            before, after = existing(root, pack.path), pack.source
            parsed(pack.path, after, "yaml")
            while entries := pack._replace(source=after).entries_with(rule):
                after = changed(pack.path, after, "yaml", Remove(entries[0].span))
            planned.append((pack.path, before, after))
    if not planned:
        raise WorkspaceError(f"no pack has a rule {quote(rule)} (see `yamtam rule list`)")
    for path, before, after in () if dry_run else planned:
        save(root, path, before, after)
    return [path for path, _, _ in planned]


def import_pack(root: str, pack: PackFile, force: bool, dry_run: bool) -> bool:
    """Copies a pack into the project, and returns whether that changed anything."""
    before = existing(root, pack.path)
    if before and before.text == pack.source.text:
        return False
    if before and not force:
        raise WorkspaceError(f"{pack.path} exists; pass --force to replace it, or --name")
    _refuse_taken_ids(pack, (other for other in project_packs(root) if other.path != pack.path))
    if not dry_run:
        save(root, pack.path, before, pack.source)
    return True


def _refuse_taken_ids(new: PackFile, packs: Iterable[PackFile]) -> None:
    owners = {entry["id"].text.upper(): pack.path for pack in packs for entry in pack.entries}
    for check in new.checks:
        if owner := owners.get(check.id.upper()):
            raise WorkspaceError(f"{check.id} is already a rule of {owner}")


def _with_entry(path: str, source: Source, entry: Mapping[str, Value]) -> Source:
    root = parsed(path, source, "yaml").root
    checks = root["checks"]
    if isinstance(checks, List) and not checks.items and not root.style:
        # Inside `[]` the rule would be written on one line.
        brackets = Span(source.text.index(":", checks.key_span.end) + 1, checks.end)
        source = changed(path, source, "yaml", Edit(brackets, ""))
    return changed(path, source, "yaml", Append(None, ("checks",), (entry,)))
