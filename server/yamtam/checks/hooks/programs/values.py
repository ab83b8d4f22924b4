"""What is known about a value in a program."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from yamtam.checks.hooks.programs.terms import Term
from yamtam.model.hook_facts import Deed

# Marks. Any other mark that starts with `$` is the name of an environment variable.
OUTSIDE = "outside"
"""The model or a stranger chose it."""
PRIVATE = "private"
TRANSCRIPT = "transcript"
SECRET = "secret"
ENVIRONMENT = "environment"
DOWNLOADED = "downloaded"
DECODED = "decoded"
SHELL_OPTION = "shell-option"
EVENT = frozenset({OUTSIDE, PRIVATE})

SOMETHING = "${unknown}"
_TELLING = (SECRET, ENVIRONMENT, TRANSCRIPT, PRIVATE, OUTSIDE, DOWNLOADED, DECODED)
_MAX_TEXTS = 4
MAX_LENGTH = 50_000
_MAX_DEEDS = 16


class Scope:
    """The variables of one call. It is hashed by identity, so that values can be."""

    def __init__(self, outer: "Scope | None") -> None:
        self.outer = outer
        self.variables: dict[str, Value] = {}

    def holder(self, name: str) -> "Scope | None":
        scope: Scope | None = self
        while scope and name not in scope.variables:
            scope = scope.outer
        return scope


class Closure:
    def __init__(self, function: Term, scope: Scope) -> None:
        self.function = function
        self.scope = scope


class Value(NamedTuple):
    texts: tuple[str, ...] = (SOMETHING,)
    """What it may read as. Unknown parts are written as shell variables."""
    marks: frozenset[str] = frozenset()
    name: str = ""
    """What a library calls it, such as `subprocess.run`."""
    url: str = ""
    """Where it is connected to, or came from."""
    deeds: frozenset[Deed] = frozenset()
    """What printing it, or exiting with it, would amount to."""
    closure: Closure | None = None
    key: str = ""
    """Set on a keyword argument."""
    is_list: bool = False

    @property
    def text(self) -> str:
        """Its most telling reading: a stand-in for the data in it, or else a default."""
        if SOMETHING not in self.texts:
            return self.texts[0]
        stand_ins = (f"${{{mark}}}" for mark in _TELLING if mark in self.marks)
        defaults = (text for text in self.texts if text not in (SOMETHING, ""))
        return next(stand_ins, next(defaults, SOMETHING))

    def without(self, *marks: str) -> "Value":
        return self._replace(marks=self.marks.difference(marks))


UNKNOWN_VALUE = Value()


def derived(values: Iterable[Value], text: str = SOMETHING) -> Value:
    """A new value that holds the data of others."""
    marks: frozenset[str] = frozenset()
    deeds: frozenset[Deed] = frozenset()
    url = ""
    for value in values:
        marks |= value.marks
        deeds |= value.deeds if len(deeds) < _MAX_DEEDS else deeds
        url = url or value.url
    return Value((text[:MAX_LENGTH],), marks, url=url, deeds=deeds)


def either(values: Sequence[Value]) -> Value:
    if len(values) < 2:
        return values[0] if values else UNKNOWN_VALUE
    texts: dict[str, None] = {}
    name, closure, is_list = "", None, False
    for value in values:
        texts.update(dict.fromkeys(value.texts))
        name, closure = name or value.name, closure or value.closure
        is_list = is_list or value.is_list
    data = derived(values)
    kept = tuple(texts)[:_MAX_TEXTS]
    return Value(kept, data.marks, name, data.url, data.deeds, closure, is_list=is_list)
