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
    TracedValue,
    table,
)
from yamtam.syntax.expressions import Constant, Context, Expression, Operation, embedded, parse
from yamtam.syntax.tree import Node

_NAMES_FORK = TracedValue(names_fork=True)
_HARMLESS_MEMBERS = ("number", "id", "sha")


class JobScope(NamedTuple):
    """What expressions can see at one point of a job."""

    events: frozenset[str]
    known: Mapping[str, TracedValue]
    """Inputs, matrix values and outputs by path. A path stands for all that is below it."""
    env: Mapping[str, Field] = NO_FIELDS

    def knowing(self, values: Mapping[str, TracedValue]) -> "JobScope":
        return self._replace(known={**self.known, **values}) if values else self

    def with_env(self, fields: Mapping[str, Field]) -> "JobScope":
        return self._replace(env={**self.env, **fields}) if fields else self

    def fields(self, node: Node) -> dict[str, Field]:
        return {name: Field(value, self.of(value.text)) for name, value in node.entries.items()}

    def of(self, text: str) -> TracedValue:
        """The value of a string with expressions in it."""
        value = PLAIN
        if "${{" in text:
            for part in embedded(text):
                value = value.merged(self.of_expression(part.code))
        return value

    def of_expression(self, code: str) -> TracedValue:
        value, paths = _resolved(code, self.events)
        for path in paths:
            value = value.merged(self._look_up(path))
        return value

    def _look_up(self, path: str) -> TracedValue:
        if path.startswith("env."):
            name = path[4:]
            return next((f.value for key, f in self.env.items() if key.lower() == name), PLAIN)
        while path and path not in self.known:
            path = path.rpartition(".")[0]
        return self.known.get(path, PLAIN)


def input_values(of_action: Node, triggers: Mapping[str, Node]) -> dict[str, TracedValue]:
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
                value = TracedValue(Author.STRANGER if carries else Author.MEMBER, path)
                values[path] = (
                    JobScope(frozenset(), {}).of(declaration["default"].text).merged(value)
                )
    return values


def _is_named(pattern: str, name: str) -> bool:
    return bool(re.search(table("contexts")[pattern], name))


@lru_cache(maxsize=2048)
def _resolved(code: str, events: frozenset[str]) -> tuple[TracedValue, tuple[str, ...]]:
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
        case Operation("[]", (_, Constant(str(member)))) if member.endswith(_HARMLESS_MEMBERS):
            return
        case Operation("&&", operands):
            # An earlier operand is the result only when it is empty.
            yield from _yielded(operands[-1])
        case Operation("case", arguments):
            for result in (*arguments[1::2], *arguments[-1:]):
                yield from _yielded(result)
        case Operation("||" | "[]" | "format" | "join" | "tojson" | "fromjson", arguments):
            for argument in arguments:
                yield from _yielded(argument)


def _secret(name: str) -> TracedValue:
    return (
        PLAIN
        if _is_named("settings_among_secrets", name)
        else TracedValue(secrets=frozenset([name]))
    )


def _github(path: str, events: frozenset[str]) -> TracedValue:
    if path == "github.token":
        return _secret(DEFAULT_TOKEN)
    contexts = table("contexts")
    any_event = not events or "workflow_call" in events
    names_fork = path in contexts["fork_paths"]
    for group in contexts["strangers"]:
        if any_event or not events.isdisjoint(group["events"]):
            for below in group["paths"]:
                if f"github.{below}.".startswith(f"{path}."):
                    return TracedValue(Author.STRANGER, f"github.{below}", names_fork=names_fork)
    if path.endswith(tuple(contexts["member_endings"])) or ".client_payload" in path:
        return TracedValue(Author.MEMBER, path, names_fork=names_fork)
    return _NAMES_FORK if names_fork else PLAIN
