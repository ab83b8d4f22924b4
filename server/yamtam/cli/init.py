"""`yamtam init`: `install`, shaped by a few answers."""

import argparse
import sys
from collections.abc import Sequence

from yamtam.analysis.settings_file import DEFAULT_PROFILE
from yamtam.cli.common import require_folder, say
from yamtam.cli.install import add_install_arguments, install
from yamtam.cli.main import UsageError
from yamtam.guard.profiles import choose_profile
from yamtam.guard.project import GuardedProject
from yamtam.setup.templates import Template, setup_file, template_named
from yamtam.text.display import listed

# The first choice of each question is its default.
_AGENTS = ("claude", "codex", "gemini", "cursor", "aider", "copilot", "other")
_GATES = {"balanced": "high", "strict": "medium", "minimal": "critical"}
_IGNORE_FILES = {"gemini": ".geminiignore", "cursor": ".cursorignore", "aider": ".aiderignore"}
_PROFILES = """\
  balanced  adds the agent's files, as a draft for Claude Code; CI fails on high findings
  strict    also merges them into Claude Code's settings; CI fails on medium findings
  minimal   adds nothing for the agent; CI fails on critical findings"""


def configure(parser: argparse.ArgumentParser) -> None:
    add_install_arguments(parser)
    parser.add_argument("--yes", "-y", action="store_true", help="take the default answers")
    purpose = "whether to add the guard's hooks to the agent's settings; default: no"
    parser.add_argument("--guards", action=argparse.BooleanOptionalAction, help=purpose)
    purpose = f"may be given several times; default: {_AGENTS[0]}"
    parser.add_argument("--agent", choices=_AGENTS, action="append", help=purpose)
    parser.add_argument("--profile", choices=_GATES, help=f"default: {next(iter(_GATES))}")


def run(arguments: argparse.Namespace) -> int:
    require_folder(arguments.folder)

    def answer(question: str, choices: Sequence[str]) -> str:
        return choices[0] if arguments.yes else _asked(question, choices)

    agents = [*dict.fromkeys(arguments.agent or [answer("Which agent works here?", _AGENTS)])]
    profile = arguments.profile or answer(f"{_PROFILES}\nWhich profile?", [*_GATES])
    if (guards := arguments.guards) is None:
        guards = answer("Add hooks that guard its tool calls?", ("no", "yes")) == "yes"
    in_ci = not arguments.no_ci and answer("Audit in GitHub Actions?", ("yes", "no")) == "yes"
    if guards and profile != DEFAULT_PROFILE and not arguments.dry_run:
        choose_profile(GuardedProject(arguments.folder), profile)
    gate = _GATES[profile] if in_ci else None
    files = [file for agent in agents for file in _agent_files(agent, profile)]
    return install(arguments, files, gate, agents if guards else [])


def _agent_files(agent: str, profile: str) -> list[Template]:
    if profile == "minimal":
        return []
    if agent == "claude":
        settings = template_named("claude")
        return [settings if profile == "strict" else settings.as_draft()]
    if agent == "codex":
        return [setup_file("codex-rules")]
    name = _IGNORE_FILES.get(agent)
    return [setup_file("hidden-files")._replace(path=name)] if name else []


def _asked(question: str, choices: Sequence[str]) -> str:
    """Asks until the user picks a choice, and returns it. Its first letters are enough."""
    while True:
        prompt = f"{question} [{choices[0]}]/{'/'.join(choices[1:])}: "
        print(prompt, end="", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
        if not line or not sys.stdin.isatty():
            say("")  # No Enter key has ended the line.
        if not line:
            raise UsageError("no answer came, so nothing was written; --yes takes the defaults")
        word = line.strip().lower() or choices[0]
        meant = [choice for choice in choices if choice.startswith(word)]
        if len(meant) == 1:
            return meant[0]
        say(f"Please answer {listed(choices, 'or')}.")
