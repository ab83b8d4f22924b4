"""TOML: tree-sitter gives the shape and the spans, tomllib the content of strings."""

import tomllib

import tree_sitter
import tree_sitter_toml

from yamtam.deadline import within
from yamtam.syntax.grammars import parse_by
from yamtam.syntax.toml_respelling import respelt, with_older_escapes
from yamtam.syntax.tree import (
    ABSENT,
    MAX_DEPTH,
    TABLE_HEADER,
    List,
    Map,
    Node,
    Problem,
    Scalar,
    Tree,
)
from yamtam.text.span import Span, line_span, trimmed

_LANGUAGE = tree_sitter.Language(tree_sitter_toml.language())
_KEYS = ("bare_key", "quoted_key")
_MAX_REPAIRS = 12
_MAX_SECONDS = 5


def parse(text: str) -> Tree:
    """Reads what it can. A line that does not parse is blanked, and takes no other with it."""
    errors: list[Problem] = []
    newer: list[Span] = []
    document = within(_MAX_SECONDS, _repaired, text, errors, newer)
    if document is None:
        return Tree(ABSENT, [*errors, Problem(Span(0, 0), "parsing it took too long")])
    return _TomlBuilder(text, errors).build(document)._replace(newer_syntax=newer)


def _repaired(text: str, errors: list[Problem], newer: list[Span]) -> tree_sitter.Node | None:
    """Parses the text, adding each blanked line to `errors`, and TOML 1.1's syntax to `newer`."""
    document = parse_by(_LANGUAGE, _narrowed(text))
    if document is None or not document.has_error:
        return document
    plain = respelt(text)
    newer += plain.newer_syntax
    readable = bytearray(_narrowed(plain.text))
    while True:
        document = parse_by(_LANGUAGE, bytes(readable))
        if document is None or not document.has_error or len(errors) > _MAX_REPAIRS:
            return document
        line = line_span(plain.text, min(_first_error(document), len(text)))
        errors.append(Problem(trimmed(text, line), "this line is not valid TOML"))
        readable[line.start : line.end] = b" " * (line.end - line.start)


def _narrowed(text: str) -> bytes:
    """One byte per character makes tree-sitter's offsets ours."""
    return text.encode("ascii", "replace") + b"\n"


def _first_error(node: tree_sitter.Node) -> int:
    whole = ("pair", "table", "table_array_element", "comment")
    while True:
        if node.is_error:
            rest = (c for c in node.children if c.has_error or c.type not in whole)
            inner = next(rest, None)
            if inner is None or inner.type not in whole:
                return (inner or node).start_byte
        else:
            inner = next((child for child in node.children if child.has_error), None)
            if inner is None or (inner.is_error and node.type == "pair"):
                return node.start_byte
        node = inner


class _TomlBuilder:
    def __init__(self, text: str, errors: list[Problem]) -> None:
        self.text = text
        self.errors = errors
        self.duplicates: list[tuple[Node, Node]] = []

    def build(self, document: tree_sitter.Node) -> Tree:
        root = Map(0)
        self._fill(root, document, 0)
        for section in document.named_children:
            if section.type in ("table", "table_array_element"):
                self._fill(self._table(root, section), section, 0)
        return Tree(root, self.errors, duplicates=self.duplicates)

    def _table(self, root: Map, section: tree_sitter.Node) -> Map:
        *parents, name = self._keys(section.named_children[0])
        parent = self._descend(root, parents)
        if section.type == "table":
            table = self._descend(parent, [name])
        else:
            tables = parent[name.text]
            if not isinstance(tables, List):
                parent.add(name, tables := List(section.start_byte))
            tables.items.append(table := Map(0))
        table.style, table.start = TABLE_HEADER, section.start_byte
        table.end = section.children[2].end_byte
        return table

    def _descend(self, table: Map, keys: list[Scalar]) -> Map:
        for key in keys[:MAX_DEPTH]:
            inner = table[key.text]
            inner = inner.items[-1] if inner.items else inner
            if not isinstance(inner, Map):
                table.add(key, inner := Map(key.start))
                inner.end = key.end
            table = inner
        return table

    def _fill(self, table: Map, section: tree_sitter.Node, depth: int) -> None:
        for pair in section.named_children:
            if pair.type != "pair" or pair.has_error:
                continue
            *parents, name = self._keys(pair.named_children[0])
            parent, value = (
                self._descend(table, parents),
                self._value(pair.named_children[1], depth),
            )
            if earlier := parent[name.text]:
                self.duplicates.append((earlier, value))
            if value:
                parent.add(name, value)
                table.end = max(table.end, value.end)

    def _keys(self, key: tree_sitter.Node) -> list[Scalar]:
        parts = []
        while key.type not in _KEYS and key.named_child_count == 2:
            key, last = key.named_children
            parts.append(self._scalar(last))
        return [self._scalar(key), *reversed(parts)]

    def _value(self, node: tree_sitter.Node, depth: int) -> Node:
        if depth > MAX_DEPTH:
            self.errors.append(Problem(Span(node.start_byte, node.end_byte), "nested too deeply"))
            return ABSENT
        value: Node
        if node.type == "inline_table":
            self._fill(value := Map(node.start_byte, "{"), node, depth + 1)
        elif node.type == "array":
            value = List(node.start_byte, "[")
            items = (self._value(c, depth + 1) for c in node.named_children if c.type != "comment")
            value.items.extend(filter(None, items))
        else:
            return self._scalar(node)
        value.end = node.end_byte
        return value

    def _scalar(self, node: tree_sitter.Node) -> Scalar:
        span = Span(node.start_byte, node.end_byte)
        content = span.of(self.text)
        style = next((q for q in ('"""', "'''", '"', "'") if content.startswith(q)), "")
        if style:
            try:
                literal = with_older_escapes(content) if style[0] == '"' else content
                content = tomllib.loads(f"v={literal}")["v"]
            except tomllib.TOMLDecodeError:
                self.errors.append(Problem(span, "this string is not valid TOML"))
        return Scalar(self.text, *span, content, style)
