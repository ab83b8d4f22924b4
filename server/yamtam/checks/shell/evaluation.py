"""Text that a script runs as code, and whether anyone but its user can write that text."""

import re

from yamtam.checks.shell.judging import Scene, judges
from yamtam.model.effects import Action, Effect, Origin
from yamtam.model.finding import Finding
from yamtam.model.places import is_in
from yamtam.model.shell import Host
from yamtam.model.traits import Trait
from yamtam.text.display import quote
from yamtam.text.regex import deferred

_INPUTS = {
    Origin.UNTRUSTED: "text that a stranger can write",
    Origin.DOWNLOAD: "downloaded text",
    Origin.STDIN: "the script's input",
    Origin.ARGUMENT: "the script's arguments",
}
_IDIOM = deferred(r"\s*set\s|\w+=\"?\$\{?\$[\w{}]+\"?$")
"""Restoring the arguments, or reading a variable by name: plain sh has no other way."""
_PASSES_ARGUMENTS_ON = deferred(r'eval "?\$\{?(?:\w+\}?=|[A-Za-z].* "\$@"$)')
"""Setting a variable by name, or handing the script's arguments to a stored command."""
_PROMPTS = deferred(r"\bread +(?:-\w+ +)*-\w*[ps]\b|/dev/tty")
_COMPLETION = deferred(r"#compdef |\bCOMPREPLY\b")


@judges(Action.EVALUATE)
def evaluated_text(effect: Effect, scene: Scene) -> Finding | None:
    traits, command = effect.traits, quote(effect.command)
    if traits & {Trait.COMMAND, Trait.INDIRECT} or _IDIOM.match(effect.target):
        return None
    origin = next((origin for origin in _INPUTS if origin in effect.origins), None)
    if origin and not (Trait.TOOL_OUTPUT in traits and origin is not Origin.UNTRUSTED):
        message = f"{command} runs {_INPUTS[origin]} as code: its author can run anything."
        is_typed, is_meant = _is_typed(origin, effect, scene), _is_meant(origin, effect)
        return scene.finding("SH005", effect.span, message).given(
            strangers=origin is Origin.UNTRUSTED,
            outside_text=origin is not Origin.ARGUMENT,
            typed_by_user=is_typed,
            meant_as_command=is_meant,
            repeated=origin is not Origin.UNTRUSTED
            and not (is_typed or is_meant)
            and scene.repeats(f"eval {origin}", effect),
        )
    if Trait.EVAL not in traits or Trait.TOOL_OUTPUT in traits:
        return None
    message = f"{command} runs a variable's text as code, with any `;` or `$(...)` in it."
    from_caller = {Trait.INHERITED, Trait.WHOLE} <= traits and not _has_default(effect, scene)
    is_own = not from_caller or _in_own_shell(scene)
    return scene.finding("SH005", effect.span, message).given(own_value=is_own)


def _is_meant(origin: Origin, effect: Effect) -> bool:
    """Whether the script is written to run a command that it is given, as `sh -c "$1"` is."""
    if Trait.EVAL in effect.traits:
        return origin is Origin.ARGUMENT and bool(_PASSES_ARGUMENTS_ON.match(effect.command))
    is_given = origin in (Origin.ARGUMENT, Origin.DOWNLOAD)
    return is_given and not {Trait.WHOLE, Trait.ELEVATED} <= effect.traits


def _is_typed(origin: Origin, effect: Effect, scene: Scene) -> bool:
    """Whether the text comes from someone who already has a shell here."""
    is_tool = is_in(scene.script.path, "command_line_tool")
    if origin is Origin.ARGUMENT:
        return is_tool or _in_own_shell(scene)
    by_hand = scene.host is Host.SCRIPT and not is_in(scene.script.path, "event_handler")
    is_answer = origin is Origin.STDIN and by_hand and scene.mentions(_PROMPTS)
    return is_answer and (is_tool or not effect.traits & {Trait.EVAL, Trait.WHOLE})


def _has_default(effect: Effect, scene: Scene) -> bool:
    """Whether the variable is a setting of the script, written somewhere as `${CMD:-...}`."""
    name = re.search(r"\$\{?(\w+)", effect.command)
    return bool(name and scene.mentions(rf"\$\{{{name[1]}:?[-=+]"))


def _in_own_shell(scene: Scene) -> bool:
    """Whether it is a plugin or a completion, which its user's own shell loads."""
    path = scene.script.path
    is_plugin = path.endswith((".zsh", ".bash")) and not scene.text.startswith("#!")
    return is_plugin or path.endswith(".envrc") or bool(_COMPLETION.search(scene.text, 0, 20_000))
