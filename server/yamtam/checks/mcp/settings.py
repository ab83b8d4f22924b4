"""All that an entry tells its server, in one form, whichever way it is passed."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

from yamtam.model.mcp import Channel, McpServer, Setting
from yamtam.syntax.changes import Change, Remove
from yamtam.syntax.tree import Node, Scalar
from yamtam.text.regex import deferred
from yamtam.text.snippet import Snippet
from yamtam.text.span import Span

_PARAMETER = deferred(r"[?&]([\w.-]+)=([^&#]*)")
_OPTION = deferred(r"--?[A-Za-z][\w.-]*")


def from_entry(server: McpServer) -> Iterator[Setting]:
    for channel, values in ((Channel.VARIABLE, server.env), (Channel.HEADER, server.headers)):
        yield from (_keyed(channel, name, node) for name, node in values.entries.items())
    for group in (server.entry, *server.entry.entries.values()):
        if group not in (server.env, server.headers):
            fields = ((name, n) for name, n in group.entries.items() if isinstance(n, Scalar))
            yield from (_keyed(Channel.FIELD, name, node) for name, node in fields)


def from_address(address: Snippet) -> Iterator[Setting]:
    for found in _PARAMETER.finditer(address.text):
        span = address.locate(Span(found.start(1), found.end()))
        yield Setting(Channel.QUERY, found[1], address.slice(*found.span(2)), span)


def from_arguments(server: McpServer, words: Sequence[Snippet]) -> Iterator[Setting]:
    taken = False
    for word, following in zip(words, [*words[1:], None], strict=False):
        name, equals, _ = word.text.partition("=")
        if not _OPTION.fullmatch(name):
            if not taken:
                yield Setting(Channel.ARGUMENT, "", word, word.span)
            taken = False
            continue
        value, span = word.slice(len(name) + len(equals)), word.span
        taken = not equals and following is not None and not following.text.startswith("-")
        if taken and following:
            value = following
        # `--verify false` cannot lose its first half alone.
        is_pair = taken and value.text.lower() in ("true", "false", "0", "1", "*", "all")
        yield Setting(Channel.ARGUMENT, name, value, span, () if is_pair else removal(server, span))


def from_assignment(server: McpServer, name: str, value: Snippet) -> Setting:
    """A variable that the launch line sets."""
    alone = (node.span for node in server.words if node.text == f"{name}={value.text}")
    span = next(alone, value.span)
    return Setting(Channel.VARIABLE, name, value, span, removal(server, span))


def removal(server: McpServer, span: Span) -> tuple[Change, ...]:
    """Takes out the argument around `span`, with the option whose value it is."""
    words = server.words
    at = bisect_right(words, span.start, lo=1, key=lambda node: node.start) - 1
    if not at or not words[at].span.contains(span) or " " in words[at].text:
        return ()
    is_value = not words[at].text.startswith("-") and words[at - 1].text.startswith("-")
    return tuple(Remove(node.span) for node in words[at - is_value : at + 1])


def _keyed(channel: Channel, name: str, node: Node) -> Setting:
    return Setting(channel, name, node.snippet, node.entry_span, (Remove(node.span),))
