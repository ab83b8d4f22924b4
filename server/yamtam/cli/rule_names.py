"""Finds the rule that a word on the command line means."""

from collections.abc import Iterable, Mapping

from yamtam.cli.main import UsageError
from yamtam.model.finding import Finding
from yamtam.model.packs import PackCheck
from yamtam.model.rules import Rule, retired, rule_of, rules
from yamtam.text.display import quote
from yamtam.text.span import Span
from yamtam.text.spelling import intended


def known_rules(custom: Iterable[PackCheck]) -> dict[str, Rule]:
    """The built-in rules and a project's own, by ID."""
    examples = (Finding(c.id, Span(0, 0), c.message, c.severity, custom=c.rule) for c in custom)
    return {found.rule: rule_of(found) for found in examples} | rules()


def rule_ids(known: Mapping[str, Rule]) -> dict[str, str]:
    """The ID of each rule, under its ID and its name in lower case. Retired IDs are included."""
    ids = {rule.name.lower(): rule.id for rule in known.values()}
    return ids | {rule_id.lower(): rule_id for rule_id in (*known, *retired())}


def rule_named(word: str, known: Mapping[str, Rule]) -> str:
    """The ID of the rule that a word names. An unknown word ends the command with a hint."""
    if rule_id := rule_ids(known).get(word.lower()):
        return rule_id
    guess = intended(word, tuple(rule.name for rule in rules().values()))
    hint = f"did you mean `{guess}`?" if guess else "see `yamtam explain --list`"
    raise UsageError(f"there is no rule {quote(word)}; {hint}")
