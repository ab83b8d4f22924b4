"""Runs the readers that `rules/files/` names for a kind of file, importing each on first use."""

from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module

from yamtam.model.files import Document


def read_with(reader: str, document: Document) -> Iterable[object]:
    """The subjects that one of the document's readers, named as `module:function`, finds in it."""
    return _reader_named(reader)(document, **document.kind.read[reader] or {})


@cache
def _reader_named(reader: str) -> Callable[..., Iterable[object]]:
    module, _, name = reader.partition(":")
    function: Callable[..., Iterable[object]] = getattr(import_module(f"yamtam.{module}"), name)
    return function
