"""Splits one shell word into literal text, expansions and substitutions."""

import re
from collections.abc import Callable
from functools import lru_cache

from yamtam.syntax.shell_tree import (
    MAX_NESTING,
    Expansion,
    Literal,
    Part,
    RefusedError,
    Substitution,
)

FindSubstitution = Callable[[int], Substitution | None]

SPECIAL = re.compile(r"""[\\'"$`(]""")
SUBSTITUTES = re.compile(r"\$(?:\\\n)*+\(|[<>]\(|`|\$\{[ \t\n|]")
_BARE_TEXT = re.compile(r""".[^\\'"$`<>}]*""", re.DOTALL)
_NAME = re.compile(r"\$([A-Za-z_]\w*|[\d@*#?$!-])", re.ASCII)
_BRACED = re.compile(
    r"\$\{([#!](?=[\w@]))?(\w+|[@*#?$!-])(?:\[([^\]\n(`]{0,80})\])?(:?[-=?+]|##?|%%?|//?|[:^,@])?"
)
_ANSI_STRING = re.compile(r"\$'((?:[^'\\]|\\.)*+)'?", re.DOTALL)
_ANSI_ESCAPE = re.compile(r"\\(?:x([\da-fA-F]{1,2})|([0-7]{1,3})|(.))", re.DOTALL)
_CONTROLS = {"n": "\n", "t": "\t", "r": "\r", "e": "\x1b"}


@lru_cache(maxsize=8192)
def simple_parts(word: str) -> tuple[Part, ...]:
    """The parts of a word that holds no substitution."""
    return parts(word, lambda _: None)


def parts(word: str, find: FindSubstitution, here_document: bool = False) -> tuple[Part, ...]:
    found = _Lexer(word, find, here_document).read(quoted=here_document)
    return found or (Literal(0, len(word), ""),)


def unquoted(word: str) -> str:
    """A word without its quotes and with nothing expanded, as a here-document's delimiter is."""
    return "".join(
        part.text if type(part) is Literal else word[part.start : part.end]
        for part in simple_parts(word)
    )


def unescaped(text: str) -> str:
    """Resolves the backslash escapes of `$'...'` and `printf`."""

    def resolve(escape: re.Match[str]) -> str:
        if escape[3]:
            return _CONTROLS.get(escape[3], escape[3])
        return chr(int(escape[1], 16) if escape[1] else int(escape[2], 8))

    return _ANSI_ESCAPE.sub(resolve, text)


class _Lexer:
    def __init__(self, word: str, find: FindSubstitution, here_document: bool) -> None:
        self.word = word
        self.find = find
        self.here_document = here_document
        self.at = 0

    def read(self, quoted: bool, depth: int = 0) -> tuple[Part, ...]:
        """Reads to the end of the word or, inside `${`, to its closing brace."""
        if depth > MAX_NESTING:
            raise RefusedError("its expansions are nested too deeply")
        found: list[Part] = []
        in_string = False
        while self.at < len(self.word):
            character = self.word[self.at]
            if character == "}" and depth and not in_string:
                self.at += 1
                break
            if character == '"' and (depth or not self.here_document):
                in_string = not in_string
                self.at += 1
                continue
            part = self._part(character, quoted or in_string, depth)
            found.append(part)
        return tuple(found)

    def _part(self, character: str, quoted: bool, depth: int) -> Part:
        word, start = self.word, self.at
        if character == "\\":
            return self._escape(quoted)
        if character == "'" and not quoted:
            end = word.find("'", start + 1)
            end = len(word) if end < 0 else end
            self.at = end + 1
            return Literal(start + 1, end, word[start + 1 : end])
        substitutes = SUBSTITUTES.match(word, start) and not (quoted and character in "<>")
        if substitutes and (substitution := self.find(start)):
            self.at = substitution.end
            return substitution
        if character == "$" and (expansion := self._dollar(quoted, depth)):
            return expansion
        text = _BARE_TEXT.match(word, start)
        self.at = text.end() if text else len(word)
        return Literal(start, self.at, word[start : self.at])

    def _escape(self, quoted: bool) -> Literal:
        start, escaped = self.at, self.word[self.at + 1 : self.at + 2]
        self.at += 1 + len(escaped)
        kept = quoted and escaped not in ("$`\\\n" if self.here_document else '$`\\\n"')
        return Literal(start, self.at, "\\" + escaped if kept else escaped.strip("\n"))

    def _dollar(self, quoted: bool, depth: int) -> Part | None:
        start = self.at
        if name := _NAME.match(self.word, start):
            self.at = name.end()
            return Expansion(start, self.at, name[1], quoted)
        if braced := _BRACED.match(self.word, start):
            self.at = braced.end()
            operand = self.read(quoted, depth + 1)
            prefix = {"#": "length", "!": "indirect"}.get(braced[1])
            operator = prefix or braced[4] or ""
            return Expansion(start, self.at, braced[2], quoted, braced[3] or "", operator, operand)
        if not quoted and self.word.startswith('$"', start):
            self.at += 1
            return Literal(start, self.at, "")
        if not quoted and (string := _ANSI_STRING.match(self.word, start)):
            self.at = string.end()
            return Literal(*string.span(1), unescaped(string[1]))
        return None
