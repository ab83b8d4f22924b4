"""Writes Markdown in which a user's text stays text, or the same content without markup."""

import re

from yamtam.text.display import printable

_QUOTED = re.compile(r"(`[^`]+`)")
_ACTIVE = re.compile(r"[\\`*_\[\]<>&|~!#$]|:(?=//)|(?<=www)\.|@|^[-+=]|(?<=^\d)[.)]")


class PlainText:
    def text(self, text: str) -> str:
        """Writes one line of text, in which backticks mark what is quoted."""
        return printable(text)

    def bold(self, text: str) -> str:
        return self.text(text)

    def heading(self, text: str, level: int) -> str:
        return self.text(text)

    def link(self, url: str) -> str:
        return url

    def block(self, code: str, language: str = "") -> str:
        return "\n".join(f"    {printable(line)}" for line in code.splitlines())

    def labelled(self, label: str, text: str) -> str:
        return f"{self.bold(f'{label}:')} {self.text(text)}"

    def bullets(self, lines: list[str]) -> str:
        return "\n".join(f"- {line}" for line in lines)


class Markdown(PlainText):
    def text(self, text: str) -> str:
        parts = _QUOTED.split(printable(text).strip())
        parts[::2] = [_ACTIVE.sub(r"\\\g<0>", part) for part in parts[::2]]
        # Two quotes that touch would read as one longer run of backticks.
        parts[2:-1:2] = [part or " " for part in parts[2:-1:2]]
        return "".join(parts)

    def bold(self, text: str) -> str:
        return f"**{self.text(text)}**"

    def heading(self, text: str, level: int) -> str:
        return f"{'#' * level} {self.text(text)}"

    def link(self, url: str) -> str:
        return f"<{url}>"

    def block(self, code: str, language: str = "") -> str:
        fence = "`" * max(3, 1 + max(map(len, re.findall("`+", code)), default=0))
        return f"{fence}{language}\n{code.rstrip()}\n{fence}"
