"""What all agents' ways of deciding share. By itself, it lets the strictest rule win."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from yamtam.agents.policies import host_pattern, mcp_target, under
from yamtam.model import agents
from yamtam.model.agent_settings import deciding, default_rules
from yamtam.model.files import Document, kinds_of, reader_named
from yamtam.model.permissions import Capability, Decision, Permission, Policy
from yamtam.model.precedence import Rulebook, matches
from yamtam.model.questions import AgentAnswer, Ground, Question, SettingsText, Whereabouts
from yamtam.model.unread import UNSEEN
from yamtam.model.validity import is_void, why_void
from yamtam.syntax import formats
from yamtam.syntax.shell_outline import Outline, is_unfinished, outline
from yamtam.syntax.tree import ABSENT, PAST_LIMITS, Node
from yamtam.text.ignore import PathPatterns
from yamtam.text.source import Source
from yamtam.text.span import Span

NO_RULE = Ground(Decision.ASK, why="no rule allows it")


class OpenedFile:
    """One file of settings, parsed."""

    def __init__(self, given: SettingsText, document: Document, where: Whereabouts) -> None:
        self.path, self.layer, self.document = given.path, given.layer, document
        self.real = where.absolute(given.real or given.path)
        self.name = where.shown(self.real)
        self.policies: list[Policy] = []

    @cached_property
    def rules(self) -> Rulebook:
        return Rulebook(r for policy in self.policies for r in policy.permissions if r.text)

    @cached_property
    def _source(self) -> Source:
        return Source(self.document.text)

    def ground(self, decision: Decision, rule: str, span: Span, why: str = "") -> Ground:
        line = self._source.position(span.start).line + 1
        return Ground(decision, rule, self.name, line, self.layer, why)


class Decider:
    def __init__(self, agent: str, files: Sequence[SettingsText], where: Whereabouts) -> None:
        self.agent, self.where, self.facts = agent, where, deciding()[agent]
        self.title = agents.titles()[agent]
        self.files: list[OpenedFile] = []
        """Those in force, strongest first."""
        self.void_files: list[OpenedFile] = []
        self.voided: list[str] = []
        self.unread: list[str] = []
        self._ignored: list[tuple[str, list[str]]] = []
        for file in files:
            self._open(file)

    def answer(self, question: Question) -> AgentAnswer:
        parts = tuple(self.grounds(question))
        is_allowed = question[0] is Capability.SHELL and not strictest(parts).decision
        if is_allowed and is_unfinished(question[1]):
            parts = (Ground(Decision.ASK, why="the line does not parse: something is left open"),)
        return AgentAnswer(self.agent, strictest(parts), parts, (*self.voided,), (*self.unread,))

    def grounds(self, question: Question) -> Iterable[Ground]:
        capability, subject = question
        if capability is None:
            return [self.of_tool(subject)]
        if capability.takes_paths:
            return [self.of_path(capability, self.where.absolute(subject))]
        if capability is not Capability.SHELL:
            return [self.of_other(capability, subject)]
        line = outline(subject := subject.strip())
        if line.refused:
            self.unread.append(f"The command was not read, because {line.refused}.")
        return [NO_RULE] if line.refused or not line.invocations else self.of_command(subject, line)

    def of_command(self, command: str, line: Outline) -> Iterable[Ground]:
        for one in line.invocations:
            yield self.by_rules(Capability.SHELL, [" ".join(one.words)])._replace(part=one.text)

    def of_path(self, capability: Capability, path: str) -> Ground:
        return self.ignoring(path) or self.by_rules(capability, self.where.spellings(path))

    def of_other(self, capability: Capability, subject: str) -> Ground:
        is_address = capability is Capability.FETCH
        return self.by_rules(capability, [host_pattern(subject) if is_address else subject])

    def of_tool(self, name: str) -> Ground:
        if tool := mcp_tool(name):
            return self.of_other(Capability.MCP, tool)
        return NO_RULE._replace(why="its rules cannot name such a tool")

    def by_rules(self, capability: Capability, spellings: Sequence[str]) -> Ground:
        """The strictest written rule that matches, or else the agent's default."""
        return winner(self.matching(capability, spellings)) or self.default(capability, spellings)

    def matching(self, capability: Capability, spellings: Sequence[str]) -> list[Ground]:
        return [
            file.ground(rule.decision, rule.text, rule.span)
            for file in self.files
            for rule in dict.fromkeys(self.rules_for(file, capability, spellings))
        ]

    def rules_for(
        self, file: OpenedFile, capability: Capability, spellings: Sequence[str]
    ) -> Iterator[Permission]:
        for subject in spellings:
            yield from file.rules.matching(capability, subject)

    def default(self, capability: Capability, spellings: Sequence[str]) -> Ground:
        is_free = self.is_built_in("allow", capability, spellings)
        return Ground(Decision.ALLOW, why="it needs no approval") if is_free else NO_RULE

    def is_built_in(self, decision: str, capability: Capability, spellings: Sequence[str]) -> bool:
        """Whether one of the agent's `defaults` with this decision matches."""
        return any(
            matches(capability, pattern, subject)
            for row in default_rules(self.title)
            if row.capability is capability and row.decision == decision
            for pattern in row.patterns
            for subject in spellings
        )

    def rank_shift(self, file: OpenedFile) -> int | None:
        """What to add to a file's priorities to rank them among all rules. None if not loaded."""
        return 0

    def is_among(self, kind: str, text: str) -> bool:
        """Whether one of the agent's regexes of this kind matches all of a text."""
        return bool(re.fullmatch("|".join(self.facts.kinds[kind]), text, re.DOTALL))

    def settings(self, key: str) -> Iterator[tuple[OpenedFile, Node]]:
        """Each value of a dotted key, the strongest first."""
        for file in self.files:
            if file.path in self.facts.settings:
                yield from ((file, node) for node in under(file.document.root, key))

    def setting(self, key: str) -> Node:
        return next((node for _, node in self.settings(key)), ABSENT)

    def by_setting(self, key: str, decision: Decision, why: str) -> Ground:
        file, node = next(self.settings(key))
        return file.ground(decision, f"{key}: {node.text}" if node.text else key, node.span, why)

    def ignoring(self, path: str, among: Sequence[str] = ()) -> Ground | None:
        """The line of an ignore file that hides a path."""
        inside = self.where.spellings(path)[0]
        if inside.startswith(("~/", "//")):
            return None
        for name, lines in self._ignored:
            if (not among or name in among) and PathPatterns(lines).matches(inside):
                at = _last_matching(lines, inside)
                return Ground(Decision.DENY, lines[at], name, at + 1, "project", "it is ignored")
        return None

    def _open(self, given: SettingsText) -> None:
        name = self.where.shown(self.where.absolute(given.real or given.path))
        source = Source(given.text)
        if given.unread:
            self.unread.append(f"{name} was not read, because {given.unread}.")
        elif given.path in self.facts.ignore_files:
            self._ignored.append((given.path, source.text.split("\n")))
        elif kinds := [kind for kind, _ in kinds_of(given.path) if kind.agent == self.title]:
            tree = formats.parse(source.text, kinds[0].syntax)
            document = Document(
                given.path, "", source.text, tree, kinds[0], has_mark=bool(source.bom)
            )
            file = OpenedFile(given, document, self.where)
            if tree.errors and tree.errors[0].message in PAST_LIMITS:
                self.unread.append(f"{name} was not read: {tree.errors[0].message}.")
            elif is_void(document):
                self.reject(file, why_void(given.path, given.text).replace(given.path, name, 1))
            else:
                self._read(file)

    def reject(self, file: OpenedFile, sentence: str) -> None:
        self.void_files.append(file)
        self.voided.append(f"{sentence}.")

    def _read(self, file: OpenedFile) -> None:
        self.files.append(file)
        for reader, options in file.document.kind.read.items():
            if reader in self.facts.readers:
                for found in reader_named(reader)(file.document, **options or {}):
                    if isinstance(found, Policy):
                        file.policies.append(found)
                    elif getattr(found, "rule", "") in UNSEEN:
                        self.unread.append(f"Some of {file.name} was not read.")


def _last_matching(lines: Sequence[str], path: str) -> int:
    """Which line hides the path, found by halves."""
    low, high = 0, len(lines) - 1
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (
            (middle, high) if PathPatterns(lines[middle:]).matches(path) else (low, middle - 1)
        )
    return low


def strictest(grounds: Iterable[Ground]) -> Ground:
    """Among equals, the first that is written."""
    return max(grounds, key=lambda ground: (ground.decision, bool(ground.rule)))


def winner(matching: Sequence[Ground]) -> Ground | None:
    return beating(strictest(matching), matching) if matching else None


def beating(ground: Ground, matching: Iterable[Ground]) -> Ground:
    """`ground`, with the other rules that match as those that lost."""
    others = (one for one in (*ground.lost, *matching) if one.rule and one[:4] != ground[:4])
    return ground._replace(lost=tuple(dict.fromkeys(one._replace(lost=()) for one in others)))


def mcp_tool(name: str) -> str:
    """`server:tool`, for a name written so or as `mcp__server__tool`. Else it is empty."""
    if name.startswith("mcp__"):
        return mcp_target(name.removeprefix("mcp__"), "__").patterns[0]
    return name if ":" in name else ""
