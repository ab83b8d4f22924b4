"""Finds what makes an agent reject a settings file."""

from collections.abc import Iterator

from yamtam.model.files import Document
from yamtam.model.schemas import Rejection, schema
from yamtam.model.validity import faults


def read(document: Document) -> Iterator[Rejection]:
    outcome = schema(document.kind.schema).outcome
    for fault in faults(document):
        if not fault.dropped:
            yield Rejection(document.agent, outcome, fault)
