"""Programs in other languages that a command line holds, as after `python -c`.

They are not parsed: `rules/shell/programs.yml` has the signs by which they are judged.
"""

import re
from collections.abc import Iterator
from functools import cache

from yamtam import knowledge
from yamtam.effects import files, network
from yamtam.effects.state import Site
from yamtam.effects.words import ENVIRONMENT, Word, encoded, only, sources_of, unknown
from yamtam.model.effects import Action, Origin


def run(site: Site, code: Word) -> Word:
    """Returns what the program prints."""
    _report_signs(site, code.text)
    for call in _found("shell", code.text):
        site.state.variables.spend(len(code.pieces) + len(code.text) // 100)
        text = call["text"] or " ".join(re.findall(r"""["']([^"']*)["']""", call["list"]))
        site.runner.run_code(code.after(call.end("open"))._replace(text=text), "sh", site, False)
    for call in _found("delete", code.text):
        recursive = [Word("-r")] if re.search("tree|rm_r|recursive", call[0]) else []
        site.runner.run_words([Word("rm", site.span), *recursive, _path(call, site)], site)
    for call in _found("write", code.text):
        files.write(site.state, site.span, _path(call, site), unknown())
    for call in _found("read", code.text):
        files.read(site, _path(call, site))
    for call in _found("send", code.text):
        sent = [files.read(site, _path(read, site)) for read in _found("read", call[0])]
        sent += [ENVIRONMENT] if _pattern("environment").search(call[0]) else []
        if sources := sources_of(sent):
            network.send(site.state, site.span, _first_url(call[0]), sources)
    return unknown(sources_of(_printed_secrets(site, code.text)))


def printed_variables(code: str) -> Iterator[tuple[re.Match[str], list[str]]]:
    """Each call that prints values, with the environment variables among them."""
    for call in _found("print", code):
        if not _pattern("only_presence").search(call[0]):
            yield call, variables_in(call[0])


def variables_in(code: str) -> list[str]:
    return _pattern("variable").findall(code)


def _report_signs(site: Site, code: str) -> None:
    for name, signs in knowledge.load("shell")["programs"]["signs"].items():
        if all(re.search(sign, code) for sign in signs):
            address = "" if name == Action.RUN_ENCODED else _first_url(code)
            site.state.emit(Action(name), site.span, address, network.download_traits(address))
            return


def _printed_secrets(site: Site, code: str) -> Iterator[Word]:
    for call, names in printed_variables(code):
        if _pattern("environment").search(call[0]):
            yield ENVIRONMENT
        secrets = only(Origin.SECRET, sources_of(map(site.state.variables.get, names)))
        yield unknown(encoded(secrets) if _pattern("alters").search(call[0]) else secrets)


def _first_url(code: str) -> str:
    url = re.search(r"https?://[^\s'\"`)]+", code)
    return url[0] if url else ""


def _path(call: re.Match[str], site: Site) -> Word:
    text = call["path"] or ""
    if call["home"]:
        text = f"~/{text}"
    return Word(text, site.span, "$" not in text)


def _found(name: str, code: str) -> Iterator[re.Match[str]]:
    """Calls, but not those that a string or a comment only mentions."""
    found = _pattern(name, or_inert=True).finditer(code)
    return (call for call in found if not call["inert"])


@cache
def _pattern(name: str, or_inert: bool = False) -> re.Pattern[str]:
    patterns = knowledge.load("shell")["programs"]["patterns"]
    written = patterns[name].replace("PATH", patterns["path"])
    if or_inert:
        written += f"|(?P<inert>{patterns['inert']})"
    return re.compile(written, re.VERBOSE | re.MULTILINE)
