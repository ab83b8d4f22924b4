"""The files of the workspace that a command line runs."""

import posixpath
import re

from yamtam.effects.scripts import analyse
from yamtam.effects.words import Call
from yamtam.model.effects import Action, Effect
from yamtam.model.files import resolve
from yamtam.model.hook_facts import ScriptPath
from yamtam.model.shell import ShellScript
from yamtam.text.regex import deferred
from yamtam.text.span import Span

_ALLOWS_ABSENCE = deferred(r"\|\||(?:\[|\btest) +(?:! +)?-[efxrs] |Test-Path|\bcd ")


def script_paths(script: ShellScript) -> list[ScriptPath]:
    text = script.code.text
    analysed = analyse(text, script.variables, script.dialect)
    found = []
    for effect in analysed.effects:
        if effect.action is not Action.RUN_FILE or re.search(r"[$*%]", effect.target):
            continue
        if path := resolve(script.folder, effect.target):
            call = next((call for call in analysed.calls if call.span.overlaps(effect.span)), None)
            span = script.code.locate(_written(text, effect, call))
            is_required = not _ALLOWS_ABSENCE.search(text)
            found.append(ScriptPath(path, span, call.name if call else "", is_required))
    return found


def _written(text: str, effect: Effect, call: Call | None) -> Span:
    """Where the path stands within its command."""
    name = posixpath.basename(effect.target)
    start, end = call.span if call else effect.span
    at = text.find(name, start, end)
    if at < 0:
        return effect.span
    return Span(max(start, text.rfind(" ", start, at) + 1), at + len(name))
