"""Turns tree-sitter-bash's nodes into our tree, mending what that grammar gets wrong."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from tree_sitter import Node

from yamtam.syntax import shell_words
from yamtam.syntax.shell_tree import (
    MAX_NESTING,
    Assignment,
    Command,
    Function,
    Group,
    Loop,
    Pipeline,
    Redirect,
    RefusedError,
    Statement,
    Substitution,
    Test,
    Token,
)

Reparse = Callable[[str, int], tuple[Statement, ...]]
Link = tuple[str, Statement, int, int]
"""An operator such as `|` or `&&`, the statement after it, and that statement's range."""

_COMMANDS = {"command", "declaration_command", "unset_command", "variable_assignments"}
_CHAINS = {"list", "pipeline", "redirected_statement", "negated_command"}
_BRANCHES = {"elif_clause", "else_clause", "case_item", "do_group"}
_BLOCKS = {"compound_statement", "subshell", "while_statement", "c_style_for_statement"}
_REDIRECTS = {"file_redirect", "heredoc_redirect"}
_OPERATORS = {"&&", "||", "|", "|&"}
_SUBSTITUTIONS = {"command_substitution", "process_substitution"}
_WORDS = _SUBSTITUTIONS | {
    *("word", "string", "raw_string", "ansi_c_string", "translated_string", "concatenation"),
    *("simple_expansion", "expansion", "number", "command_name", "test_operator"),
}
_REDIRECT = re.compile(r"(\d*)(<<<|<>|&>>?|>[>&|]?|<&?)")
_LINE_END = re.compile(r"(?<!\\)\n")
_FLAT_SUBSTITUTION = re.compile(r"\$\(([^()`]*)\)|`([^`]*)`")


class Converter:
    """`base` is added to every offset, for text that was cut out of a script."""

    def __init__(self, text: str, base: int, root: Node, reparse: Reparse) -> None:
        self.text = text
        self.base = base
        self.root = root
        self.reparse = reparse
        self.depth = 0
        self.missed_line_ends: list[int] = []

    def block(self, nodes: Iterable[Node]) -> tuple[Statement, ...]:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise RefusedError("it is nested too deeply")
        body = tuple(found for node in nodes if (found := self._statement(node)) is not None)
        self.depth -= 1
        return body

    def _statement(self, node: Node) -> Statement | None:
        kind = node.type
        if kind in _COMMANDS:
            return self._command(node.children)
        if kind in _CHAINS:
            return _joined(self._links(node))
        if kind == "variable_assignment" or kind in _REDIRECTS:
            return self._command([node])
        if kind in _BLOCKS or kind in _BRANCHES:
            return Group(self.block(node.children), kind in _BRANCHES, kind == "subshell")
        if kind == "test_command":
            return Test(self._words_within(node))
        return self._construct(node, kind) if node.child_count else None

    def _construct(self, node: Node, kind: str) -> Statement | None:
        children = node.children
        if kind == "if_statement":
            then = next((at for at, child in enumerate(children) if child.type == "then"), 0)
            taken = [child for child in children[then:] if child.type not in _BRANCHES]
            others = [child for child in children[then:] if child.type in _BRANCHES]
            condition = Group(self.block(children[:then]), tested=True)
            return Group((condition, Group(self.block(taken), True), *self.block(others)))
        if kind == "case_statement":
            return Group((Test(self._tokens(children[1:2])), *self.block(children[2:])))
        if kind == "for_statement" and len(children) > 1:
            values = self._tokens(node.children_by_field_name("value"))
            return Loop(self._source(children[1]), values, Group(self.block(children[-1:])))
        if kind == "function_definition" and (name := node.child_by_field_name("name")):
            return Function(self._source(name), Group(self.block(children[1:])))
        return self._salvaged(children) if kind == "ERROR" else None

    def _salvaged(self, nodes: Sequence[Node]) -> Group:
        """Whole statements among broken ones, and commands whose words lie loose."""
        body: list[Statement] = []
        words: list[Node] = []
        for node in [*nodes, None]:
            if words and node and node.type in _WORDS and not self._line_end(words[-1], node):
                words.append(node)
                continue
            if words:
                body.append(self._command(words))
            words = [node] if node and node.type == "command_name" else []
            body += self.block([node] if node else [])
        return Group(tuple(body))

    def _links(self, chain: Node) -> list[Link]:
        """Flattens a chain, since the grammar nests `&&`, `|` and redirects unlike the shell."""
        links: list[Link] = []
        pending, operator = [chain], ""
        while pending:
            node = pending.pop()
            kind = node.type
            if kind in _CHAINS:
                pending += reversed(node.children)
            elif kind in _OPERATORS:
                operator = kind
            elif kind in _REDIRECTS and links:
                before, statement, start, end = links.pop()
                links.append((before, self._redirected(statement, node), start, end))
                if kind == "heredoc_redirect":
                    pending += reversed(_after_here_document(node))
            elif (found := self._statement(node)) is not None:
                links.append(
                    (operator, found, self.base + node.start_byte, self.base + node.end_byte)
                )
        return links

    def _redirected(self, statement: Statement, node: Node) -> Statement:
        if type(statement) is not Command:
            return Group((statement,), redirects=self._redirects(node)[0])
        return self._with_redirect(statement, node)

    def _with_redirect(self, command: Command, node: Node) -> Command:
        redirects, more = self._redirects(node)
        words = command.words
        if redirects and words and words[-1][1:3] == (self.base + node.start_byte, "0"):
            # The grammar takes the descriptor in `0>&1` for an argument.
            words, redirects = words[:-1], (redirects[0]._replace(descriptor="0"),)
        end = command.end
        if node.type == "file_redirect":
            end = max(end, self.base + node.end_byte)
        return Command(
            command.start, end, words + more, command.assignments, command.redirects + redirects
        )

    def _command(self, nodes: Sequence[Node]) -> Command:
        words: list[Node] = []
        assignments: list[Assignment] = []
        redirected: list[Node] = []
        for node in nodes:
            kind = node.type
            if kind == "variable_assignment":
                assignments.append(self._assignment(node))
            elif kind in _REDIRECTS:
                redirected.append(node)
            elif kind != "comment":
                words.append(node)
        start, end = nodes[0].start_byte, nodes[-1].end_byte
        if self.text.find("\n", start, end) >= 0:
            self._note_line_ends(nodes)
        command = Command(self.base + start, self.base + end, self._tokens(words), (*assignments,))
        for node in redirected:
            command = self._with_redirect(command, node)
        return command

    def _note_line_ends(self, nodes: Sequence[Node]) -> None:
        for before, after in pairwise(nodes):
            if found := self._line_end(before, after):
                at = before.start_byte if before.type == "comment" else found.start()
                self.missed_line_ends.append(at - (before.type == "comment"))
                return

    def _line_end(self, before: Node, after: Node) -> re.Match[str] | None:
        return _LINE_END.search(self.text, before.end_byte, after.start_byte + 1)

    def _assignment(self, node: Node) -> Assignment:
        target, operator, *value = node.children
        name, _, index = self._source(target).partition("[")
        is_array = bool(value) and value[0].type == "array"
        if is_array:
            value = [item for item in value[0].named_children if item.type != "comment"]
        appends = operator.type == "+=" or bool(index)
        start, end = self.base + node.start_byte, self.base + node.end_byte
        return Assignment(start, end, name, self._tokens(value), is_array or bool(index), appends)

    def _redirects(self, node: Node) -> tuple[tuple[Redirect, ...], tuple[Token, ...]]:
        """The redirects in a node, and the command's words that the grammar put there too."""
        if node.type == "heredoc_redirect":
            inner = self._command([*filter(_is_argument, node.children)] or [node.children[0]])
            words = tuple(word for word in inner.words if not word.text.startswith("<<"))
            return (Redirect("", "<<", self._here_document(node)), *inner.redirects), words
        written = _REDIRECT.match(self.text, node.start_byte)
        targets = self._tokens(node.children_by_field_name("destination"))
        if not written or not targets:
            return (), ()
        return (Redirect(written[1], written[2], targets[0]),), targets[1:]

    def _here_document(self, node: Node) -> Token:
        children = {child.type: child for child in node.children}
        if "heredoc_body" not in children or "heredoc_start" not in children:
            return Token(self.base + node.end_byte, self.base + node.end_byte, "")
        start, end = children["heredoc_body"].byte_range
        text = self.text[start:end]
        token = Token(self.base + start, self.base + start + len(text), text)
        if shell_words.SPECIAL.search(self._source(children["heredoc_start"])):
            return token
        parts = shell_words.parts(text, lambda at: self._substitution(start, end, at), True)
        return token._replace(parts=parts)

    def _words_within(self, test: Node) -> tuple[Token, ...]:
        words, pending = [], [test]
        while pending:
            node = pending.pop()
            if node.type in _WORDS:
                words.append(node)
            else:
                pending += reversed(node.named_children)
        return self._tokens(words)

    def _tokens(self, nodes: Iterable[Node]) -> tuple[Token, ...]:
        """Nodes with nothing between them, or only a continued line, are one word."""
        ranges: list[tuple[int, int]] = []
        last = -3
        for node in nodes:
            start, end = node.byte_range
            if start == last or (start == last + 2 and self.text[last] == "\\"):
                start = ranges.pop()[0]
            if end > start:
                ranges.append((start, end))
                last = end
        return tuple([self._token(start, end) for start, end in ranges])

    def _token(self, start: int, end: int) -> Token:
        text = self.text[start:end]
        if not shell_words.SPECIAL.search(text):
            return Token(self.base + start, self.base + end, text)
        if shell_words.SUBSTITUTES.search(text):
            parts = shell_words.parts(text, lambda at: self._substitution(start, end, at))
        else:
            parts = shell_words.simple_parts(text)
        return Token(self.base + start, self.base + end, text, parts)

    def _substitution(self, word: int, word_end: int, at: int) -> Substitution | None:
        start = word + at
        node = self.root.named_descendant_for_byte_range(start, start + 1)
        if node and node.type in _SUBSTITUTIONS and node.children[0].end_byte > start:
            end, body = node.end_byte, self.block(node.children)
        elif node and node.type == "arithmetic_expansion":
            end, body = node.end_byte, ()
        elif flat := _FLAT_SUBSTITUTION.match(self.text, start, word_end):
            # The grammar overlooks some substitutions in here-documents and in `${...}`.
            inside = flat.lastindex or 0
            end, body = flat.end(), self.reparse(flat[inside], self.base + flat.start(inside))
        else:
            return None
        return Substitution(at, end - word, self.text[start:end], body)

    def _source(self, node: Node) -> str:
        return self.text[node.start_byte : node.end_byte]


def _is_argument(node: Node) -> bool:
    return node.type in _WORDS or node.type == "file_redirect"


def _after_here_document(redirect: Node) -> list[Node]:
    """The rest of the line that opens a here-document, which the grammar nests in it."""
    children = redirect.children
    for at, child in enumerate(children):
        if child.type in _OPERATORS or child.type == "pipeline":
            return [node for node in children[at:] if not node.type.startswith("heredoc")]
    return []


def _joined(links: Sequence[Link]) -> Statement:
    """Pipelines bind first. What follows `&&` or `||` is conditional."""
    pipelines: list[list[Link]] = []
    for link in links:
        if pipelines and link[0] in ("|", "|&"):
            pipelines[-1].append(link)
        else:
            pipelines.append([link])
    branches: list[list[Statement]] = []
    for stages in pipelines:
        operator, statement, start, _ = stages[0]
        if len(stages) > 1:
            statement = Pipeline(start, stages[-1][3], tuple(stage[1] for stage in stages))
        if len(branches) < 2 or operator == "||":
            branches.append([])
        branches[-1].append(statement)
    if len(branches) == 1:
        return branches[0][0]
    return Group(tuple(Group((*body,), at > 0, tested=True) for at, body in enumerate(branches)))
