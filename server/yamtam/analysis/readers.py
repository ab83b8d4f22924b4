"""Runs the readers of a kind of file, importing each on first use."""

from collections.abc import Iterable

from yamtam.model.files import Document, reader_named


def read_with(reader: str, document: Document) -> Iterable[object]:
    """The subjects that one of the document's readers, named as `module:function`, finds in it."""
    return reader_named(reader)(document, **document.kind.read[reader] or {})
