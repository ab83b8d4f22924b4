"""Programs that wait for commands, which some agents can then type without a hook being called."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from yamtam import knowledge
from yamtam.effects.arguments import Arguments
from yamtam.effects.scripts import analyse
from yamtam.effects.table import Entry, listed, lookup
from yamtam.effects.words import Call, Word
from yamtam.guard.calls import ToolCall
from yamtam.guard.policy import Objection
from yamtam.model.effects import Action, Origin
from yamtam.model.traits import Trait
from yamtam.text.display import quote

_ITSELF = "-itself"
_FROM_THE_KEYBOARD = r"<\s*/dev/(?:tty|stdin|fd/0)\b"


def unseen_input(tool_call: ToolCall) -> Iterator[Objection]:
    line = tool_call.command
    script = analyse(line, (), tool_call.dialect)
    for call in (*script.calls, *_wrappers_in(tool_call)):
        name = call.name.removesuffix(_ITSELF)
        if _reads_the_keyboard(call, line) and _waits(name, call.args):
            yield Objection("unseen-input", f"What is typed into {quote(name)} reaches no hook.")
    for effect in script.effects:
        runs_input = effect.action is Action.EVALUATE and Origin.STDIN in effect.origins
        if runs_input and Trait.WHOLE in effect.traits:
            yield Objection("unseen-input", f"{quote(effect.command)} runs what is typed later.")


def _wrappers_in(tool_call: ToolCall) -> list[Call]:
    """The calls of wrappers such as `sudo` in the command.

    The analysis lists only what a wrapper runs. Under another name, it lists the wrapper.
    """
    names = rf"\b(?:{'|'.join(_table()['wrappers'])})(?= )"
    renamed, count = re.subn(names, rf"\g<0>{_ITSELF}", tool_call.command)
    calls = analyse(renamed, (), tool_call.dialect).calls if count else ()
    return [call for call in calls if call.name.endswith(_ITSELF)]


def _reads_the_keyboard(call: Call, line: str) -> bool:
    if call.stdin is None or Origin.STDIN in call.stdin.origins:
        return True
    return bool(re.search(_FROM_THE_KEYBOARD, call.span.of(line)))


def _waits(name: str, words: Sequence[Word]) -> bool:
    entry = lookup(name)
    spellings = {name, name.removesuffix(".exe"), entry.name if entry else name}
    of_program = (
        rows for names, rows in _table()["programs"].items() if spellings & set(names.split("|"))
    )
    return any(_fits(row, entry, words) for rows in of_program for row in rows)


def _fits(row: Mapping[str, Any], known: Entry | None, words: Sequence[Word]) -> bool:
    arguments = Arguments(_with_values(known, listed(row.get("values"))), words)
    said = (*arguments.entry.name.split()[1:], *(word.text for word in arguments.operands))
    if arguments.holds((*_table()["never"], *listed(row.get("unless")))):
        return False
    if "if" in row and not arguments.holds(listed(row["if"])):
        return False
    if not re.fullmatch(row.get("words", ".*" if "runs" in row else ""), " ".join(said), re.DOTALL):
        return False
    inner = arguments.operands[row["runs"] :] if "runs" in row else []
    return not inner or _waits(posixpath.basename(inner[0].text), inner[1:])


def _with_values(known: Entry | None, values: Sequence[str]) -> Entry:
    if known and not values:
        return known
    entry = Entry("", known)
    entry.written["values"] = values
    return entry


def _table() -> Any:
    return knowledge.load("guard")["sessions"]
