"""Finds where a shell word ends, and reads the substitutions and here-documents on the way."""

import re
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator
from typing import Self

from yamtam.syntax import shell_words
from yamtam.syntax.shell_tree import (
    MAX_NESTING,
    TOO_DEEP,
    Literal,
    Part,
    Redirect,
    RefusedError,
    Statement,
    Substitution,
    Test,
    Token,
    substitutions_in,
)
from yamtam.text.regex import deferred

_MOST_REWINDS = 10
_VARIABLE = r"\$\w++|\$\{\w++\}"
_SIMPLE_WORD = re.compile(
    rf"""(?:[^ \t\n;&|<>()\\'"$`]++|"(?:[^"\\$`]++|{_VARIABLE})*+"|'[^']*+'|{_VARIABLE})++"""
    r"""(?![\\'"$`(]|[<>]\()"""
)
_SIMPLE_ARGUMENT = re.compile(rf"[ \t]++(?!#)({_SIMPLE_WORD.pattern})(?![<>])")
_IN_WORD = re.compile(r"""[ \t\n;&|<>()\\'"$`]""")
_IN_BRACKETS = {
    '"': deferred(r'["\\$`]'),
    "}": deferred(r"""[}\\'"$`]|[<>](?=\()"""),
    ")": deferred(r"""[()\\'"$`]"""),
    "]": deferred(r"""[][\\'"$`]"""),
}
_ANSI_STRING = deferred(r"\$'(?:[^'\\]++|\\.)*+'", re.DOTALL)
_BACKTICKS = deferred(r"`((?:[^`\\]++|\\.)*+)`", re.DOTALL)
_BACKTICK_ESCAPES = deferred(r"\\([\\`$])"), deferred(r'\\([\\`$"])')
_QUOTED_SUBSCRIPT = re.compile(r"'[\w +*=-]*+(?<=\w)\[[\w +*-]*+(?:\$\(|`)[^']*+'")
_LINES = deferred(r"((?:[^\n\\]++|\\.?)*+)\n?", re.DOTALL), deferred(r"(.*)\n?")


class Scanner(ABC):
    """Reads shell words. `place` turns an offset in `text`, maybe an excerpt, into the tree's."""

    def __init__(self, text: str, place: Callable[[int], int], depth: int = 0) -> None:
        self.text = text
        self.place = place
        self.depth = depth
        self.at = 0
        self.rewinds = 0
        """How often something was never closed, and so was read again as plain text."""
        self.looked_ahead = False
        """Whether text further on has decided how something was read."""
        self._substitutions: dict[int, Substitution] = {}
        self._in_word: list[Substitution] = []
        self._awaiting_body: list[tuple[Redirect, Token, bool]] = []
        self._in_substitution = False

    @abstractmethod
    def block(self, closers: Collection[str] = ()) -> tuple[Statement, ...]:
        """Reads statements up to one of the closers, which it leaves."""

    def count_from(self, start: int) -> None:
        """Makes the offsets of what is read next count from `start`."""
        self.place, self.looked_ahead = (-start).__add__, False
        self._substitutions.clear()

    def descend(self) -> None:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise RefusedError(TOO_DEEP)

    def take(self, expected: str) -> bool:
        found = self.text.startswith(expected, self.at)
        self.at += len(expected) * found
        return found

    def word(self, is_regex: bool = False) -> Token:
        """Reads one word, which is empty if none starts here."""
        start, place = self.at, self.place
        if not is_regex and (simple := _SIMPLE_WORD.match(self.text, start)):
            return self._simple_word(simple[0], simple.end())
        if self.text[start : start + 1] in "\n;&)":
            return Token(place(start), place(start), "")
        outer, self._in_word = self._in_word, []
        self._pass_word(is_regex)
        met, self._in_word = self._in_word, outer
        text = self.text[start : self.at]
        if not shell_words.SUBSTITUTES.search(text):
            return self._simple_word(text, self.at)
        return Token(place(start), place(self.at), text, self._parts(start, text, met))

    def simple_arguments(self) -> Iterator[Token]:
        """A short cut through most of a script: the words that follow, while nothing nests."""
        while found := _SIMPLE_ARGUMENT.match(self.text, self.at):
            yield self._simple_word(found[1], found.end())

    def arithmetic(self) -> Test | None:
        """Reads `((...))`. None, with nothing read, if these are two subshells instead."""
        start, awaiting, met = self.at, len(self._awaiting_body), len(self._in_word)
        self.at += 2
        is_closed = self._pass_to(")") and self.take(")")
        del self._in_word[met:]
        if is_closed:
            return Test((self._commands_within(start, self.at),))
        del self._awaiting_body[awaiting:]
        self.at, self.looked_ahead = start, True
        return None

    def subscript(self) -> Token:
        """Reads an array's `[subscript]`."""
        start, met = self.at, len(self._in_word)
        self._pass_enclosed(1, "]")
        del self._in_word[met:]
        return self._commands_within(start, self.at)

    def subscripts_in_quotes(self, start: int) -> Test | None:
        """Finds commands like `b` in `'a[$(b)]'`, which run where a word is a name or a sum."""
        if not _QUOTED_SUBSCRIPT.search(self.text, start, self.at):
            return None
        found = _QUOTED_SUBSCRIPT.finditer(self.text, start, self.at)
        return Test(tuple(self._commands_within(*one.span()) for one in found))

    def here_document(self, descriptor: str, strips_tabs: bool) -> Redirect:
        """Reads a here-document's delimiter. Its body is filled in when the line ends."""
        delimiter = self.word()
        redirect = Redirect(descriptor, "<<", Token(delimiter.end, delimiter.end, ""))
        if delimiter.text:
            self._awaiting_body.append((redirect, delimiter, strips_tabs))
        return redirect

    def end_line(self) -> None:
        self.at += 1
        awaiting, self._awaiting_body = self._awaiting_body, []
        for redirect, delimiter, strips_tabs in awaiting:
            redirect.target = self._body(delimiter.text, strips_tabs)

    def _simple_word(self, text: str, end: int) -> Token:
        self.at = end
        parts = shell_words.simple_parts(text) if shell_words.SPECIAL.search(text) else ()
        return Token(self.place(end - len(text)), self.place(end), text, parts)

    def _pass_word(self, is_regex: bool) -> None:
        text, start = self.text, self.at
        while found := _IN_WORD.search(text, self.at):
            character, self.at = found[0], found.start()
            if character in "\\'\"$`" or text.startswith(("<(", ">("), self.at):
                self._pass_special(character, quoted=False)
            elif character == "(" and (
                is_regex or (self.at > start and text[self.at - 1] in "?*+@!=")
            ):
                self._pass_enclosed(1, ")")
            elif character == "|" and is_regex:
                self.at += 1
            else:
                return
        self.at = len(text)

    def _pass_special(self, character: str, quoted: bool) -> None:
        text, start = self.text, self.at
        if character == "\\" or text.startswith("$$", start):
            self.at = min(start + 2, len(text))
        elif character == "'":
            self.at = max(start, text.find("'", start + 1)) + 1
            self.looked_ahead |= self.at == start + 1
        elif character == '"':
            self._pass_enclosed(1, '"')
        elif substitution := self._substitution(start, quoted):
            self._in_word.append(substitution)
            self.at = substitution.end
        elif text.startswith(("${", "$["), start):
            self._pass_enclosed(2, "}" if text[start + 1] == "{" else "]")
        else:
            string = None if quoted else _ANSI_STRING.match(text, start)
            self.at = string.end() if string else start + 1
            self.looked_ahead |= not string and text.startswith("$'", start)

    def _pass_enclosed(self, opener_length: int, closer: str) -> None:
        """Passes a bracketed part. If it is never closed, the lines after it are still read."""
        inside, met = self.at + opener_length, len(self._in_word)
        self.at = inside
        if not self._pass_to(closer):
            self.looked_ahead = True
            if self.rewinds < _MOST_REWINDS:
                self.at, self.rewinds = inside, self.rewinds + 1
                del self._in_word[met:]

    def _pass_to(self, closer: str) -> bool:
        self.descend()
        still_open, search = 1, _IN_BRACKETS[closer].search
        while still_open and (found := search(self.text, self.at)):
            if found[0] == closer or found[0] in "([":
                still_open += -1 if found[0] == closer else 1
                self.at = found.end()
            else:
                self.at = found.start()
                self._pass_special(found[0], quoted=closer == '"')
        self.depth -= 1
        if still_open:
            self.at = len(self.text)
        return not still_open

    def _substitution(self, start: int, quoted: bool = False) -> Substitution | None:
        """Reads a substitution, with offsets in `text`, once however often it is passed."""
        opener = shell_words.SUBSTITUTES.match(self.text, start)
        if opener and start not in self._substitutions:
            resume, self.at = self.at, opener.end()
            body = self._backticks(start, quoted) if opener[0] == "`" else self._enclosed(opener[0])
            written = self.text[start : self.at]
            self._substitutions[start] = Substitution(start, self.at, written, body)
            self.at = resume
        return self._substitutions.get(start)

    def _enclosed(self, opener: str) -> tuple[Statement, ...]:
        if opener == "$(" and self.text.startswith("(", self.at):
            self.at -= 1
            if arithmetic := self.arithmetic():
                return (arithmetic,)
            self.at += 1
        closer = ")" if opener.endswith("(") else "}"
        awaiting, was_inside = self._awaiting_body, self._in_substitution
        self._awaiting_body, self._in_substitution = [], True
        body = self.block((closer,))
        self.take(closer)
        awaiting += self._awaiting_body
        self._awaiting_body, self._in_substitution = awaiting, was_inside
        return body

    def _backticks(self, start: int, quoted: bool) -> tuple[Statement, ...]:
        if not (found := _BACKTICKS.match(self.text, start)):
            self.looked_ahead = True
            return ()
        self.at, escape, place = found.end(), _BACKTICK_ESCAPES[quoted], self.place
        gaps = [one.start() - count for count, one in enumerate(escape.finditer(found[1]))]
        code = escape.sub(r"\1", found[1])
        inner = type(self)(
            code, lambda at: place(start + 1 + at + bisect_left(gaps, at)), self.depth
        )
        return inner.block()

    def _excerpt(self, start: int, text: str) -> Self:
        place = self.place
        return type(self)(text, lambda at: place(start + at), self.depth + 1)

    def _parts(
        self, start: int, text: str, met: list[Substitution], here_document: bool = False
    ) -> tuple[Part, ...]:
        """Splits a word into its parts. `met` are the substitutions that were passed in it."""
        unplaced = {one.start - start: one for one in met}
        excerpt = self._excerpt(start, text)

        def relative(one: Substitution) -> Substitution:
            return Substitution(one.start - start, one.end - start, one.text, one.body)

        def find(at: int) -> Substitution | None:
            if known := unplaced.pop(at, None) or self._substitutions.get(start + at):
                return relative(known)
            return excerpt._substitution(at)

        parts = shell_words.parts(text, find, here_document)
        return (*parts, *map(relative, unplaced.values()))

    def _commands_within(self, start: int, end: int) -> Token:
        """Finds the substitutions in arithmetic, where no quote keeps a command from running."""
        text = self.text[start:end]
        parts = self._parts(start, text, [], True) if shell_words.SUBSTITUTES.search(text) else ()
        return Token(self.place(start), self.place(end), text, (*substitutions_in(parts),))

    def _body(self, delimiter: str, strips_tabs: bool) -> Token:
        start, delimiter = self.at, delimiter.replace("\\\n", "")
        is_literal = any(quote in delimiter for quote in "\\'\"")
        end = self._pass_body(shell_words.unquoted(delimiter), strips_tabs, is_literal)
        text = self.text[start:end]
        parts: tuple[Part, ...] = (Literal(0, len(text), text),)
        if not is_literal:
            parts = self._parts(start, text, [], here_document=True)
        if strips_tabs:
            parts = tuple(piece for part in parts for piece in _without_tabs(part, text))
        return Token(self.place(start), self.place(end), text, parts)

    def _pass_body(self, delimiter: str, strips_tabs: bool, is_literal: bool) -> int:
        """Returns where the body ends. As in bash, that is the text's end if nothing closes it."""
        for found in _LINES[is_literal].finditer(self.text, self.at):
            line = found[1].lstrip("\t") if strips_tabs else found[1]
            if delimiter in (found[1], line if is_literal else line.replace("\\\n", "")):
                self.at = found.end()
                return found.start()
            if self._in_substitution and line.startswith(delimiter) and ")" in line:
                self.at = found.end(1) - len(line) + len(delimiter)
                return found.start()
        self.at = len(self.text)
        return self.at


def _without_tabs(part: Part, body: str) -> Iterator[Part]:
    """Drops the tabs at the start of each line, as `<<-` does."""
    if type(part) is not Literal or part.text != body[part.start : part.end]:
        yield part
        return
    at = part.start
    for line in part.text.splitlines(keepends=True):
        kept = line.lstrip("\t") if at == 0 or body[at - 1] == "\n" else line
        at += len(line)
        yield Literal(at - len(kept), at, kept)
