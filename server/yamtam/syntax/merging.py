"""Joins the two values of a key that is written twice, with their comments."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from yamtam.syntax import layout
from yamtam.syntax.layout import CannotEditError
from yamtam.syntax.tree import ABSENT, List, Map, Node, Tree
from yamtam.text.edits import Edit
from yamtam.text.span import Span, line_span

# These lists are command lines, and two of them joined are neither.
_IN_ORDER = frozenset(["args", "command", "cmd", "entrypoint"])


class Transfer(NamedTuple):
    """Members that the later value lacks."""

    keys: tuple[str, ...]
    """From the repeated key down to `source`."""
    source: Node
    members: list[Node]
    target: Node


def transfers(text: str, earlier: Node, later: Node, keys: tuple[str, ...] = ()) -> list[Transfer]:
    """What must move from the earlier value to the later. CannotEditError if they conflict."""
    keys = (*keys, later.key.text if later.key else "")
    if earlier.span.of(text) == later.span.of(text):
        return []
    if type(earlier) is not type(later) or earlier.alias or later.alias or earlier.lead:
        raise CannotEditError
    nested: list[Transfer] = []
    if isinstance(earlier, Map) and len(earlier.entries) == len(earlier.children):
        missing = [node for name, node in earlier.entries.items() if not later[name]]
        for name, node in earlier.entries.items():
            nested += transfers(text, node, later[name], keys) if later[name] else []
    elif isinstance(earlier, List):
        ours, theirs = ([item.span.of(text) for item in node] for node in (earlier, later))
        if keys[-1] in _IN_ORDER and ours != theirs:
            raise CannotEditError
        present = set(theirs)
        missing = [item for item in earlier if item.span.of(text) not in present]
    else:
        raise CannotEditError
    return [Transfer(keys, earlier, missing, later), *nested] if missing else nested


def insertions(text: str, tree: Tree, earlier: Node, later: Node) -> list[Edit]:
    """What `later` must gain so that `earlier` can go. Raises CannotEditError if text is lost."""
    moves = transfers(text, earlier, later)
    edits = [edit for move in moves for edit in _inserted(text, tree, move)]
    written = "".join(edit.text for edit in edits) + later.span.of(text)
    kept = {line.strip() for line in written.split("\n")}
    for comment in _comments(tree, earlier.entry_span):
        if comment.of(text).strip() not in kept and comment.of(text) not in written:
            raise CannotEditError
    return edits


def _comments(tree: Tree, within: Span) -> Sequence[Span]:
    first, last = (bisect_left(tree.comments, (at, 0)) for at in within)
    return tree.comments[first:last]


def _inserted(text: str, tree: Tree, move: Transfer) -> list[Edit]:
    _, source, members, target = move
    if not source.style and not target.style:
        return [_block_inserted(text, move)]
    is_flow = {source.style, target.style} <= {"[", "{"}
    if not is_flow or (tree.documents and " #" in source.span.of(text)):
        raise CannotEditError
    remarks = dict(_remarks(text, tree, source))

    def render(indent: str | None) -> list[str]:
        line_end = "\n" + (layout.indent_at(text, target.start) if indent is None else indent)
        return [line_end.join([*remarks[node], node.entry_span.of(text)]) for node in members]

    first = target.children[0] if target.children else ABSENT
    return layout.add_in_brackets(text, target, render, first, "")


def _remarks(text: str, tree: Tree, collection: Node) -> Iterator[tuple[Node, list[str]]]:
    """Each member with the comments above it and at the end of its line."""
    members, done = collection.children, collection.start
    for at, node in enumerate(members, 1):
        end = collection.end
        if at < len(members):
            following = members[at].entry_span.start
            line_end = text.find("\n", node.end, following)
            end = following if line_end < 0 else line_end
        around = Span(done, node.entry_span.start), Span(node.end, end)
        yield node, [comment.of(text) for span in around for comment in _comments(tree, span)]
        done = end


def _block_inserted(text: str, move: Transfer) -> Edit:
    """Inserts a YAML block's lines as they are, so all must move, and to the same depth."""
    _, source, members, target = move
    is_level = layout.column_indent(text, source.start) == layout.column_indent(text, target.start)
    if not (is_level and source.key and target.key) or len(members) < len(source.children):
        raise CannotEditError
    lines = Span(line_span(text, source.key.end).end, line_span(text, source.end).end)
    return Edit.insert(line_span(text, target.key.end).end, lines.of(text))
