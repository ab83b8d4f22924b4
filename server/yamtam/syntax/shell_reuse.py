"""A keystroke changes one top-level statement. The others are parsed and converted already."""

from collections.abc import Callable

from tree_sitter import Node

from yamtam.syntax.grammars import Reparser
from yamtam.syntax.shell_nodes import Converter
from yamtam.syntax.shell_tree import Shifted, Statement

Conversion = tuple[tuple[Statement, ...], list[int]]
"""Statements, and the line ends among them that the grammar missed."""


class LastParse:
    """The tree and the statements of the last long script, whichever file that was in."""

    def __init__(self, grammar: str) -> None:
        self.parser = Reparser(grammar)
        self._converted: dict[object, Conversion] = {}

    def convert(
        self, root: Node, text: str, source: bytes, converter_at: Callable[[int], Converter]
    ) -> Conversion:
        earlier, self._converted = self._converted, {}
        body: list[Statement] = []
        missed_line_ends = []
        for node in root.children:
            start, end = node.byte_range
            # In a broken script the same text can have another shape.
            key = text[start:end], source[start:end], node.kind_id, node.descendant_count
            if node.has_error or (known := earlier.get(key)) is None:
                converter = converter_at(-start)
                known = converter.block((node,)), [at - start for at in converter.missed_line_ends]
            if not node.has_error:
                self._converted[key] = known
            body += [Shifted(start, statement) for statement in known[0]]
            missed_line_ends += [start + at for at in known[1]]
        return tuple(body), missed_line_ends
