"""Which of an agent's plugins and extensions are installed and enabled."""

import glob
import os
import re
from collections.abc import Iterator, Sequence

from yamtam.syntax.formats import parse
from yamtam.syntax.tree import ABSENT, Node
from yamtam.workspace.reading import UnreadableError, read_text

RECORDS = _LIST, _ENABLEMENT = "installed_plugins.json", "extension-enablement.json"
_MANIFESTS = (
    ".claude-plugin/plugin.json",
    ".codex-plugin/plugin.json",
    ".cursor-plugin/plugin.json",
)
_NAMED_FORMATS = {"hooks": "hooks/hooks.json", "mcpServers": ".mcp.json"}
Settings = Sequence[tuple[str, str]]
"""An agent's files, strongest first: each one's real path, and the one whose format it has."""


def enabled_plugins(
    scheme: str, store: str, settings: Settings, project: str
) -> Iterator[tuple[str, str]]:
    """Each one's name and folder. Raises UnreadableError if there is no telling."""
    if not os.path.isdir(store):
        return iter(())
    if scheme == "listed":
        return _listed(store, settings, project)
    return _cached(store, settings) if scheme == "cached" else _by_folder(store, project)


def named_files(folder: str) -> Iterator[tuple[str, str]]:
    """The files of hooks and servers that a plugin's manifest names, each with its format."""
    manifests = [(os.path.join(folder, name), "") for name in _MANIFESTS]
    for key, path in _NAMED_FORMATS.items():
        for name in (name for table in _tables(manifests, "", key) for name in table.scalars):
            if os.path.isfile(real := os.path.normpath(os.path.join(folder, name.text))):
                yield real, path


def _listed(store: str, settings: Settings, project: str) -> Iterator[tuple[str, str]]:
    """As Claude Code keeps them: a list of copies, each for the user or for one project."""
    switches = _tables(settings, ".claude/settings", "enabledPlugins")
    for name, copies in _root(store, _LIST)["plugins"].entries.items():
        switch = next((table[name] for table in switches if table[name]), ABSENT)
        if switch.value is True or switch.items:
            by_project = {
                c["projectPath"].text: c["installPath"].text for c in copies.items or [copies]
            }
            folder = (
                by_project.get(project) or by_project.get("") or next(iter(by_project.values()))
            )
            if os.path.isabs(folder):
                yield name, folder


def _cached(store: str, settings: Settings) -> Iterator[tuple[str, str]]:
    """As Codex keeps them: in `MARKETPLACE/NAME/VERSION`, with a table in the settings."""
    tables = _tables(settings, ".codex/config.toml", "plugins")
    for name in dict.fromkeys(name for table in tables for name in table.entries):
        switch = next((t[name]["enabled"] for t in tables if t[name]["enabled"]), ABSENT)
        plugin, _, marketplace = name.partition("@")
        if switch.value is not False and re.fullmatch(r"[\w-][\w.-]*@[\w-][\w.-]*", name):
            holder = os.path.join(store, marketplace, plugin)
            if versions := glob.glob("*/", root_dir=holder):
                yield name, os.path.normpath(os.path.join(holder, max(versions, key=_newness)))


def _newness(version: str) -> tuple[bool, list[int]]:
    return version.startswith("local"), [int(number) for number in re.findall(r"\d+", version)]


def _by_folder(store: str, project: str) -> Iterator[tuple[str, str]]:
    """A folder each. Gemini CLI notes beside them which are links, and where they are off."""
    enablement = _root(store, _ENABLEMENT)
    here = (project or os.path.expanduser("~")).replace("\\", "/").strip("/")
    for name in sorted(glob.glob("*/", root_dir=store)):
        folder = os.path.normpath(os.path.join(store, name))
        origin = _root(folder, ".gemini-extension-install.json")
        name = os.path.basename(folder)
        is_enabled = True
        for rule in (entry.text for entry in enablement[name]["overrides"]):
            scope = rule.removeprefix("!").removesuffix("*").strip("/")
            if here == scope or (
                rule.endswith("*") and (not scope or here.startswith(f"{scope}/"))
            ):
                is_enabled = not rule.startswith("!")
        if is_enabled:
            yield name, origin["source"].text if origin["type"].text == "link" else folder


def _tables(settings: Settings, format_start: str, key: str) -> list[Node]:
    """A settings file that cannot be read switches nothing, and is reported where it is judged."""
    tables = []
    for real, path in settings:
        if path.startswith(format_start):
            try:
                tables.append(_root(*os.path.split(real))[key])
            except UnreadableError:
                continue
    return tables


def _root(folder: str, name: str) -> Node:
    real = os.path.realpath(os.path.join(folder, name))
    if not os.path.exists(real):
        return ABSENT
    tree = parse(read_text(*os.path.split(real)), "toml" if name.endswith(".toml") else "json")
    if tree.errors:
        raise UnreadableError(f"{name} does not parse")
    return tree.root
