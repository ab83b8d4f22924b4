"""Codex's `prefix_rule` calls, which let commands run outside the sandbox without asking."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product
from math import prod

from yamtam.agents.policies import command_prefix, head
from yamtam.model.files import Document
from yamtam.model.finding import Finding
from yamtam.model.permissions import Capability, DeadRule, Decision, Permission, Policy, Target
from yamtam.model.unread import unread
from yamtam.text.edits import Edit
from yamtam.text.span import Span, removal_span

_TOKEN = re.compile(
    r"""\#.*|\"\"\"(?s:.*?)(?:\"\"\"|\Z)|"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|\w+|\S"""
)
_DECISIONS = {"allow": Decision.ALLOW, "prompt": Decision.ASK, "forbidden": Decision.DENY}
_POSITIONAL = ("pattern", "decision")
_MOST_PREFIXES = 1024

_Tokens = list[re.Match[str]]


def read_rules(document: Document) -> Iterator[Policy | DeadRule | Finding]:
    calls = list(_calls(document.text))
    for span, arguments in calls:
        if prod(map(len, _choices(arguments.get("pattern", [])))) > _MOST_PREFIXES:
            yield unread(span, "Some of this rule", "its alternatives make too many commands")
    rules = (_rule(document.text, span, arguments) for span, arguments in calls)
    written = [rule for rule in rules if rule]
    for rule in written:
        if any("%" in pattern.split() for pattern in rule.target.patterns) and "*" in rule.text:
            reason = "has a `*`, which is an ordinary word here. A pattern is a prefix without it"
            yield DeadRule(rule.decision, rule.text, rule.span, reason)
    read = {rule.span.start for rule in written}
    for span, arguments in calls:
        pattern = arguments.get("pattern")
        if not pattern or pattern[0].start() not in read:
            if computed := _computed_rules(document.text, span):
                written += computed
            else:
                yield unread(span, "This rule", "its pattern or its decision is computed")
    yield Policy(document.agent, document.project, head(document), tuple(written))


def _computed_rules(text: str, call: Span) -> list[Permission]:
    """The rules that a call makes from variables and loops. Empty if that cannot be told."""
    from yamtam.syntax.starlark import argument_values

    made: dict[Decision, list[str]] = {}
    for values in argument_values(text, "prefix_rule", _POSITIONAL).get(call.start, ()):
        pattern, decision = values.get("pattern"), str(values.get("decision", "allow"))
        if not pattern or not isinstance(pattern, list) or decision not in _DECISIONS:
            return []
        choices = [map(str, word if isinstance(word, list) else [word]) for word in pattern]
        prefixes = made.setdefault(_DECISIONS[decision], [])
        for words in product(*choices):
            prefixes.append(command_prefix(as_command(words)))
            if len(prefixes) > _MOST_PREFIXES:
                return []
    return [
        Permission(decision, Target(Capability.SHELL, (*prefixes,)), call.of(text), call, decision)
        for decision, prefixes in made.items()
    ]


def rule_faults(text: str) -> Iterator[tuple[Span, str, bool]]:
    """What is wrong with each rule that has no effect here, and whether Codex rejects it too."""
    for span, arguments in _calls(text):
        stated = [token[0] for token in arguments.get("decision", [])]
        is_written_out = len(stated) == 1 and stated[0][0] in "\"'"
        is_computed = not _choices(arguments.get("pattern", [])) or (stated and not is_written_out)
        if not span.of(text).endswith(")"):
            yield span, "a call is not closed", True
        elif is_written_out and stated[0][1:-1] not in _DECISIONS:
            yield span, "a `decision` is not `allow`, `prompt` or `forbidden`", True
        elif is_computed and not _computed_rules(text, span):
            yield span, "it is computed", False


def _calls(text: str) -> Iterator[tuple[Span, dict[str, _Tokens]]]:
    """Each call's extent and its arguments. Starlark is read as tokens and never evaluated."""
    tokens = (token for token in _TOKEN.finditer(text) if token[0][0] != "#")
    for name in tokens:
        if name[0] != "prefix_rule":
            continue
        arguments: list[_Tokens] = [[]]
        depth, end = 0, name.end()
        for token in tokens:
            depth += (token[0] in "([") - (token[0] in ")]")
            end = token.end()
            if depth <= 0:
                break
            if depth == 1 and token[0] in ",(":
                arguments.append([])
            else:
                arguments[-1].append(token)
        yield Span(name.start(), end), _named([argument for argument in arguments if argument])


def _named(arguments: list[_Tokens]) -> dict[str, _Tokens]:
    by_keyword = {a[0][0]: a[2:] for a in arguments if a[2:] and a[1][0] == "="}
    by_position = (a for a in arguments if not a[1:] or a[1][0] != "=")
    return dict(zip(_POSITIONAL, by_position, strict=False)) | by_keyword


def _rule(text: str, call: Span, arguments: dict[str, _Tokens]) -> Permission | None:
    pattern, stated = arguments.get("pattern", []), arguments.get("decision", [])
    decision = _DECISIONS.get(stated[0][0][1:-1]) if stated else Decision.ALLOW
    choices = _choices(pattern)
    if decision is None or not choices:
        return None
    span = Span(pattern[0].start(), pattern[-1].end())
    prefixes = islice(product(*choices), _MOST_PREFIXES)
    target = Target(
        Capability.SHELL, tuple(command_prefix(as_command(words)) for words in prefixes)
    )
    demotion = Edit.insert(span.end, ', decision = "prompt"')
    if stated:
        demotion = Edit(Span(stated[0].start() + 1, stated[0].end() - 1), "prompt")
    removal = Edit(removal_span(text, call), "")
    return Permission(decision, target, span.of(text), span, decision, removal, demotion)


def _choices(pattern: _Tokens) -> list[list[str]]:
    """The alternatives for each word. Empty if the pattern is computed, not written out."""
    choices: list[list[str]] = []
    depth = 0
    for token in pattern:
        word = token[0]
        if word in "[]":
            depth += 1 if word == "[" else -1
            choices += [[]] if word == "[" and depth > 1 else []
        elif word[0] in "\"'" and depth:
            choices += [[]] if depth == 1 else []
            choices[-1].append(re.sub(r"\\([\"'\\])", r"\1", word[1:-1]))
        elif word != ",":
            return []
    return choices


def as_command(words: Sequence[str]) -> str:
    from shlex import quote

    # A star is no wildcard here.
    return " ".join(quote(word) if " " in word else word for word in words).replace("*", "%")
