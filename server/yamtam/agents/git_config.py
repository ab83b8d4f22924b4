"""The settings in a repository's own `.git/config` that make git run a command."""

import re
from collections.abc import Iterator, Mapping

from yamtam.agents.auto_commands import CommandSetting, moment_from
from yamtam.model.files import Document
from yamtam.model.hook_facts import Starter
from yamtam.model.hooks import AutoCommand, GitCommand
from yamtam.model.shell import Host, ShellScript
from yamtam.text.snippet import Snippet
from yamtam.text.span import Span

_ITEM = re.compile(
    r"""(?:^|(?<=\]))[ \t]*+(?:
        \[(?P<section>[\w-]++)(?:"(?:[^"\\\n]|\\.)*+"|[^\]"\n])*+\]
      | (?P<key>[A-Za-z][\w-]*+)[ \t]*+=[ \t]*+
        (?P<value>(?:"(?:[^"\\\n]|\\[\s\S])*+"|\\[\s\S]|[^"\\\#;\n])*+)
    )""",
    re.MULTILINE | re.VERBOSE,
)
_QUOTING = re.compile(r'\\\n|\\(?P<escaped>["\\])|"')
_SWITCHES = ("", "true", "false", "yes", "no", "on", "off", "0", "1")


def read(document: Document, commands: Mapping[str, CommandSetting]) -> Iterator[object]:
    """`commands` maps `section.key` to how it is run."""
    section = ""
    for item in _ITEM.finditer(document.text):
        section = (item["section"] or section).lower()
        name = f"{section}.{(item['key'] or '').lower()}"
        options = commands.get(name) or commands.get(f"{section}.*")
        if not item["key"] or not options:
            continue
        value = _unquoted(Snippet.verbatim(item["value"].rstrip(), item.start("value")))
        is_shell = value.text.startswith("!")
        if value.text.lower() in _SWITCHES or (options.get("bang") and not is_shell):
            continue
        moment = moment_from(options)
        code = value.slice(1) if is_shell else value
        line = Span(item.start("key"), item.end())
        yield GitCommand(name, code, line, moment.on_open)
        script = ShellScript(code, Host.AUTOMATIC, document.project)
        yield AutoCommand("Git", document.project, Starter.HELPER, moment, script, in_project=False)


def _unquoted(value: Snippet) -> Snippet:
    return value.replacing(
        ((Span(*mark.span()), mark["escaped"] or "") for mark in _QUOTING.finditer(value.text)),
    )
