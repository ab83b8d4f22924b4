"""The check that runs on every text file."""

import re
from collections.abc import Iterator
from functools import cache

from yamtam.checks.registry import check
from yamtam.checks.secrets import auth, key_pairs, kubernetes
from yamtam.checks.secrets.assignments import named_credential
from yamtam.checks.secrets.guesses import decoded, is_made_up, is_reference, looks_random
from yamtam.checks.secrets.names import Kind, kind_of
from yamtam.checks.secrets.places import place_of
from yamtam.checks.secrets.readmes import introduces_a_sample
from yamtam.checks.secrets.remedies import ignoring, remedy
from yamtam.checks.secrets.search import Credential, Search
from yamtam.checks.secrets.values import credential_finders, without_overlaps
from yamtam.checks.secrets.weighing import Weight, weights
from yamtam.model.doubts import Doubtful, SampleProject, doubted
from yamtam.model.facts import Secret
from yamtam.model.files import is_agent_file
from yamtam.model.finding import Severity
from yamtam.model.rules import finding, rules
from yamtam.model.secrets import SecretFile, TextFile
from yamtam.syntax import dotenv
from yamtam.text.display import quote
from yamtam.text.span import Span

# Stores in which a secret is known by its position, not by a name.
_UNNAMED = {
    ".pgpass": r"(?m)^(?:[^:\n#]*:){4}(.+)$",
    "master.key": r"\A(\w+)\s*\Z",
    ".vault-token": r"\A(\S+)\s*\Z",
}


@check(TextFile)
def secrets(file: TextFile) -> Iterator[object]:
    credentials = list(_unnamed(file)) if file.path.endswith(tuple(_UNNAMED)) else []
    credentials += kubernetes.secret_values(file)
    for found in _search().run(file):
        if isinstance(found, Credential):
            credentials.append(found)
        else:
            yield found
    if introduces_a_sample(file):
        yield SampleProject()
    credentials = without_overlaps(credentials)
    yield from _weak_passwords(file, credentials)
    if not credentials:
        return
    weighed = list(zip(credentials, weights(file, credentials), strict=True))
    # Where one key has clearly leaked, its neighbours get no benefit of the doubt.
    leaks = any(
        found.is_issued and not (weight.doubt or found.is_minor) for found, weight in weighed
    )
    for credential, weight in weighed:
        yield Secret(credential.span, _is_unguessable(file, credential))
        yield from _report(file, credential, weight, leaks)
    if _is_made_for_secrets(file, credentials[0]):
        yield SecretFile(credentials[0].shown or credentials[0].span, credentials[0].what)


def _is_unguessable(file: TextFile, found: Credential) -> bool:
    """Shorter than this, a walk over the keyboard looks as random as a generated value."""
    value = found.span.of(file.text)
    is_key = found.certain and found.rule not in ("SE009", "SE012", "AU008")
    return len(value) >= (20 if is_key else 28) and looks_random(value) and not decoded(value)


def _unnamed(file: TextFile) -> Iterator[Credential]:
    pattern = next(pattern for name, pattern in _UNNAMED.items() if file.path.endswith(name))
    for match in re.finditer(pattern, file.text):
        if found := named_credential("password", match[1], Span(*match.span(1))):
            yield found


def _weak_passwords(file: TextFile, credentials: list[Credential]) -> Iterator[Secret]:
    """In someone's own dotenv file, one that could be a stand-in gets no finding but is masked."""
    place = place_of(file.path)
    if not (place.dotenv and place.private):
        return
    known = {found.span.start for found in credentials}
    for node in dotenv.parse(file.text).root.children:
        value, span = node.text, node.snippet.span
        if node.key and kind_of(node.key.text) is Kind.PASSWORD and span.start not in known:
            is_gap = is_reference(value) or is_made_up(value)
            if len(value) >= 8 and any(map(str.isdigit, value)) and not is_gap:
                yield Secret(span)


def _report(file: TextFile, found: Credential, weight: Weight, leaks: bool) -> Iterator[object]:
    place, rule = place_of(file.path), found.rule
    if not found.certain and rule in ("SE012", "SE015"):
        rule = "SE011" if place.dotenv else "AU010" if place.store else rule
    if rule == "AU008":
        subject = f"The URL carries {found.what} in {quote(found.variable)}, so logs keep it too"
    elif found.variable and not found.certain:
        subject = f"{quote(found.variable)} is set to what looks like {found.what}"
    else:
        subject = f"This is {found.what}"
    readers = "The agent and anyone" if is_agent_file(file.path) else "Anyone"
    risk = f"{readers} who can read this file or its history can use it, so rotate it."
    message = doubted(subject, weight.doubt) if weight.doubt else f"{subject}. {risk}"
    severity = min(rules()[rule].severity, found.ceiling, weight.ceiling)
    span = found.shown or found.span
    fix = remedy(file, found)
    ignore = ignoring(file.path) if _is_made_for_secrets(file, found) else None
    yield finding(rule, span, message, ignore, fix, severity=severity)
    if severity < Severity.MEDIUM or place.live or place.private or is_agent_file(file.path):
        return
    if found.is_self_made and not leaks:
        number = key_pairs.public_number(found.span.of(file.text)) if found.shown else ""
        yield Doubtful(span, rule, subject, fix, number)


def _is_made_for_secrets(file: TextFile, first: Credential) -> bool:
    place = place_of(file.path)
    key_file = first.shown is not None and not (place.code or place.prose)
    return (place.private or (key_file and not place.template)) and not place.test


@cache
def _search() -> Search[object]:
    return Search([*credential_finders(), *auth.FINDERS, *key_pairs.FINDERS])
