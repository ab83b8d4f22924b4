"""Reads from disk the settings by which an agent decides a call."""

import glob
import os
from collections.abc import Iterator

from yamtam.agents.deciding import decider
from yamtam.agents.deciding.decider import Decider
from yamtam.model.agent_settings import deciding
from yamtam.model.questions import SettingsText, Whereabouts
from yamtam.workspace.layers import layer_files
from yamtam.workspace.reading import UnreadableError, decode, mark_of, read_bytes


def whereabouts(root: str) -> Whereabouts:
    return Whereabouts(
        _with_slashes(root), _with_slashes(os.path.realpath(os.path.expanduser("~")))
    )


def decider_in(root: str, agent: str, project_only: bool = False) -> Decider:
    """For an agent that starts in `root`, which is a real path."""
    layers, facts, where = layer_files(agent, root), deciding()[agent], whereabouts(root)
    files = [
        _text(file.path, file.real, file.layer, file.folder if file.is_projects else "")
        for file in layers.files
        if (file.is_projects or not project_only)
        and not file.path.endswith(("mcp.json", "hooks.json"))
    ]
    ignoring = {name: os.path.join(root, name) for name in facts.ignore_files}
    files += (_text(n, at, "project", root) for n, at in ignoring.items() if os.path.lexists(at))
    found = decider(agent, files, where)
    known = {file.real for file in files}
    if named := [file for file in named_rule_files(found, root) if file.real not in known]:
        found = decider(agent, [*files, *named], where)
    if not project_only:
        found.unread += (f"Not read: {one.what}." for one in layers.unread if one.is_failure)
    return found


def named_rule_files(agent: Decider, root: str) -> Iterator[SettingsText]:
    """The files of rules that the settings add. A project's may not lead out of it."""
    for key, path in agent.facts.adding.items():
        for file, entries in agent.settings(key):
            for entry in entries.scalars:
                named = agent.where.absolute(entry.text)
                inside = glob.glob(os.path.join(glob.escape(named), os.path.basename(path)))
                for real in [named] if os.path.isfile(named) else sorted(inside):
                    yield _text(path, real, file.layer, root if file.layer == "project" else "")


def _text(path: str, real: str, layer: str, confined_to: str) -> SettingsText:
    file = SettingsText(path, "", layer, _with_slashes(real))
    target = os.path.realpath(real)
    if confined_to and not target.startswith(os.path.join(os.path.realpath(confined_to), "")):
        return file._replace(unread="it is outside the project")
    try:
        data = read_bytes(*os.path.split(target))
    except UnreadableError as reason:
        return file._replace(unread=str(reason))
    return file._replace(text=mark_of(data) + decode(data))


def _with_slashes(path: str) -> str:
    return path.replace(os.sep, "/")
