"""L2: the credentials that a new version of a file has and the old one had not."""

from collections.abc import Iterator

from yamtam.checks.secrets.scan import secrets
from yamtam.guard.policy import Objection
from yamtam.model.finding import Finding, Severity
from yamtam.model.rules import rule_of
from yamtam.model.secrets import TextFile
from yamtam.text.display import quote


def between(file: str, before: str, after: str) -> Iterator[Objection]:
    for found in secrets(TextFile(file, after)):
        if not isinstance(found, Finding):
            continue
        is_leak = rule_of(found).leak and found.severity >= Severity.MEDIUM
        if found.rule == "CF004":
            yield Objection("not-analysed", f"{quote(file)}: {found.message}")
        elif is_leak and found.span.of(after) not in before:
            line = after.count("\n", 0, found.span.start) + 1
            what = found.message.partition(". ")[0]
            yield Objection("staged-secret", f"{quote(f'{file}:{line}')}: {what}.")
