"""Text that a script runs as code, and whether anyone but its user can write that text."""

import re

from yamtam.checks.shell.context import is_sideline, mentions
from yamtam.checks.shell.judging import Scene, judges
from yamtam.model.effects import Action, Effect, Origin
from yamtam.model.finding import Finding, Severity
from yamtam.model.shell import Host
from yamtam.text.display import quote
from yamtam.text.regex import deferred

_INPUTS = {
    Origin.UNTRUSTED: ("text that a stranger can write", Severity.HIGH),
    Origin.DOWNLOAD: ("downloaded text", Severity.MEDIUM),
    Origin.STDIN: ("the script's input", Severity.MEDIUM),
    Origin.ARGUMENT: ("the script's arguments", Severity.MEDIUM),
}
_IDIOM = deferred(r"\s*set\s|\w+=\"?\$\{?\$[\w{}]+\"?$")
"""Restoring the arguments, or reading a variable by name: plain sh has no other way."""
_ASSIGNS_BY_NAME = deferred(r"eval \"?\$\{?\w+\}?=")
_PASSES_ARGUMENTS_ON = deferred(r'^eval "?\$\{?_|^eval "?\$\{?[A-Za-z].* "\$@"$')
"""A library's private variable, or a wrapper that hands its own arguments to a stored command."""
_TYPED_BY_ITS_USER = deferred(r"(?:^|/)(?:bin/[\w-]+$|install|\w+(?:-\w+)+$)")
"""A shell tool or an installer."""
_ESCAPED = deferred(r"(?i)(?<![a-z])(?:safe|escaped?|quoted|saniti[sz]ed)")
_HANDLES_EVENTS = deferred(r"hooks/|cgi|\.(?:claude|cursor|codex|gemini)/|statusline")
_PROMPTS = deferred(r"\bread +(?:-\w+ +)*-\w*[ps]\b|/dev/tty")
_COMPLETION = deferred(r"#compdef |\bCOMPREPLY\b")


@judges(Action.EVALUATE)
def evaluated_text(effect: Effect, scene: Scene) -> Finding | None:
    traits = effect.traits
    if traits & {"command", "indirect"} or _IDIOM.match(effect.target):
        return None
    is_eval = "eval" in traits
    origin = next((origin for origin in _INPUTS if origin in effect.origins), None)
    if origin and not ("tool-output" in traits and origin is not Origin.UNTRUSTED):
        source, level = _INPUTS[origin]
        deliberate = origin in (Origin.ARGUMENT, Origin.DOWNLOAD) and not is_eval
        if (
            is_sideline(scene)
            or (origin is Origin.ARGUMENT and _is_own_argument(effect, scene))
            or (origin is Origin.STDIN and _is_tame_input(effect, scene))
            or (deliberate and not {"whole", "elevated"} <= traits)
        ):
            level = Severity.LOW
        if level is Severity.MEDIUM and scene.repeats(f"eval {origin}", effect):
            level = Severity.LOW
        message = f"{quote(effect.command)} runs {source} as code: its author can run anything."
        return scene.finding("SH005", effect.span, level, message)
    if not is_eval or "tool-output" in traits:
        return None
    from_caller = {"inherited", "whole"} <= traits and _is_from_environment(effect, scene)
    level = (
        Severity.MEDIUM
        if from_caller and not (is_sideline(scene) or _in_own_shell(scene))
        else Severity.INFO
    )
    message = (
        f"{quote(effect.command)} runs a variable's text as code, with any `;` or `$(...)` in it."
    )
    return scene.finding("SH005", effect.span, level, message)


def _is_own_argument(effect: Effect, scene: Scene) -> bool:
    """Whether it is a shell idiom, or comes from someone who already has a shell."""
    if _ASSIGNS_BY_NAME.match(effect.command) or _PASSES_ARGUMENTS_ON.match(effect.command):
        return True
    path = scene.script.path
    is_tool = _TYPED_BY_ITS_USER.search(path) and not _HANDLES_EVENTS.search(path)
    return bool(is_tool) or _in_own_shell(scene)


def _is_from_environment(effect: Effect, scene: Scene) -> bool:
    """`_saved_hook` is private to scripts that share a shell, and `${CMD:-}` asks for a command."""
    name = re.search(r"\$\{?(\w+)", effect.command)
    if not name:
        return True
    return name[1][0] != "_" and not mentions(scene, rf"\$\{{{name[1]}:?[-=+]")


def _in_own_shell(scene: Scene) -> bool:
    """A plugin or a completion runs in its user's own shell, on what that user has typed."""
    path = scene.script.path
    is_plugin = path.endswith((".zsh", ".bash")) and not scene.text.startswith("#!")
    return is_plugin or path.endswith(".envrc") or bool(_COMPLETION.search(scene.text, 0, 20_000))


def _is_tame_input(effect: Effect, scene: Scene) -> bool:
    """Escaped text, or an answer that fills a gap in a command or is typed at a tool's prompt."""
    by_hand = scene.host is Host.SCRIPT and not _HANDLES_EVENTS.search(scene.script.path)
    is_answer = by_hand and mentions(scene, _PROMPTS)
    if effect.traits & {"eval", "whole"}:
        return is_answer and bool(_TYPED_BY_ITS_USER.search(scene.script.path))
    names = re.findall(r"(?<!\\)\$\{?(\w+)", effect.span.of(scene.text))
    return is_answer or bool(names and all(map(_ESCAPED.search, names)))
