"""The `Tool(specifier)` notation in which several agents write permission rules."""

import re
from typing import NamedTuple

from yamtam.text.span import Span

_RULE = re.compile(r"([^\s(),]++)(?:\((.*)\))?", re.DOTALL)
_DELIMITER = re.compile(r"\\.|[(),\s]", re.DOTALL)


class ToolRule(NamedTuple):
    tool: str
    specifier: str | None
    """What stands in the parentheses, or None for a bare tool."""


def parse_rule(text: str) -> ToolRule | None:
    """Splits a rule like `Tool(specifier)`. None if `text` is not one whole rule."""
    found = _RULE.fullmatch(text.strip())
    if found is None:
        return None
    specifier = found[2] and re.sub(r"\\([()\\])", r"\1", found[2])
    return ToolRule(found[1], specifier or None)


def split_rules(text: str) -> list[Span]:
    """Where each rule of a list stands. Commas and white space separate, outside parentheses."""
    spans, start, depth = [], 0, 0
    for found in _DELIMITER.finditer(text):
        if found[0] == "(":
            depth += 1
        elif found[0] == ")":
            depth = max(0, depth - 1)
        elif not depth and found[0][0] != "\\":
            spans.append(Span(start, found.start()))
            start = found.end()
    spans.append(Span(start, len(text)))
    return [span for span in spans if span.start < span.end]


def command_pattern(specifier: str) -> str:
    """A shell rule's specifier with `*` as its only wildcard: a final `:*` means ` *`."""
    pattern = specifier.strip()
    if pattern.endswith(":*"):
        pattern = f"{pattern[:-2].rstrip()} *".lstrip()
    return re.sub(r"\*{2,}", "*", pattern)
