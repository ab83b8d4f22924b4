"""Shortens an allow list. Ask and deny rules are never touched."""

import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from yamtam.agents.deciding import decider
from yamtam.analysis.safekeeping import Safekeeper
from yamtam.checks.permissions.powers import assess
from yamtam.knowledge import record
from yamtam.model.files import resolve, syntax_of
from yamtam.model.finding import Fix
from yamtam.model.permissions import Capability, Decision, Permission, Target
from yamtam.model.precedence import Rulebook, restrictions, specimens
from yamtam.model.questions import Question, SettingsText
from yamtam.setup.files import changed, parsed
from yamtam.setup.permissions.commands import (
    is_fragment,
    is_inline_script,
    is_plain,
    known,
    spellings,
    stem,
)
from yamtam.setup.permissions.danger import danger
from yamtam.setup.permissions.lists import SPELLERS
from yamtam.setup.permissions.reading import RuleFile, require_project, rule_file
from yamtam.setup.toolchain import Toolchain
from yamtam.syntax.changes import Append, Remove
from yamtam.syntax.tool_rules import parse_rule
from yamtam.syntax.tree import Node
from yamtam.text.source import Source
from yamtam.text.span import Span
from yamtam.workspace.workspace import Workspace

_NEW = Span(0, 0)
"""The place of a rule that is not in the file yet."""
_PROGRAM_PATH = re.compile(r"\.?/[\w./@+-]+(?= |$)")


class AllowList(NamedTuple):
    """A row of `lists` in rules/setup/permissions.yml."""

    file: str
    keys: Sequence[str]
    grammar: str = ""
    personal: bool = False


class Consequence(StrEnum):
    """What a step means for the person at the prompt, in the order of showing."""

    PROMPTS = "newly_prompts"
    PASSES = "newly_passes"
    STAYS_APPROVED = "added"
    NONE = "dropped"
    KEPT = "kept"


class TidyStep(NamedTuple):
    consequence: Consequence
    entry: str
    """Fit to print."""
    reason: str
    example: str = ""
    """A command that a dropped entry matches. It is not for printing."""


class Tidied(NamedTuple):
    path: str
    before: Source
    after: Source
    entries_before: int
    entries_after: int
    steps: list[TidyStep]

    def having(self, consequence: Consequence) -> list[TidyStep]:
        return [step for step in self.steps if step.consequence is consequence]


def allow_lists(path: str) -> list[AllowList]:
    """The lists that a file at this path may hold."""
    rows = (row for row in known()["lists"] if f"/{path}".endswith(f"/{row['file']}"))
    return [record(AllowList, row) for row in rows]


def tidy(workspace: Workspace, path: str, source: Source) -> Tidied:
    """Writes nothing. Raises WorkspaceError for a file that cannot be tidied."""
    require_project(workspace.root)
    file, syntax = rule_file(path, source), syntax_of(path, source.text)
    root = parsed(path, source, syntax).root
    after, count, change = source, 0, 0
    steps: list[TidyStep] = []
    for row in allow_lists(path):
        entries = list(root.at(*row.keys).children)
        plan = _Tidier(workspace, file, row, entries)
        plan.make()
        gone = [index for index, entry in enumerate(entries) if entry.span in plan.dropped]
        added = tuple(rule.text for rule in plan.rules if rule.span == _NEW)
        after = _rewritten(path, after, tuple(row.keys), gone, added)
        steps += _confirmed(plan.steps, row, source, after) if row.grammar else plan.steps
        count, change = count + len(entries), change + len(added) - len(gone)
    mask = workspace.audit.secrets.mask
    steps = [s._replace(entry=mask.text(s.entry), reason=mask.text(s.reason)) for s in steps]
    return Tidied(path, source, after, count, count + change, steps)


def _confirmed(
    steps: list[TidyStep], row: AllowList, before: Source, after: Source
) -> Iterator[TidyStep]:
    """Asks the agent's own way of deciding whether "no effect" is true."""
    old, new = (decider(row.grammar, [SettingsText(row.file, one.text)]) for one in (before, after))
    for step in steps:
        question = Question(Capability.SHELL, step.example)
        if step.example and new.answer(question).decision > old.answer(question).decision:
            yield step._replace(consequence=Consequence.PROMPTS, reason="no wildcard approves it")
        else:
            yield step


def _rewritten(
    path: str, source: Source, keys: tuple[str, ...], gone: list[int], added: tuple[str, ...]
) -> Source:
    syntax = syntax_of(path, source.text)
    if added:
        source = changed(path, source, syntax, Append(None, keys, added))
    # The last entry takes its neighbour's comma along, and so goes in a pass of its own.
    for indexes in filter(None, (gone[:-1], [index - len(gone) + 1 for index in gone[-1:]])):
        entries = parsed(path, source, syntax).root.at(*keys).children
        source = changed(path, source, syntax, *(Remove(entries[at].span) for at in indexes))
    return source


class _Tidier:
    """Plans the changes to one list."""

    def __init__(
        self, workspace: Workspace, file: RuleFile, row: AllowList, entries: list[Node]
    ) -> None:
        self._workspace, self._file, self._row, self._entries = workspace, file, row, entries
        self._folder = file.path.removesuffix(row.file).rstrip("/")
        audit, spans = workspace.audit, {entry.span for entry in entries}
        self._keeper = Safekeeper(audit.secrets, audit.listing, audit.results)
        self._accepted = {f.span for f, _ in audit.suppressed() if f.file == file.path}
        self._stricter = restrictions(file.permissions)
        self._written_stricter = restrictions(rule for rule in file.permissions if rule.text)
        self.rules = [rule for rule in file.permissions if rule.text and rule.span in spans]
        """The list as it will be."""
        self._originals = Rulebook(self.rules)
        self._held: set[Span] = set()
        self.dropped: set[Span] = set()
        self.steps: list[TidyStep] = []

    def make(self) -> None:
        self._drop_dead()
        withdrawn = self._drop_dangerous()
        if self._row.grammar:
            self._add_real_commands(withdrawn)
            self._merge()
        self._drop_covered()
        for rule in self.rules:
            if rule.span == _NEW and _covering(self._originals, rule):
                reason = "narrower than the wildcard that approved it"
                self.steps.append(TidyStep(Consequence.STAYS_APPROVED, rule.text, reason))
            elif rule.span == _NEW:
                reason = "with any arguments, in place of one-offs"
                self.steps.append(TidyStep(Consequence.PASSES, rule.text, reason))

    def _drop(
        self, text: str, span: Span, consequence: Consequence, reason: str, example: str = ""
    ) -> None:
        if span in self.dropped or span in self._held:
            return
        if self._file.holds_secret(span):
            reason = "it is not needed" if consequence is Consequence.NONE else reason
        if self._keeper.may_be_made(Fix("", (Remove(span),)), self._file.path):
            self.dropped.add(span)
        else:
            self._held.add(span)
            consequence, example = Consequence.KEPT, ""
            reason = "it holds the only copy of a secret; move that, then tidy again"
        self.steps.append(TidyStep(consequence, self._file.shown(text, span), reason, example))

    def _forget_dropped(self) -> None:
        self.rules = [rule for rule in self.rules if rule.span not in self.dropped]

    def _drop_dead(self) -> None:
        working = {rule.span for rule in self.rules}
        for dead in self._file.dead:
            if dead.certain and dead.decision is Decision.ALLOW:
                # One that is also read as a rule may still match something, or in an old release.
                effect = Consequence.PROMPTS if dead.span in working else Consequence.NONE
                reason = "it does not work" if self._file.holds_secret(dead.span) else dead.reason
                self._drop(dead.text, dead.span, effect, f"it {reason.removeprefix('it ')}")
        seen = set()
        for entry in self._entries:
            if entry.text and entry.text in seen:
                self._drop(entry.text, entry.span, Consequence.NONE, "it is a duplicate")
            seen.add(entry.text)
        for rule in self.rules:
            command = _command(rule)
            if winner := self._written_stricter.shadowing(rule):
                reason = f"{self._file.shown(winner.text, winner.span)} overrides it"
                self._drop(rule.text, rule.span, Consequence.NONE, reason)
            elif is_fragment(command):
                reason = "it is a fragment of a compound command"
                self._drop(rule.text, rule.span, Consequence.NONE, reason)
            elif is_inline_script(command):
                reason = "it approves one script, letter for letter"
                self._drop(rule.text, rule.span, Consequence.PROMPTS, reason)
            elif self._lacks_its_program(command):
                self._drop(rule.text, rule.span, Consequence.PROMPTS, "its program is not there")
        self._forget_dropped()

    def _lacks_its_program(self, command: str) -> bool:
        listing = self._workspace.audit.listing
        # A shared file may name a teammate's program, or one of another system.
        is_personal = self._row.personal and not listing.is_tracked(self._file.path)
        if not is_personal or not (program := _PROGRAM_PATH.match(command)):
            return False
        if command.startswith("/"):
            return not os.path.lexists(program[0])
        path = resolve(self._folder, program[0])
        if not path:
            return False
        # An ignored one may be built later, and the agent may run one from its own folder.
        return not (
            listing.exists(path)
            or listing.is_ignored(path)
            or posixpath.basename(program[0]) in self._file_names
        )

    @cached_property
    def _file_names(self) -> set[str]:
        folders = self._workspace.folders.values()
        return {posixpath.basename(path) for folder in folders for path in folder.files}

    def _drop_dangerous(self) -> Rulebook:
        withdrawn = []
        for rule in self.rules:
            if rule.span in self._held or not (deed := self._danger(rule.target)):
                continue
            if rule.span in self._accepted:
                self._held.add(rule.span)
                shown = self._file.shown(rule.text, rule.span)
                self.steps.append(TidyStep(Consequence.KEPT, shown, "its finding is suppressed"))
            else:
                self._drop(rule.text, rule.span, Consequence.PROMPTS, f"the agent can {deed}")
                withdrawn.append(rule)
        self._forget_dropped()
        return Rulebook(rule for rule in withdrawn if rule.span in self.dropped)

    def _danger(self, target: Target) -> str:
        return danger(target, self._workspace.audit.project, self._folder, self._stricter)

    def _add_real_commands(self, withdrawn: Rulebook) -> None:
        for command in self._real_commands() if self.dropped else ():
            for pattern in (f"{command} *", command)[stem(command) != command :]:
                rules = self._harmless(pattern)
                if rules and _covering(withdrawn, rules[0]):
                    self.rules += rules
                    break

    def _real_commands(self) -> Iterator[str]:
        yield from known()["everyday"]
        # The toolchain is that of the workspace's root.
        for found in () if self._folder else Toolchain(self._workspace).commands():
            yield from spellings(found.command)

    def _merge(self) -> None:
        kinds: dict[str, set[str]] = defaultdict(set)
        for rule in self.rules:
            if start := stem(_command(rule)):
                kinds[f"{start} *"].add(_command(rule))
        for pattern, members in kinds.items():
            if len(members) > 1 and pattern not in members:
                powers, _ = assess(Target(Capability.SHELL, (pattern,)))
                # What newly passes must be free even of what the audit only mentions.
                self.rules += [] if any(p.severity for p in powers) else self._harmless(pattern)

    def _harmless(self, pattern: str) -> list[Permission]:
        """The entries that approve a pattern, unless it is dangerous or would have no effect."""
        target = Target(Capability.SHELL, (pattern,))
        rule = Permission(Decision.ALLOW, target, "", _NEW, Decision.ALLOW)
        if (
            danger(target, self._workspace.audit.project, self._folder)
            or self._stricter.shadowing(rule)
            or self._lacks_its_program(pattern)
        ):
            return []
        texts = SPELLERS[self._row.grammar](Decision.ALLOW, Capability.SHELL, pattern)
        return [rule._replace(text=texts[-1])] if texts else []

    def _drop_covered(self) -> None:
        """Of two entries that mean the same, the earlier stays."""
        standing = Rulebook(rule for rule in self.rules if rule.span not in self._held)
        gone: set[Permission] = set()
        for rule in reversed(self.rules):
            # An exact rule may approve what the agent lets no wildcard approve.
            is_special = self._stricter.shadowing(rule) is not None
            if not is_special and (wider := _covering(standing, rule, {rule}, gone)):
                gone.add(rule)
                if rule.span != _NEW:
                    reason = f"{self._file.shown(wider.text, wider.span)} covers it"
                    example = _command(rule).removesuffix(" *").replace("*", "x")
                    self._drop(rule.text, rule.span, Consequence.NONE, reason, example)
        self.rules = [r for r in dict.fromkeys(self.rules) if r not in gone or r.span in self._held]


def _command(rule: Permission) -> str:
    """The pattern of a rule for a POSIX shell. Empty for any other rule."""
    is_shell = rule.target.capability is Capability.SHELL and _tool(rule) != "PowerShell"
    return rule.target.patterns[0] if is_shell else ""


def _tool(rule: Permission) -> str:
    """Tools of one capability do not share their rules."""
    written = parse_rule(rule.text)
    is_named = written and (written.specifier or rule.target.bare)
    return written.tool if written and is_named else ""


def _covering(book: Rulebook, rule: Permission, *apart: set[Permission]) -> Permission | None:
    """A rule that approves all that `rule` does, and is in none of `apart`."""
    capability, (pattern, *_), bare = rule.target
    subject = specimens(rule.target)[0]
    without_arguments = set(book.matching(capability, subject.removesuffix(" *")))
    for other in book.matching(capability, subject):
        if any(other in rules for rules in apart) or _tool(other) != _tool(rule):
            continue
        if capability.takes_paths and other.target.bare:
            continue  # It names one file tool, while a rule for paths serves them all.
        is_wider = other in without_arguments and is_plain(pattern) and not bare
        if other.target == rule.target or (is_wider and "*" in other.target.patterns[0]):
            return other
    return None
