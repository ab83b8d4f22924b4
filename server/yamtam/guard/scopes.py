"""Named sets of paths that an agent's writes are held to. With none, the project is the scope.

The user's scopes add up, and so do the tasks'. A path must lie in both,
so that no task can widen what the user has set.
Each scope is a file of its own, so those who hold one never wait for each other.
"""

import contextlib
import os
from collections.abc import Iterable, Sequence

from yamtam import guard
from yamtam.guard import state
from yamtam.guard.project import GuardedProject
from yamtam.text.ignore import path_patterns

OF_TASK = "task:"
"""Starts the name of a scope that a task of the ledger holds."""


def declare(project: GuardedProject, name: str, patterns: Sequence[str]) -> None:
    """Sets a scope, in place of any of that name.

    Patterns are as in `.gitignore`, from the project's root.
    """
    state.made_folder(project)
    guard.saving.store(_file(project, name), name=name, patterns=list(patterns))


def withdraw(project: GuardedProject, name: str) -> bool:
    """Removes a scope, and says whether there was one."""
    with contextlib.suppress(FileNotFoundError):
        os.remove(_file(project, name))
        return True
    return False


def declared(project: GuardedProject) -> dict[str, list[str]]:
    folder = f"{state.folder_of(project)}/scopes"
    try:
        names = [name for name in os.listdir(folder) if name.endswith(".json")]
    except FileNotFoundError:
        return {}
    scopes = filter(None, (state.load(f"{folder}/{name}") for name in names))
    return dict(sorted((scope["name"], scope["patterns"]) for scope in scopes))


def bounds(project: GuardedProject) -> list[list[str]]:
    """Sets of patterns, each of which must cover a path."""
    by_holder: dict[bool, list[str]] = {}
    for name, patterns in declared(project).items():
        by_holder.setdefault(name.startswith(OF_TASK), []).extend(patterns)
    return list(by_holder.values())


def covers(patterns: Iterable[str], path: str) -> bool:
    matcher = path_patterns(tuple(map(_anchored, patterns)))
    return matcher.matches(path) or matcher.matches(f"{path}/")


def _anchored(pattern: str) -> str:
    """Ties a pattern to the project's root.

    `src` means that one folder, where git would take any of that name.
    """
    pattern = pattern.removeprefix("./")
    if pattern in ("", "."):
        return "*"
    return pattern if pattern.startswith(("*", "/", "!")) else f"/{pattern}"


def _file(project: GuardedProject, name: str) -> str:
    return f"{state.folder_of(project)}/scopes/{state.digest(os.fsencode(name))[:16]}.json"
