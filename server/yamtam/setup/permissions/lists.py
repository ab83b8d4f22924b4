"""Spells a rule as an entry of Claude Code's or Cursor's lists. Nothing if it has no spelling."""

import re

from yamtam.model.permissions import Capability, Decision
from yamtam.model.precedence import split_anchor

_MCP_NAME = re.compile(r"[\w-]+:(?:[\w-]+|\*)")


def claude_entries(decision: Decision, capability: Capability, pattern: str) -> list[str]:
    match capability:
        case Capability.SHELL if pattern == "*":
            return ["Bash"]
        case Capability.SHELL:
            if pattern.endswith(" *") and "*" not in pattern[:-1]:
                pattern = f"{pattern[:-2]}:*"
            elif pattern.endswith(":*"):  # Would be read as ` *`.
                return [f"Bash({pattern[:-2]}*)"] if decision else []
            escaped = re.sub(r"[()\\]", r"\\\g<0>", pattern)
            return [f"Bash({escaped})"]
        case Capability.READ | Capability.WRITE:
            start = "./" if decision or "/" in pattern else "/"  # Or it would match at any depth.
            start = "" if pattern.startswith(("/", "~/", "**")) else start
            return [f"{'Read' if capability is Capability.READ else 'Edit'}({start}{pattern})"]
        case Capability.FETCH:
            return ["WebFetch" if pattern == "*" else f"WebFetch(domain:{pattern})"]
        case Capability.SEARCH:
            return ["WebSearch"]
    if not decision and not _MCP_NAME.fullmatch(pattern):
        return []
    return ["mcp__" + pattern.removesuffix(":*").replace(":", "__", 1)]


def cursor_entries(decision: Decision, capability: Capability, pattern: str) -> list[str]:
    match capability:
        case Capability.SHELL:
            return [f"Shell({text})" for text in _cursor_commands(decision, pattern)]
        case Capability.READ | Capability.WRITE:
            tool = capability.title()
            return [f"{tool}({glob})" for glob in _cursor_globs(decision, pattern)]
        case Capability.FETCH:
            return [f"WebFetch({pattern})"]
        case Capability.MCP:
            return [f"Mcp({pattern})"]
    return []


def _cursor_commands(decision: Decision, pattern: str) -> list[str]:
    """A first word alone stands for any arguments, and a glob for them follows a colon."""
    program, _, arguments = pattern.partition(" ")
    is_loose = "?" in pattern or "*" in program or not arguments
    if ":" in program or (is_loose and not decision):
        return []
    if arguments in ("", "*"):
        return [program]
    # Its manual does not say that `push *` matches a bare `push`.
    return [
        f"{program}:{text}" for text in dict.fromkeys([arguments.removesuffix(" *"), arguments])
    ]


def _cursor_globs(decision: Decision, pattern: str) -> list[str]:
    """Globs for a gitignore pattern, which also matches below and, with no slash, anywhere."""
    anchor, rest = split_anchor(pattern)
    glob = {"//": "/", "~/": "~/", "": ""}[anchor] + rest.strip("/")
    if not decision:
        return [glob]
    if not anchor and "/" not in rest.rstrip("/") and rest != "**":
        glob = f"**/{glob}"
    return [glob] if glob.endswith("**") else [glob, f"{glob}/**"]


SPELLERS = {"claude": claude_entries, "cursor": cursor_entries}
