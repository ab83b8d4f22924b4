"""What the words around a value say about it."""

from itertools import takewhile

from yamtam.checks.secrets.outline import (
    enclosing_keys,
    fenced_block,
    lead_of_long_string,
    lines_above,
)
from yamtam.checks.secrets.places import place_of
from yamtam.checks.secrets.search import Credential, around, before
from yamtam.model.secrets import TextFile
from yamtam.text.regex import deferred

_FOR_EXAMPLE = deferred(
    r"""(?i)(?:\be\.g\.|for example|# (?:example|sample) \w+:"""
    r"""|(?<![\w./@-])examples?["']?(?::\s|\s?=))\s*+[^\n]*\Z"""
)
_EXAMPLE_KEYS = frozenset({"example", "examples", "x-example", "x-examples", "x-codesamples"})
_INTRODUCES_EXAMPLE = deferred(r"(?i)\b(?:examples?|samples?|e\.g|like (?:this|so))\b(?!\.\w)")
_INTRODUCES_OUTPUT = deferred(r"(?i)\b(?:response|output|returns?|looks? (?:\w+ )?like)\b")
_RESERVED_HOST = deferred(r"\bexample\.(?:com|org|net)\b|\b(?:your|my)-?domain\.")
_GAP = deferred(r"(?i)[=:] ?[\"']?(?:<|your[_-]|xxx|\.\.\.)")
_SCHEMA = deferred(r"""\b(?:schema|properties|responses|openapi)"?:|\btype"?: "?string""")
_DEFANGED = deferred(r"\bhxxps?:|\w\[\.\]\w")
_EXPLAINS = deferred(r"(?i)\b(?:usage|examples?|options|before running|how to)\b(?!\.)")
# In front of a docstring, or of a text that is named as help.
_DESCRIBES = deferred(
    r"(?i)(?:\A|:\n *|(?:\A|\n)\n|@\w*doc "
    r"|(?:examples?|usage|help|description|additional|epilog) ?= ?)r?\Z"
)
_DISABLED_CODE = deferred(r"\W+(?:\w+ ){0,4}[\w.\[\]'\"-]+ ?:?=.*|\W+[\w.'\"-]+[:(].*")
_MADE_UP_ACCOUNT = deferred(
    r"(?i)(?:project_id|client_email)\W{1,8}[^\"'\n]{0,60}?\b(?:my|your|test|fake|mock|dummy|example|foo)\b"
)
_DATABASE_URL = deferred(r"(?:sql|postgres|maria|mongo|redis|amqp|oracle|clickhouse)[\w+]*://\S*$")
_AWS_SECRET = deferred(r"(?<![\w+/])[A-Za-z0-9+/]{40}(?![\w+/])")
_DOC_COMMENT = deferred(r"\s*(?:\*|//[/!]|>>>|iex>) ")
_COMMENT = deferred(r"\s*(?:/?\*|//|#|;)")
_DECLARED_HARMLESS = deferred(
    r"(?i)(?:#|//|/?\*|--)[^\n]{0,80}?(?:gitleaks:allow|allowlist secret|trufflehog:ignore|ggignore"
    r"|nosec\b|noqa: S10[5-7]|not (?:a |really |actually )?(?:secret|sensitive|real|critical)\b"
    r"|(?<!not )safe to (?:be )?(?:embed|commit|expose|publish|share)|intentionally public"
    r"|\b(?:revoked|throw-?away|dummy|fake|made.up) (?:\w+ )?(?:token|key|secret|password|cred)"
    r"|for (?:use in tests|(?:testing|tests|demo\w*) (?:purposes|only)))"
)
_DECLARED_PLACEHOLDERS = deferred(
    r"(?i)\b(?:keys|secrets|values|credentials|tokens|passwords)\b[^.\n]{0,40}? are "
    r"(?:all |only |just )?(?:placeholders|examples|samples|fake|dumm|made.up|not real)"
)
_FORM_HINT = deferred(r"""(?i)placeholder(?: ?[=:]\s*\{?["']| ?= ?\{?`\n?)\Z""")
_ASSERTION = deferred(r"\b(?:assert\w*|expect\(|Test[A-Z]\w*(?:::|\()|DataRow\(|InlineData\()")
_REDACTS = deferred(r"(?i)redact|scrub|saniti[sz]|mask(?:er|ing|_?(?:secret|token|key|api|cred))")
_SHORT_PASSWORD = 12
_LONGEST_HEADER = 3000
_COMMENTED_LINES = 12


def is_in_comment(text: str, offset: int) -> bool:
    return bool(_COMMENT.match(before(text, offset)))


def is_form_hint(text: str, found: Credential) -> bool:
    return bool(_FORM_HINT.search(text[max(0, found.start - 60) : found.start]))


def is_asserted(text: str, found: Credential) -> bool:
    return bool(_ASSERTION.search(before(text, found.start)))


def is_redacted(text: str, found: Credential) -> bool:
    """Whether the code around it is about hiding such values."""
    return bool(_REDACTS.search(around(text, found.start, 600)))


def is_for_made_up_account(text: str, found: Credential) -> bool:
    """Anyone can generate the key pair in a service account's file."""
    is_account = found.rule in ("AU001", "AU007")
    return is_account and bool(_MADE_UP_ACCOUNT.search(around(text, found.start, 3000)))


def is_in_web_address(text: str, found: Credential) -> bool:
    """Parsers are tested on such URLs, while a database's URL is there to be connected to."""
    return found.rule == "SE009" and not _DATABASE_URL.search(before(text, found.start))


def is_key_id(text: str, found: Credential) -> bool:
    """The half of a pair that names the key. It opens nothing without the other."""
    if found.certain:
        is_id = found.variable == "AWS_ACCESS_KEY_ID"
        return is_id and not _AWS_SECRET.search(around(text, found.start, 300))
    name = found.variable.lower().replace("_", "").replace("-", "")
    is_half = name.endswith(("accesskey", "consumerkey")) and "secret" not in name
    return is_half and "secret" in around(text, found.start, 300).lower()


def is_declared_harmless(text: str, found: Credential) -> bool:
    """By a comment on its line or right above it, or for the whole file at its top."""
    comments = takewhile(_COMMENT.match, lines_above(text, found.start, 3))
    line = before(text, found.start, 300) + text[found.start : found.start + 300].partition("\n")[0]
    return bool(
        _DECLARED_HARMLESS.search("\n".join([*comments, line]))
        or _DECLARED_PLACEHOLDERS.search(text, 0, min(found.start, 1000))
    )


def is_shown_as_example(file: TextFile, found: Credential) -> bool:
    """Evidence that holds even for a provider's format: nobody pastes a working key there."""
    place, text = place_of(file.path), file.text
    if found.rule == "SE009" and is_in_comment(text, found.start):
        return bool(_RESERVED_HOST.search(found.what))
    if not place.prose:
        return _is_in_schema_example(file, found)
    if _DEFANGED.search(before(text, found.start)):
        return True
    if not (block := fenced_block(text, found.start)):
        return False
    if _INTRODUCES_OUTPUT.search(block.introduction):
        return bool(_INTRODUCES_EXAMPLE.search(block.introduction))
    # An OAuth client belongs to its site. A writer who leaves gaps has pasted what is filled in.
    is_for_no_site = found.rule == "AU003" and _RESERVED_HOST.search(block.code)
    return bool(is_for_no_site) and not _GAP.search(block.code)


def _is_in_schema_example(file: TextFile, found: Credential) -> bool:
    if not file.path.endswith((".yml", ".yaml", ".json")) or place_of(file.path).stack:
        return False
    if _EXAMPLE_KEYS.isdisjoint(enclosing_keys(file.text, found.start)):
        return False
    return bool(_SCHEMA.search(around(file.text, found.start, 3000)))


def is_illustration(file: TextFile, found: Credential) -> bool:
    """Writers make up short passwords. They paste the long ones, unless they say otherwise."""
    place, text, (start, end) = place_of(file.path), file.text, found.shown or found.span
    block = fenced_block(text, start) if place.prose else None
    if block and (end - start < _SHORT_PASSWORD or _INTRODUCES_EXAMPLE.search(block.introduction)):
        return True
    if place.code and _DOC_COMMENT.match(before(text, start)):
        return True
    if is_in_comment(text, start) and (place.template or _is_in_explanation(file, start)):
        return True
    if (lead := lead_of_long_string(text, start)) is not None and _DESCRIBES.search(lead):
        return True
    return bool(_FOR_EXAMPLE.search(text[max(0, start - 160) : start]))


def _is_in_explanation(file: TextFile, offset: int) -> bool:
    """A script's opening comment, a sentence in code, or settings that are shown as comments."""
    if file.text.startswith("#!"):
        lead = file.text[:offset] if offset < _LONGEST_HEADER else ""
        is_header = all(line.startswith("#") for line in lead.split("\n") if line)
        return is_header and bool(_EXPLAINS.search(lead))
    place = place_of(file.path)
    if place.code:
        return not _DISABLED_CODE.fullmatch(before(file.text, offset))
    above = lines_above(file.text, offset, _COMMENTED_LINES)
    is_settings = not (place.prose or place.dotenv)
    return is_settings and sum(bool(_COMMENT.match(line)) for line in above) == _COMMENTED_LINES
