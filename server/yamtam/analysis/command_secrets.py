"""Finds the command lines among a file's subjects, so that the secrets in them are masked."""

import shlex
from collections.abc import Iterator, Sequence

from yamtam.checks.secrets.in_commands import secrets_of_command
from yamtam.model.facts import Secret
from yamtam.model.hooks import AutoCommand
from yamtam.model.mcp import McpServer
from yamtam.model.permissions import Capability, DeadRule, DormantPolicy, Policy
from yamtam.text.span import Span


def command_secrets(text: str, items: Sequence[object]) -> list[Secret]:
    """Those that no check has marked yet."""
    known = {item.span for item in items if type(item) is Secret}
    found = (
        secret
        for item in items
        for command, span in _commands(item)
        for secret in secrets_of_command(command, text, span)
    )
    return [secret for secret in dict.fromkeys(found) if secret.span not in known]


def _commands(item: object) -> Iterator[tuple[str, Span]]:
    if type(item) is DormantPolicy:
        item = item.policy
    if type(item) is Policy:
        for rule in item.permissions:
            if rule.text and rule.target.capability is Capability.SHELL:
                yield from ((pattern, rule.span) for pattern in rule.target.patterns)
    elif type(item) is DeadRule:
        yield item.text, item.span
    elif type(item) is AutoCommand:
        yield item.script.code.text, item.script.code.span
    elif type(item) is McpServer and item.words:
        yield shlex.join(word.text for word in item.words), item.entry.span
