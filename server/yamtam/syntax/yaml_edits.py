"""Follows an edit to YAML by parsing only the entry or item that it falls in.

In block style, those lines mean the same alone as in their place.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from copy import copy
from typing import NamedTuple

from yamtam.syntax import yaml
from yamtam.syntax.tree import List, Map, Node, Scalar
from yamtam.text.span import Span, line_span

_BEFORE_ENTRY = re.compile(r" *(?:- +)*")
_DOCUMENT_MARK = re.compile(r"^(?:---|\.\.\.|%)", re.MULTILINE)


class _Level(NamedTuple):
    """A collection, and its child that holds the edit."""

    parent: Node
    at: int
    column: int
    extent: Span
    """From the child's key or dash to the line of whatever follows it."""


def follow(root: Node, old: str, new: str, edited: Span) -> Node | None:
    """The root for `new`, or None if it takes a whole parse.

    `root` is that of `old`, whose tree `is_plain` and which differs only in `edited`. It is left as
    it is: the new tree shares the nodes that keep their place, and has copies of those that move.
    """
    growth = len(new) - len(old)
    if edited.end < root.start - root.lead and _only_comments_differ(old, new, edited):
        return _Mover(growth).all([root])[0]
    levels = list(_levels(root, old, edited))
    to_parse = len(old)  # Failed attempts may together cost as much as the whole parse.
    while levels:
        level = levels.pop()
        start, end = level.extent
        if (to_parse := to_parse - (end - start)) < 0 or _has_anchor(level, old):
            break
        lines = _parsed_alone(level, new, Span(start, end + growth), len(levels))
        if lines is None:
            continue
        children = _Mover(start - level.column).all(lines.children)
        if rebuilt := _rebuilt([*levels, level], children, growth):
            return rebuilt
    return None


def _only_comments_differ(old: str, new: str, edited: Span) -> bool:
    start, end = line_span(old, edited.start).through(line_span(old, edited.end))
    lines = old[start:end] + "\n" + new[start : end + len(new) - len(old)]
    return all(line.lstrip(" ")[:1] in ("", "#") for line in lines.split("\n"))


def _levels(node: Node, text: str, edited: Span) -> Iterator[_Level]:
    """The collections around an edit, outermost first."""
    end = len(text)
    while (children := node.children) and not (node.style or node.lead or node.alias):
        column = node.start - text.rfind("\n", 0, node.start) - 1
        line_end = text.find("\n", edited.start)
        at = bisect_right(children, len(text) if line_end < 0 else line_end, key=_first_offset) - 1
        if at < 0 or (start := _opening(text, children[at], column)) is None:
            return
        if at + 1 < len(children):
            if (following := _opening(text, children[at + 1], column)) is None:
                return
            end = following - column
        if not Span(start, end).contains(edited):
            return
        yield _Level(node, at, column, Span(start, end))
        node = children[at]


def _first_offset(child: Node) -> int:
    first = child if child.key is None else child.key
    return (first.alias or first).start


def _has_anchor(level: _Level, text: str) -> bool:
    """Whether the edited child holds an anchor, whose aliases would change with it."""
    inside = level.parent.children[level.at].walk() if "&" in level.extent.of(text) else ()
    return any(node.lead or (node.key is not None and node.key.lead) for node in inside)


def _opening(text: str, child: Node, column: int) -> int | None:
    """Where its key or dash stands, unless it is laid out in one of the rarer ways."""
    first = _first_offset(child)
    line = text.rfind("\n", 0, first) + 1
    opening = line + column
    if not _BEFORE_ENTRY.fullmatch(text, line, opening):
        return None
    opens = first > opening and text[opening] == "-" if child.key is None else first == opening
    return opening if opens else None


def _parsed_alone(level: _Level, text: str, extent: Span, depth: int) -> Node | None:
    """The new lines as a collection, if all of them still belong to this level's."""
    lines = " " * level.column + extent.of(text)
    if (extent.end < len(text) and not lines.endswith("\n")) or _DOCUMENT_MARK.search(lines):
        return None
    node = yaml.parse_plain(lines, depth)
    if node is None or type(node) is not type(level.parent) or node.style or node.lead:
        return None
    regular = all(_opening(lines, child, level.column) is not None for child in node.children)
    return (
        node
        if regular and _opening(lines, node.children[0], level.column) == level.column
        else None
    )


def _rebuilt(levels: list[_Level], children: Sequence[Node], growth: int) -> Node | None:
    """A new root, with `children` for the innermost level's child. None if a key is repeated."""
    mover = _Mover(growth)
    for parent, at, _, _ in reversed(levels):
        written = [*parent.children[:at], *children, *mover.all(parent.children[at + 1 :])]
        node = (Map if type(parent) is Map else List).of(parent.start, written)
        if type(node) is Map and len(node.entries) < len(written):
            return None
        node.end, node.key = (written[-1].alias or written[-1]).end, parent.key
        children = (node,)
    return children[0]


class _Mover:
    """Makes copies of nodes that stand `by` further on. Give it nodes in the file's order."""

    def __init__(self, by: int) -> None:
        self._by = by
        self._anchored: dict[int, Node] = {}
        """The copy of each node that an alias may stand for, by where the original starts."""

    def all(self, nodes: Sequence[Node]) -> list[Node]:
        return list(map(self._one, nodes) if self._by else nodes)

    def _one(self, old: Node) -> Node:
        by = self._by
        if old.alias is not None:
            # All else about it is its original's, which may stand before the edit.
            new = copy(self._anchored.get(old.start - old.lead, old))
            new.alias, new.key = old.alias.shifted(by), None
        elif type(old) is Scalar:
            new = old.moved(by)
        else:
            new = (Map if type(old) is Map else List).of(old.start + by, self.all(old.children))
            new.end, new.style = old.end + by, old.style
        if old.lead and old.alias is None:
            new.lead = old.lead
            self._anchored[old.start - old.lead] = new
        if old.key is not None:
            new.key = self._one(old.key)
        return new
