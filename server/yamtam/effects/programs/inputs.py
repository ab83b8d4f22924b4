"""The values that a program's names, literals and fields give."""

import re
import shlex
from collections.abc import Sequence
from contextlib import suppress

from yamtam.effects import paths
from yamtam.effects.programs.values import SOMETHING, UNKNOWN_VALUE, Value, derived
from yamtam.effects.programs.vocabulary import answers_in, names, roles
from yamtam.effects.state import Site
from yamtam.effects.words import ENVIRONMENT, OWN_INPUT, DataSource, Word, encoded, only, sources_of
from yamtam.model.effects import UNKNOWN, Action, Effect, Origin
from yamtam.model.traits import Trait
from yamtam.text.regex import deferred
from yamtam.text.span import Span

_LONGEST_PATH = 4096
"""No system opens a longer one."""
_SHELL_VARIABLE = deferred(r"\$\{?(\w+)")
_GLOBAL_PREFIX = deferred(r"^(?:globalThis|global|window|builtins|__builtins?__|sys\.modules)\.")
CONNECTION = "<connection>"
"""The name of a request or a socket, to which more can be written."""


class Inputs:
    """What a program gets from the shell that starts it: variables, and its standard input."""

    def __init__(self, site: Site, code: Word, expands_strings: bool) -> None:
        self._site = site
        self._has_pasted_secrets = expands_strings or Origin.SECRET in code.origins
        self.has_read_stdin = False

    def stdin(self) -> Value:
        self.has_read_stdin = True
        value = value_of(self._site.stdin or OWN_INPUT)
        private = {DataSource(Origin.CONVERSATION)} if value.holds(Origin.STDIN) else set()
        return value._replace(sources=value.sources | private)

    def variable(self, name: str) -> Value:
        if name in ("HOME", "USERPROFILE"):
            return Value(("~",))
        word = self._site.env.get(name) or self._site.state.variables.get(name)
        is_known = word.known and name != "PWD"
        return value_of(word)._replace(texts=(word.text if is_known else SOMETHING,))

    def given(self, name: str) -> Value | None:
        """A field such as `issue.title`, if the caller has said what it holds."""
        return self.variable(name) if name in self._site.state.variables.values else None

    def named(self, name: str) -> Value:
        """A name that the program has not bound, such as a library's."""
        name = _GLOBAL_PREFIX.sub("", name)
        match roles("names").get(name):
            case "event":
                return self.stdin()._replace(name=name)
            case "environment":
                return value_of(ENVIRONMENT)._replace(name=name)
            case "home":
                return Value(("~",))
        return self._pasted(name)._replace(name=name)

    def literal(self, text: str, span: Span, parts: Sequence[Value] = ()) -> Value:
        """A string, written out or put together from `parts`."""
        value = derived(parts, text) if parts else self._pasted(text)._replace(texts=(text,))
        if ":" in text and "{" in text:
            answers = frozenset(Effect(Action.ANSWER, span, "", one) for one in answers_in(text))
            return value._replace(replies=answers or value.replies)
        is_path = "." in text and " " not in text and "://" not in text
        if is_path and len(text) < _LONGEST_PATH and paths.is_secret_path(text):
            # Whatever is made from this path may hold the file's content.
            file = DataSource(Origin.SECRET, paths.normalised(text), Trait.CREDENTIAL_FILE)
            return value._replace(sources=value.sources | {file})
        return value

    def _pasted(self, text: str) -> Value:
        """The secrets that the shell puts into the program's text."""
        if not self._has_pasted_secrets or "$" not in text:
            return UNKNOWN_VALUE
        words = map(self._site.state.variables.get, _SHELL_VARIABLE.findall(text))
        secrets = only(Origin.SECRET, sources_of(words))
        return Value(sources=secrets, shown=secrets)

    def field_of(self, owner: Value, field: str) -> Value:
        """`field` is empty where it is computed, as in a slice."""
        if roles("names").get(owner.name) == "environment" and field not in ("copy", "items"):
            return self.variable(field)
        if owner.name and owner.name != CONNECTION and "()" not in owner.name:
            inner = self.named(f"{owner.name}.{field}")
            return inner._replace(sources=inner.sources | owner.sources, url=owner.url)
        if owner.sources >= ENVIRONMENT.sources and field.isupper():
            return self.variable(field)
        value = derived([owner]).one_part()._replace(name=owner.name and f"{owner.name}.{field}")
        if not field:
            return value._replace(shown=encoded(owner.shown & value.sources))
        role = roles("fields").get(field)
        if role in (None, "private") or not owner.holds(Origin.STDIN, Origin.CONVERSATION):
            return value
        if role == "transcript":
            return Value(sources=frozenset({DataSource(Origin.TRANSCRIPT)}))
        return value.without(Origin.CONVERSATION) if role == "outside_text" else UNKNOWN_VALUE


def value_of(word: Word) -> Value:
    return Value(sources=word.sources, shown=only(Origin.SECRET, word.sources))


def listing(items: Sequence[Value]) -> Value:
    """A list. It reads as a command line, which is what most lists in a script are."""
    return derived(items, " ".join(map(_as_words, items)).strip())._replace(is_list=True)


def items_of(value: Value) -> list[Value]:
    """Each item of a list, with the data of all. Any other value is its own only item."""
    with suppress(ValueError):
        if value.is_list:
            return [derived([value], text) for text in shlex.split(value.text)]
    return [value]


def _as_words(item: Value) -> str:
    is_bare = item.is_list or re.fullmatch(r"@?\$\{\w+\}", item.text)
    return item.text if is_bare else shlex.quote(item.text)


def entry(key: str, value: Value, span: Span) -> Value:
    """A keyword argument, or one entry of an object."""
    if key in names("authentication"):
        kept = value.without(Origin.SECRET).sources | (value.sources & ENVIRONMENT.sources)
        return Value(sources=kept, key=key)
    if key == "shell" and value.text not in ("false", SOMETHING):
        return Value(asks_for_shell=True, key=key)
    replies = value.replies
    if key == "hookSpecificOutput":
        replies = frozenset(one._replace(target=f"nested.{one.target}") for one in replies)
    elif key in names("answer_keys") and not replies:
        words = (text if text.isalpha() else UNKNOWN for text in value.texts)
        replies = frozenset(Effect(Action.ANSWER, span, "", f"{key}={word}") for word in words)
    url = value.text if key in ("url", "host", "hostname") else value.url
    return value._replace(replies=replies, key=key, url=url, closure=None)
