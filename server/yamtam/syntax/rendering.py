"""Writes a new value in the manner of the file that it goes into."""

import json
import re
from collections.abc import Mapping

from yamtam.syntax.changes import Value

_PLAIN_YAML = re.compile(r"(?:[^-\s?:,\[\]{}#&*!|>'\"%@`]|-\S)(?:(?!: | #)[^\n])*(?<![\s:])")
_TYPED_YAML = re.compile(r"true|false|null|~|yes|no|on|off|[-+.\d][\d_.eE:x]*", re.IGNORECASE)
# JSON takes these as they are, but YAML and TOML readers reject them or fold them.
ODD_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def in_double_quotes(value: object) -> str:
    """Writes a string, or a list of them, so that it means the same in JSON, YAML and TOML."""
    written = json.dumps(value, ensure_ascii=False)
    return ODD_CHARACTER.sub(lambda found: f"\\u{ord(found[0]):04x}", written)


def is_plain_yaml(text: str, in_flow: bool) -> bool:
    """Whether the string means itself without quotes."""
    if ODD_CHARACTER.search(text) or (in_flow and re.search(r"[,\[\]{}]", text)):
        return False
    return bool(_PLAIN_YAML.fullmatch(text)) and not _TYPED_YAML.fullmatch(text)


class Renderer:
    def __init__(self, syntax: str, text: str) -> None:
        self.is_yaml = syntax in ("yaml", "markdown")
        self.is_json = syntax in ("json", "jsonc")
        self.separator = ": " if self.is_yaml or self.is_json else " = "
        indented = re.search(r"^([ \t]+)[^\s#/*]", text, re.MULTILINE)
        self.step = indented[1] if indented else "  "

    def scalar(self, value: Value, quote: str = "", in_flow: bool = False) -> str:
        if isinstance(value, str):
            if quote == "'" and "'" not in value and value.isprintable():
                return f"'{value}'"
            if self.is_yaml and quote != '"' and is_plain_yaml(value, in_flow):
                return value
        return in_double_quotes(value) if isinstance(value, str) else json.dumps(value)

    def key(self, name: str) -> str:
        return name if not self.is_json and re.fullmatch(r"[\w-]+", name) else self.scalar(name)

    def flow(self, value: Value, indent: str | None = None, quote: str = "") -> str:
        """Writes a value with brackets. JSON is spread over lines if `indent` is given."""
        if isinstance(value, str | int | float):
            return self.scalar(value, quote, in_flow=True)
        inner = indent + self.step if indent is not None and self.is_json else None
        if isinstance(value, Mapping):
            parts = [self.key(k) + self.separator + self.flow(v, inner) for k, v in value.items()]
            opener, closer = ("{ ", " }") if parts and inner is None else ("{", "}")
        else:
            parts, opener, closer = [self.flow(item, inner, quote) for item in value], "[", "]"
        if inner is None or not parts:
            return opener + ", ".join(parts) + closer
        return f"{opener}\n{inner}" + f",\n{inner}".join(parts) + f"\n{indent}{closer}"

    def after_key(self, value: Value, indent: str) -> str:
        """What follows the colon of a YAML key that stands at `indent`."""
        if isinstance(value, str | int | float):
            return " " + self.scalar(value)
        if not value:
            return " " + self.flow(value)
        inner = indent + self.step
        if isinstance(value, Mapping):
            return "".join(f"\n{inner}{self.block_entry(k, v, inner)}" for k, v in value.items())
        return "".join(f"\n{inner}{self.block_item(item, inner)}" for item in value)

    def block_entry(self, name: str, value: Value, indent: str) -> str:
        return f"{self.key(name)}:{self.after_key(value, indent)}"

    def block_item(self, value: Value, indent: str, quote: str = "") -> str:
        if isinstance(value, Mapping) and value:
            inner = indent + "  "
            return "- " + f"\n{inner}".join(self.block_entry(k, v, inner) for k, v in value.items())
        return "- " + (self.scalar(value, quote) if isinstance(value, str) else self.flow(value))
