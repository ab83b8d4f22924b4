"""Path patterns in gitignore syntax, matched in linear time whoever wrote them."""

import warnings
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

MAX_PATTERNS = 10_000
LONGEST_PATTERN = 1000
_CLASSES = {"alnum": "a-zA-Z0-9", "alpha": "a-zA-Z", "digit": "0-9", "xdigit": "0-9a-fA-F"}
_CLASSES |= {"lower": "a-z", "upper": "A-Z", "blank": " \t", "space": " \t-\r", "print": " -~"}
_CLASSES |= {"graph": '"-~!', "punct": '"-.:-@[-`{-~!', "cntrl": "\x01-\x1f\x7f"}


class PathPatterns:
    def __init__(self, lines: Iterable[str]) -> None:
        self._lines: list[str] = []
        for line in lines:
            if not line.strip() or line.startswith("#"):
                continue
            if len(self._lines) < MAX_PATTERNS and len(line) <= LONGEST_PATTERN:
                self._lines.append(_without_named_classes(line))
            elif line.startswith("!"):
                # An exception that cannot be applied may concern any file, so none is matched.
                self._lines[MAX_PATTERNS - 1 :] = []
                self._lines.append("!*")

    def verdict(self, path: str) -> bool | None:
        """Whether `path` is matched, or None if no line speaks of it. Folders end in `/`."""
        for spec in self._specs:
            verdict = spec.check_file(path.encode("utf-8", "replace").decode()).include
            if verdict is not None:
                return verdict
        return None

    def matches(self, path: str) -> bool:
        return bool(self.verdict(path))

    @cached_property
    def _specs(self) -> list["GitIgnoreSpec"]:
        if not self._lines:
            return []
        with warnings.catch_warnings(action="ignore"):  # `re` warns of patterns such as `[a--b]`.
            return _compiled(list(filter(is_valid_pattern, self._lines)))


def _without_named_classes(line: str) -> str:
    """Spells out classes such as `[[:alpha:]]`, which git knows and pathspec does not."""
    for name, members in _CLASSES.items() if "[:" in line else ():
        line = line.replace(f"[:{name}:]", members)
    return line


def _compiled(lines: list[str]) -> list["GitIgnoreSpec"]:
    """Compiles the lines, last first. A set that RE2 refuses is halved until it takes the parts."""
    import re2
    from pathspec import GitIgnoreSpec

    try:
        return [GitIgnoreSpec.from_lines(lines, backend="re2")]
    except (re2.error, UnicodeError):
        half = len(lines) // 2
        return _compiled(lines[half:]) + _compiled(lines[:half]) if half else []


@lru_cache(maxsize=4096)
def path_patterns(lines: tuple[str, ...]) -> PathPatterns:
    """The compiled patterns for some lines, remembered for the next call."""
    return PathPatterns(lines)


def is_valid_pattern(line: str) -> bool:
    """Whether a line is a pattern that can be used. Git passes over one that is malformed."""
    import re

    from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern

    try:
        GitIgnoreSpecPattern(line)
    except (ValueError, re.error):
        return False
    return len(line) <= LONGEST_PATTERN
