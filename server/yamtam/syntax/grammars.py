"""Runs a tree-sitter grammar so that hostile text can neither crash nor stall it."""

import re
import time
from functools import cache, partial
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec

import tree_sitter

from yamtam.text.difference import edits_between

_CHUNK = 4096
_UNSAFE_CHARACTER = re.compile(r"[^\x01-\x7f]")


@cache
def language_of(package: str) -> tree_sitter.Language:
    """Loads only a grammar's extension. Its package imports much else, which slows the start."""
    found = find_spec(package)
    spec = found and PathFinder.find_spec(f"{package}._binding", found.submodule_search_locations)
    if not (spec and spec.loader):
        raise ModuleNotFoundError(package)
    binding = module_from_spec(spec)
    spec.loader.exec_module(binding)
    return tree_sitter.Language(binding.language())


def one_byte_each(text: str) -> str:
    """ASCII of the same length, so that byte offsets are ours. Some grammars crash on the rest."""
    return _UNSAFE_CHARACTER.sub("_", text) if not text.isascii() or "\0" in text else text


def parse_by(
    language: tree_sitter.Language, source: bytes, deadline: float
) -> tree_sitter.Node | None:
    """The root, or None if `time.thread_time()` passes the deadline first."""
    tree = _tree(language, source, deadline)
    return tree and tree.root_node


class Reparser:
    """Parses version after version of an ASCII text, each with the help of the last."""

    def __init__(self, package: str) -> None:
        self._package = package
        self._last: tuple[str, tree_sitter.Tree] | None = None

    def parse(self, text: str, deadline: float) -> tree_sitter.Node | None:
        """As `parse_by`. It spoils the nodes that it gave before."""
        language, source = language_of(self._package), text.encode()
        tree = None
        if earlier := self._edited_to(text):
            tree = _tree(language, source, deadline, earlier)
        # How errors are recovered from depends on the earlier tree.
        if tree is None or tree.root_node.has_error:
            tree = _tree(language, source, deadline)
        if tree and not tree.root_node.has_error:
            self._last = text, tree
        return tree and tree.root_node

    def _edited_to(self, text: str) -> tree_sitter.Tree | None:
        if self._last is None:
            return None
        (old, tree), self._last = self._last, None
        edits = edits_between(old, text)
        if sum(len(edit.text) for edit in edits) > len(text) // 2:
            return None
        for (start, end), typed in edits:
            head = old[:start]
            points = _point_after(head), _point_after(old[:end]), _point_after(head + typed)
            tree.edit(start, end, start + len(typed), *points)
        return tree


def _point_after(text: str) -> tuple[int, int]:
    return text.count("\n"), len(text) - text.rfind("\n") - 1


def _tree(
    language: tree_sitter.Language,
    source: bytes,
    deadline: float,
    earlier: tree_sitter.Tree | None = None,
) -> tree_sitter.Tree | None:
    parser = tree_sitter.Parser(language)
    # The deadline is honoured only when the source comes from a callback.
    parse = partial(
        parser.parse,
        lambda offset, _: source[offset : offset + _CHUNK],
        progress_callback=lambda *_: time.thread_time() > deadline,
    )
    try:
        return parse(earlier) if earlier else parse()
    except ValueError:
        return None
