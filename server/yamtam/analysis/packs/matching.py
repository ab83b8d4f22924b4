"""Runs a project's own checks on one file."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice

from yamtam.analysis.packs.patterns import canonical, compiled
from yamtam.model.facts import Secret
from yamtam.model.files import syntax_of
from yamtam.model.finding import Finding
from yamtam.model.packs import LineMatch, PackCheck, ValueMatch
from yamtam.model.unread import unread
from yamtam.syntax import formats
from yamtam.syntax.tree import ABSENT, PAST_LIMITS, Map, Node, Scalar, Tree
from yamtam.text.source import Source
from yamtam.text.span import Span, line_span

_MOST_IN_A_LINE = 100
"""The last match stands for the rest of its line, since each search may read all of that."""
_SYNTAX_BY_EXTENSION = {
    "json": "jsonc",
    "jsonc": "jsonc",
    "yml": "yaml",
    "yaml": "yaml",
    "toml": "toml",
    "md": "markdown",
}


def run_check(check: PackCheck, path: str, text: str) -> Iterator[Finding | Secret]:
    if isinstance(check.match, LineMatch):
        spans = _lines(check.match, text)
    else:
        tree = _tree(path, text)
        for span, cause in [one for one in tree.errors if one[1] in PAST_LIMITS][:1]:
            yield unread(span, f"What {check.id} looks for", f"of a limit: {cause}")
        match, roots = check.match, [one for one in tree.documents if one.children] or [tree.root]
        spans = (span for root in roots for span in _values(match, root))
    line_end = -1
    for span in spans:
        if span.start > line_end:
            yield Finding(check.id, span, check.message, check.severity, custom=check.rule)
            line_end = line_span(text, span.start).end if isinstance(check.match, LineMatch) else -1
        if check.rule.scope == "secrets":
            yield Secret(span)


def _lines(match: LineMatch, text: str) -> Iterator[Span]:
    anchored = "\\A" in match.pattern or "\\z" in match.pattern
    if not anchored and not compiled(f"(?m){match.pattern}").search(text):
        return
    source, matches = Source(text), compiled(match.pattern).finditer
    companion = compiled(match.companion).search
    near = [n for n, line in enumerate(source.lines) if companion(line)] if match.condition else []

    def is_near(first: int, last: int) -> bool:
        return bisect_left(near, first) < bisect_left(near, last + 1)

    for number, line in enumerate(source.lines):
        found = [Span(*one.span()) for one in islice(matches(line), _MOST_IN_A_LINE)]
        if not found or (match.skip_comments and line.lstrip().startswith("#")):
            continue
        if len(found) == _MOST_IN_A_LINE:
            found[-1] = Span(found[-1].start, len(line))
        first, last = number - match.window, number + match.window
        # If any match of a line meets its condition, then the first or the last one does.
        if match.condition == "not_followed_by":
            accompanied = is_near(number + 1, last) or companion(line[found[-1].end :])
        elif match.condition == "not_preceded_by":
            accompanied = is_near(first, number - 1) or companion(line[: found[0].start])
        else:
            accompanied = is_near(first, last)
        if bool(accompanied) == (match.condition == "accompanied_by"):
            yield from (one.shifted(source.line_starts[number]) for one in found)


def _tree(path: str, text: str) -> Tree:
    syntax, extension = syntax_of(path), path.lower().rpartition(".")[2]
    if syntax == "text":
        looks_like_json = text.lstrip().startswith(("{", "["))
        syntax = _SYNTAX_BY_EXTENSION.get(extension, "jsonc" if looks_like_json else "text")
    return formats.parse(text, syntax)


def _values(match: ValueMatch, root: Node) -> Iterator[Span]:
    nodes, deepest = [root] if root else [], root
    for step in match.path:
        # Keyed by place, so that aliases of aliases cannot multiply the work.
        nodes = list({m.span: m for node in nodes for m in _members(node, step)}.values())
        deepest = nodes[0] if nodes else deepest
    if match.condition == "missing":
        yield from [_head(deepest)] if root and not nodes else ()
    elif match.condition == "longer":
        yield from (_head(node) for node in nodes if len(node.items) > match.longer_than)
    else:
        yield from filter(None, (_offence(match, node) for node in nodes))


def _members(node: Node, step: str | int | None) -> list[Node]:
    if step is None:
        return [*node.entries.values(), *node.items]
    member = node[step] if isinstance(step, str) else next(iter(node.items[step:]), ABSENT)
    return [member] if member else []


def _offence(match: ValueMatch, node: Node) -> Span | None:
    if match.value is not None:
        return _head(node) if canonical(node) == match.value else None
    if match.condition == "missing_key" and (not isinstance(node, Map) or node[match.key]):
        return None
    text = node.text if isinstance(node, Scalar) else canonical(node)
    allowed = any(compiled(entry).search(text) for entry in match.allowlist)
    return _head(node) if compiled(match.pattern).search(text) and not allowed else None


def _head(node: Node) -> Span:
    """What to underline for a value: a scalar whole, or a collection's key or first character."""
    if isinstance(node, Scalar):
        return node.span
    return node.key.span if node.key else Span(node.start, node.start + 1)
