"""A stand-in for a script, without what crashes or misleads tree-sitter-bash.

Words and operators are read from the real text, so only the structure has to survive.
"""

import re

from yamtam.syntax.grammars import one_byte_each

_MISREAD = re.compile(r"<<<|<>|`[ \t]+`|\{(?<!\S\{)(?=\w+,[^\s{}]*\})")
_CRAMPED_DELIMITER = re.compile(r"<<-?[ \t]*([\w-]{2,80})(?=[;|&<>)])")
_MOST_DELIMITERS = 20


def masked(text: str) -> bytearray:
    """One byte a character, and a line end."""
    source = _MISREAD.sub(_stand_in, one_byte_each(text))
    for delimiter in list(dict.fromkeys(_CRAMPED_DELIMITER.findall(source)))[:_MOST_DELIMITERS]:
        source = _with_room_after(delimiter, source)
    return bytearray(source + "\n", "ascii")


def _stand_in(found: re.Match[str]) -> str:
    size = len(found[0])
    if found[0] == "{":
        return "_"
    return "<".ljust(size) if found[0][0] == "<" else "`".ljust(size - 1, "_") + "`"


def _with_room_after(delimiter: str, source: str) -> str:
    """The grammar ends a here-document's delimiter only at a space, so one is made to fit.

    Every use is shortened alike, since the cramped one may stand in a comment or a string.
    """
    shorter = f"~{delimiter[1:-1]}"
    source, closings = re.subn(rf"(?m)^(\t*){delimiter}$", rf"\g<1>{shorter}\n", source)
    opening = rf"""(<<-?[ \t]*\\?)(['"]?){delimiter}\2(?![\w-])"""
    return re.sub(opening, rf"\g<1>\g<2>{shorter}\g<2> ", source) if closings else source
