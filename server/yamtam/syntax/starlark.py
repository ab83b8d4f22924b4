"""Tells what a Starlark file passes to a function, as far as plain values and loops decide it.

Nothing is run. Strings, lists, variables, `+` and `for` are followed; any other value is unknown.
"""

import ast
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

Values = dict[str, object]

UNKNOWN = object()
_MOST_STEPS = 200_000


class _TooLongError(Exception):
    pass


@lru_cache(maxsize=2)
def argument_values(
    text: str, function: str, parameters: tuple[str, ...]
) -> dict[int, list[Values]]:
    """By the offset of each call that is reached, its arguments each time that it is made."""
    lines = text.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    found: dict[int, list[Values]] = {}
    walk = _StarlarkWalk()
    try:
        for call in walk.calls(ast.parse(text).body):
            if isinstance(call.func, ast.Name) and call.func.id == function:
                indent = lines[call.lineno - 1][: call.col_offset]
                given = dict(zip(parameters, call.args, strict=False))
                given |= {keyword.arg or "": keyword.value for keyword in call.keywords}
                values = {name: walk.value(node) for name, node in given.items()}
                if "" in given:  # `**options` may hold any argument.
                    values = dict.fromkeys(parameters, UNKNOWN)
                found.setdefault(starts[call.lineno - 1] + len(indent), []).append(values)
    except (SyntaxError, ValueError, RecursionError, MemoryError, _TooLongError):
        return {}
    return found


class _StarlarkWalk:
    """Goes through a file's statements in order, keeping its variables."""

    def __init__(self) -> None:
        self._variables: Values = {}
        self._steps = 0

    def calls(self, body: list[ast.stmt]) -> Iterator[ast.Call]:
        for statement in body:
            self._count(1)
            match statement:
                case ast.Expr(ast.Call(ast.Name()) as call):
                    yield call
                case ast.Assign([ast.Name(name)], value):
                    self._variables[name] = self.value(value)
                case ast.For(ast.Name(name), source, inner):
                    items = self.value(source)
                    for item in items if isinstance(items, list) else [UNKNOWN]:
                        self._variables[name] = item
                        yield from self.calls(inner)
                case _:
                    self._forget(statement)

    def value(self, node: ast.expr) -> object:
        self._count(1)
        match node:
            case ast.Constant(str(text)):
                return text
            case ast.Name(name):
                known = self._variables.get(name, UNKNOWN)
                self._count(len(known) if isinstance(known, list | str) else 0)
                return known
            case ast.List(elements) | ast.Tuple(elements):
                items = [self.value(element) for element in elements]
                return UNKNOWN if UNKNOWN in items or _depth(items) > 3 else items
            case ast.BinOp(left, ast.Add(), right):
                match self.value(left), self.value(right):
                    case str(first), str(second):
                        return first + second
                    case list(head), list(tail):
                        return head + tail
        self._forget(node)
        return UNKNOWN

    def _forget(self, node: ast.AST) -> None:
        """Code that is not followed may change any variable that it names."""
        for inner in ast.walk(node):
            self._count(1)
            if isinstance(inner, ast.Name):
                self._variables.pop(inner.id, None)

    def _count(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS:
            raise _TooLongError


def _depth(value: object) -> int:
    return 1 + max(map(_depth, value), default=0) if isinstance(value, list) else 0
