"""Where a server is reached, and who else can read or answer its traffic."""

import re
from collections.abc import Iterator

from yamtam.checks.mcp.products import catalogue, is_off, is_on, named, products, reads_as
from yamtam.checks.registry import check
from yamtam.effects import urls
from yamtam.model.finding import Finding, Fix
from yamtam.model.mcp import Channel, Connection, Setting
from yamtam.model.rules import finding
from yamtam.syntax.changes import Rewrite
from yamtam.text.display import quote
from yamtam.text.regex import deferred
from yamtam.text.snippet import Snippet
from yamtam.text.span import Span

_CLEAR_TEXT = deferred(r"(?:\$\{\w+:-)?(http|ws)://([^}]*)", re.IGNORECASE)
_IP_ADDRESS = deferred(r"[\d.]+|[\da-f]*:[\da-f:]+")
_UNENCRYPTED_DATABASE = deferred(r"[?&](?:sslmode=disable|(?:ssl|tls)=false)\b")
_PORT = deferred(r"(?:\w+://)?[^/\s]*:\d+(?![^/?#\s])")
_EVERY_INTERFACE = deferred(r"(0\.0\.0\.0|\[::\]|::)(?::\d+)?")


@check(Connection)
def remote_addresses(connection: Connection) -> Iterator[Finding]:
    name = quote(connection.server.name)
    has_login = any(_is_login(setting) for setting in connection.settings)
    for address in connection.addresses:
        exposed = "its credentials and every tool call" if has_login else "every tool call"
        if found := _clear_text(address, f"{name} is reached", exposed):
            yield found.given(carries_login=has_login)
        elif verdict := _doubt_about(address.text):
            host = quote(urls.host(address.text))
            message = f"{name} sends tool calls to {host}, {verdict[0]}."
            yield finding("MCP003", address.span, message).given(verdict[1])
    for registry in named(connection.settings, "registry"):
        subject = f"The code of {name} is fetched"
        if registry.channel is Channel.ARGUMENT and (
            found := _clear_text(registry.value, subject, "it")
        ):
            yield found.given("carries_code")


@check(Connection)
def certificates_unchecked(connection: Connection) -> Iterator[Finding]:
    settings, name = connection.settings, quote(connection.server.name)
    skipping = [setting for setting in named(settings, "skips_tls") if is_on(setting)]
    skipping += [setting for setting in named(settings, "verifies_tls") if is_off(setting)]
    addresses = [s.value.text for s in named(settings, "location")]
    addresses += [address.text for address in connection.addresses]
    browser = "browser" in connection.product.does
    local = bool(addresses) and all(map(urls.is_local, addresses))
    for setting in skipping:
        yield finding(
            "MCP014",
            setting.span,
            f"{quote(setting.name)} makes {name} accept any certificate, so anyone on the network "
            "path can read and change its traffic.",
            _removal(setting, "Check certificates again"),
        ).given(local=local, web_only=browser)
    for value in (setting.value for setting in settings):
        plain = _UNENCRYPTED_DATABASE.search(value.text)
        if plain and not urls.is_private(value.text) and "{" not in urls.host(value.text):
            span = value.locate(Span(plain.start() + 1, plain.end()))
            host = quote(urls.host(value.text))
            yield finding("MCP013", span, f"{name} talks to {host} without encryption.")


@check(Connection)
def guards_switched_off(connection: Connection) -> Iterator[Finding]:
    settings, name = connection.settings, quote(connection.server.name)
    dropped = [setting for setting in named(settings, "drops_guard") if is_on(setting)]
    dropped += [s for s in named(settings, "command_list") if s.value.text in ("*", "all")]
    for setting in dropped:
        message = f"{quote(setting.name)} switches off a limit that {name} puts on itself."
        yield finding("MCP019", setting.span, message, _removal(setting, "Remove this setting"))
    # In a container it has to listen everywhere; the published port decides who can connect.
    for setting in () if connection.in_container else named(settings, "listens"):
        if found := _EVERY_INTERFACE.fullmatch(setting.value.text):
            host = setting.value.locate(Span(*found.span(1)))
            yield finding(
                "MCP019",
                host,
                f"{name} listens on every interface, so other machines can call its tools.",
                Fix("Listen on this machine only", (Rewrite(host, "127.0.0.1"),)),
            )


def _is_login(setting: Setting) -> bool:
    return setting.channel is not Channel.VARIABLE and reads_as("login", setting.name)


def _clear_text(address: Snippet, subject: str, exposed: str) -> Finding | None:
    found = _CLEAR_TEXT.match(address.text)
    host = urls.host(found[2]) if found else ""
    if not found or not host or urls.is_local(found[2]) or re.search(r"[${<]", host):
        return None
    is_private = urls.is_private(found[2])
    scheme = address.locate(Span(*found.span(1)))
    secure = f"{found[1].lower()}s"
    # A port that speaks clear text does not also speak TLS, and a private host has no certificate.
    has_twin = not is_private and not _PORT.match(address.text, found.start(2))
    return finding(
        "MCP013",
        address.locate(Span(found.start(1), found.start(2) + len(host))),
        f"{subject} in clear text, so anyone on the way to {quote(host)} can read and change "
        f"{exposed}.",
        Fix(f"Use {secure}", (Rewrite(scheme, secure),)) if has_twin else None,
    ).given(private_network=is_private, bare_host_name=is_private and "." not in host)


def _doubt_about(url: str) -> tuple[str, str] | None:
    """Why a server's host is not trusted, and the circumstance if any."""
    host = urls.host(url)
    if not host or host in products() or urls.is_private(url) or re.search(r"[${<]", host):
        return None
    disguise = re.sub(r"\w+://", "", url).partition("/")[0].lower()
    for domain in catalogue()["domains"]:
        posing = re.search(rf"(?:^|\.){re.escape(domain)}(?:@|[.-].*\.)", disguise)
        if posing:
            return f"which only looks like {quote(domain)}", "look_alike"
    if urls.is_capture_host(url):
        return "a tunnel or drop box whose owner can be anyone", "anonymous_host"
    if _IP_ADDRESS.fullmatch(host):
        return "a bare address that says nothing of its owner", "anonymous_host"
    return "which is not among the servers that yamtam knows", ""


def _removal(setting: Setting, title: str) -> Fix | None:
    return Fix(title, setting.removal) if setting.removal else None
