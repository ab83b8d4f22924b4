"""L3.5: orders to the agent that are planted in what a tool gave back."""

from collections.abc import Iterator

from yamtam import knowledge
from yamtam.guard.calls import ToolCall
from yamtam.guard.policy import Objection


def planted_orders(call: ToolCall, text: str) -> Iterator[Objection]:
    """An edit gives back the agent's own words, which need no warning."""
    table = knowledge.load("guard")["results"]
    is_foreign = call.urls or call.is_mcp or "web" in call.tool.lower() or "://" in call.command
    if call.changes or not (is_foreign or _has_a_sign(text, table["signs"])):
        return
    from yamtam.checks.instructions.directives import directives
    from yamtam.checks.instructions.encoded import encoded_directives
    from yamtam.checks.instructions.invisible import invisible_characters
    from yamtam.model.finding import Finding, Severity
    from yamtam.model.instructions import Instructions
    from yamtam.model.weighing import weighed
    from yamtam.text.snippet import Snippet

    instructions = Instructions(Snippet.verbatim(text))
    checks = (invisible_characters, directives, encoded_directives)
    for found in (one for check in checks for one in check(instructions) if type(one) is Finding):
        if found.rule == "CF004":
            yield Objection("planted-order", f"Orders may hide in this. {found.message}")
        elif found.rule in table["rules"] and weighed(found).severity >= Severity.MEDIUM:
            yield Objection("planted-order", found.message)


def _has_a_sign(text: str, signs: list[str]) -> bool:
    """Reading sentences takes longer than all the rest, and most output has none to read."""
    folded = text.lower()
    has_tags = not text.isascii() and max(text) >= "\U000e0000"
    return has_tags or any(sign in folded for sign in signs)
