"""The project's `.yamtam/` folder, in which git is to ignore the ledger's files and no others."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager

from yamtam.setup.files import existing, save
from yamtam.text.ignore import PathPatterns
from yamtam.text.source import Source
from yamtam.workspace.locking import locked
from yamtam.workspace.stored import refuse_links

FOLDER = ".yamtam"
STORE = "ledger.db"
PLUGINS = "plugins.json"
ENGINE_STORE = ("l3.jsonl", "bus.jsonl", "ledger.jsonl", "tasks.json")
"""Where yamtam-engine kept memory, messages, calls and tasks."""
_LOCK = "ledger.lock"
_IGNORE_FILE = f"{FOLDER}/.gitignore"
_PRIVATE = (STORE, f"{STORE}-journal", _LOCK, PLUGINS)


def nearest_holder(start: str, home: str) -> str:
    """The folder at or above `start` that has ours. The home folder and `/tmp` hold no project."""
    folder = start
    while folder not in (home, os.path.dirname(folder)):
        if os.stat(folder).st_mode & stat.S_ISVTX:
            break
        if os.path.isdir(os.path.join(folder, FOLDER)):
            return folder
        folder = os.path.dirname(folder)
    return start


def make_folder(root: str) -> None:
    """Makes the folder and its ignore file, taking the lock only if they lack something."""
    if _with_ignore_lines(existing(root, _IGNORE_FILE)):
        with editing_files(root):
            pass


@contextmanager
def editing_files(root: str) -> Iterator[None]:
    """Keeps other yamtam processes from the plain files, between a read and the write after it."""
    lock = os.path.join(root, FOLDER, _LOCK)
    refuse_links(root, lock)
    os.makedirs(os.path.dirname(lock), exist_ok=True)
    with locked(lock):
        before = existing(root, _IGNORE_FILE)
        if after := _with_ignore_lines(before):
            save(root, _IGNORE_FILE, before, after)
        yield


def _with_ignore_lines(before: Source | None) -> Source | None:
    """The ignore file with the lines that it lacks, or None if it has them all.

    What a person's own lines say about a file stands.
    """
    if before is None:
        return Source("".join(f"/{name}\n" for name in (".gitignore", *_PRIVATE)))
    own = PathPatterns(before.lines)
    unlisted = [name for name in _PRIVATE if f"/{name}" not in before.lines]
    added = "".join(f"/{name}\n" for name in unlisted if own.verdict(name) is None)
    return Source(f"{before.raw.rstrip()}\n{added}") if added else None
