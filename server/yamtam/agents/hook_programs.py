"""Reads the scripts and programs that run by themselves."""

import posixpath
from collections.abc import Iterator

from yamtam.model import hook_protocols
from yamtam.model.agents import ProtocolName
from yamtam.model.files import Document
from yamtam.model.hooks import Hook, HookFile, Program
from yamtam.text.span import line_span

_LANGUAGES = {
    **dict.fromkeys(("sh", "bash", "zsh"), "sh"),
    **dict.fromkeys(("js", "mjs", "cjs", "ts", "mts", "cts"), "javascript"),
    "py": "python",
}


def read_launched(path: str, text: str, is_plugin: bool = False) -> Iterator[Program]:
    """The file as a program, if it is in a language that yamtam can follow."""
    if language := _LANGUAGES.get(path.rpartition(".")[2]) or _language_of_first_line(text):
        yield Program(text, "plugin" if is_plugin else language)


def read_registered(
    document: Document, protocol: ProtocolName, event: str = ""
) -> Iterator[object]:
    """A script that is a hook by its place: a plugin for `event`, or else named after its event."""
    rules = hook_protocols.protocol(protocol)
    name = event or posixpath.basename(document.path).partition(".")[0]
    if name not in rules.events:
        return
    hook = Hook(document.agent, document.project, rules, name)
    yield HookFile(hook, document.path, line_span(document.text, 0))
    yield from read_launched(document.path, document.text, is_plugin=bool(event))


def _language_of_first_line(text: str) -> str:
    first_line = line_span(text, 0).of(text)
    if not first_line.startswith("#!"):
        return ""
    if "python" in first_line or "uv run" in first_line:
        return "python"
    return "sh" if first_line.endswith("sh") else "javascript" if "node" in first_line else ""
