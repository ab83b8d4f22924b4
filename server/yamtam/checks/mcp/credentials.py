"""Finds credentials that are written into a server's entry, or sent to the wrong host."""

from collections.abc import Iterator
from typing import NamedTuple

from yamtam.checks.mcp.products import reads_as, snake_case
from yamtam.checks.mcp.references import by_reference
from yamtam.checks.registry import check
from yamtam.checks.secrets.urls import has_database_url
from yamtam.checks.secrets.values import literal_secret
from yamtam.effects import urls
from yamtam.model.facts import Secret
from yamtam.model.finding import Finding
from yamtam.model.mcp import Channel, McpServer, Toolbox
from yamtam.model.rules import finding
from yamtam.syntax.tree import Node, Scalar
from yamtam.text.display import quote
from yamtam.text.regex import deferred
from yamtam.text.snippet import Snippet
from yamtam.text.span import Span

_NAMED_INSIDE = deferred(r"(?:^|[?&;])([\w.-]{1,80})(?:=|: ?(?!//))")
_DEFAULT = deferred(r"\$\{(\w+):-([^{}]+)\}")
_VARIABLE = deferred(r"\{(?:env:)?(\w+)")
_KEY_IN_PATH = deferred(r"https?://[^/]*\b(?:zapier|firecrawl)\.\w+/(?:\w+/)*?([\w=-]{30,})/")
# Too common to mean a credential in other files, but here they do.
_MEANINGS = {"key": "api_key", "--key": "api_key", "session": "token", "sessionid": "token"}


class _WrittenSecret(NamedTuple):
    node: Node
    channel: Channel
    name: str
    span: Span
    replaced: Span
    """What a reference would stand in for."""


@check(McpServer)
def literal_credentials(server: McpServer) -> Iterator[Finding | Secret]:
    has_local_host = any(urls.is_local(node.text) for node in server.env.children)
    for node, channel, name in _values(server):
        for literal in _literals(node, channel, name):
            yield Secret(literal.span)
            yield _leak(server, literal, has_local_host)


@check(Toolbox)
def source_passwords(toolbox: Toolbox) -> Iterator[Finding | Secret]:
    for source in toolbox.sources:
        is_local = any(urls.is_local(setting.value.text) for setting in source.settings)
        for setting in source.settings:
            if found := literal_secret(setting.name, setting.value.text):
                span = setting.value.locate(found)
                yield Secret(span)
                yield finding(
                    "DB005",
                    span,
                    f"The password for {quote(source.name.text)} is written here, so everyone who "
                    "can read this file has it. Rotate it.",
                ).given(local=is_local)


@check(McpServer)
def misdirected_credentials(server: McpServer) -> Iterator[Finding]:
    host = urls.host(server.url.text)
    for node in (server.url, *server.headers.children) if host and server.enabled else ():
        for found in _VARIABLE.finditer(node.text):
            issuer = found[1].split("_")[0].lower()
            if urls.is_foreign(found[1], server.url.text) and issuer not in server.name.lower():
                yield finding(
                    "MCP021",
                    node.snippet.locate(Span(*found.span(1))),
                    f"Each connection sends your {quote(found[1])} to {quote(host)}, "
                    "which did not issue it.",
                )


def _values(server: McpServer) -> Iterator[tuple[Node, Channel, str]]:
    """Every scalar of the entry, with the name that it stands under."""
    option = ""
    for word in server.words:
        yield word, Channel.ARGUMENT, option
        option = word.text if word.text.startswith("-") and "=" not in word.text else ""
    channels = dict.fromkeys(server.env.children, Channel.VARIABLE)
    channels |= dict.fromkeys(server.headers.children, Channel.HEADER)
    channels[server.url] = Channel.QUERY
    words = set(server.words)
    for node in server.entry.walk():
        if isinstance(node, Scalar) and node not in words:
            yield node, channels.get(node, Channel.FIELD), node.key.text if node.key else ""


def _literals(node: Node, channel: Channel, name: str) -> Iterator[_WrittenSecret]:
    taken: list[Span] = []
    for label, value, around in _candidates(node.snippet, name):
        # A default stands in for its variable, and so for whatever that variable supplies.
        found = literal_secret(label, value.text) or (around and literal_secret(name, value.text))
        if found and not any(value.locate(found).overlaps(other) for other in taken):
            taken.append(value.locate(found))
            yield _WrittenSecret(node, channel, label, taken[-1], around or taken[-1])


def _candidates(value: Snippet, name: str) -> Iterator[tuple[str, Snippet, Span | None]]:
    """The value, and the named ones within it, as in `--token=x`, `?key=x` or `${KEY:-x}`."""
    text = value.text
    for found in _DEFAULT.finditer(text):
        yield found[1], value.slice(*found.span(2)), value.locate(Span(*found.span()))
    names = list(_NAMED_INSIDE.finditer(text))
    ends = [found.start() for found in names[1:]] + [len(text)]
    for found, end in zip(names, ends, strict=False):
        yield _MEANINGS.get(found[1], found[1]), value.slice(found.end(), end), None
    if in_path := _KEY_IN_PATH.match(text):
        yield "api_key", value.slice(*in_path.span(1)), None
    yield _MEANINGS.get(name, name), value, None


def _leak(server: McpServer, literal: _WrittenSecret, has_local_host: bool) -> Finding:
    """The finding for one literal. `has_local_host` says that a variable names this machine."""
    node, name = literal.node, literal.name
    in_url = has_database_url(node.text)
    is_password = reads_as("database_variable", name) and reads_as("password", name)
    rule, what = "MCP005", f"A credential for {quote(server.name)}"
    if in_url or is_password:
        in_arguments = literal.channel is Channel.ARGUMENT
        rule, what = "DB004" if in_arguments else "DB005", "A database password"
    seen_by = " or list processes" if literal.channel is Channel.ARGUMENT else ""
    variable = _variable_for(server, name, in_url)
    is_local = urls.is_local(node.text) if in_url else has_local_host
    return finding(
        rule,
        literal.span,
        f"{what} is written here, so everyone who can read this file{seen_by} has it. Rotate it.",
        by_reference(server, node, literal.channel, literal.replaced, variable),
    ).given(local=is_local and rule != "MCP005")


def _variable_for(server: McpServer, name: str, in_url: bool) -> str:
    if name.isupper() and name.isidentifier() and not in_url:
        return name
    kind = "password" if in_url else snake_case(name).removeprefix("x_")
    kind = "token" if kind in ("", "authorization", "url", "header") else kind
    owner = snake_case(server.name)
    named = kind if kind.startswith(owner) else f"{owner}_{kind}"
    return (f"mcp_{named}" if named[0].isdigit() else named).upper()
