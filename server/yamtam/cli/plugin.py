"""`yamtam plugin`: keep named commands, and run one on request."""

import argparse
import os
import shlex
from functools import partial
from typing import Any

from yamtam.cli.common import print_json, say, show
from yamtam.cli.ledger_actions import LedgerActions, json_of, show_all
from yamtam.ledger import plugins
from yamtam.ledger.ledger import Ledger, Page
from yamtam.ledger.plugins import Plugin
from yamtam.ledger.running import run_program
from yamtam.text.display import quote


def configure(parser: argparse.ArgumentParser) -> None:
    actions = LedgerActions(parser)
    add = actions.add("add", _add, "name a program with its arguments", "name", "script")
    add.add_argument("--description", default="")
    actions.add("list", _list, "list the plugins")
    actions.add("remove", _remove, "forget a plugin", "name")
    actions.add("enable", partial(_switch, True), "approve a plugin as it now stands", "name")
    actions.add("disable", partial(_switch, False), "keep a plugin from running", "name")
    start = actions.add("run", _start, "run a plugin in the project's root, with no shell", "name")
    start.add_argument("--input", default="", help="it arrives in YAMTAM_PLUGIN_INPUT")


def _add(ledger: Ledger, arguments: argparse.Namespace) -> None:
    plugin = plugins.add(ledger, arguments.name, arguments.script, arguments.description)
    show(arguments, _json(ledger, plugin), f"Added {_described(plugin)}")


def _list(ledger: Ledger, arguments: argparse.Namespace) -> None:
    def cells(plugin: Plugin) -> list[str]:
        state = "enabled" if plugins.is_approved(ledger, plugin) else "not approved"
        script = shlex.join(plugin.script)
        return [plugin.name, state if plugin.enabled else "disabled", script, plugin.description]

    found = Page(ledger.vetted(plugins.listed(ledger).values()))
    show_all(arguments, found, partial(_json, ledger), cells, "No plugins.")


def _remove(ledger: Ledger, arguments: argparse.Namespace) -> None:
    plugins.remove(ledger, arguments.name)
    show(arguments, {"removed": arguments.name}, f"Removed {quote(arguments.name)}.")


def _switch(enabled: bool, ledger: Ledger, arguments: argparse.Namespace) -> None:
    plugin = plugins.switch(ledger, arguments.name, enabled)
    line = f"Enabled {_described(plugin)}" if enabled else f"Disabled {quote(plugin.name)}."
    show(arguments, {"name": plugin.name, "enabled": enabled}, line)


def _start(ledger: Ledger, arguments: argparse.Namespace) -> int:
    plugin = plugins.runnable(ledger, arguments.name)
    environment = {**os.environ, "YAMTAM_PLUGIN_INPUT": arguments.input}
    done = run_program(
        plugin.script, cwd=ledger.root, env=environment, capture_output=arguments.json
    )
    if arguments.json:
        output = {"stdout": done.stdout, "stderr": done.stderr}
        print_json({"name": plugin.name, "exit_code": done.returncode, **output})
    elif done.returncode:
        say(f"yamtam: the plugin {quote(plugin.name)} ended with exit code {done.returncode}")
    return int(done.returncode != 0)


def _described(plugin: Plugin) -> str:
    return f"{quote(plugin.name)}, which runs: {shlex.join(plugin.script)}"


def _json(ledger: Ledger, plugin: Plugin) -> dict[str, Any]:
    script, approved = shlex.join(plugin.script), plugins.is_approved(ledger, plugin)
    return json_of(plugin) | {"script": script, "approved": approved}
