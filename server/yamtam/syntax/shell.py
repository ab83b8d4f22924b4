"""Parses shell with tree-sitter-bash, within limits that keep hostile text from harming us.

Syntax errors are never reported: the grammar rejects many scripts that bash accepts.
"""

import re
import time
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from yamtam.syntax import shell_windows
from yamtam.syntax.grammars import Reparser, language_of, one_byte_each, parse_by
from yamtam.syntax.shell_nodes import Converter
from yamtam.syntax.shell_tree import Program, RefusedError, Shifted, Statement
from yamtam.text.memo import by_text

MAX_SIZE = 1024 * 1024
MAX_PIPES = 3000
"""Memory grows with the square of a broken pipeline's length, and no deadline stops that."""
MAX_SECONDS = 2.0
_REPAIR_ROUNDS = 3
_GRAMMAR = "tree_sitter_bash"
_LONG = 3000
_MAX_CRAMPED = 100
_CRAMPED_DELIMITER = re.compile(r"<<(?<!<<<)-?[ \t]*([\w-]{2,80})(?=[;|&<>)])", re.ASCII)
_PIPE = re.compile(r"(?<!\|)\|(?!\|)")
_MISREAD = re.compile(r"<<<|<>|`[ \t]+`|\{(?<!\S\{)(?=\w+,[^\s{}]*\})")


class _LastScript:
    """A keystroke changes one top-level statement. The others are parsed and converted already."""

    def __init__(self) -> None:
        self.parser = Reparser(_GRAMMAR)
        self._converted: dict[tuple[str, bytes], tuple[Sequence[Statement], list[int]]] = {}

    def convert(self, converter: Converter, source: bytes) -> Iterator[Statement]:
        earlier, self._converted = self._converted, {}
        missed_line_ends = []
        for node in converter.root.children:
            start, end = node.byte_range
            key = converter.text[start:end], source[start:end]
            if node.has_error or (converted := earlier.get(key)) is None:
                converter.base, converter.missed_line_ends = -start, []
                body = converter.block((node,))
                converted = body, [offset - start for offset in converter.missed_line_ends]
            if not node.has_error:
                self._converted[key] = converted
            missed_line_ends += [start + offset for offset in converted[1]]
            for statement in converted[0]:
                yield Shifted(start, statement)
        converter.missed_line_ends = missed_line_ends


_last_by_round = [_LastScript() for _ in range(_REPAIR_ROUNDS)]


@by_text
def parse(text: str, dialect: str = "sh") -> Program:
    if len(text) > MAX_SIZE:
        return Program((), "it is larger than 1 MiB")
    if text.count("|") > MAX_PIPES and len(_PIPE.findall(text)) > MAX_PIPES:
        return Program((), f"it has more than {MAX_PIPES:,} pipes")
    try:
        if dialect != "sh":
            return Program(shell_windows.parse(text, dialect))
        deadline = time.thread_time() + MAX_SECONDS
        return Program(_statements(text, 0, deadline, is_long=len(text) > _LONG))
    except RefusedError as refusal:
        return Program((), str(refusal))


def _statements(
    text: str, base: int, deadline: float, is_long: bool = False
) -> tuple[Statement, ...]:
    """After a long pipeline the grammar may run lines together. Semicolons keep them apart."""
    source = _masked(text)
    reparse = partial(_statements, deadline=deadline)
    for last in _last_by_round:
        if is_long:
            root = last.parser.parse(source.decode(), deadline)
        else:
            root = parse_by(language_of(_GRAMMAR), bytes(source), deadline)
        if root is None:
            raise RefusedError("parsing it took too long")
        converter = Converter(text, base, root, reparse)
        body = tuple(
            last.convert(converter, bytes(source)) if is_long else converter.block(root.children)
        )
        if not converter.missed_line_ends:
            break
        for offset in converter.missed_line_ends:
            source[offset] = ord(";")
    return body


def _masked(text: str) -> bytearray:
    """One byte a character, without what crashes or misleads the grammar.

    Words and operators are read from the real text, so only the structure has to survive.
    """
    source = bytearray(_MISREAD.sub(_stand_in, one_byte_each(text)) + "\n", "ascii")
    # The grammar ends a here-document's delimiter only at a space, so one is made to fit.
    for opening in islice(_CRAMPED_DELIMITER.finditer(text), _MAX_CRAMPED):
        closing = re.compile(rf"\n\t*({opening[1]})$", re.MULTILINE).search(text, opening.end())
        if closing:
            shorter = b"~" * (len(opening[1]) - 1)
            source[slice(*opening.span(1))] = shorter + b" "
            source[slice(*closing.span(1))] = shorter + b"\n"
    return source


def _stand_in(found: re.Match[str]) -> str:
    size = len(found[0])
    if found[0] == "{":
        return "_"
    return "<".ljust(size) if found[0][0] == "<" else "`".ljust(size - 1, "_") + "`"
