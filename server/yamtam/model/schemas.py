"""The keys, types and values that an agent accepts in its settings."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Literal, NamedTuple

from yamtam.model import agents
from yamtam.model.hook_protocols import protocol
from yamtam.syntax.tree import Node
from yamtam.text.span import Span

TYPES = ("string", "boolean", "number", "integer", "list", "map", "nothing")


class Shape(NamedTuple):
    """What one value may be. `rules/agents/README.md` explains the fields."""

    type: Sequence[str] = TYPES
    values: Sequence[str] = ()
    pattern: agents.Regex = ""
    min: float | None = None
    above: float | None = None
    max: float | None = None
    items: "Shape | None" = None
    keys: Mapping[str, "Shape"] = {}
    others: "Shape | None" = None
    closed: bool = False
    required: Sequence[str] = ()
    exclusive: Sequence[str] = ()
    by: str = ""
    variants: Mapping[str, "Shape"] = {}
    no_hooks: Sequence[str] = ()
    no_groups: bool = False
    alone: bool = False
    expected: str = ""
    instead: Mapping[str, Any] = {}
    about: str = ""


class Schema(NamedTuple):
    """What an agent accepts in one kind of file."""

    root: Shape
    outcome: str
    """Completes "The agent ...", for a file with a fault."""
    refuses: Sequence[
        Literal["trailing-commas", "repeated-keys", "byte-order-mark", "decimal-point", "toml-1.1"]
    ] = ()


class Fault(NamedTuple):
    """Something in a file that its agent does not accept."""

    span: Span
    complaint: str
    """A clause, as in "`timeout` must be a number"."""
    node: Node
    shape: Shape = Shape()
    missing: str = ""
    """The key that the node lacks."""
    is_surplus: bool = False
    """The node should not be there at all."""
    dropped: Node | None = None
    """The value that the agent leaves out for it. None if that is the whole file."""


class Rejection(NamedTuple):
    """A fault for which an agent takes none of a file."""

    agent: str
    outcome: str
    fault: Fault


@cache
def schema(name: str) -> Schema:
    table = agents.table("schemas", name)
    return Schema(_shape(name, table["root"]), table["outcome"], table.get("refuses", ()))


def _shape(table: str, written: str | list[str] | dict[str, Any]) -> Shape:
    if isinstance(written, str):
        return _named(table, written)
    if isinstance(written, list):
        return Shape(("string",), written)
    fields = dict(written)
    base = _named(table, fields.pop("like", "any"))
    for key, value in written.items():
        if key in ("items", "others"):
            fields[key] = _shape(table, value)
        elif key in ("keys", "variants"):
            fields[key] = {name: _shape(table, inner) for name, inner in value.items()}
        elif key == "type" and isinstance(value, str):
            fields[key] = (value,)
    for key, strict in (("events", False), ("strict_events", True)):
        if key in written:
            each = dict.fromkeys(_events(table, strict), _shape(table, fields.pop(key)))
            fields["keys"] = each | fields.get("keys", {})
    if "no_hooks" in written:
        fields["no_hooks"] = _events(table, strict=True) if written["no_hooks"] else ()
    return base._replace(**fields)


def _events(table: str, strict: bool) -> list[str]:
    """The hook events of the agent whose schema this is."""
    events = protocol(agents.owner_of("schemas", table)).events
    return [name for name, event in events.items() if event.strict == strict]


@cache
def _named(table: str, name: str) -> Shape:
    """`TABLE:NAME` is a shape of another table."""
    if name.endswith("?"):
        shape = _named(table, name[:-1])
        return shape._replace(type=(*shape.type, "nothing"))
    if name == "any" or name in TYPES:
        return Shape() if name == "any" else Shape((name,))
    other, _, name = name.rpartition(":")
    return _shape(other or table, agents.table("schemas", other or table)["shapes"][name])
