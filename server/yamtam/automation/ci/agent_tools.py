"""Reads the tools that an agent's flags and inputs allow."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from yamtam.model.agent_ci import ToolFlags
from yamtam.model.ci import Tool, ToolPower
from yamtam.syntax.tool_rules import command_pattern, parse_rule, split_rules
from yamtam.text.snippet import Snippet
from yamtam.text.span import Span

# The values of a flag run to the next flag or comment outside quotes and parentheses.
_VALUES = r"""[\s=]((?:"[^"]*+"|'[^']*+'|\([^()]{0,300}+\)|(?!\s(?:-|#))[^"'])*+)"""


class WrittenRule(NamedTuple):
    text: str
    within: Snippet
    span: Span


def flagged_rules(arguments: Snippet, flags: Sequence[str]) -> list[WrittenRule]:
    if not flags or not arguments.text:
        return []
    pattern = rf"(?m)^[ \t]*#.*|(?:{'|'.join(flags)}){_VALUES}"
    values = (found.span(1) for found in re.finditer(pattern, arguments.text) if found[1])
    return [rule for span in values for rule in listed_rules(arguments.slice(*span))]


def listed_rules(rules: Snippet) -> list[WrittenRule]:
    unquoted = re.sub(r"""["'\\]""", " ", rules.text)
    return [WrittenRule(span.of(unquoted), rules, span) for span in split_rules(unquoted)]


def tools_from(
    agent: ToolFlags,
    allowed: Sequence[WrittenRule],
    denied: Sequence[WrittenRule],
    given: Sequence[Tool],
) -> list[Tool]:
    """What is allowed or given, less what is denied outright."""
    refused = {_meaning(agent, rule.text) for rule in denied}
    tools = [*given] + [
        Tool(meaning[0], rule.within.locate(rule.span), rule.text, meaning[1])
        for rule in allowed
        if (meaning := _meaning(agent, rule.text))
    ]
    return [t for t in tools if refused.isdisjoint([(t.power, "*"), (t.power, t.pattern)])]


def _meaning(agent: ToolFlags, text: str) -> tuple[ToolPower, str] | None:
    rule = parse_rule(text)
    power = agent.tools.get(rule.tool) if rule else None
    if not rule or not power:
        return None
    pattern = command_pattern(rule.specifier or "*").strip()
    if agent.specifier_is_prefix and not pattern.endswith("*"):
        pattern += " *"
    return power, pattern
