"""Colour and width of a terminal."""

import os
import textwrap
from typing import TextIO

from yamtam.analysis.score import Score
from yamtam.model.finding import Severity
from yamtam.text.display import printable

_CODES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "blue": 34, "magenta": 35}
_SEVERITY_COLOURS = {
    Severity.CRITICAL: "magenta",
    Severity.HIGH: "red",
    Severity.MEDIUM: "yellow",
    Severity.LOW: "blue",
    Severity.INFO: "dim",
}
_RISK_COLOURS = {"CRITICAL": "magenta", "HIGH": "red", "MEDIUM": "yellow", "LOW": "green"}
_WIDEST = 110


class Style:
    """Colours and wraps text for a terminal, and spells out any control characters in it."""

    def __init__(self, stream: TextIO) -> None:
        terminal = stream.isatty()
        switched_off = os.environ.get("NO_COLOR") or os.environ.get("YAMTAM_NO_COLOR")
        self.colour = terminal and not switched_off and os.environ.get("TERM") != "dumb"
        columns = os.get_terminal_size(stream.fileno()).columns if terminal else 0
        self.width = max(40, min(columns or _WIDEST, _WIDEST))

    def __call__(self, text: str, *styles: str) -> str:
        if not self.colour or not styles:
            return printable(text)
        return f"\x1b[{';'.join(str(_CODES[style]) for style in styles)}m{printable(text)}\x1b[0m"

    def severity(self, severity: Severity, text: str) -> str:
        return self(text, "bold", _SEVERITY_COLOURS[severity])

    def score(self, score: Score) -> str:
        return self.risk(score.risk, f"{score.value}/100, risk {score.risk}")

    def risk(self, risk: str, text: str) -> str:
        return self(text, "bold", _RISK_COLOURS.get(risk, "dim"))

    def wrapped(self, text: str, first: str, rest: str | None = None) -> list[str]:
        """Wraps `text` after the prefix `first`.

        Further lines start with `rest`, or as many spaces.
        """
        return textwrap.wrap(
            printable(text),
            self.width,
            initial_indent=first,
            subsequent_indent=" " * len(first) if rest is None else rest,
            break_long_words=False,
            break_on_hyphens=False,
        )
