"""`yamtam config`: create, show and change the project's settings."""

import argparse
import json
import os
from collections.abc import Iterator
from typing import Any

from yamtam.analysis.settings_file import SETTINGS_FILE
from yamtam.cli.common import say, show
from yamtam.cli.ledger_actions import LedgerActions
from yamtam.ledger import config
from yamtam.ledger.ledger import Ledger


def configure(parser: argparse.ArgumentParser) -> None:
    actions = LedgerActions(parser)
    actions.add("init", _init, "write the settings file, unless there is one")
    actions.add("show", _show, "show the settings, defaults included")
    actions.add("set", _set, "change one setting; VALUE is JSON or else text", "key", "value")


def _root(ledger: Ledger, arguments: argparse.Namespace) -> str:
    """The folder whose settings are meant: the one that was named, or else the project's root."""
    return os.path.realpath(arguments.folder) if arguments.folder else ledger.root


def _init(ledger: Ledger, arguments: argparse.Namespace) -> None:
    root = _root(ledger, arguments)
    created, file = config.create(root), os.path.relpath(os.path.join(root, SETTINGS_FILE))
    line = f"Wrote {file}." if created else f"{file} is there already, and was left as it is."
    show(arguments, {"file": file, "created": created}, line)


def _show(ledger: Ledger, arguments: argparse.Namespace) -> None:
    settings, problems = config.current(_root(ledger, arguments))
    for problem in problems:
        say(f"{SETTINGS_FILE}: CF007 {problem}")
    _say_idle(ledger, arguments)
    lines = (line for key, value in settings.items() for line in _lines(key, value))
    show(arguments, settings, *lines)


def _set(ledger: Ledger, arguments: argparse.Namespace) -> None:
    value = config.put(_root(ledger, arguments), arguments.key, arguments.value)
    _say_idle(ledger, arguments)
    show(arguments, {"key": arguments.key, "value": value}, *_lines(arguments.key, value))


def _say_idle(ledger: Ledger, arguments: argparse.Namespace) -> None:
    for name in config.idle_limits(_root(ledger, arguments)):
        say(f"`{name}` deletes nothing until you remove yamtam-engine's `version` from the file.")


def _lines(key: str, value: Any) -> Iterator[str]:
    if isinstance(value, dict) and value:
        for name, inner in value.items():
            yield from _lines(f"{key}.{name}", inner)
    else:
        yield f"{key} = {json.dumps(value, ensure_ascii=False)}"
