"""Loads the data in `rules/`, which is compiled on first use, like bytecode."""

import contextlib
import marshal
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from enum import EnumType
from functools import cache
from importlib import import_module
from keyword import iskeyword
from types import UnionType
from typing import Any, TypeVar, cast

Files = dict[str, Any]
"""The content of a folder's YAML files, by name without the extension."""
Record = TypeVar("Record")


class DataError(Exception):
    """A mistake in `rules/`. The text names the file and the key."""


def folder() -> str:
    return import_module("yamtam.catalog").__path__[0]


@cache
def load(topic: str, prepare: Callable[[Files], Files] = dict) -> Files:
    """The YAML files in `rules/TOPIC/`, or what `prepare` makes of them.

    It runs only when they are compiled, so checking them there costs later runs nothing.
    """
    files = sorted(
        (entry.name, entry.stat().st_size, entry.stat().st_mtime_ns)
        for entry in os.scandir(os.path.join(folder(), topic))
        if entry.name.endswith(".yml")
    )
    compiled = os.path.join(_compiled_folder(), f"{topic}.{sys.implementation.cache_tag}.bin")
    with contextlib.suppress(OSError, EOFError, ValueError, TypeError), open(compiled, "rb") as old:
        compiled_from, stored = marshal.loads(old.read())
        if compiled_from == (files, prepare.__name__):
            return dict(stored)
    data = prepare({name.removesuffix(".yml"): _parse(topic, name) for name, _, _ in files})
    with contextlib.suppress(OSError):
        os.makedirs(os.path.dirname(compiled), exist_ok=True)
        with open(f"{compiled}.{os.getpid()}", "wb") as new:
            marshal.dump(((files, prepare.__name__), data), new)
        os.replace(new.name, compiled)
    return data


def record(kind: type[Record], written: Mapping[str, Any]) -> Record:
    """A NamedTuple from its data, with the records and enums in it. A key `is` fills `is_`."""
    named = ((key + "_" * iskeyword(key), value) for key, value in written.items())
    return kind(**{key: _typed(kind.__annotations__[key], value) for key, value in named})


def _typed(hint: Any, value: Any) -> Any:
    if isinstance(hint, UnionType):
        return None if value is None else _typed(hint.__args__[0], value)
    if isinstance(hint, EnumType):
        return cast(Any, hint)(value)
    if not isinstance(value, dict | list):
        return value
    if hasattr(hint, "_fields"):
        return record(hint, cast(Files, value))
    origin = getattr(hint, "__origin__", None)
    if origin is Mapping and isinstance(value, dict):
        return {key: _typed(hint.__args__[1], inner) for key, inner in value.items()}
    if origin in (Sequence, tuple):
        return tuple(_typed(hint.__args__[0], item) for item in value)
    return value


@cache
def _compiled_folder() -> str:
    if os.access(folder(), os.W_OK):
        return os.path.join(folder(), "__pycache__")
    import platformdirs

    return os.path.join(platformdirs.user_cache_dir("yamtam", False), "catalog")


def _parse(topic: str, name: str) -> Any:
    import yaml

    with open(os.path.join(folder(), topic, name), "rb") as file:
        try:
            return yaml.load(file, yaml.CSafeLoader)
        except yaml.YAMLError as error:
            raise DataError(f"rules/{topic}/{name}: {' '.join(str(error).split())}") from error
