"""Whether an editor has yamtam's client, and would find the server."""

import glob
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import suppress

from yamtam import __version__, knowledge
from yamtam.setup.checklist import Item, Status
from yamtam.setup.files import users_file
from yamtam.workspace.reading import UnreadableError, read_source
from yamtam.workspace.user_folders import config_home, with_tilde

_SERVER = "yamtam-lsp"
_SECONDS_TO_ANSWER = 10
_NEOVIM_CONFIG = ("*.lua", "*.vim", "*/*.lua", "*/*.vim", "*/*/*.lua", "*/*/*/*.lua")


def editor_items(project: str | None) -> Iterator[Item]:
    yield _server_item(project)
    editors = dict([*_extension_hosts(), *_neovim()])
    if not editors:
        yield Item(Status.INFO, "Editor", "Found no VS Code, Cursor or Neovim.")
    # One editor that has it is enough: the others may be out of use.
    lacking = Status.INFO if any(editors.values()) else Status.WARN
    for editor, has_client in editors.items():
        if has_client:
            yield Item(Status.OK, editor, "It has the client.")
        else:
            advice = "Follow docs/editors.md in your clone of yamtam-lsp."
            yield Item(lacking, editor, "It lacks the client.", advice)


def _server_item(project: str | None) -> Item:
    label, advice = "Server", "Run `pipx install /path/to/clone`, or give the editor its path."
    if not (program := _server_beyond(project)):
        detail = f"{_SERVER} is not on PATH outside the project, where editors look for it."
        return Item(Status.WARN, label, detail, advice)
    shown = with_tilde(program)
    try:
        answer = subprocess.run(
            [program, "--version"],
            cwd=os.path.dirname(program),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_SECONDS_TO_ANSWER,
            check=True,
        ).stdout.decode(errors="replace")
    except (OSError, subprocess.SubprocessError):
        return Item(Status.FAIL, label, f"{shown} does not run.", advice)
    if answer.split() != [_SERVER, __version__]:
        detail = f"{shown} is not version {__version__}, so it may judge differently."
        return Item(Status.WARN, label, detail, advice)
    return Item(Status.OK, label, shown)


def _server_beyond(project: str | None) -> str | None:
    """Finds the server where editors look for it, but never a program inside the project."""
    for folder in (*os.get_exec_path(), os.path.expanduser("~/.local/bin")):
        program = shutil.which(_SERVER, path=folder)
        if program and os.path.isabs(program):
            places = (os.path.realpath(folder) + os.sep, os.path.realpath(program))
            if not project or not any(p.startswith(os.path.join(project, "")) for p in places):
                return program
    return None


def _extension_hosts() -> Iterator[tuple[str, bool]]:
    table = knowledge.load("setup")["editors"]
    for editor, places in table["extension_folders"].items():
        folders = (os.path.expanduser(f"~/{place}") for place in places)
        if present := list(filter(os.path.isdir, folders)):
            yield editor, any(_has_extension(folder, table["extension"]) for folder in present)


def _has_extension(folder: str, extension: str) -> bool:
    removed = read_source(folder, ".obsolete").text  # Their folders stay until a restart.
    return any(f'"{name}"' not in removed for name in glob.glob(f"{extension}-*", root_dir=folder))


def _neovim() -> Iterator[tuple[str, bool]]:
    """Says whether Neovim's config, if there is one, names yamtam, as it must to enable it."""
    config = os.path.join(config_home(), os.environ.get("NVIM_APPNAME") or "nvim")
    if os.path.isdir(config):
        names = (
            name for pattern in _NEOVIM_CONFIG for name in glob.iglob(pattern, root_dir=config)
        )
        yield "Neovim", any(_names_us(os.path.join(config, name)) for name in names)


def _names_us(path: str) -> bool:
    with suppress(UnreadableError):
        lines = (line.lstrip() for line in users_file(path).lines)
        return any("yamtam" in line and not line.startswith(("--", '"')) for line in lines)
    return False
