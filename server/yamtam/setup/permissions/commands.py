"""What the text of a command pattern shows: that it is a fragment, plain, or one of a kind."""

import re
from typing import Any

from yamtam import knowledge

_SYNTAX = re.compile(r"[;&|<>$`(){}\\\n]")
_LONGEST_STEM = 6


def known() -> Any:
    return knowledge.load("setup")["permissions"]


def is_fragment(pattern: str) -> bool:
    """Whether it is a piece of a compound command, such as `done`, and no command itself."""
    first, *rest = pattern.split() or [""]
    if closer := known()["openers"].get(first):
        return closer not in re.split(r"[\s;]+", " ".join(rest))
    return first in known()["continuers"] or first.startswith("__NEW_LINE")


def is_inline_script(pattern: str) -> bool:
    """Whether it is one script of several lines, which will never be typed again."""
    return "\n" in pattern.strip() and not pattern.endswith("*")


def is_plain(pattern: str) -> bool:
    """Whether it is one command with literal words, so that matching its text is all there is."""
    return not _SYNTAX.search(pattern)


def stem(pattern: str) -> str:
    """The first words, if any arguments may follow them: `git status` of `git status -s`."""
    words = pattern.split(" ")[:_LONGEST_STEM] if is_plain(pattern) else []
    for count in range(1, len(words) + 1):
        start = " ".join(words[:count])
        by_name = re.sub(known()["preamble"], "", start, count=1)
        if any(re.fullmatch(regex, by_name) for regex in known()["mergeable"]):
            return start
    return ""


def may_name_files(pattern: str) -> bool:
    """Whether it has a redirection, or may run a program that works on the files it is given."""
    names = [word.rpartition("/")[2] for word in re.split(r"[\s;&|()`]+", unquoted(pattern))]
    is_open = "*" in names[0] or bool(re.search("[<>]", pattern))
    return is_open or any(name.rstrip("*") in known()["file_commands"] for name in names)


def unquoted(pattern: str) -> str:
    return re.sub(r"""['"\\]""", "", pattern)


def spellings(command: str) -> list[str]:
    others = (re.sub(regex, other, command) for regex, other in known()["spellings"])
    return list(dict.fromkeys([command, *others]))
