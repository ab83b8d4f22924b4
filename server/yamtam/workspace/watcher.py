"""Tells which paths of a workspace change on disk."""

import os
import posixpath
import sys
import threading
from collections.abc import Callable, Collection

# The documented backend, unlike `watchfiles.watch`, says when its watches are in place.
from watchfiles._rust_notify import RustNotify, WatchfilesRustInternalError

from yamtam.text.source import LONE_SURROGATE
from yamtam.workspace.workspace import EVERYTHING, NO_CHANGES, Changes, Workspace

POLL_SECONDS = 3
_MODIFIED = 2
_STEP_MS, _LONGEST_WAIT_MS = 15, 100
_MOST_LATE_FOLDERS = 500
_MOST_EVENTS = 1000
# Linux needs a watch for each folder, so there we name them and leave out the ignored ones.
_RECURSIVE = sys.platform != "linux"

Events = set[tuple[int, str]]


class _Watch:
    def __init__(self, folders: list[str], report: Callable[[Events | None], None]) -> None:
        self._notify = RustNotify(folders, False, False, 0, _RECURSIVE, False)
        self._report = report
        self.stop = threading.Event()
        self.thread = threading.Thread(target=self._run, daemon=True)
        self.thread.start()

    def _run(self) -> None:
        with self._notify as notify:
            while not self.stop.is_set():
                try:
                    events = notify.watch(_LONGEST_WAIT_MS, _STEP_MS, 0, self.stop)
                except (OSError, WatchfilesRustInternalError):
                    self._report(None)  # As on a name that is not UTF-8: events were lost.
                    return
                if isinstance(events, set):
                    self._report(events)


class Watcher:
    """`wake` is called on another thread when `take` has something new."""

    def __init__(self, workspace: Workspace, wake: Callable[[], object]) -> None:
        self.warning = ""
        """Set when the system will not watch. Changes are then taken every `POLL_SECONDS`."""
        self._workspace = workspace
        self._wake = wake
        self._events: list[Events | None] = []
        self._git_folder = ""
        self._watched: set[str] = set()
        self._late: set[str] = set()
        self._watches: list[_Watch] = []

    def take(self) -> Changes:
        """What has changed since the last call. Call it again after each refresh."""
        if self.warning:
            return EVERYTHING
        changes = NO_CHANGES
        while self._events:
            changes |= self._interpret(self._events.pop())
        try:
            return changes | self._watch_new_folders()
        except FileNotFoundError:
            if os.path.isdir(self._workspace.root):
                return EVERYTHING  # A folder went away before it could be watched.
            cause = "the folder is gone"
        except (OSError, UnicodeError, WatchfilesRustInternalError) as error:
            cause = str(error)[:200]
        self.warning = (
            f"{self._workspace.root} cannot be watched ({cause}), "
            f"so it is checked every {POLL_SECONDS} seconds instead."
        )
        self.close()
        return EVERYTHING

    def close(self) -> None:
        for watch in self._watches:
            watch.stop.set()
        for watch in self._watches:
            watch.thread.join()

    def _report(self, events: Events | None) -> None:
        self._events.append(events)
        self._wake()

    def _interpret(self, events: Events | None) -> Changes:
        # In a flood, the system's queue may have overflowed, and nothing would say so.
        if events is None or len(events) > _MOST_EVENTS:
            self._watched.clear()
            return EVERYTHING
        paths, trees, git = set(), set(), False
        for change, absolute in events:
            if absolute == os.path.join(self._git_folder, "info", "exclude"):
                trees.add("")
            git |= absolute == os.path.join(self._git_folder, "index")
            path = os.path.relpath(absolute, self._workspace.root).replace(os.sep, "/")
            path = "" if path == "." else path
            if path == ".git" and change != _MODIFIED:
                return self._interpret(None)
            if path in self._workspace.folders:
                if change == _MODIFIED and not self._workspace.folders[path].is_closed:
                    paths.add(f"{path}/" if path else "")  # It may no longer be readable.
                    continue
                trees.add(path)
                # A folder that was deleted and made again has lost its watches.
                self._watched -= {f for f in self._watched if f"{f}/".startswith(f"{path}/")}
            if posixpath.dirname(path) in self._workspace.folders:
                paths.add(path)
        return Changes(frozenset(paths), frozenset(trees), git)

    def _watch_new_folders(self) -> Changes:
        """Returns what could have changed unseen while there was no watch on it."""
        folders = self._workspace.folders.keys()
        self._watched &= folders
        new = folders - self._watched
        if not new or (_RECURSIVE and self._watched):
            return NO_CHANGES
        # Starting a watch takes time, so folders that come later get a small one of their own.
        self._late = (self._late & folders) | new
        anew = not self._watched or len(self._late) > _MOST_LATE_FOLDERS
        watch = _Watch(self._everything() if anew else self._absolute(self._late), self._report)
        kept = [] if anew else self._watches[:1]
        for old in self._watches[len(kept) :]:
            old.stop.set()
        self._watches, self._watched = [*kept, watch], set(folders)
        if anew:
            self._late = set()
            return EVERYTHING
        # The replaced watch may have held events that it never reported.
        return Changes(paths=frozenset(f"{folder}/" for folder in self._late))

    def _everything(self) -> list[str]:
        folders = self._absolute([""] if _RECURSIVE else self._workspace.folders)
        if repository := self._workspace.discovery.repository:
            self._git_folder = repository.git_folder()
            for_git = self._git_folder, os.path.join(self._git_folder, "info")
            folders += filter(os.path.isdir, for_git)
        return folders

    def _absolute(self, folders: Collection[str]) -> list[str]:
        """Leaves out what cannot be watched, and links whose targets are watched."""
        workspace = self._workspace
        links = (link for listed in workspace.folders.values() for link in listed.links.items())
        linked = tuple(f"{link}/" for link, target in links if target in workspace.folders)
        return [
            os.path.normpath(os.path.join(workspace.root, folder))
            for folder in folders
            if not workspace.folders[folder].is_closed
            and not LONE_SURROGATE.search(folder)
            and not f"{folder}/".startswith(linked)
        ]
