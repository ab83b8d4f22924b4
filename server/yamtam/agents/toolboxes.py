"""The files in which Google's MCP Toolbox and DBHub list their databases and tools."""

from collections.abc import Iterator

from yamtam.model.files import Document
from yamtam.model.finding import Fix
from yamtam.model.mcp import Channel, Setting, Toolbox, ToolboxSource
from yamtam.syntax.changes import Put
from yamtam.syntax.tree import Node

_LOCKABLE = ("cloud-sql-postgres", "cloud-sql-mysql", "alloydb-postgres", "bigquery")


def read_toolbox(document: Document) -> Iterator[Toolbox]:
    sources, tools = _toolbox_parts(document, "source"), _toolbox_parts(document, "tool")
    raw = {
        tool["source"].text: _type(tool).entry_span
        for _, tool in tools
        if _type(tool).text.endswith(("-execute-sql", "-execute-cypher"))
        and tool["readOnly"].value is not True
    }
    found = []
    for name, source in sources:
        locked = source["readOnly"].value or source["writeMode"].text in ("blocked", "protected")
        lock = _lock(source, "readOnly") if _type(source).text in _LOCKABLE else None
        found.append(
            ToolboxSource(name, _settings(source), None if locked else raw.get(name.text), lock)
        )
    if found:
        yield Toolbox(found)


def read_dbhub(document: Document) -> Iterator[Toolbox]:
    """A source for which no tool is listed gets `execute_sql` with no limits."""
    listed = {tool["source"].text for tool in document.root["tools"]}
    raw = {t["source"].text: t for t in document.root["tools"] if t["name"].text == "execute_sql"}
    found = []
    for source in document.root["sources"]:
        name = source["id"]
        described = ToolboxSource(
            name, _settings(source), None if name.text in listed else name.span
        )
        if (tool := raw.get(name.text)) and tool["readonly"].value is not True:
            described = described._replace(
                open_tool=tool["name"].span, lock=_lock(tool, "readonly")
            )
        found.append(described)
    yield Toolbox(found)


def _toolbox_parts(document: Document, kind: str) -> list[tuple[Node, Node]]:
    """Each with its name. They stand in one map or, in newer files, in a document each."""
    in_map = (part for part in document.root[f"{kind}s"].children if _type(part).text)
    alone = (part for part in document.tree.documents if part["kind"].text == kind)
    return [(part.key or part["name"], part) for part in (*in_map, *alone)]


def _type(part: Node) -> Node:
    return part["type"] or part["kind"]


def _settings(source: Node) -> list[Setting]:
    values = source.entries.items()
    return [Setting(Channel.FIELD, key, node.snippet, node.entry_span) for key, node in values]


def _lock(part: Node, key: str) -> Fix:
    return Fix(f"Set `{key}` to true", (Put(part.span, (key,), True),))
