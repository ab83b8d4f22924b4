"""YAML, from libyaml's events. Aliases share their anchor's nodes and are never expanded."""

import re
from copy import copy
from typing import Any

import yaml

from yamtam.syntax.rendering import ODD_CHARACTER
from yamtam.syntax.tree import ABSENT, MAX_DEPTH, List, Map, Node, Problem, Scalar, Tree
from yamtam.text.span import Span, line_span, trimmed

_PROPERTIES = re.compile(r"(?:[&!]\S*\s+(?:#.*\s+)*)*")
_ENTRY = re.compile(r"[ -]*[\w.-]+: +(?=\S)")
_BLOCK_STYLES = {"|", ">"}
_MAX_REPAIRS = 12
_MAX_MERGED_KEYS = 100_000


def parse(text: str, region: Span | None = None) -> Tree:
    """Reads `region` of the text, or all of it. Of several documents, the last is the root.

    A line that does not parse is masked and the rest is read. If it looks like `key: value`,
    the value is kept as plain text, which is also how agents read loose front matter.
    """
    start, end = region or (0, len(text))
    readable = " " * (start - 1) + "\n" * bool(start) + _readable(text[start:end])
    errors: list[Problem] = []
    masked_values: dict[int, int] = {}
    while True:
        builder = _YamlBuilder(text, masked_values)
        try:
            builder.build(readable)
        except yaml.MarkedYAMLError as error:
            line = _line_at_fault(readable, error)
            errors.append(Problem(trimmed(readable, line), error.problem or "invalid YAML"))
            if len(errors) <= _MAX_REPAIRS and line.of(readable).strip():
                readable = _mask(readable, line, masked_values)
                continue
        roots, errors = builder.documents, errors + builder.errors
        root = roots[-1] if roots else ABSENT
        is_plain = builder.is_plain and not errors
        return Tree(root, errors, duplicates=builder.duplicates, documents=roots, is_plain=is_plain)


def parse_plain(text: str, depth: int) -> Node | None:
    """The root, if the tree `is_plain` and has no anchor. It stands in `depth` collections."""
    builder = _YamlBuilder(text, {}, MAX_DEPTH - depth)
    try:
        builder.build(_readable(text))
    except yaml.MarkedYAMLError:
        return None
    return builder.documents[0] if builder.is_plain and not builder.anchors else None


def _readable(text: str) -> str:
    """Masks the characters that YAML 1.2 allows but libyaml rejects or takes for line ends."""
    return ODD_CHARACTER.sub("_", text)


def _line_at_fault(text: str, error: yaml.MarkedYAMLError) -> Span:
    left_open = any(word in (error.context or "") for word in ("quoted", "simple key", "flow"))
    mark = error.context_mark if left_open else error.problem_mark
    offset = min(mark.index if mark else 0, len(text.rstrip()))
    line = line_span(text, offset)
    if "mapping values" in (error.problem or "") and text.find(":", line.start) == offset:
        # A half-typed key on the line above has swallowed this line's key.
        above = line_span(text, len(text[: line.start].rstrip()))
        if ":" not in above.of(text):
            return above
    return line


def _mask(text: str, line: Span, masked_values: dict[int, int]) -> str:
    entry = _ENTRY.match(text, *line)
    if entry and entry.end() not in masked_values:
        start, end = trimmed(text, Span(entry.end(), line.end))
        masked_values[start] = end
        return text[:start] + "x" * (end - start) + text[end:]
    return text[: line.start] + " " * (line.end - line.start) + text[line.end :]


class _YamlBuilder:
    def __init__(
        self, text: str, masked_values: dict[int, int], max_depth: int = MAX_DEPTH
    ) -> None:
        self.text = text
        self.max_depth = max_depth
        self.masked_values = masked_values
        self.documents: list[Node] = []
        self.anchors: dict[str, Node] = {}
        self.errors: list[Problem] = []
        self.duplicates: list[tuple[Node, Node]] = []
        self.merged_keys = 0
        self.has_odd_keys = False
        self.open: list[tuple[Map | List, str | None]] = []
        self.key: Node | None = None

    @property
    def is_plain(self) -> bool:
        oddities = self.errors or self.duplicates or self.has_odd_keys
        return len(self.documents) == 1 and not oddities

    def build(self, readable: str) -> None:
        next_event: Any = yaml.CBaseLoader(readable).get_event
        attach, scalar, scalar_event = self._attach, self._scalar, yaml.ScalarEvent
        for event in iter(next_event, None):
            kind = type(event)
            if kind is scalar_event:
                attach(scalar(event))
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                if len(self.open) >= self.max_depth:
                    at = event.start_mark.index
                    self.errors.append(Problem(Span(at, at + 1), "nested too deeply"))
                    return
                self._open(event, kind is yaml.MappingStartEvent)
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                self._close(event)
            elif kind is yaml.AliasEvent:
                self._attach(self._alias(event))

    def _skip_properties(self, node: Node) -> None:
        """Starts a node after its anchor and tag."""
        found = _PROPERTIES.match(self.text, node.start)
        node.lead = len(found[0]) if found else 0
        node.start += node.lead

    def _scalar(self, event: Any) -> Node:
        start, end = event.start_mark.index, event.end_mark.index
        node = Scalar(self.text, start, end, event.value, event.style or "")
        if event.anchor or event.tag:
            self._skip_properties(node)
            node.start = min(node.start, end)
            if event.anchor:
                self.anchors[event.anchor] = node
        if node.style in _BLOCK_STYLES:
            node.end = start + len(self.text[start:end].rstrip())
        elif start in self.masked_values:
            node.text = self.text[start:end]
        elif start == end and self.text[start - 1 : start] not in (":", "-"):
            self.has_odd_keys = True  # What `? key` leaves out is placed at whatever comes next.
        return node

    def _alias(self, event: Any) -> Node:
        site = Span(event.start_mark.index, event.end_mark.index)
        if event.anchor not in self.anchors:
            self.errors.append(Problem(site, "this alias names no anchor"))
            return Scalar(self.text, *site, site.of(self.text))
        node = copy(self.anchors[event.anchor])
        node.alias, node.key = site, None
        return node

    def _open(self, event: Any, is_map: bool) -> None:
        start, in_flow = event.start_mark.index, event.flow_style
        node = Map(start, "{" if in_flow else "") if is_map else List(start, "[" if in_flow else "")
        if event.anchor or event.tag:
            self._skip_properties(node)
        self._attach(node)
        self.key = None
        self.open.append((node, event.anchor))

    def _close(self, event: Any) -> None:
        node, anchor = self.open.pop()
        children = node.children
        if node.style or not children:
            node.end = event.end_mark.index
        else:
            node.end = (children[-1].alias or children[-1]).end
        if isinstance(node, Map) and "<<" in node.entries:
            self._merge(node, node.entries.pop("<<"))
        if anchor:
            self.anchors[anchor] = node
        # A collection used as a key is still waiting for its value.
        in_map = self.open and isinstance(self.open[-1][0], Map)
        self.key = node if in_map and node.key is None else None
        self.has_odd_keys |= self.key is not None

    def _merge(self, node: Map, merged: Node) -> None:
        self.has_odd_keys = True
        for other in merged.items or (merged,):
            self.merged_keys += len(other.entries)
            if self.merged_keys > _MAX_MERGED_KEYS:
                self.errors.append(Problem(merged.key_span, "too many merged keys"))
                return
            for name, value in other.entries.items():
                node.entries.setdefault(name, value)

    def _attach(self, node: Node) -> None:
        parent, key = self.open[-1][0] if self.open else None, self.key
        if type(parent) is Map:
            if key is None:
                self.key = node
                return
            if key.text in parent.entries and key.text not in ("<<", ""):
                self.duplicates.append((parent[key.text], node))
            parent.add(key, node)
            self.key = None
        elif type(parent) is List:
            parent.items.append(node)
        elif node.text or not isinstance(node, Scalar):
            self.documents.append(node)
