"""Adds what a file lacks of a template. Whatever the file already says stands."""

import json
from functools import reduce
from operator import getitem
from typing import NamedTuple

from yamtam.setup.files import changed, parsed, require_accepted
from yamtam.setup.templates import Template
from yamtam.syntax import formats
from yamtam.syntax.changes import Append, Put
from yamtam.syntax.tool_rules import parse_rule
from yamtam.text.edits import Edit, apply
from yamtam.text.ignore import PathPatterns
from yamtam.text.source import Source


class Merged(NamedTuple):
    source: Source
    added: list[str]


def merged(template: Template, source: Source) -> Merged:
    merge = {"json": _json, "patterns": _patterns, "dotenv": _dotenv}[template.merge]
    return merge(template, source)


def specimen(pattern: str) -> str:
    """A sample path that one of our own ignore patterns matches."""
    return pattern.removeprefix("!").removeprefix("**/").replace("*", "any")


def _json(template: Template, source: Source) -> Merged:
    wanted, added = json.loads(template.text), []
    tree = parsed(template.path, source, "json")
    require_accepted(template.path, source.raw)
    for dotted in template.merged_keys:
        keys = tuple(dotted.split("."))
        value, present = reduce(getitem, keys, wanted), tree.root.at(*keys)
        if isinstance(value, list):
            texts = {item.text for item in present}
            if missing := _missing_rules(value, texts):
                source = changed(template.path, source, "json", Append(None, keys, missing))
                added += [f"{dotted}: {item}" for item in missing]
        elif not present:
            source = changed(template.path, source, "json", Put(None, keys, value))
            added.append(dotted)
    return Merged(source, added)


def _missing_rules(wanted: list[str], present: set[str]) -> tuple[str, ...]:
    """Leaves out an exception, such as `Read(!name)`, that would undo one of the file's rules."""
    rules = filter(None, map(parse_rule, present))
    paths = [(rule.specifier or "**").removeprefix("./") for rule in rules if rule.tool == "Read"]
    own = PathPatterns(path for path in paths if not path.startswith("!"))

    def undoes(item: str) -> bool:
        rule = parse_rule(item)
        path = (rule and rule.specifier) or ""
        return path.startswith("!") and own.matches(specimen(path))

    return tuple(item for item in wanted if item not in present and not undoes(item))


def _patterns(template: Template, source: Source) -> Merged:
    heading, *patterns = template.text.splitlines()
    own = PathPatterns(source.lines)
    missing = [pattern for pattern in patterns if own.verdict(specimen(pattern)) is None]
    ignored = PathPatterns(pattern for pattern in missing if not pattern.startswith("!"))
    # An exception is only needed where it limits a line that comes with it.
    missing = [pattern for pattern in missing if ignored.matches(specimen(pattern))]
    # The last matching line decides, so ours go first where they could undo the file's exceptions.
    first = any(line.startswith("!") for line in source.lines)
    return _with_lines(source, heading, missing, first)


def _dotenv(template: Template, source: Source) -> Merged:
    heading, *lines = template.text.splitlines()
    names = formats.parse(source.text, "dotenv").root.entries
    missing = [line for line in lines if line.partition("=")[0] not in names]
    return _with_lines(source, heading, missing, first=False)


def _with_lines(source: Source, heading: str, lines: list[str], first: bool) -> Merged:
    if not lines:
        return Merged(source, [])
    block = "".join(f"{line}\n" for line in (heading, *lines))
    line_ends = len(source.text) - len(source.text.rstrip("\n"))
    gap = "\n" * (2 - line_ends)
    edit = Edit.insert(0, f"{block}\n") if first else Edit.insert(len(source.text), gap + block)
    return Merged(Source(apply(source, [edit])), lines)
