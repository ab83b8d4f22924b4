"""How likely it is that a credential opens something, given the file around it.

Only a provider can issue its keys, so it takes strong evidence to doubt one. Anyone can make up a
password or generate a key pair, so for those the place is enough.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from yamtam.checks.secrets import surroundings
from yamtam.checks.secrets.development import is_development_default
from yamtam.checks.secrets.guesses import is_generated, is_typed_by_hand
from yamtam.checks.secrets.places import place_of
from yamtam.checks.secrets.search import Credential
from yamtam.model.files import is_agent_file
from yamtam.model.finding import Severity
from yamtam.model.secrets import TextFile
from yamtam.text.regex import deferred, occurs


class Weight(NamedTuple):
    ceiling: Severity
    doubt: str = ""
    """Why it may open nothing, as a sentence without its full stop."""


_FULL = Weight(Severity.CRITICAL)
_REDUCED = Weight(Severity.MEDIUM)
_IN_DETECTOR = Weight(Severity.INFO, "This file seems to hold a scanner's samples")
_REPEATED = Weight(Severity.INFO, "The same value stands earlier in this file")
_IN_TEST = Weight(Severity.INFO, "Tests often make up such values")
_IN_SAMPLE = Weight(Severity.INFO, "Samples and manuals often make up such values")
_TEST_INPUT = Weight(Severity.LOW, "A test seems to use it only as data")
_EXAMPLE = Weight(Severity.LOW, "It seems to be shown as an example")
_IN_TEMPLATE = Weight(Severity.LOW, "Templates often make up such values")
_DECLARED = Weight(Severity.LOW, "A comment says that it is harmless")
_DEFAULT = Weight(Severity.LOW, "It seems to be a default for local development")
_KEY_ID = Weight(Severity.LOW, "It only names a key, and opens nothing without that key's secret")
_TYPED = Weight(Severity.LOW, "Its characters alternate too evenly to have been generated")

_IN_TUTORIALS = ("SE010", "SE015", "AU003", "AU008")
_LOOSE_SCRIPT = deferred(
    r"(?:[\w-]+/)?(?<!tests/)(?<!test/)(?:scripts/)?test[_-][\w-]+\.(?:py|[cm]?[jt]s|sh|php)"
)
_TEST_FRAMEWORK = deferred(r"assert|expect\(|pytest|unittest|describe\(")
_TOKEN_REGEX = deferred(r"(?:(?<![\w\\-])|(?<=\\b))([\w-]{3,16}+)\(?\[[^\[\]\n]{3,30}+\][{+]")
_REDACTOR = deferred(r"(?i)redact|scrub|saniti[sz]|(?:secret|security).?(?:scan|detect|check|mask)")
_THROWAWAY_KEY = deferred(
    r"(?i)localhost|snakeoil|place.?holder|dummy|fake|insecure|self.?signed|(?:^|/)vendor/"
    r"|(?:ssl|tls|certs?)[_-]example|(?:^|/)test[^/]*$"
)
_KEY_IN_EXAMPLE = deferred(r"(?:^|[/_.-])(?:examples?|integration)[/_.-]")
_LOCAL_STACK = deferred(r"(?:^|/)(?:docker|compose|\.github)/")
_CERTIFICATE = deferred(r"BEGIN CERTIFICATE|LS0tLS1CRUdJTiBDRVJU")
_TLS_KEY = deferred(r"(?:example|server|client|tls|ssl|cert|\bca\b).*\.(?:key|pem)$|example\.\w+$")
_RUST_TESTS = deferred(r"(?ms)^#\[cfg\(test\)\]\nmod \w+ \{.*?(?:^\}|\Z)")
_LONGEST_MARK = 16


def weights(file: TextFile, credentials: Sequence[Credential]) -> list[Weight]:
    """The most that each of a file's credentials can weigh."""
    each = list(_each(file, credentials))
    # A template with one working value was copied from working settings, with all the others.
    is_copy = _IN_TEMPLATE in each and any(not weight.doubt for weight in each)
    return [_REDUCED if is_copy and weight is _IN_TEMPLATE else weight for weight in each]


def _each(file: TextFile, credentials: Sequence[Credential]) -> Iterator[Weight]:
    place = place_of(file.path)
    if is_agent_file(file.path) and not place.manual:
        yield from (_in_agent_file(file, found) for found in credentials)
        return
    # A page that shows one realistic key as an example shows others of its kind in the same spirit.
    shown_kinds = {
        found.what
        for found in (credentials if place.prose else ())
        if found.certain and surroundings.is_shown_as_example(file, found)
    }
    reported = set()
    for found in credentials:
        value = found.span.of(file.text)
        if _is_detectors_sample(file, found):
            weight = _IN_DETECTOR
        elif not found.certain and value in reported:
            weight = _REPEATED
        elif _is_in_test(file, found):
            weight = _in_test(file, found)
        elif _is_example(file, found, among_examples=found.what in shown_kinds):
            weight = _EXAMPLE
        else:
            weight = _issued(file, found) if found.is_issued else _chosen(file, found)
        if not weight.doubt and found.ceiling >= Severity.MEDIUM:
            reported.add(value)
        yield weight


def _in_agent_file(file: TextFile, found: Credential) -> Weight:
    """Its path says nothing, since the agent loads it wherever it is. A skill may still teach."""
    if not place_of(file.path).prose:
        return _FULL
    illustrates = not found.certain and surroundings.is_illustration(file, found)
    if illustrates or _is_example(file, found):
        return _EXAMPLE
    return _TYPED if found.is_issued and is_typed_by_hand(found.span.of(file.text)) else _FULL


def _is_example(file: TextFile, found: Credential, among_examples: bool = False) -> bool:
    if surroundings.is_form_hint(file.text, found):
        return True
    place = place_of(file.path)
    # People do paste their own model keys into examples, and bots look for those first.
    if found.for_models or place.live or place.note:
        return False
    return among_examples or surroundings.is_shown_as_example(file, found)


def _is_in_test(file: TextFile, found: Credential) -> bool:
    place = place_of(file.path)
    if bisect_right(_test_modules(file), found.start) % 2:
        return True
    if place.code and surroundings.is_asserted(file.text, found):
        return True
    return place.test and not _is_trial(file, found)


def _is_trial(file: TextFile, found: Credential) -> bool:
    """A script that is called a test, but only tries a service out by hand with a working key."""
    if found.certain or not _LOOSE_SCRIPT.fullmatch(file.path):
        return False
    return is_generated(found.span.of(file.text)) and not occurs(_TEST_FRAMEWORK, file.text)


def _in_test(file: TextFile, found: Credential) -> Weight:
    if not found.is_issued:
        is_live = place_of(file.path).live and not file.path.endswith(".json")
        return _REDUCED if is_live else _IN_TEST
    text = file.text
    if is_typed_by_hand(found.span.of(text)):
        return _TYPED
    if surroundings.is_declared_harmless(text, found):
        return _DECLARED
    is_data = (
        found.is_minor
        or surroundings.is_asserted(text, found)
        or surroundings.is_redacted(text, found)
        or surroundings.is_key_id(text, found)
        or surroundings.is_for_made_up_account(text, found)
        or surroundings.is_in_web_address(text, found)
    )
    return _TEST_INPUT if is_data else _REDUCED


def _issued(file: TextFile, found: Credential) -> Weight:
    place, text = place_of(file.path), file.text
    if is_typed_by_hand(found.span.of(text)) and (found.rule != "SE009" or place.prose):
        return _TYPED
    if (place.code or place.prose) and surroundings.is_key_id(text, found):
        if place.manual or surroundings.is_redacted(text, found):
            return _KEY_ID
        if place.code and surroundings.is_in_comment(text, found.start):
            return _REDUCED
    is_for_show = place.manual or place.sample or place.example or place.template
    if is_for_show and not (place.live or found.for_models):
        if surroundings.is_declared_harmless(text, found):
            return _DECLARED
        if place.specification or (found.is_minor and place.manual):
            return _EXAMPLE
    return _REDUCED if place.manual else _FULL


def _chosen(file: TextFile, found: Credential) -> Weight:
    """For a value that the project made itself, or that only its name gives away."""
    place, text = place_of(file.path), file.text
    if found.rule == "SE005" and _THROWAWAY_KEY.search(file.path) and not place.live:
        return _IN_TEST
    if surroundings.is_declared_harmless(text, found):
        return _DECLARED
    if found.rule == "SE005":
        return _private_key(file, found)
    if surroundings.is_key_id(text, found):
        return _KEY_ID
    if place.note and is_generated(found.span.of(text)):
        return _TYPED if is_typed_by_hand(found.span.of(text)) else _REDUCED
    in_tutorial = place.manual or (place.prose and found.rule in _IN_TUTORIALS)
    if place.sample or in_tutorial or surroundings.is_illustration(file, found):
        if place.live:
            return _REDUCED
        return _EXAMPLE if found.certain else _IN_SAMPLE
    if place.live:
        return _FULL
    if found.is_self_made and (place.example or place.template):
        return _EXAMPLE if place.example else _IN_TEMPLATE
    if place.example and not place.private and (found.local or found.rule != "SE009"):
        return _EXAMPLE
    if not is_development_default(file, found):
        return _FULL
    return _IN_TEST if ".github/workflows/" in file.path else _DEFAULT


def _private_key(file: TextFile, key: Credential) -> Weight:
    """An example that speaks TLS needs a pair of its own, and shows the certificate too."""
    place = place_of(file.path)
    if place.live:
        return _REDUCED if place.manual else _FULL
    if place.manual or (place.sample and not file.path.endswith((".md", ".txt"))):
        return _EXAMPLE
    if not (place.prose or place.private) and surroundings.is_illustration(file, key):
        return _EXAMPLE
    in_comment = place.code and surroundings.is_in_comment(file.text, key.span.start)
    is_example = place.example or place.development or _KEY_IN_EXAMPLE.search(file.path)
    if not (place.prose or place.template or in_comment or is_example):
        return _REDUCED if _LOCAL_STACK.search(file.path) else _FULL
    is_pair = occurs(_CERTIFICATE, file.text) or _TLS_KEY.search(file.path)
    return _EXAMPLE if is_pair else _REDUCED


def _is_detectors_sample(file: TextFile, found: Credential) -> bool:
    """A scanner or a redactor keeps a sample in its tests, or beside that provider's pattern."""
    if place_of(file.path).test and _REDACTOR.search(file.path):
        return True
    start = found.span.of(file.text)[:_LONGEST_MARK]
    marks = _marks_of_patterns(file.text) if found.certain else frozenset()
    return any(start[:length] in marks for length in range(3, _LONGEST_MARK + 1))


@lru_cache(maxsize=1)
def _marks_of_patterns(text: str) -> frozenset[str]:
    """`ghp_`, of a text that has `ghp_[A-Za-z0-9]{36}`."""
    return frozenset(_TOKEN_REGEX.findall(text))


@lru_cache(maxsize=1)
def _test_modules(file: TextFile) -> list[int]:
    """Where each of a Rust file's modules of tests starts and ends."""
    modules = _RUST_TESTS.finditer(file.text) if file.path.endswith(".rs") else ()
    return [offset for module in modules for offset in module.span()]
