"""Parses shell with tree-sitter-bash, within limits that keep hostile text from harming us.

Syntax errors are never reported: the grammar rejects many scripts that bash accepts.
"""

import re
import time
from functools import partial

from yamtam.syntax import shell_windows
from yamtam.syntax.grammars import language_of, parse_by
from yamtam.syntax.shell_masks import masked
from yamtam.syntax.shell_nodes import Converter
from yamtam.syntax.shell_reuse import LastParse
from yamtam.syntax.shell_tree import Program, RefusedError, Statement
from yamtam.text.memo import by_text

MAX_SIZE = 1024 * 1024
MAX_PIPES = 3000
"""Memory grows with the square of a broken pipeline's length, and no deadline stops that."""
MAX_SECONDS = 2.0
_REPAIR_ROUNDS = 3
_GRAMMAR = "tree_sitter_bash"
_LONG = 3000
_PIPE = re.compile(r"(?<!\|)\|(?!\|)")
_last_by_round = [LastParse(_GRAMMAR) for _ in range(_REPAIR_ROUNDS)]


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
    source = masked(text)
    reparse = partial(_statements, deadline=deadline)
    for last in _last_by_round:
        if is_long:
            root = last.parser.parse(source.decode(), deadline)
        else:
            root = parse_by(language_of(_GRAMMAR), bytes(source), deadline)
        if root is None:
            raise RefusedError("parsing it took too long")
        converter_at = partial(Converter, text, root=root, reparse=reparse)
        if is_long:
            body, missed_line_ends = last.convert(root, text, bytes(source), converter_at)
        else:
            converter = converter_at(base)
            body, missed_line_ends = converter.block(root.children), converter.missed_line_ends
        if not missed_line_ends:
            break
        for offset in missed_line_ends:
            source[offset] = ord(";")
    return body
