"""Runs a tree-sitter grammar so that hostile text can neither crash nor stall it."""

import re
import time
from functools import cache
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec

import tree_sitter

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
    try:
        # The deadline is honoured only when the source comes from a callback.
        tree = tree_sitter.Parser(language).parse(
            lambda offset, _: source[offset : offset + _CHUNK],
            progress_callback=lambda *_: time.thread_time() > deadline,
        )
    except ValueError:
        return None
    return tree.root_node
