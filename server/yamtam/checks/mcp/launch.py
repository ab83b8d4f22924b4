"""How a local server is started: by a shell, in a container, as root, or from a shared folder."""

import re
from collections.abc import Iterator

from yamtam.checks.mcp.settings import removal
from yamtam.checks.permissions.containers import breach_circumstances
from yamtam.checks.registry import check
from yamtam.effects.containers import parse_container
from yamtam.effects.paths import breadth
from yamtam.effects.scripts import analyse
from yamtam.model.effects import Action, Effect
from yamtam.model.finding import Finding, Fix
from yamtam.model.mcp import Connection
from yamtam.model.rules import finding
from yamtam.model.traits import Trait
from yamtam.text.display import quote
from yamtam.text.regex import deferred
from yamtam.text.span import Span

_SHELL = deferred(r"(?:ba|z|da|k|fi)?sh|pwsh|powershell(?:\.exe)?")
_INLINE = deferred(r"-[a-z]*c|-command", re.IGNORECASE)
_AS_ROOT = deferred(r"(?:[\w/]*/)?(?:sudo|doas)(?= )(?! (?:-u|--user)[ =](?!root))")
_ASIDES = {
    Action.DOWNLOAD: "contacts",
    Action.UPLOAD: "sends data to",
    Action.DELETE: "deletes",
    Action.INSTALL: "installs",
}
_GRAVE = {Action.RUN_DOWNLOAD, Action.RUN_ENCODED, Action.REVERSE_SHELL, Action.PERSIST}


@check(Connection)
def inline_shell(connection: Connection) -> Iterator[Finding]:
    script, name = connection.server.script, quote(connection.server.name)
    if not script:
        return
    analysed = analyse(script.code.text, script.variables)
    shells = (call for call in analysed.calls if _SHELL.fullmatch(call.name))
    flag = next(
        (word for call in shells for word in call.args if _INLINE.fullmatch(word.text)), None
    )
    if not flag or any(map(_is_grave, analysed.effects)):
        return
    for effect in analysed.effects:
        harmless = not effect.target or effect.traits & {
            Trait.LOCAL,
            Trait.PROJECT,
            Trait.TEMPORARY,
        }
        pinned = effect.action is Action.INSTALL and Trait.UNPINNED not in effect.traits
        if effect.action in _ASIDES and not harmless and not pinned:
            message = f"Starting {name} also {_ASIDES[effect.action]} {quote(effect.target)}."
            span = script.code.locate(effect.span)
            yield finding("MCP004", span, message).given("side_effects")
            return
    message = f"{name} is started by inline shell, which runs whenever the agent starts it."
    yield finding("MCP004", script.code.locate(flag.span), message)


@check(Connection)
def container_breaches(connection: Connection) -> Iterator[Finding]:
    server, script = connection.server, connection.server.script
    if not script:
        return
    for call in analyse(script.code.text, script.variables).calls:
        container = parse_container(call)
        for kind, word, reason in container.breaches if container else ():
            span = script.code.inner(word.snippet).span
            changes = removal(server, span)
            yield finding(
                "MCP015",
                span,
                f"The container of {quote(server.name)} {reason}.",
                Fix("Drop this option", changes) if changes else None,
            ).given(*breach_circumstances(kind))


@check(Connection)
def shared_folder(connection: Connection) -> Iterator[Finding]:
    script = connection.server.script
    for effect in analyse(script.code.text, script.variables).effects if script else ():
        runs_here = effect.action is Action.RUN_FILE and Trait.CONTAINER not in effect.traits
        if runs_here and effect.target[:1] == "/" and breadth(effect.target) is Trait.TEMPORARY:
            yield finding(
                "MCP022",
                connection.span,
                f"Any user or process can put its own program at {quote(effect.target)}.",
            )


@check(Connection)
def as_root(connection: Connection) -> Iterator[Finding]:
    server = connection.server
    if server.script and (found := _AS_ROOT.match(server.script.code.text)):
        message = f"{quote(server.name)} runs as root, and so does each of its tools."
        yield finding("MCP023", server.script.code.locate(Span(*found.span())), message)


def _is_grave(effect: Effect) -> bool:
    """Whether the shell rules report this effect, and so say more about it."""
    return effect.sends_secret or effect.action in _GRAVE
