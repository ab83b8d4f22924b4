"""The recipes of a justfile, with its variables filled in."""

import re
from collections.abc import Iterator, Mapping

from yamtam.automation.recipes import LOGICAL_LINE, alias, has_command, in_subshells, without_prefix
from yamtam.model.effects import Variable
from yamtam.model.files import Document
from yamtam.model.shell import Host, ShellScript
from yamtam.syntax.shell_tree import is_shell
from yamtam.text.regex import deferred
from yamtam.text.snippet import Snippet
from yamtam.text.span import Span

_RECIPE = deferred(
    r"""^@?(?P<name>[A-Za-z_][\w-]*+)(?:[^:\n'"]|'[^'\n]*'|"[^"\n]*")*+:(?!=)(?P<needs>.*)"""
    r"(?P<body>(?:\n++[ \t].*)*)",
    re.MULTILINE,
)
_CONSTANT = deferred(r"""^(?:export +)?([\w-]+) *:= *(["'])([^"'\n]{0,2000})\2 *$""", re.MULTILINE)
_BACKTICKS = deferred(r"^(?:export +)?[\w-]+ *:= *`([^`\n]+)`", re.MULTILINE)
_ALIAS = deferred(r"^alias +([\w-]+) *:= *([\w-]+)", re.MULTILINE)
_INTERPOLATION = deferred(r"\{\{(?!\{\{)([^\n]{0,300}?)\}\}")
_COMPUTED = "JUST_VALUE"


def read(document: Document) -> Iterator[ShellScript]:
    text, folder = document.text, document.project
    constants = {found[1]: found[3] for found in _CONSTANT.finditer(text)}
    constants["justfile_directory()"] = "$PWD"
    for found in _BACKTICKS.finditer(text):
        yield ShellScript(Snippet.verbatim(found[1], found.start(1)), Host.TASK, folder)
    for found in _ALIAS.finditer(text):
        yield alias(f"just:{found[1]}", Span(*found.span(1)), folder, f"just:{found[2]}")
    for index, recipe in enumerate(_RECIPE.finditer(text)):
        task, name = f"just:{recipe['name']}", Span(*recipe.span("name"))
        body = _filled(Snippet.verbatim(recipe["body"], recipe.start("body")), constants)
        named = re.sub(r"""#.*|'[^']*'|"[^"]*\"""", "", recipe["needs"])
        needs = tuple(f"just:{need}" for need in re.findall(r"[\w-]+", named))
        code = Snippet.join([Snippet.standing_for("", name), *_script(body)])
        yield ShellScript(
            code,
            Host.TASK,
            folder,
            (Variable(_COMPUTED),),
            "sh",
            task,
            name,
            needs,
            path=document.path,
        )
        if not index:
            yield alias("just:", name, folder, task)


def _script(body: Snippet) -> Iterator[Snippet]:
    """A recipe as one script. Unless it has a shebang, each line runs by itself in `sh -cu`."""
    text = body.text.lstrip()
    if text.startswith("#!"):
        # just takes the recipe's indentation off, so that a here-document can end.
        indent = body.text[: -len(text)].rpartition("\n")[2]
        script = body.slice(len(body.text) - len(text))
        kept = re.finditer(rf"(?m)^(?:{indent})?(.*\n?)", text) if is_shell(text) else ()
        yield from (script.slice(*line.span(1)) for line in kept if line[1])
        return
    lines = (without_prefix(body.slice(*line.span())) for line in LOGICAL_LINE.finditer(body.text))
    yield Snippet.standing_for("set -u\n", Span(body.span.start, body.span.start))
    yield from in_subshells(line for line in lines if has_command(line))


def _filled(body: Snippet, constants: Mapping[str, str]) -> Snippet:
    return body.replacing(
        (Span(*found.span()), constants.get(found[1].strip(), f"${{{_COMPUTED}}}"))
        for found in _INTERPOLATION.finditer(body.text)
    )
