"""Builds HTML and SVG in which every string is text unless it is marked as markup."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias

from yamtam.text.display import printable

_VOID = ("meta", "input")


class Markup(str):
    __slots__ = ()


Content: TypeAlias = str | Iterable["Content"]


def element(tag: str, classes: str = "", /, *children: Content, **attributes: object) -> Markup:
    """Builds one element, escaping its text. `_` in an attribute's name stands for `-`."""
    named = {"class": classes} if classes else {}
    named |= {name.replace("_", "-"): str(value) for name, value in attributes.items()}
    opening = tag + "".join(f' {name}="{_escaped(value)}"' for name, value in named.items())
    return Markup(f"<{opening}>" if tag in _VOID else f"<{opening}>{_escaped(children)}</{tag}>")


def prose(text: str) -> list[str]:
    """A message, with what it quotes in backticks as code."""
    parts = text.split("`")
    if not len(parts) % 2:
        return [text]
    return [element("code", "", part) if index % 2 else part for index, part in enumerate(parts)]


def _escaped(content: Content) -> str:
    if isinstance(content, Markup):
        return content
    if isinstance(content, str):
        return escape(printable(content))
    return "".join(map(_escaped, content))
