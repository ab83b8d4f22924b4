"""Each agent's way of naming a value that is kept outside the file."""

from collections.abc import Iterator

from yamtam.checks.registry import check
from yamtam.model.finding import Finding, Fix
from yamtam.model.mcp import Channel, McpServer
from yamtam.model.rules import finding
from yamtam.syntax.changes import Append, Change, Put, Remove, Rewrite, Value
from yamtam.syntax.tree import Node
from yamtam.text.display import quote
from yamtam.text.regex import deferred
from yamtam.text.span import Span

_REFERENCE = deferred(r"\$\{(?:env:)?([A-Za-z_]\w*)\}|\$([A-Z_][A-Z\d_]+)")


def by_reference(
    server: McpServer, node: Node, channel: Channel, secret: Span, variable: str
) -> Fix | None:
    """Takes a secret out of the file. If the agent has no way to refer to it, its key goes."""
    if changes := _referring(server, node, channel, secret, variable):
        source = "a prompt" if server.references.prompts else quote(variable)
        return Fix(f"Read it from {source} instead (then rotate the key)", changes)
    if node.key and node is not server.url:
        return Fix(f"Remove {quote(node.key.text)} (then rotate the key)", (Remove(node.span),))
    return None


@check(McpServer)
def references_not_filled_in(server: McpServer) -> Iterator[Finding]:
    if not server.references.ignored or not server.enabled:
        return
    for channel, values in ((Channel.VARIABLE, server.env), (Channel.HEADER, server.headers)):
        for node in values.children:
            found = _REFERENCE.search(node.text)
            name = found[found.lastindex or 0] if found else ""
            if not found or found[0].replace(name, "NAME") not in server.references.ignored:
                continue
            span = node.snippet.locate(Span(*found.span()))
            changes = _referring(server, node, channel, span, name)
            yield finding(
                "MCP020",
                span,
                f"{server.agent} does not replace {quote(found[0])} with that variable's value, "
                f"so {quote(server.name)} gets the wrong text.",
                Fix(f"Refer to it as {server.agent} does", changes) if changes else None,
            )


def _referring(
    server: McpServer, node: Node, channel: Channel, span: Span, variable: str
) -> tuple[Change, ...]:
    references = server.references
    if references.forwarding:
        return _forwarding(server, node, channel, span, variable)
    if not references.spelling or channel not in references.within:
        return ()
    rewrite = Rewrite(span, references.spelling.replace("NAME", variable))
    if not references.prompts:
        return (rewrite,)
    prompt: Value = {
        "type": "promptString",
        "id": variable,
        "description": variable,
        "password": True,
    }
    return rewrite, Append(None, tuple(references.prompts), (prompt,))


def _forwarding(
    server: McpServer, node: Node, channel: Channel, span: Span, variable: str
) -> tuple[Change, ...]:
    """Changes that pass a variable on by name, as a whole value or as all that follows `Bearer`."""
    keys, entry = server.references.forwarding, server.entry.span
    name = node.key.text if node.key else ""
    removal = Remove(node.span)
    if channel is Channel.VARIABLE and name == variable:
        return removal, Append(entry, (keys["variable"],), (name,))
    if channel is Channel.HEADER and node.text.startswith("Bearer "):
        return removal, Put(entry, (keys["bearer"],), variable)
    if channel is Channel.HEADER and span == node.snippet.span:
        return removal, Put(entry, (keys["header"], name), variable)
    return ()
