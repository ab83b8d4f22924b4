"""Asks the scanner's shell checks about what a line feeds to a database client."""

from yamtam.checks.shell.databases import database_commands
from yamtam.model.shell import Host, ShellScript
from yamtam.text.snippet import Snippet


def wipes(line: str) -> bool:
    return any(database_commands(ShellScript(Snippet.verbatim(line), Host.SCRIPT)))
