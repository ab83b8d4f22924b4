"""GitHub's expression language: what stands inside `${{ }}` or after `if:`."""

import re
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from yamtam.text.memo import by_text
from yamtam.text.span import Span

_MAX_DEPTH = 50
_PATH = r"[\w-]++(?:\s*+(?:\.\s*+[\w*-]++|\[[\w\s'*-]++\]))*+"
_STRING = r"'(?:[^']|'')*+'"
_TOKEN = re.compile(
    rf"(?P<string>{_STRING})"
    r"|(?P<number>[-+]?(?:0x[\da-f]{1,16}|\d+(?:\.\d+)?(?:e[-+]?\d+)?))(?![\w-])"
    r"|(?P<name>\w[\w-]*)|&&|\|\||[<>=!]=|\S",
    re.IGNORECASE,
)
_EMBEDDED = re.compile(rf"\$\{{\{{((?:{_STRING}|(?!\}}\}}|\$\{{\{{)[^'])*+)\}}\}}")
_KEYWORDS = {"true": True, "false": False, "null": None}
_LOOSEST_FIRST = (("||",), ("&&",), ("==", "!="), ("<", "<=", ">", ">="))


class Constant(NamedTuple):
    value: str | float | bool | None


class Context(NamedTuple):
    path: str
    """Dotted and in lower case, however it was written. `*` is a filter or a computed index."""
    span: Span


class Operation(NamedTuple):
    """A function in lower case, or an operator. `[]` takes a member of a computed value."""

    name: str
    arguments: tuple["Expression", ...]


Expression: TypeAlias = Constant | Context | Operation


class Embedded(NamedTuple):
    span: Span
    """Includes the braces."""
    code: str


@by_text
def embedded(text: str) -> tuple[Embedded, ...]:
    """Each `${{ }}` of a string."""
    return tuple(Embedded(Span(*m.span()), m[1].strip()) for m in _EMBEDDED.finditer(text))


@lru_cache(maxsize=2048)
def parse(code: str) -> Expression | None:
    """The expression's tree, with offsets in `code`. None if GitHub would reject it."""
    parser = _ExpressionParser(code)
    try:
        expression = parser.expression()
        parser.expect("")
    except _MalformedError:
        return _flattened(code) if parser.depth > _MAX_DEPTH else None
    return expression


def _flattened(code: str) -> Expression:
    """Stands in for code too deep to parse: an expression that may yield any path in it."""
    paths = (
        Context(re.sub(r"[^\w*-]+", ".", found[0]).strip(".").lower(), Span(*found.span()))
        for found in re.finditer(_PATH, code)
    )
    return Operation("format", tuple(paths))


def condition_code(text: str) -> str | None:
    """The expression of an `if:`. None if text outside the braces makes it a mere string."""
    parts = embedded(text)
    if not parts:
        return text
    return parts[0].code if parts[0].span.of(text) == text.strip() else None


class _MalformedError(Exception):
    pass


class _ExpressionParser:
    def __init__(self, code: str) -> None:
        self.tokens = list(_TOKEN.finditer(code))
        self.index = 0
        self.depth = 0

    def peek(self) -> str:
        return self.tokens[self.index][0] if self.index < len(self.tokens) else ""

    def take(self) -> re.Match[str]:
        if self.index >= len(self.tokens):
            raise _MalformedError
        self.index += 1
        return self.tokens[self.index - 1]

    def accept(self, token: str) -> bool:
        found = self.peek() == token
        self.index += found
        return found

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise _MalformedError

    def expression(self, level: int = 0) -> Expression:
        if level == len(_LOOSEST_FIRST):
            return self.operand()
        operands, operator = [self.expression(level + 1)], ""
        while self.peek() in _LOOSEST_FIRST[level]:
            operator = self.take()[0]
            operands.append(self.expression(level + 1))
        return Operation(operator, tuple(operands)) if operator else operands[0]

    def operand(self) -> Expression:
        self.depth += 1
        if self.depth > _MAX_DEPTH:
            raise _MalformedError
        result = (
            Operation("!", (self.operand(),)) if self.accept("!") else self.members(self.primary())
        )
        self.depth -= 1
        return result

    def primary(self) -> Expression:
        token = self.take()
        text = token[0].lower()
        if token.lastgroup == "string":
            return Constant(token[0][1:-1].replace("''", "'"))
        if token.lastgroup == "number":
            return Constant(float(int(text, 16) if "x" in text else text))
        if text == "(":
            inner = self.expression()
            self.expect(")")
            return inner
        if token.lastgroup != "name":
            raise _MalformedError
        if self.accept("("):
            return Operation(text, self.arguments())
        return (
            Constant(_KEYWORDS[text]) if text in _KEYWORDS else Context(text, Span(*token.span()))
        )

    def arguments(self) -> tuple[Expression, ...]:
        found: list[Expression] = []
        while not self.accept(")"):
            if found:
                self.expect(",")
            found.append(self.expression())
        return tuple(found)

    def members(self, base: Expression) -> Expression:
        names = []
        while self.peek() in (".", "["):
            names.append(self.property() if self.take()[0] == "." else self.subscript())
        if not names:
            return base
        if isinstance(base, Context):
            span = Span(base.span.start, self.tokens[self.index - 1].end())
            return Context(".".join([base.path, *names]), span)
        return Operation("[]", (base, Constant(".".join(names))))

    def property(self) -> str:
        token = self.take()
        if token.lastgroup not in ("name", "number") and token[0] != "*":
            raise _MalformedError
        return token[0].lower()

    def subscript(self) -> str:
        key = None if self.accept("*") else self.expression()
        self.expect("]")
        return (
            key.value.lower() if isinstance(key, Constant) and isinstance(key.value, str) else "*"
        )
