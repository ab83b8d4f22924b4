"""The mistakes in rule packs: each one's own, and IDs that they share."""

import os
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from yamtam.analysis.packs.reading import read_pack
from yamtam.model.finding import Severity
from yamtam.model.packs import PACK_FOLDER
from yamtam.model.weighing import weighed
from yamtam.setup.files import users_file
from yamtam.setup.packs import PackFile, project_packs
from yamtam.text.source import Source
from yamtam.text.span import Span
from yamtam.workspace.errors import WorkspaceError
from yamtam.workspace.reading import read_text


class Mistake(NamedTuple):
    file: str
    line: int
    column: int
    level: str
    message: str

    @property
    def is_error(self) -> bool:
        return self.level == "error"

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.level}: {self.message}"


def lint(packs: Iterable[PackFile]) -> list[Mistake]:
    owners: dict[str, str] = {}
    return sorted(mistake for pack in packs for mistake in _mistakes(pack, owners))


def packs_at(path: str) -> list[PackFile]:
    """The packs at a path: one file, a project's packs, or those that lie in a folder."""
    if not os.path.exists(path):
        raise WorkspaceError(f"there is no file or folder {path}")
    if not os.path.isdir(path):
        return [PackFile.read(path, users_file)]
    packs = project_packs(path) or _loose_packs(os.path.realpath(path))
    return [pack._replace(path=os.path.normpath(os.path.join(path, pack.path))) for pack in packs]


def _loose_packs(folder: str) -> list[PackFile]:
    names = sorted(name for name in os.listdir(folder) if name.endswith((".yml", ".yaml")))
    files = [PackFile.read(name, lambda n: Source(read_text(folder, n))) for name in names]
    all_are_packs = folder.replace(os.sep, "/").endswith(PACK_FOLDER)
    return [file for file in files if all_are_packs or "\nchecks:" in f"\n{file.source.text}"]


def _mistakes(pack: PackFile, owners: dict[str, str]) -> Iterator[Mistake]:
    def at(span: Span, message: str, level: str = "error") -> Mistake:
        line, column = pack.source.position(span.start)
        return Mistake(pack.path, line + 1, column + 1, level, message)

    if pack.unreadable:
        yield at(Span(0, 0), f"The pack is not run, because {pack.unreadable}.")
        return
    for found in map(weighed, read_pack(pack.source.text).mistakes):
        yield at(found.span, found.message, "error" if found.severity > Severity.LOW else "warning")
    for name in (entry["id"] for entry in pack.entries):
        if (owner := owners.setdefault(name.text.upper(), pack.path)) != pack.path:
            yield at(name.span, f"{name.text} is also a rule of {owner}.")
