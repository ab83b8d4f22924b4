"""The rules of Gemini CLI's policy files."""

from collections.abc import Iterator
from typing import NamedTuple

from yamtam.model.permissions import Decision
from yamtam.syntax.tree import Node
from yamtam.text.span import Span

SHELL_TOOL = "run_shell_command"
_DECISIONS = {"allow": Decision.ALLOW, "ask_user": Decision.ASK, "deny": Decision.DENY}


class GeminiRule(NamedTuple):
    """One `[[rule]]`, for one of its tools and prefixes."""

    decision: Decision
    tool: str
    priority: float
    text: str
    span: Span
    prefix: str = ""
    regex: str = ""
    """For the call's arguments as JSON."""
    server: str = ""
    modes: tuple[str, ...] = ()
    allows_redirection: bool = False
    allows_substitution: bool = False
    is_conditional: bool = False
    """It holds only for some subagents, tools or kinds of session."""

    @property
    def is_narrow(self) -> bool:
        return bool(self.prefix or self.regex)


def first_fault(root: Node) -> tuple[Span, str] | None:
    """What makes Gemini CLI drop the whole file."""
    for rule in root["rule"]:
        priority = rule["priority"].value
        if not rule["toolName"].scalars and not rule["toolName"]:
            return rule.span, "a rule lacks `toolName`"
        if rule["decision"].text not in _DECISIONS:
            return rule.span, "a rule's `decision` is not `allow`, `ask_user` or `deny`"
        if type(priority) is not int or not 0 <= priority <= 999:
            return rule.span, "a rule's `priority` is no whole number from 0 to 999"
    return None


def policy_rules(root: Node, everywhere: bool = False) -> Iterator[GeminiRule]:
    """The rules of a file that has no fault.

    Unless `everywhere`, only those for the main agent in an interactive session.
    """
    for rule in root["rule"]:
        is_for_some = bool(rule["subagent"] or rule["toolAnnotations"])
        if not everywhere and (is_for_some or rule["interactive"].value is False):
            continue
        regex = rule["argsPattern"].text
        if rule["commandRegex"]:
            regex = rf'\x00"command":"(?:{rule["commandRegex"].text})'
        narrowing = rule["commandRegex"] or rule["argsPattern"]
        for tool in rule["toolName"].scalars:
            for prefix in rule["commandPrefix"].scalars or [Node()]:
                detail = prefix or narrowing
                yield GeminiRule(
                    _DECISIONS[rule["decision"].text],
                    tool.text,
                    float(rule["priority"].value or 0),
                    f"{tool.text}({detail.text})" if detail else tool.text,
                    (detail or tool).span,
                    prefix.text,
                    regex,
                    rule["mcpName"].text,
                    tuple(mode.text for mode in rule["modes"]),
                    (rule["allowRedirection"] or rule["allow_redirection"]).value is True,
                    (rule["allowCommandSubstitution"] or rule["allow_command_substitution"]).value
                    is True,
                    is_for_some or bool(rule["interactive"]),
                )
