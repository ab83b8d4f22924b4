"""Who can write the text that a GitHub expression yields, and which secrets it holds."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from yamtam.model.ci import (
    ALL_SECRETS,
    DEFAULT_TOKEN,
    NO_FIELDS,
    PLAIN,
    Author,
    Field,
    Value,
    table,
)
from yamtam.syntax.expressions import Call, Context, Expression, Literal, embedded, parse
from yamtam.syntax.tree import Node

_NAMES_FORK = Value(names_fork=True)
_HARMLESS_MEMBERS = ("number", "id", "sha")


class Scope(NamedTuple):
    """What expressions can see at one point of a job."""

    events: frozenset[str]
    known: Mapping[str, Value]
    """Inputs, matrix values and outputs by path. A path stands for all that is below it."""
    env: Mapping[str, Field] = NO_FIELDS

    def knowing(self, values: Mapping[str, Value]) -> "Scope":
        return self._replace(known={**self.known, **values}) if values else self

    def with_env(self, fields: Mapping[str, Field]) -> "Scope":
        return self._replace(env={**self.env, **fields}) if fields else self

    def fields(self, node: Node) -> dict[str, Field]:
        return {name: Field(value, self.of(value.text)) for name, value in node.entries.items()}

    def of(self, text: str) -> Value:
        """The value of a string with expressions in it."""
        value = PLAIN
        if "${{" in text:
            for part in embedded(text):
                value = value.merged(self.of_expression(part.code))
        return value

    def of_expression(self, code: str) -> Value:
        value, paths = _resolved(code, self.events)
        for path in paths:
            value = value.merged(self._look_up(path))
        return value

    def _look_up(self, path: str) -> Value:
        if path.startswith("env."):
            name = path[4:]
            return next((f.value for key, f in self.env.items() if key.lower() == name), PLAIN)
        while path and path not in self.known:
            path = path.rpartition(".")[0]
        return self.known.get(path, PLAIN)


def input_values(of_action: Node, triggers: Mapping[str, Node]) -> dict[str, Value]:
    """The inputs that take free text."""
    values = {}
    declared = {"action": of_action} | {event: on["inputs"] for event, on in triggers.items()}
    for event, inputs in declared.items():
        for name, declaration in inputs.entries.items():
            if declaration["type"].text in ("", "string"):
                carries = event != "workflow_dispatch" and _is_named(
                    "stranger_inputs", name.lower()
                )
                path = f"inputs.{name.lower()}"
                value = Value(Author.STRANGER if carries else Author.MEMBER, path)
                values[path] = Scope(frozenset(), {}).of(declaration["default"].text).merged(value)
    return values


def _is_named(pattern: str, name: str) -> bool:
    return bool(re.search(table("contexts")[pattern], name))


@lru_cache(maxsize=2048)
def _resolved(code: str, events: frozenset[str]) -> tuple[Value, tuple[str, ...]]:
    """The part of a value that is the same anywhere in a workflow, and the paths that are not."""
    expression = parse(code)
    value, rest = PLAIN, []
    for written in _yielded(expression) if expression else ():
        path = written.replace("github.event.inputs", "inputs", 1)
        context, _, below = path.partition(".")
        if context == "github":
            value = value.merged(_github(path.replace(".*", ""), events))
        elif context == "secrets":
            value = value.merged(_secret(below or ALL_SECRETS))
        else:
            rest.append(path)
            if context in ("steps", "needs", "env") and _is_named("fork_outputs", code.lower()):
                value = value.merged(_NAMES_FORK)
            if context == "steps" and path.endswith((".token", "_token", "-token")):
                value = value.merged(_secret(path))
    return value, tuple(rest)


def _yielded(expression: Expression) -> Iterator[str]:
    """The paths whose text can end up in the result. Comparisons and tests yield booleans."""
    match expression:
        case Context(path):
            yield path
        case Call("[]", (_, Literal(str(member)))) if member.endswith(_HARMLESS_MEMBERS):
            return
        case Call("&&", operands):
            # An earlier operand is the result only when it is empty.
            yield from _yielded(operands[-1])
        case Call("case", arguments):
            for result in (*arguments[1::2], *arguments[-1:]):
                yield from _yielded(result)
        case Call("||" | "[]" | "format" | "join" | "tojson" | "fromjson", arguments):
            for argument in arguments:
                yield from _yielded(argument)


def _secret(name: str) -> Value:
    return PLAIN if _is_named("settings_among_secrets", name) else Value(secrets=frozenset([name]))


def _github(path: str, events: frozenset[str]) -> Value:
    if path == "github.token":
        return _secret(DEFAULT_TOKEN)
    contexts = table("contexts")
    any_event = not events or "workflow_call" in events
    names_fork = path in contexts["fork_paths"]
    for group in contexts["strangers"]:
        if any_event or not events.isdisjoint(group["events"]):
            for below in group["paths"]:
                if f"github.{below}.".startswith(f"{path}."):
                    return Value(Author.STRANGER, f"github.{below}", names_fork=names_fork)
    if path.endswith(tuple(contexts["member_endings"])) or ".client_payload" in path:
        return Value(Author.MEMBER, path, names_fork=names_fork)
    return _NAMES_FORK if names_fork else PLAIN
