"""Finds the files from which an agent takes its settings. It analyses none of them."""

import glob
import os
import posixpath
import sys
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from yamtam.model.agent_setup import HomeFolder, LayerName, home_folders
from yamtam.workspace.checkouts import checkout_around, main_checkout
from yamtam.workspace.installed import RECORDS, enabled_plugins, named_files
from yamtam.workspace.reading import UnreadableError
from yamtam.workspace.user_folders import app_config, config_home

SYSTEM = {"darwin": "macos", "win32": "windows"}.get(sys.platform, "linux")
_USUAL_VALUES = {"XDG_CONFIG_HOME": config_home, "APP_CONFIG": app_config}


class LayerFile(NamedTuple):
    """One file of one layer."""

    layer: LayerName
    real: str
    """Where it is on this machine. Links are not resolved."""
    path: str
    """The file of a project, or of a plugin, whose format it has."""
    folder: str
    """The folder of its layer: the project's, the plugin's, or one such as `~/.claude`."""
    plugin: str = ""
    is_tolerated: bool = False
    """A wrong value in it costs only that entry."""
    rank_shift: int | None = 0
    """Makes a policy file's priorities comparable with other files'. None if it is not loaded."""

    @property
    def is_projects(self) -> bool:
        return self.layer in ("project", "local")

    @property
    def label(self) -> str:
        """As in "user", or "plugin linter@acme"."""
        return f"{self.layer} {self.plugin}".strip()


class UnreadLayer(NamedTuple):
    """A source of settings that may exist, and was not read."""

    layer: LayerName
    what: str
    real: str = ""
    """Empty if it is no file, so that there is no telling whether it exists."""

    @property
    def is_failure(self) -> bool:
        return bool(self.real)


class AgentLayers(NamedTuple):
    files: list[LayerFile]
    """Strongest first."""
    unread: list[UnreadLayer]
    folders: list[str]
    """Where a change may alter this answer. They need not exist."""

    @property
    def out_of_sight(self) -> list[UnreadLayer]:
        """The sources that are no files."""
        return [source for source in self.unread if not source.real]


def layer_files(
    agent: str, project: str = "", parts: bool = False, system: str = SYSTEM
) -> AgentLayers:
    """The settings files that exist for an agent, which is named as in `rules/agents/`.

    `project` is the absolute folder in which the agent starts. Without one, only the machine's
    layers are listed. `parts` adds instructions, skills and scripts.
    """
    found = AgentLayers([], [], [])
    for place in home_folders().get(agent, ()):
        if place.only_on not in ("", system):
            continue
        if place.unread:
            found.unread.append(UnreadLayer(place.layer, place.unread))
        elif moved := os.environ.get(place.file_moved_by):
            _add_moved_file(found, place, os.path.abspath(os.path.expanduser(moved)))
        elif place.installed:
            _add_plugins(found, place, folder_of(place, system), project, parts)
        else:
            for folder in _folders(place, project, system):
                _add_folder(found, place, folder, parts)
    # Started in the home folder, an agent finds the user's files where a project's would be.
    outer = {file.real for file in found.files if not file.is_projects}
    files = (file for file in found.files if not (file.is_projects and file.real in outer))
    return found._replace(files=list(dict.fromkeys(files)))


def layer_file_at(real: str) -> LayerFile | None:
    """What a file is by its place, or by a name that only an administrator's file has.

    It need not exist. A copy that is yet to be installed, on any system, counts too.
    """
    slashed = real.replace(os.sep, "/")
    for place in (place for places in home_folders().values() for place in places):
        if place.unread or place.installed or place.at == ".":
            continue
        is_moved = os.path.abspath(os.environ.get(place.file_moved_by, "")) == real
        for pattern in (*place.files, *place.renamed):
            depth = pattern.count("/") + 1
            folder, *inner = slashed.rsplit("/", depth)
            name = "/".join(inner)
            if is_moved or (fnmatchcase(name, pattern) and _is_place(place, pattern, folder)):
                path = place.renamed.get(pattern, pattern if is_moved else name)
                path = posixpath.join(place.as_, path)
                return LayerFile(place.layer, real, path, folder, "", place.tolerant)
    return None


def _is_place(place: HomeFolder, pattern: str, folder: str) -> bool:
    if place.layer == "user":
        return os.path.normpath(folder) == folder_of(place)
    names = {os.path.basename(folder_of(place, system)) for system in ("linux", "macos", "windows")}
    return pattern in place.renamed or posixpath.basename(folder) in names


def folder_of(place: HomeFolder, system: str = SYSTEM) -> str:
    """Where a place outside the project is on this machine."""
    if moved := os.environ.get(place.moved_by):
        return os.path.abspath(os.path.expanduser(moved))
    written = {"macos": place.macos, "windows": place.windows}.get(system) or place.at
    *preferred, usual = [written] if isinstance(written, str) else written
    for choice in (*preferred, usual):
        head, _, rest = choice.partition("/")
        if head.startswith("$") and (value := os.environ.get(head[1:])):
            return os.path.abspath(os.path.join(os.path.expanduser(value), rest))
    if head[1:] in _USUAL_VALUES:
        return os.path.normpath(os.path.join(_USUAL_VALUES[head[1:]](), rest))
    if head != "~" and (root := os.environ.get("YAMTAM_SYSTEM_ROOT")):
        return os.path.abspath(os.path.join(root, rest))
    return os.path.normpath(os.path.expanduser(usual))


def _folders(place: HomeFolder, project: str, system: str) -> Iterator[str]:
    if place.at != ".":
        yield folder_of(place, system)
        return
    if not project:
        return
    top = checkout_around(project, os.path.expanduser("~")) if place.also_in else None
    if top and place.also_in == "main-checkout" and (main := main_checkout(top)) != project:
        yield main
    yield project
    while top and place.also_in == "parents" and project != top:
        project = os.path.dirname(project)
        yield project


def _add_moved_file(found: AgentLayers, place: HomeFolder, real: str) -> None:
    folder, (name,) = os.path.dirname(real), (*place.files, *place.renamed.values())
    found.folders.append(folder)
    if os.path.lexists(real):
        found.files.append(LayerFile(place.layer, real, posixpath.join(place.as_, name), folder))


def _add_plugins(
    found: AgentLayers, place: HomeFolder, store: str, project: str, parts: bool
) -> None:
    found.folders.extend((store, *(os.path.join(store, name) for name in RECORDS)))
    settings = [(file.real, file.path) for file in found.files]
    try:
        for name, folder in enabled_plugins(place.installed, store, settings, project):
            _add_folder(found, place, folder, parts, name)
            named = (LayerFile(place.layer, *pair, folder, name) for pair in named_files(folder))
            found.files.extend(named)
    except UnreadableError as reason:
        found.unread.append(
            UnreadLayer(place.layer, f"the {place.layer}s in {store}, because {reason}", store)
        )


def _add_folder(
    found: AgentLayers, place: HomeFolder, folder: str, parts: bool, plugin: str = ""
) -> None:
    patterns = (*place.files, *place.renamed, *(place.parts if parts else ()))
    inner = (posixpath.dirname(pattern.partition("*")[0]) for pattern in patterns)
    for holder in dict.fromkeys(os.path.normpath(os.path.join(folder, n)) for n in ("", *inner)):
        found.folders.append(holder)
        if os.path.isdir(holder) and not os.access(holder, os.R_OK | os.X_OK):
            found.unread.append(
                UnreadLayer(place.layer, f"{holder}, because it cannot be opened", holder)
            )
    for pattern in patterns:
        # Of the files that add up to one, the last by name is the strongest.
        for name in sorted(glob.glob(pattern, root_dir=folder), reverse=pattern in place.renamed):
            if not os.path.isdir(real := os.path.normpath(os.path.join(folder, name))):
                path = place.renamed.get(pattern, name.replace(os.sep, "/"))
                path += os.path.basename(name) if path.endswith("/") else ""
                path = posixpath.join(place.as_, path)
                found.files.append(
                    LayerFile(place.layer, real, path, folder, plugin, place.tolerant)
                )
