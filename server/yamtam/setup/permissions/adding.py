"""Adds entries to an agent's files, and keeps all that they hold."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from yamtam.model.files import syntax_of
from yamtam.model.permissions import Decision
from yamtam.setup.files import changed, existing, parsed, require_accepted
from yamtam.setup.permissions.sources import SyncedAgent
from yamtam.syntax.changes import Append
from yamtam.text.source import Source

Entries = Mapping[Decision, Sequence[str]]

_HEADING = "# `yamtam policy sync` adds rules to this file, and removes none.\n"
_USERS_POLICIES = "~/.gemini/policies"


class NewText(NamedTuple):
    path: str
    before: Source | None
    after: Source


def additions(root: str, agent: SyncedAgent, entries: Entries) -> Iterator[NewText]:
    """Only the files that change."""
    if not any(entries.values()):
        return
    path = agent.writes
    add = _with_lists if path.endswith(".json") else _with_blocks
    texts = [add(path, existing(root, path), entries)]
    if path.endswith(".toml"):
        parsed(path, texts[0].after, "toml")
        texts.append(_naming(agent.reads[0], existing(root, agent.reads[0]), path))
    for text in texts:
        if text.before is None or text.before.text != text.after.text:
            require_accepted(text.path, text.after.raw)
            yield text


def _or_new(source: Source | None, text: str) -> Source:
    return source if source and source.text.strip() else Source(text)


def _appended(path: str, source: Source, keys: tuple[str, ...], values: Sequence[str]) -> Source:
    syntax = syntax_of(path, source.text)
    present = {entry.text for entry in parsed(path, source, syntax).root.at(*keys).scalars}
    new = tuple(value for value in values if value not in present)
    return changed(path, source, syntax, Append(None, keys, new)) if new else source


def _with_lists(path: str, before: Source | None, entries: Entries) -> NewText:
    source = _or_new(before, '{\n  "permissions": {\n    "allow": [],\n    "deny": []\n  }\n}\n')
    for decision, values in entries.items():
        source = _appended(path, source, ("permissions", decision.name.lower()), values)
    return NewText(path, before, source)


def _with_blocks(path: str, before: Source | None, entries: Entries) -> NewText:
    source = _or_new(before, _HEADING)
    text = source.text.replace("\r\n", "\n") + "\n"
    blocks = (block for values in entries.values() for block in values)
    new = [block for block in blocks if f"\n{block}\n" not in f"\n{text}"]
    ending = "\n" * bool(new and not source.text.endswith("\n"))
    added = ending + "".join(f"\n{block}\n" for block in new)
    return NewText(path, before, Source(source.raw + added.replace("\n", source.newline)))


def _naming(path: str, before: Source | None, policy: str) -> NewText:
    """Gemini CLI reads a project's policy only if `policyPaths` names it.

    That key takes the place of the user's own folder of policies, so a new one names both.
    """
    source = _or_new(before, '{\n  "policyPaths": []\n}\n')
    syntax = syntax_of(path, source.text)
    has_some = parsed(path, source, syntax).root["policyPaths"].children
    paths = [policy] if has_some else [_USERS_POLICIES, policy]
    return NewText(path, before, _appended(path, source, ("policyPaths",), paths))
