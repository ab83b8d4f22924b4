"""A config that its reader cannot parse, or reads otherwise than it looks."""

from collections.abc import Iterator

from yamtam import knowledge
from yamtam.checks.fixtures import is_fixture
from yamtam.checks.registry import check
from yamtam.model.files import Document
from yamtam.model.finding import Finding, Fix, Related, Severity
from yamtam.model.rules import finding
from yamtam.syntax.changes import Merge, Remove
from yamtam.syntax.tree import Node, Scalar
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
    yield finding(
        "CF001",
        span,
        f"This is not valid {what}: {cause}. "
        "Its settings may not apply, and some of it could not be checked.",
        severity=_severity(document),
    )._replace(unread=_is_in_use(document))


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
    yield finding(
        "CF002",
        extras[0],
        f"{document.agent or 'Its reader'} takes this file as strict JSON, so this {what} "
        "voids all of it, any protection included.",
        Fix("Remove comments and trailing commas", removals),
        severity=_severity(document),
        related=[Related(span, "Also not strict JSON") for span in extras[1:20]],
    )._replace(unread=_is_in_use(document))


@check(Document)
def repeated_keys(document: Document) -> Iterator[Finding]:
    last_wins = document.kind.syntax in ("json", "jsonc")
    for earlier, later in document.tree.duplicates:
        name = quote(later.key.text if later.key else "")
        outcome = "so this value is silently dropped" if last_wins else "which readers reject"
        harmless = last_wins and _same(document.text, earlier, later)
        yield finding(
            "CF003",
            earlier.key_span,
            f"{name} is set again further down, {outcome}.",
            _one_key(document, earlier, later, name),
            severity=Severity.LOW if harmless else _severity(document),
            related=[Related(later.key_span, "Set again here")],
        )._replace(unread=not last_wins and _severity(document) is Severity.MEDIUM)


def _one_key(document: Document, earlier: Node, later: Node, name: str) -> Fix | None:
    """It is safe if nothing is lost, and all that comes back into force is a restriction."""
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
    """False for a template, and for a build file or pipeline that a test has broken on purpose."""
    return "{{" not in document.path and bool(document.agent or not is_fixture(document.path))


def _severity(document: Document) -> Severity:
    """An agent runs on without a broken file's protection; a build or pipeline fails loudly."""
    is_template = "{{" in document.path
    return Severity.MEDIUM if document.agent and not is_template else Severity.LOW
