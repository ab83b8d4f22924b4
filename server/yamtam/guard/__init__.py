"""Judges an agent's tool calls as it makes them. Imports here are paid for on every call.

An agent waits for each call, so a module that is slow to load is reached through its package, as
in `guard.transcripts.exit_code(...)` or `gates.deleting.of_deletion(...)`, and is loaded only then.
The package's `__init__.pyi` lists those modules. Every other import stands at the top of its file.
"""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType


def on_first_use(package: str) -> Callable[[str], ModuleType]:
    """A `__getattr__` that imports a package's module when it is first asked for."""

    def load(name: str) -> ModuleType:
        try:
            return import_module(f"{package}.{name}")
        except ModuleNotFoundError as error:
            if error.name != f"{package}.{name}":
                raise
            raise AttributeError(name) from error

    return load


__getattr__ = on_first_use(__name__)
