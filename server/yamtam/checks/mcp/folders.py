"""The folders that a server is given."""

import re
from collections.abc import Iterator

from yamtam.checks.mcp.products import reads_as, serves
from yamtam.checks.registry import check
from yamtam.effects.paths import breadth, is_secret_path, normalised
from yamtam.model.finding import Finding, Fix
from yamtam.model.mcp import Channel, Connection, Setting
from yamtam.model.rules import finding
from yamtam.model.traits import Trait
from yamtam.syntax.changes import Rewrite
from yamtam.text.display import quote
from yamtam.text.regex import deferred
from yamtam.text.snippet import Snippet

_LISTED_PATH = deferred(r"(?:\$?\{[^{}]*\}|\b[A-Za-z]:(?=[\\/])|[^\[\]\"',;:])+")
_PERSONAL = deferred(r"~/(?:Documents|Desktop|Downloads|Library|AppData|\.config)", re.IGNORECASE)
_VERDICTS = {
    Trait.ROOT: ("MCP001", "the whole disk"),
    Trait.HOME: ("MCP001", "your home folder, with its keys and logins"),
    Trait.SYSTEM: ("MCP002", "a system folder"),
    Trait.CREDENTIALS: ("MCP002", "a folder of credentials"),
    Trait.PARENT: ("MCP007", "the folder above this project, and every project beside it"),
}


@check(Connection)
def broad_folders(connection: Connection) -> Iterator[Finding]:
    server = connection.server
    for path in served_folders(connection):
        if verdict := _verdict(path.text):
            rule, what, circumstance = verdict
            here = server.references.project_folder
            yield finding(
                rule,
                path.span,
                f"{quote(server.name)} is given {quote(path.text)}: {what}.",
                Fix("Serve only this project", (Rewrite(path.span, here),)),
            ).given(circumstance)


def served_folders(connection: Connection) -> list[Snippet]:
    """The host's folders that a server is given. A container is judged by its mounts instead."""
    if connection.in_container:
        return []
    files = serves(connection, "files")
    return [
        setting.value.slice(*found.span())
        for setting in connection.settings
        if _names_folders(setting, files)
        for found in _LISTED_PATH.finditer(setting.value.text)
        if "://" not in setting.value.text
    ]


def _names_folders(setting: Setting, serves_files: bool) -> bool:
    if setting.channel not in (Channel.ARGUMENT, Channel.VARIABLE):
        return False
    if not setting.name:
        # Any server's operand may be a folder, but `/etc/tool.yml` is more likely its config.
        return serves_files or breadth(setting.value.text) in (Trait.ROOT, Trait.HOME)
    if reads_as("not_served", setting.name):
        return False
    any_option = serves_files and setting.channel is Channel.ARGUMENT
    return any_option or reads_as("served_folder", setting.name)


def _verdict(path: str) -> tuple[str, str, str] | None:
    """The rule that serving a folder breaks, what the folder is, and its circumstance if any."""
    path = path.strip()
    plain, width = normalised(path), breadth(path)
    if width is Trait.SYSTEM and re.search(r"\w\.\w+$|^/usr/share", plain):
        return None
    if width in _VERDICTS:
        return *_VERDICTS[width], ""
    if plain[1:].lower().startswith(":/windows/"):
        return *_VERDICTS[Trait.SYSTEM], ""
    if plain.startswith("~") and is_secret_path(plain):
        return "MCP002", "it holds credentials", ""
    if _PERSONAL.fullmatch(plain):
        return "MCP001", "a personal folder that has little to do with this project", "part_of_home"
    if plain.startswith("../"):
        far = plain.startswith("../../")
        return "MCP007", "a folder outside this project", "" if far else "next_door"
    return None
