"""The tables of `rules/hooks/programs.yml`, turned round for look-up."""

import re
from functools import cache

from yamtam import knowledge
from yamtam.model.hook_facts import UNKNOWN


@cache
def roles(table: str) -> dict[str, str]:
    """Each name in a table, with the heading that it stands under."""
    headings = knowledge.load("hooks")["programs"][table]
    return {name: role for role, names in headings.items() for name in names}


@cache
def names(table: str) -> frozenset[str]:
    return frozenset(knowledge.load("hooks")["programs"][table])


def answers_in(text: str) -> list[str]:
    """The decisions in JSON text or a `jq` program, as `Protocol.denies` writes them."""
    prefix = "nested." if "hookSpecificOutput" in text else ""
    return [
        f"{'' if key == 'continue' else prefix}{key}={word or UNKNOWN}"
        for key, word in _answer_pattern().findall(text)
    ]


@cache
def _answer_pattern() -> re.Pattern[str]:
    keys = "|".join(sorted(names("answer_keys")))
    return re.compile(rf"""[{{,]\s*+\\?["']?({keys})\\?["']?\s*+:\s*+(?!\{{)\\?["']?([a-z]*)""")
