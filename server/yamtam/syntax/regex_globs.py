"""Approximates a user's regular expression by patterns whose only wildcard is `*`.

The expression is never run. Whatever is not a plain choice between texts becomes `*`, as do too
many choices. Look-arounds are dropped. So the patterns match at least what it matches.
"""

import re
from functools import lru_cache

_TOKEN = re.compile(
    r"(?P<atom>\((?:\?(?:<?[=!]|:|P?<\w+>|[a-z]+\)))?|\\.|\[\^?(?:\\.|[^\]\\])*+\]|.)"
    r"(?P<repeat>(?:[*+?]|\{\d*,?\d*\})\??)?",
    re.DOTALL,
)
_START, _END, _BOUNDARY = "\x02", "\x03", "\x04"
_SYMBOLS = {"^": _START, r"\A": _START, "$": _END, r"\z": _END, r"\b": _BOUNDARY}
_SYMBOLS |= {r"\s": " ", r"\d": "0", "[0-9]": "0", r"\*": "%"}
_MOST_CHOICES = 1024


@lru_cache(maxsize=1024)
def regex_globs(regex: str) -> tuple[str, ...]:
    """Patterns for the text from where a match begins. Open unless the expression ends in `$`."""
    # Each open group holds its opener, its finished choices and the choice being read.
    groups: list[tuple[str, list[str], list[str]]] = [("", [], [""])]
    for token in _TOKEN.finditer(regex):
        atom = token["atom"]
        if atom == "|":
            groups[-1] = (groups[-1][0], groups[-1][1] + groups[-1][2], [""])
        elif atom[0] == "(":
            groups += [] if atom[-1] == ")" else [(atom, [], [""])]
        else:
            choices = _closed(*groups.pop()) if atom == ")" and groups[1:] else [_text_of(atom)]
            opener, done, current = groups[-1]
            groups[-1] = (opener, done, _followed(current, _repeated(choices, token["repeat"])))
    _, done, current = groups[0]
    return tuple(dict.fromkeys(_finished(choice) for choice in done + current))


def _closed(opener: str, done: list[str], current: list[str]) -> list[str]:
    return [""] if opener[-1] in "=!" else done + current


def _text_of(atom: str) -> str:
    if atom in _SYMBOLS:
        return _SYMBOLS[atom]
    if atom[0] == "[" and len(atom) > 1:
        return " " if atom[1:-1] in (" ", r"\s", r" \t") else "/" if _is_slash(atom) else "*"
    return "*" if atom == "." or (atom[0] == "\\" and atom[1:].isalpha()) else atom[-1]


def _is_slash(character_class: str) -> bool:
    return set(character_class[1:-1]) <= {"/", "\\"}


def _repeated(choices: list[str], repeat: str | None) -> list[str]:
    optional = repeat and repeat.startswith(("*", "?", "{0"))
    return ["", *choices] if optional and choices != ["*"] else choices


def _followed(starts: list[str], endings: list[str]) -> list[str]:
    if len(endings) > 1 and len(starts) * len(endings) > _MOST_CHOICES:
        endings = ["*"]
    return [start + ending for start in starts for ending in endings]


def _finished(choice: str) -> str:
    text, closed, _ = choice.replace(_START, "").partition(_END)
    text = (text if closed else text + "*").lstrip(_BOUNDARY).replace(_BOUNDARY + "*", " *")
    return " ".join(re.sub(r"\*+", "*", text.replace(_BOUNDARY, "")).split())
