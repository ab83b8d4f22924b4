"""Finds the strings in data of any depth, such as parsed JSON."""

from collections.abc import Callable, Iterator


def strings_in(data: object, unpack: Callable[[str], object] = lambda _: None) -> Iterator[str]:
    """Each string in order, keys aside. `unpack` gives further data that a string encodes."""
    pending = [data]
    while pending:
        item = pending.pop()
        if isinstance(item, str):
            yield item
            pending.append(unpack(item))
        elif isinstance(item, dict | list | tuple):
            pending += reversed(item.values() if isinstance(item, dict) else item)
