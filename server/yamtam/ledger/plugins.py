"""Named commands that run only when asked for, and only if this user has approved them.

The list is a plain file, so that the audit can read it. A repository can therefore bring one, and
approvals are kept in the user's state folder, where it can bring nothing.
"""

import json
import os
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from yamtam.guard import saving, state
from yamtam.ledger.folder import FOLDER, PLUGINS, editing_files
from yamtam.ledger.ledger import Ledger
from yamtam.ledger.rows import new_id
from yamtam.ledger.screening import require_clean
from yamtam.text.display import quote
from yamtam.workspace.errors import WorkspaceError
from yamtam.workspace.history import now
from yamtam.workspace.stored import StoredFile, expect, text_at


class Plugin(NamedTuple):
    id: str
    name: str
    script: tuple[str, ...]
    """The program and its arguments."""
    description: str
    enabled: bool
    added_at: str


def listed(ledger: Ledger) -> dict[str, Plugin]:
    file = _file(ledger)
    return file.load() if file.exists() else {}


def add(ledger: Ledger, name: str, script: str, description: str) -> Plugin:
    if not name.strip():
        raise WorkspaceError("a plugin needs a name")
    plugin = Plugin(new_id(), name, _words(ledger.root, script), description, True, now())
    require_clean(plugin._asdict())
    with _editing(ledger) as plugins:
        if name in plugins:
            raise WorkspaceError(f"there is a plugin {quote(name)} already")
        _approve(ledger, plugin)
        plugins[name] = plugin
    return plugin


def remove(ledger: Ledger, name: str) -> None:
    with _editing(ledger) as plugins:
        plugin = _named(plugins, name)
        if is_approved(ledger, plugin):
            os.remove(_approval(ledger, plugin))
        del plugins[name]


def switch(ledger: Ledger, name: str, enabled: bool) -> Plugin:
    """Enables or disables a plugin. To enable a plugin approves it as it now stands."""
    with _editing(ledger) as plugins:
        plugin = plugins[name] = _named(plugins, name)._replace(enabled=enabled)
        if enabled:
            require_clean(plugin._asdict())
            _approve(ledger, plugin)
    return plugin


def runnable(ledger: Ledger, name: str) -> Plugin:
    plugin = _named(listed(ledger), name)
    if not ledger.settings.plugins_enabled:
        raise WorkspaceError("`plugins_enabled` is false in the settings")
    if not plugin.enabled:
        raise WorkspaceError(f"the plugin {quote(name)} is disabled")
    if not is_approved(ledger, plugin):
        raise WorkspaceError(
            f"you have not approved what the plugin {quote(name)} runs; read it in "
            f"{FOLDER}/{PLUGINS}, and then approve it with `yamtam plugin enable`"
        )
    return plugin


def is_approved(ledger: Ledger, plugin: Plugin) -> bool:
    return os.path.exists(_approval(ledger, plugin))


def _approve(ledger: Ledger, plugin: Plugin) -> None:
    state.made_folder(ledger.project)
    saving.store(_approval(ledger, plugin), name=plugin.name)


def _approval(ledger: Ledger, plugin: Plugin) -> str:
    digest = state.digest(json.dumps([plugin.name, plugin.script]).encode())
    return f"{state.folder_of(ledger.project)}/plugins/{digest}.json"


def _named(plugins: dict[str, Plugin], name: str) -> Plugin:
    if name not in plugins:
        raise WorkspaceError(f"there is no plugin {quote(name)}")
    return plugins[name]


def _words(root: str, script: str) -> tuple[str, ...]:
    """A plugin's command as words.

    A file is named from the root, where the plugin runs, however the user named it.
    """
    try:
        program, *arguments = [script] if os.path.isfile(script) else shlex.split(script)
    except ValueError as error:
        raise WorkspaceError(f"{quote(script)} is empty, or has an unclosed quote") from error
    if os.path.isfile(program):
        absolute = os.path.abspath(program)
        inner = os.path.relpath(absolute, root).replace(os.sep, "/")
        program = absolute if inner.startswith("../") else f"./{inner}"
    return program, *arguments


@contextmanager
def _editing(ledger: Ledger) -> Iterator[dict[str, Plugin]]:
    with editing_files(ledger.root):
        plugins = listed(ledger)
        yield plugins
        _file(ledger).save({"plugins": [plugin._asdict() for plugin in plugins.values()]})


def _file(ledger: Ledger) -> StoredFile[dict[str, Plugin]]:
    return StoredFile(ledger.root, os.path.join(ledger.root, FOLDER, PLUGINS), "plugins", _read)


def _read(data: Any) -> dict[str, Plugin]:
    """The plugins in a file's data, by name.

    yamtam-engine's file is a bare list, and its scripts are lines of words.
    """
    plugins = {}
    for row in data if isinstance(data, list) else data["plugins"]:
        script = row["script"]
        words = shlex.split(script) if isinstance(script, str) else expect(script, list)
        plugins[row["name"]] = Plugin(
            expect(row.get("id", ""), str),
            expect(row["name"], str),
            tuple(expect(word, str) for word in (words[0], *words[1:])),
            text_at(row, "description"),
            expect(row.get("enabled", True), bool),
            expect(row.get("added_at", ""), str),
        )
    return plugins
