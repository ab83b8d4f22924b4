"""Reads a pack into checks, and its mistakes into findings."""

import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from yamtam.analysis.packs.patterns import PackError, canonical, compiled, value_path
from yamtam.analysis.settings import LEVELS
from yamtam.model.finding import CustomRule, Finding, Severity
from yamtam.model.packs import LineMatch, PackCheck, ValueMatch
from yamtam.model.rules import finding, retired, rules
from yamtam.syntax import formats
from yamtam.syntax.tree import ABSENT, List, Map, Node
from yamtam.text.display import listed, quote
from yamtam.text.ignore import is_valid_pattern
from yamtam.text.span import Span

T = TypeVar("T")
SEVERITIES = {**LEVELS, "med": Severity.MEDIUM}
_LINE_CONDITIONS = ("accompanied_by", "not_accompanied_by", "not_followed_by", "not_preceded_by")
_LONGER_THAN = re.compile(r"array_length_gt_(\d{1,9})")
_KNOWN_KEYS = {
    *("id", "severity", "description", "reason", "fix", "message", "target", "match"),
    *("note", "tags", "target_extensions", "type", "pattern", "flags", "skip_comment_lines"),
    *("lines", "condition", "not_accompanied_by", "path", "key", "value", "allowlist"),
    *(f"{condition}_pattern" for condition in _LINE_CONDITIONS),
}


class Pack(NamedTuple):
    checks: dict[PackCheck, Span]
    """Each with its place in the file. A check that has an error is left out."""
    mistakes: list[Finding]
    """Errors are medium, warnings low."""


def read_pack(text: str) -> Pack:
    tree, pack = formats.parse(text, "yaml"), Pack({}, [])
    listed_checks = tree.root["checks"]
    if tree.errors:
        span, cause = tree.errors[0]
        return Pack({}, [finding("CF008", span, f"The pack is not valid YAML: {cause}.")])
    if not isinstance(listed_checks, List):
        span = listed_checks.key_span if listed_checks else Span(0, 0)
        return Pack({}, [finding("CF008", span, "A pack needs a `checks` list.")])
    reader = _Reader(tree.root, pack.mistakes)
    for earlier in (one for one in tree.documents[:-1] if one["checks"]):
        message = "Only the last document of a pack is read, so these checks are not run."
        pack.mistakes.append(finding("CF008", earlier["checks"].key_span, message))
    for node in listed_checks:
        try:
            pack.checks[reader.check(node)] = node.span
        except PackError as error:
            pack.mistakes.append(finding("CF008", error.span, f"{error} The check is not run."))
    return pack


class _Reader:
    def __init__(self, root: Node, mistakes: list[Finding]) -> None:
        self._root = root
        self._mistakes = mistakes
        self._ids: set[str] = set()

    def check(self, node: Node) -> PackCheck:
        if not isinstance(node, Map):
            raise PackError(node.span, "A check is a map with `id`, `severity` and `match`.")
        rule_id, level = self._id(node), _required(node, "severity")
        if level.text.lower() not in SEVERITIES:
            raise PackError(level.span, f"`severity` must be {listed([*LEVELS], 'or')}.")
        match = node["match"] if isinstance(node["match"], Map) else node
        for name, value in {**node.entries, **match.entries}.items():
            if name not in _KNOWN_KEYS:
                self._warn(value.key_span, f"{quote(name)} is not a key of a check.")
        title, reason = _line(node["description"]) or rule_id, _line(node["reason"])
        scope = self._root["scope"].text or "custom"
        return PackCheck(
            rule_id,
            SEVERITIES[level.text.lower()],
            _line(node["message"]) or reason or title,
            CustomRule(scope, title, reason, _line(node["fix"])),
            _globs(node["target"]) or _globs(self._root["file_patterns"]),
            _globs(self._root["exclude_patterns"]),
            self._match(match),
        )

    def _id(self, node: Node) -> str:
        name = _required(node, "id")
        if not re.fullmatch(r"\w[\w-]{0,63}", name.text, re.ASCII):
            raise PackError(name.span, "An ID is made of letters, digits, `-` and `_`.")
        if name.text.upper() in (*rules(), *retired()):
            raise PackError(name.span, f"{name.text} is the ID of a built-in rule.")
        if name.text.upper() in self._ids:
            raise PackError(name.span, f"{name.text} is used by an earlier check.")
        self._ids.add(name.text.upper())
        return name.text

    def _match(self, match: Node) -> LineMatch | ValueMatch:
        kind = match["type"].text or "regex"
        if kind not in ("regex", "json"):
            raise PackError(match["type"].span, "`type` must be `regex` or `json`.")
        flags = "".join(flag.text for flag in match["flags"].scalars).lower()
        if set(flags) - set("ims, "):
            raise PackError(match["flags"].span, "`flags` may hold `i` and `m`.")
        prefix = "(?i)" if "i" in flags else ""
        return self._lines(match, prefix) if kind == "regex" else self._values(match, prefix)

    def _lines(self, match: Node, flags: str) -> LineMatch:
        condition, companion = match["condition"].text, ABSENT
        if match["not_accompanied_by"] and condition in ("", "not_accompanied_by"):
            condition, companion = "not_accompanied_by", match["not_accompanied_by"]
        companion = match[f"{condition}_pattern"] or companion
        if condition and (condition not in _LINE_CONDITIONS or not companion):
            known = condition in _LINE_CONDITIONS
            fault = f"needs `{condition}_pattern`" if known else "is unknown"
            self._warn(match["condition"].span, f"This condition {fault}, so every match counts.")
            condition = ""
        window = match["lines"].value if match["lines"] else 20
        if type(window) is not int or window < 0:
            raise PackError(match["lines"].span, "`lines` must be a whole number.")
        return LineMatch(
            _regex(_required(match, "pattern"), flags),
            match["skip_comment_lines"].value is True,
            condition,
            _regex(companion, flags) if condition else "",
            window,
        )

    def _values(self, match: Node, flags: str) -> ValueMatch:
        path, condition = _parsed(_required(match, "path"), value_path), match["condition"].text
        pattern = _regex(match["pattern"], flags) if match["pattern"] else ""
        if condition == "missing":
            return ValueMatch(path, condition)
        if condition == "missing_key":
            return ValueMatch(path, condition, _required(match, "key").text, pattern=pattern)
        if longer := _LONGER_THAN.fullmatch(condition):
            return ValueMatch(path, "longer", longer_than=int(longer[1]))
        if condition not in ("", "not_in_allowlist"):
            self._warn(match["condition"].span, "This condition is unknown, and has no effect.")
        if match["value"]:
            return ValueMatch(path, value=canonical(match["value"]))
        allowlist = tuple(_regex(entry, flags) for entry in match["allowlist"].scalars)
        if not pattern and not allowlist:
            raise PackError(match["path"].span, "It needs a `value`, `pattern` or `condition`.")
        return ValueMatch(path, pattern=pattern, allowlist=allowlist)

    def _warn(self, span: Span, message: str) -> None:
        self._mistakes.append(finding("CF008", span, message).given("still_runs"))


def _required(node: Node, name: str) -> Node:
    if not node[name].text:
        where = node[name] or next(iter(node.children), node)
        raise PackError(where.key_span, f"`{name}` is missing, or is not text.")
    return node[name]


def _line(node: Node) -> str:
    return " ".join(node.text.split())


def _globs(node: Node) -> tuple[str, ...]:
    for glob in node.scalars:
        if not is_valid_pattern(glob.text):
            raise PackError(glob.span, "This is not a valid glob.")
    return tuple(re.sub(r"^\./", "/", glob.text) for glob in node.scalars if glob.text)


def _regex(node: Node, flags: str) -> str:
    _parsed(node, compiled)
    return flags + node.text


def _parsed(node: Node, parse: Callable[[str], T]) -> T:
    try:
        return parse(node.text)
    except PackError as error:
        raise PackError(node.snippet.locate(error.span), f"Bad pattern: {error}.") from error
