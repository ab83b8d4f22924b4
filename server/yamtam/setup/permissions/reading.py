"""Reads the permission rules of a file that is about to be rewritten or copied from."""

from typing import NamedTuple

from yamtam.analysis.subjects import examine
from yamtam.model.facts import Secret
from yamtam.model.finding import Finding
from yamtam.model.permissions import DeadRule, Permission, Policy
from yamtam.setup.files import require_accepted
from yamtam.text.source import Source
from yamtam.text.span import Span
from yamtam.workspace.errors import WorkspaceError
from yamtam.workspace.projects import is_project

MOST_RULES = 2000


class RuleFile(NamedTuple):
    """One settings file, all of which was read and which its agent accepts."""

    path: str
    source: Source
    permissions: tuple[Permission, ...]
    """With the agent's built-in rules, which have no text."""
    dead: tuple[DeadRule, ...]
    secrets: tuple[Span, ...]

    def holds_secret(self, span: Span) -> bool:
        return any(secret.start < span.end and span.start < secret.end for secret in self.secrets)

    def shown(self, text: str, span: Span) -> str:
        """An entry as it may be printed."""
        if self.holds_secret(span):
            return f"(the entry with a secret on line {self.source.position(span.start).line + 1})"
        return text


def require_project(root: str) -> None:
    """Raises WorkspaceError in the home folder, whose rules serve every project."""
    if not is_project(root):
        raise WorkspaceError(
            "the home folder and those above it are no project, so nothing was changed: "
            "run this in a project's folder"
        )


def rule_file(path: str, source: Source) -> RuleFile:
    """Raises WorkspaceError unless the file's rules are all known and in force."""
    require_accepted(path, source.raw)
    items = examine(path, source.text)
    for item in items:
        if type(item) is Finding and item.unread:
            line = source.position(item.span.start).line + 1
            raise WorkspaceError(
                f"{path}:{line} was not read, so nothing was changed: see `yamtam check {path}`"
            )
    rules = tuple(rule for item in items if type(item) is Policy for rule in item.permissions)
    if len(rules) > MOST_RULES:
        raise WorkspaceError(f"{path} has more than {MOST_RULES:,} rules; nothing was changed")
    dead = tuple(item for item in items if type(item) is DeadRule)
    secrets = tuple(item.span for item in items if type(item) is Secret)
    return RuleFile(path, source, rules, dead, secrets)
