"""Runs a tree-sitter grammar so that hostile text can neither crash nor stall it."""

import re

import tree_sitter

from yamtam.deadline import is_overdue

_CHUNK = 4096
_UNSAFE_CHARACTER = re.compile(r"[^\x01-\x7f]")


def one_byte_each(text: str) -> str:
    """ASCII of the same length, so that byte offsets are ours. Some grammars crash on the rest."""
    return _UNSAFE_CHARACTER.sub("_", text) if not text.isascii() or "\0" in text else text


def parse_by(language: tree_sitter.Language, source: bytes) -> tree_sitter.Node | None:
    """The root, or None if a deadline passes first. Call it `within` one."""
    try:
        # The deadline is honoured only when the source comes from a callback.
        tree = tree_sitter.Parser(language).parse(
            lambda offset, _: source[offset : offset + _CHUNK],
            progress_callback=lambda *_: is_overdue(),
        )
    except ValueError:
        return None
    return tree.root_node
