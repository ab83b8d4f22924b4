"""Settings whose value is a command that the tool runs unasked."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Required, TypedDict

from yamtam.model.agents import Regex
from yamtam.model.effects import Variable
from yamtam.model.files import Document, resolve
from yamtam.model.hook_facts import Starter
from yamtam.model.hook_protocols import Moment
from yamtam.model.hooks import AutoCommand
from yamtam.model.shell import Host, ShellScript
from yamtam.syntax.tree import Node
from yamtam.text.snippet import Snippet
from yamtam.text.span import Span

_EDITOR_VARIABLE = re.compile(r"\$\{(?:(?:env|localEnv|containerEnv):(\w+)[^}]{0,200}|userHome)\}")
_PLAIN_WORD = re.compile(r"(?:[\w@%+=:,./-]|\$\{[\w:]+\})+")


class CommandSetting(TypedDict, total=False):
    """How the command in a setting is run. The first four keys are those of its `Moment`."""

    when: Required[str]
    on_open: bool
    carries: str
    contained: bool
    args: str
    """The sibling that holds the arguments."""
    run_by: str
    """The interpreter, where the value is a script's path."""
    each: bool
    """A list holds several commands."""
    needs: str
    """A sibling without which nothing runs."""
    label: Regex
    """A prefix that is not part of the command."""
    bang: bool
    """In git's config: only a value that starts with `!` is shell."""


def read(
    document: Document,
    commands: Mapping[str, CommandSetting],
    roots: Sequence[str] = (),
    starter: Starter = Starter.HELPER,
) -> Iterator[AutoCommand]:
    """`commands` maps dotted paths, in which `*` is any key or item, to how they are run.

    A value is a command line, a list of words, or a map of those.
    """
    variables = root_variables(roots)
    for path, options in commands.items():
        moment = moment_from(options)
        host = Host.IMAGE if moment.contained else Host.AUTOMATIC
        for code in _commands_at(document.root, path, options):
            script = ShellScript(code, host, document.project, variables)
            yield AutoCommand(document.agent, document.project, Starter(starter), moment, script)


def moment_from(options: Mapping[str, Any]) -> Moment:
    return Moment(**{key: options[key] for key in Moment._fields if key in options})


def _commands_at(root: Node, path: str, options: CommandSetting) -> Iterator[Snippet]:
    *parents, key = path.split(".")
    for parent in nodes_at(root, parents):
        if "needs" in options and not parent[options["needs"]].items:
            continue
        value = parent[key]
        several = value.children if value.entries or options.get("each") else ()
        for node in several or (value,):
            if code := command_line(node, parent[options.get("args", "")]):
                if "run_by" in options:
                    start = Span(node.start, node.start)
                    code = Snippet.join(
                        [Snippet.standing_for(f"{options['run_by']} ", start), code]
                    )
                label = re.match(options.get("label", ""), code.text)
                yield code.slice(label.end()) if label else code


def root_variables(names: Iterable[str], root: str = "", folder: str = "") -> tuple[Variable, ...]:
    """Variables that lead from the `folder` in which a command runs to `root`."""
    way = "." if root == folder else posixpath.relpath(f"/{root}", f"/{folder}")
    return tuple(Variable(name, way) for name in names)


def working_folder(root: str, setting: Node) -> str:
    """The folder that a `cwd` setting names, or else `root`."""
    path = re.sub(r"^\$\{workspace(?:Folder|Root)\}", ".", setting.text)
    folder = None if "$" in path else resolve(root, path)
    return root if folder is None else folder


def command_line(command: Node, args: Node, joined: bool = False) -> Snippet | None:
    """Shell text for a command that is a line or a list of words, with further arguments.

    If they are `joined` for a shell, only those with spaces are quoted: `|` is then a pipe.
    """
    words = [*command.items, *args.items]
    head = [command.snippet] if command.text.strip() and isinstance(command.value, str) else []
    if not head and not command.items:
        return None
    for word in words:
        head += [Snippet.standing_for(" " if head else "", Span(word.start, word.start))]
        head += (
            [word.snippet]
            if joined and len(word.text.split()) == 1
            else _quoted(word["value"] or word)
        )
    return _with_shell_variables(head[0] if len(head) == 1 else Snippet.join(head))


def _quoted(word: Node) -> list[Snippet]:
    if _PLAIN_WORD.fullmatch(word.text):
        return [word.snippet]
    inside = word.snippet.replacing((Span(*m.span()), "'\\''") for m in re.finditer("'", word.text))
    opening, closing = (Snippet.standing_for("'", Span(at, at)) for at in word.snippet.span)
    return [opening, inside, closing]


def _with_shell_variables(code: Snippet) -> Snippet:
    """An editor's `${env:NAME}` means what the shell's `${NAME}` does."""
    found = _EDITOR_VARIABLE.finditer(code.text) if "${" in code.text else ()
    return code.replacing((Span(*m.span()), f"${{{m[1] or 'HOME'}}}") for m in found)


def nodes_at(root: Node, path: Sequence[str]) -> list[Node]:
    nodes = [root]
    for key in path:
        nodes = [
            child for node in nodes for child in (node.children if key == "*" else [node[key]])
        ]
    return [node for node in nodes if node]
