"""The values that names, literals, fields and pure library calls give."""

import re
import shlex
from collections.abc import Sequence

from yamtam.checks.hooks.programs.values import (
    DECODED,
    ENVIRONMENT,
    EVENT,
    OUTSIDE,
    PRIVATE,
    SECRET,
    SHELL_OPTION,
    SOMETHING,
    TRANSCRIPT,
    UNKNOWN_VALUE,
    Value,
    derived,
)
from yamtam.checks.hooks.vocabulary import answers_in, names, roles
from yamtam.effects import paths
from yamtam.model.hook_facts import UNKNOWN, Act, Deed
from yamtam.text.span import Span

_LONGEST_PATH = 4096
"""No system opens a longer one."""
CONNECTION = "<connection>"
"""The name of a request or a socket, to which more can be written."""


def named(name: str) -> Value:
    role = roles("names").get(name)
    marks = EVENT if role == "event" else frozenset([ENVIRONMENT] if role == "environment" else [])
    return Value(marks=marks, name=name)


def literal(text: str, span: Span, parts: Sequence[Value] = ()) -> Value:
    """A string, written out or put together from `parts`."""
    value = derived(parts, text) if parts else Value((text,))
    if ":" in text and "{" in text:
        answers = {Deed(Act.ANSWER, span, answer) for answer in answers_in(text)}
        return value._replace(deeds=frozenset(answers) or value.deeds)
    is_path = "." in text and " " not in text and "://" not in text and len(text) < _LONGEST_PATH
    if is_path and paths.is_secret_path(text):
        return value._replace(marks=value.marks | {SECRET})
    return value


def listing(items: Sequence[Value]) -> Value:
    """Reads as a command line, which is what most lists in a hook are."""
    return derived(items, " ".join(map(_as_words, items)).strip())._replace(is_list=True)


def _as_words(item: Value) -> str:
    is_bare = item.is_list or re.fullmatch(r"@?\$\{\w+\}", item.text)
    return item.text if is_bare else shlex.quote(item.text)


def field_of(owner: Value, field: str) -> Value:
    if roles("names").get(owner.name) == "environment" and field not in ("copy", "items"):
        return _variable(field)
    role = roles("fields").get(field)
    if owner.name and owner.name != CONNECTION and not owner.name.endswith("()"):
        return named(f"{owner.name}.{field}") if not owner.marks else derived([owner])
    if ENVIRONMENT in owner.marks and field.isupper():
        return _variable(field)
    # One value out of a credential file, or of the environment, is usually a login.
    value = derived([owner]).without(SECRET, ENVIRONMENT)
    value = value._replace(name=owner.name and f"{owner.name}.{field}")
    if role in (None, "private") or not owner.marks & EVENT:
        return value
    if role == "transcript":
        return Value(marks=frozenset({TRANSCRIPT}))
    return value.without(PRIVATE) if role == "outside_text" else UNKNOWN_VALUE


def entry(key: str, value: Value, span: Span) -> Value:
    """A keyword argument, or one entry of an object."""
    if key in names("authentication"):
        marks = {mark for mark in value.marks if mark in (PRIVATE, OUTSIDE, ENVIRONMENT)}
        return Value(marks=frozenset(marks), key=key)
    if key == "shell" and value.text not in ("false", SOMETHING):
        return Value(marks=frozenset({SHELL_OPTION}), key=key)
    deeds = value.deeds
    if key == "hookSpecificOutput":
        deeds = frozenset(d._replace(subject=f"nested.{d.subject}") for d in deeds)
    elif key in names("answer_keys") and not deeds:
        words = (text if text.isalpha() else UNKNOWN for text in value.texts)
        deeds = frozenset(Deed(Act.ANSWER, span, f"{key}={word}") for word in words)
    url = value.text if key in ("url", "host", "hostname") else value.url
    return value._replace(deeds=deeds, key=key, url=url, closure=None)


def _variable(name: str) -> Value:
    texts = ("~",) if name in ("HOME", "USERPROFILE") else (SOMETHING,)
    return Value(texts, frozenset({f"${name}"}))


def computed(role: str, values: Sequence[Value], span: Span) -> Value | None:
    first = values[0] if values else UNKNOWN_VALUE
    if role == "decode" or (role == "buffer" and second(values).text in ("base64", "hex")):
        return derived([*values, Value(marks=frozenset({DECODED}))])
    if role == "getenv":
        return _variable(first.text)._replace(texts=second(values).texts)
    if role == "join_path":
        return literal("/".join(value.text for value in values), span, values)
    return {"home": Value(("~",)), "alias": first}.get(role)


def second(values: Sequence[Value]) -> Value:
    return values[1] if len(values) > 1 else UNKNOWN_VALUE
