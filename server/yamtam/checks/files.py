"""Reports a config that its reader cannot parse, or reads otherwise than it looks."""

from collections.abc import Iterator

from yamtam import knowledge
from yamtam.checks.registry import check
from yamtam.model.files import Document
from yamtam.model.finding import Finding, Fix, Related
from yamtam.model.places import is_in
from yamtam.model.rules import finding
from yamtam.syntax.changes import Merge, Remove
from yamtam.syntax.tree import PAST_LIMITS, Node, Scalar
from yamtam.text.display import quote
from yamtam.text.edits import Edit
from yamtam.text.regex import deferred
from yamtam.text.span import Span, removal_span

_MOST_REMOVALS = 10_000
_UTF_16 = deferred(r"\x00?(?:[^\x00]\x00){4}")


@check(Document)
def unparsable(document: Document) -> Iterator[Finding]:
    errors = document.tree.errors
    if not errors and not _UTF_16.match(document.text):
        return
    span, cause = errors[0] if errors else (Span(0, 1), "")
    if "\0" in document.text:
        cause = "it holds NUL bytes, as UTF-16 without a byte order mark does"
    what = document.kind.syntax.upper() if errors else "text"
    message = (
        f"This is not valid {what}: {cause}. "
        "Its settings may not apply, and some of it could not be checked."
    )
    is_ours = cause in PAST_LIMITS
    if is_ours:
        message = (
            f"This {what} is past one of yamtam's limits: {cause}. "
            "It may be valid, but some of it could not be checked."
        )
    found = finding("CF001", span, message).given(fails_loudly=not (document.agent or is_ours))
    yield found._replace(unread=_is_in_use(document))


@check(Document)
def not_strict_json(document: Document) -> Iterator[Finding]:
    if document.kind.syntax != "json":
        return
    text, tree = document.text, document.tree
    extras = sorted([*tree.comments, *tree.trailing_commas])
    if not extras or tree.errors:
        return
    removals = tuple(Edit(removal_span(text, span), "") for span in extras[:_MOST_REMOVALS])
    what = "trailing comma" if extras[0] in tree.trailing_commas else "comment"
    yield (
        finding(
            "CF002",
            extras[0],
            f"{document.agent or 'Its reader'} takes this file as strict JSON, so this {what} "
            "voids all of it, any protection included.",
            Fix("Remove comments and trailing commas", removals),
            related=[Related(span, "Also not strict JSON") for span in extras[1:20]],
        )
        .given(fails_loudly=not document.agent)
        ._replace(unread=_is_in_use(document))
    )


@check(Document)
def repeated_keys(document: Document) -> Iterator[Finding]:
    last_wins = document.kind.syntax in ("json", "jsonc")
    for earlier, later in document.tree.duplicates:
        name = quote(later.key.text if later.key else "")
        outcome = "so this value is silently dropped" if last_wins else "which readers reject"
        harmless = last_wins and _same(document.text, earlier, later)
        found = finding(
            "CF003",
            earlier.key_span,
            f"{name} is set again further down, {outcome}.",
            _one_key(document, earlier, later, name),
            related=[Related(later.key_span, "Set again here")],
        ).given(same_value=harmless, fails_loudly=not document.agent)
        yield found._replace(unread=not last_wins and bool(document.agent) and _is_in_use(document))


def _one_key(document: Document, earlier: Node, later: Node, name: str) -> Fix | None:
    """The fix that leaves one key. It is safe if nothing is lost and only restrictions return."""
    from yamtam.syntax import layout, merging

    text, tree = document.text, document.tree
    removal = Fix(f"Remove this {name}", (Remove(earlier.span),))
    try:
        moves = merging.transfers(text, earlier, later)
        merging.insertions(text, tree, earlier, later)
    except layout.CannotEditError:
        return None if earlier.children else removal
    revived = ((node, move.keys[-1]) for move in moves for node in move.members)
    is_sound_json = document.kind.syntax in ("json", "jsonc") and not tree.errors
    safe = is_sound_json and all(_restricts(node, holder) for node, holder in revived)
    if not moves:
        return removal._replace(safe=safe)
    merge = Fix(f"Merge the two values of {name}", (Merge(earlier.span, later.span),), safe)
    return None if document.kind.syntax == "toml" else merge


def _restricts(node: Node, holder: str) -> bool:
    """Whether all of it is items of lists that only forbid."""
    if node.key:
        inner = (_restricts(child, node.key.text) for child in node.children)
        return not isinstance(node, Scalar) and all(inner)
    is_exemption = node.text.startswith("!") or "(!" in node.text
    return holder in knowledge.load("permissions")["restricting"] and not is_exemption


def _same(text: str, one: Node, other: Node) -> bool:
    return one.span.of(text).split() == other.span.of(text).split()


def _is_in_use(document: Document) -> bool:
    """Whether anything reads the file. Nothing reads a template, or a build file in test data."""
    is_broken_on_purpose = not document.agent and is_in(document.path, "idle")
    return not (is_in(document.path, "scaffold") or is_broken_on_purpose)
