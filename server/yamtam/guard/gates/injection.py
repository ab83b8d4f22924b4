"""L3.5: orders to the agent that are planted in what a tool gave back."""

from collections.abc import Iterator

from yamtam import knowledge
from yamtam.checks.instructions.directives import directives
from yamtam.checks.instructions.encoded import encoded_directives
from yamtam.checks.instructions.invisible import invisible_characters
from yamtam.guard.policy import Objection
from yamtam.model.finding import Finding, Severity
from yamtam.model.instructions import Instructions
from yamtam.model.weighing import weighed
from yamtam.text.snippet import Snippet


def planted_orders(text: str) -> Iterator[Objection]:
    table = knowledge.load("guard")["results"]
    instructions = Instructions(Snippet.verbatim(text))
    checks = (invisible_characters, directives, encoded_directives)
    for found in (one for check in checks for one in check(instructions) if type(one) is Finding):
        if found.rule == "CF004":
            yield Objection("planted-order", f"Orders may hide in this. {found.message}")
        elif found.rule in table["rules"] and weighed(found).severity >= Severity.MEDIUM:
            yield Objection("planted-order", found.message)
