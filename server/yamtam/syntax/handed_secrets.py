"""Finds the values that a command line hands over as secrets, by where they stand.

It splits the text loosely rather than as a shell would. So it also reads a command that is quoted
in a message, cut short, or given to a wrapper that the analysis does not know.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from yamtam import knowledge

_TOKEN = r"""(?:'[^']*+'|"(?:[^"\\]|\\.)*+"|\\.|[^\s;&|()<>`])++|<<<|[;&|()`\n]"""
_QUOTING = r"""(?s)\$?'([^']*+)'|"((?:[^"\\]|\\.)*+)"|\\(.)"""
_BREAKS = frozenset(";&|()`\n")
_HERE_DOCUMENT = r"""(?ms)(?<!<)<<-?[ \t]*['"\\]?(\w++)[^\n]*+\n(.*?)(?:^\t*\1$|\Z)"""
_ASSIGNED = r"(?<![\w.-])([\w.-]++)="
# Before a colon, a name must start a quotation or a line, or it may be a word of a sentence.
_LABELLED = r"""(?m:["'{]|^) *+([\w.-]++)\\?["']?: *+(?!//)"""
_NAMED = rf"""(?:{_ASSIGNED}|{_LABELLED})\\?["']?"""
_NAMED_VALUE = r"""[^\s"'&;,\\]++"""
_VARIABLE = r"\$\{?(\w+)"
_SPELT_OUTPUT = r"\$\((?:echo|printf|cat <<|base64)"
_DEEPEST = 4


def may_hand_over(text: str) -> bool:
    """Whether a command could hand over a secret: a quick look, which spares most the rest."""
    folded = text.lower()
    if any(sign in folded for sign in _table()["signs"]):
        return True
    programs = {name for names in _table()["programs"] for name in names.split("|")}
    words = (*re.findall(r"[\w-]+", folded), *re.findall(r"[a-z]+", folded))
    return not programs.union(_table()["sign_words"]).isdisjoint(words)


def handed_over(text: str) -> set[str]:
    """The secrets that a command hands over, each as it is meant and as it is written."""
    line = _LooseLine(text)
    found = {value for command in line.commands for value in _in_command(command)}
    found.update(_named_in(text))
    found.update(value for form in _table()["anywhere"] for value in re.findall(form, text))
    is_computed = any(one.startswith("$") for one in found) and re.search(_SPELT_OUTPUT, text)
    if is_computed or any(map(_reads_a_secret, line.commands)):
        found.update(line.inputs())
    variables = {name for value in found for name in re.findall(_VARIABLE, value)}
    found.update(line.values_of(variables))
    found = {one for one in found if not re.fullmatch(rf"{_VARIABLE}\}}?|\$\(.*", one)}
    # A message quotes a value on one line, and the command has it with its escapes.
    found.update([" ".join(one.split()) for one in found])
    found.update(line.spellings_of(found))
    return found.difference(_table()["harmless"])


class _LooseLine:
    def __init__(self, text: str) -> None:
        self.commands: list[list[str]] = []
        self._written: set[tuple[str, str]] = set()
        self._documents = [body for _, body in re.findall(_HERE_DOCUMENT, text)]
        self._split(text, 0)
        for body in self._documents:
            for line in body.splitlines():  # An apostrophe in one line must not quote the next.
                self._split(line, 1)

    def inputs(self) -> Iterator[str]:
        """Whatever the line itself could feed to one of its commands."""
        yield from (line.strip() for body in self._documents for line in body.splitlines())
        for words in self.commands:
            yield from (word for before, word in pairwise(words) if before == "<<<")
            if words[0] in ("echo", "printf", "yes", "Write-Output"):
                yield from (word for word in words[1:] if not re.fullmatch(r"-[neE]+|%s\S*", word))

    def values_of(self, variables: set[str]) -> Iterator[str]:
        assignments = (word.partition("=") for words in self.commands for word in words)
        return (value for name, _, value in assignments if name in variables)

    def spellings_of(self, values: set[str]) -> list[str]:
        return [
            token if word in values else token.partition("=")[2]
            for token, word in self._written
            if word in values or word.partition("=")[2] in values
        ]

    def _split(self, text: str, depth: int) -> None:
        words: list[str] = []
        for token in (*re.findall(_TOKEN, text.replace("\\\n", " ")), ";"):
            if token in _BREAKS:
                self.commands += [words] if words else []
                words = []
                continue
            words.append(word := re.sub(_QUOTING, _unquoted, token))
            if word not in token:
                self._written.add((token, word))
            if word != token and " " in word and depth < _DEEPEST:
                self._split(word, depth + 1)


def _unquoted(found: re.Match[str]) -> str:
    return found[1] or found[3] or re.sub(r'\\(["\\$`])', r"\1", found[2] or "")


def _in_command(words: list[str]) -> Iterator[str]:
    table, line = _table(), " ".join(words)
    is_setting = re.search(table["sets"], line)
    for word, following in pairwise((*words, "-")):
        name, equals, value = word.partition("=")
        if equals and " " not in name and _is_secret_name(name):
            yield value
        elif (word.startswith("-") or is_setting) and _is_secret_name(word):
            yield from [] if following.startswith("-") else [following]
    if stores := re.search(table["stores"], line):
        yield from _stored(_words_after(words, stores.end()))
    for at, word in enumerate(words):
        if row := _row_of(word.rpartition("/")[2].removesuffix(".exe")):
            yield from _by_program(row, words[at + 1 :])
    if "convertto-securestring" in line.lower():
        yield from (word for word in words[1:] if not word.startswith("-"))


def _words_after(words: list[str], offset: int) -> list[str]:
    for at, word in enumerate(words):
        if offset <= 0:
            return words[at:]
        offset -= len(word) + 1
    return []


def _stored(words: list[str]) -> Iterator[str]:
    """The values that a command such as `gh secret set` stores.

    The first operand names the secret. Another option's value is left to say where it goes.
    """
    operands = []
    for before, word in pairwise(("", *words)):
        name, equals, value = word.partition("=")
        if re.fullmatch(_table()["value_options"], before):
            yield from (word, value) if "literal" in before else (word,)
        elif equals and (not name.startswith("-") or re.fullmatch(_table()["value_options"], name)):
            yield value.partition("=")[2] if "literal" in name else value
        elif word.startswith("-b"):
            yield word[2:]
        elif not word.startswith("-") and not _takes_a_value(before):
            operands.append(word)
    yield from operands[1:]


def _takes_a_value(word: str) -> bool:
    is_option = word.startswith("-") and word != "--" and "=" not in word
    return is_option and not re.fullmatch(_table()["switches"], word)


def _by_program(row: Mapping[str, str], words: list[str]) -> Iterator[str]:
    for word, following in pairwise((*words, "")):
        for kind in ("options", "attached", "pair"):
            if kind in row and (option := re.match(rf"(?:{row[kind]})=?", word)):
                value = word[option.end() :] or (following if kind != "attached" else "")
                yield re.split("[:%]", value, maxsplit=1)[-1] if kind == "pair" else value
    if "last" in row and words and re.fullmatch(row["last"], " ".join(words[:-1])):
        yield words[-1]


def _named_in(text: str) -> Iterator[str]:
    """The values that follow a secret's name inside an address, a header or JSON."""
    for found in re.finditer(_NAMED, text):
        if _is_secret_name(found[1] or found[2]):
            quoted = found[0][-1] in "\"'"
            form = re.compile(rf"[^{found[0][-1]}\n]++" if quoted else _NAMED_VALUE)
            if value := form.match(text, found.end()):
                yield value[0].removesuffix("\\")


def _reads_a_secret(words: list[str]) -> bool:
    line = " ".join(words)
    return bool(re.search(_table()["reads"], line) or re.search(_table()["stores"], line))


def _is_secret_name(name: str) -> bool:
    bare = name.lstrip("-")[-100:]
    return bool(re.search(_table()["name"], bare)) and not re.search(_table()["not_name"], bare)


def _row_of(program: str) -> Mapping[str, str]:
    rows = _table()["programs"].items()
    return next((row for names, row in rows if f"|{program}|" in f"|{names}|"), {})


def _table() -> Any:
    return knowledge.load("guard")["secrets"]
