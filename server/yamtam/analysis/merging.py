"""Which settings count for nothing, because of what another layer of the same agent says."""

import os
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from yamtam.model.agent_setup import LayerName, Lockout, Merging, merging
from yamtam.syntax.tree import List, Map, Node
from yamtam.text.display import quote
from yamtam.text.span import Span


class ParsedLayer(NamedTuple):
    """One settings file that its agent accepts."""

    file: str
    layer: LayerName
    path: str
    """The project's file whose format it has."""
    root: Node
    ignored: Sequence[Span] = ()
    """Values that the agent does not take from this layer."""


class Overruled(NamedTuple):
    """A part of a file that has no effect."""

    span: Span
    by: ParsedLayer
    how: str
    """Completes a sentence that starts with the other file."""


def overruled(
    agent: str, layers: Sequence[ParsedLayer], project: str
) -> dict[str, list[Overruled]]:
    """By file. `layers` come strongest first, and `project` is where the agent starts."""
    rules = merging(agent)
    found: dict[str, list[Overruled]] = {layer.file: [] for layer in layers}
    merged = [layer for layer in layers if layer.path in rules.files]
    for index, layer in enumerate(merged):
        for stronger in merged[:index]:
            if rules.files[stronger.path] == rules.files[layer.path]:
                found[layer.file] += _replaced(layer.root, stronger.root, stronger, rules, ())
    for lockout in rules.lockouts:
        if setter := _setter(lockout, merged):
            how = f"sets {quote(lockout.key)}"
            for layer in layers:
                if layer.layer not in lockout.spares or setter.layer in lockout.all_if_in:
                    found[layer.file] += (Overruled(s, setter, how) for s in _hit(lockout, layer))
    for layer in layers:
        for folder, node in layer.root[rules.by_project.get(layer.path, "")].entries.items():
            if os.path.normpath(folder) != project:
                found[layer.file].append(Overruled(node.entry_span, layer, "has it elsewhere"))
    return found


def _replaced(
    own: Node, other: Node, stronger: ParsedLayer, rules: Merging, keys: tuple[str, ...]
) -> Iterator[Overruled]:
    for name, value in own.entries.items():
        rival, dotted = other[name], ".".join((*keys, name))
        is_ignored = any(span.contains(rival.span) for span in stronger.ignored)
        if not rival or is_ignored or re.fullmatch(rules.not_from.get(stronger.layer, ""), dotted):
            continue
        if isinstance(value, Map) and not re.fullmatch(rules.whole, dotted):
            yield from _replaced(value, rival, stronger, rules, (*keys, name))
        elif not (isinstance(value, List) and re.fullmatch(rules.joined, dotted)):
            yield Overruled(value.entry_span, stronger, f"sets {quote(dotted)} too")


def _setter(lockout: Lockout, layers: Sequence[ParsedLayer]) -> ParsedLayer | None:
    """The layer that decides the lockout's key, if it switches the lockout on."""
    for layer in layers:
        value = layer.root.at(*lockout.key.split("."))
        if value and (not lockout.set_in or layer.layer in lockout.set_in):
            return layer if re.fullmatch(lockout.is_, value.text) else None
    return None


def _hit(lockout: Lockout, layer: ParsedLayer) -> Iterator[Span]:
    for dotted, regex in lockout.drops.items():
        if (value := layer.root.at(*dotted.split("."))) and re.fullmatch(regex, value.text):
            yield value.entry_span
