"""The branch, and what is uncommitted. `git status` would run the repository's own filters."""

from collections.abc import Iterator
from typing import NamedTuple

from yamtam.ledger.work_tree import BRIEF_FILES
from yamtam.workspace.uncommitted import staged, unstaged
from yamtam.workspace.workspace import Workspace


class Checkout(NamedTuple):
    branch: str
    """Empty if HEAD is detached."""
    commit: str
    """Empty before the first."""
    changed: list[str]
    """Staged, modified, deleted or untracked."""


def checkout_of(workspace: Workspace) -> Checkout | None:
    repository = workspace.discovery.repository
    if repository is None:
        return None
    in_index, on_disk = staged(repository, ["."]), unstaged(repository, ["."])
    if in_index is None or on_disk is None:
        return None
    commit = (repository.run("rev-parse", "--quiet", "--verify", "--short", "HEAD") or "").strip()
    changed = {*in_index, *on_disk, *_untracked(workspace)}
    return Checkout(repository.branch(), commit, sorted(changed - set(BRIEF_FILES)))


def _untracked(workspace: Workspace) -> Iterator[str]:
    """The files that git neither tracks nor ignores.

    Not what lies in a submodule or behind a link, which git takes as one thing.
    """
    discovery, pending = workspace.discovery, [""]
    while pending:
        listed = workspace.folders[pending.pop()]
        new = (path for path in listed.files if not discovery.is_tracked(path))
        yield from (path for path in new if not discovery.is_ignored(path))
        pending += (path for path in listed.folders if not discovery.is_tracked(path))
