"""How Claude Code takes a command line apart, and what it requires of each part."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from yamtam.agents.deciding.decider import NO_RULE, beating, strictest, winner
from yamtam.model.permissions import Capability, Decision
from yamtam.model.questions import Ground
from yamtam.syntax.shell_outline import Outline, ShellCall
from yamtam.syntax.tool_rules import command_pattern, parse_rule

if TYPE_CHECKING:
    from yamtam.agents.deciding.claude import ClaudeDecider

_MOST_WRAPPERS = 8
_ASSIGNMENTS = re.compile(r"""(?:\w+=(?:"[^"]*"|'[^']*'|\S)*\s+)*""")
_REDIRECTS = re.compile(r"(?:\s+[\d&]?(?:>>?|<+)&?\s*[^\s<>]+)+$")
_QUOTED_DOCUMENT = re.compile(r"\$\(cat <<-?'(\w+)'\n.*\n\s*\1\s*\)", re.DOTALL)
_KEYWORDS = frozenset(("for", "if", "while", "until"))


class ClaudeCommandCheck:
    def __init__(self, agent: "ClaudeDecider", command: str, line: Outline) -> None:
        self._agent, self._command, self._line = agent, command, line
        self._folders = [agent.where.root]
        """The folder in which each command runs."""
        for one in line.invocations:
            words, here = self._unwrapped(" ".join(one.words))[-1].split(" "), self._folders[-1]
            is_move = words[0] == "cd"
            self._folders.append(agent.where.absolute([*words, "~"][1], here) if is_move else here)

    def grounds(self) -> list[Ground]:
        agent = self._agent
        whole = [*agent.naming("Bash"), *self._spelling_out(self._command)]
        steps = list(zip(self._line.invocations, self._folders, strict=False))
        parts = [self._of_part(one, folder)._replace(part=one.text) for one, folder in steps]
        if "|" in self._line.joints and any(part.decision for part in parts):
            spaced = " ".join(re.sub(r"(?<!\|)\|(?!\|)", " | ", self._command).split())
            whole += (one for one in self._rules([spaced]) if one.decision and "|" in one.rule)
        best = winner(whole)
        if best and best.decision and not (best.decision is Decision.ASK and self._sandboxed):
            stricter = (part for part in parts if part.decision > best.decision)
            return [beating(best, parts), *stricter]
        if any(part.decision and part.rule for part in parts):
            return [beating(part, whole) for part in parts]
        if protected := [one for step in steps for one in self._protected_writes(*step)]:
            return [beating(protected[0], (*whole, *parts))]
        if self._sandboxed:
            return [self._sandboxed]
        if best and (
            best in agent.naming("Bash") or best.lost or not self._has_refused_path(steps)
        ):
            return [best]
        if obstacle := self._obstacle():
            return [beating(Ground(Decision.ASK, why=obstacle), parts), *parts]
        return parts

    @property
    def _sandboxed(self) -> Ground | None:
        agent, key = self._agent, "sandbox.enabled"
        is_on = agent.setting(key).value is True
        if not is_on or agent.setting("sandbox.autoAllowBashIfSandboxed").value is False:
            return None
        excluded = (n.text for _, one in agent.settings("sandbox.excludedCommands") for n in one)
        programs = {one.words[0] for one in self._line.invocations if one.words}
        if any(re.split(r"[ :*]", entry)[0] in programs for entry in excluded):
            return None
        return agent.by_setting(key, Decision.ALLOW, "it runs in the sandbox")

    def _rules(self, spellings: Sequence[str]) -> list[Ground]:
        return self._agent.matching(Capability.SHELL, spellings)

    def _spelling_out(self, command: str) -> list[Ground]:
        """The rules that are this very line. One that ends in `:*` counts, but not one in ` *`."""
        spaced = " ".join(command.split())
        return [
            one
            for one in self._rules([command, spaced])
            if (rule := parse_rule(one.rule))
            and not (rule.specifier or "").endswith(" *")
            and command_pattern(rule.specifier or "").removesuffix(" *")
            in ((command, spaced) if one.decision or "*" not in one.rule else ())
        ]

    def _obstacle(self) -> str:
        """Why no rule for its parts approves the line."""
        line = self._line
        if line.joints & {"(", "{", "&", "case"}:
            return "it cannot check a group of commands, or one in the background"
        for one in line.invocations:
            if not all(map(_QUOTED_DOCUMENT.fullmatch, one.substitutions)):
                return "it cannot check a nested command"
            if not all(self._agent.is_among("known_variables", name) for name in one.variables):
                return "it cannot check a variable"
            if re.search(r"(?<!<)<<-? *\w", self._command) and one.redirects:
                return "it cannot check a here-document whose end marker has no quotes"
        return ""

    def _of_part(self, one: ShellCall, folder: str) -> Ground:
        agent = self._agent
        bare = " ".join(one.words)
        seen_through = self._unwrapped(bare, "any_wrappers")
        program, _, rest = seen_through[-1].partition(" ")
        seen_through.append(f"{posixpath.basename(program)} {rest}".rstrip())
        as_written = self._unwrapped(" ".join(one.written), "any_wrappers")
        spellings = [one.text, *as_written, *seen_through]
        restricting = [rule for rule in self._rules(spellings) if rule.decision]
        allowing = [r for r in self._allowing(one) if not r.decision]
        uses = [(*use, True) for use in self._redirected(one, folder)]
        uses += [(*use, False) for use in self._operands(bare, folder)]
        denials = [rule for kind, path, _ in uses for rule in agent.denials(kind, path)]
        # A rule that spells the command out is tried before those with wildcards.
        exact = [rule for rule in self._spelling_out(seen_through[-1]) if rule.decision]
        if best := winner(exact) or winner([*restricting, *denials]):
            return beating(best, (*restricting, *denials, *allowing))
        if refusal := self._refused_path(one, folder):
            return beating(refusal, allowing)
        if agent.is_built_in("ask", Capability.SHELL, [self._unwrapped(bare)[-1]]):
            exact = [rule for rule in allowing if "*" not in rule.rule]
            return winner(exact) or beating(
                Ground(Decision.ASK, why="no wildcard allows it"), allowing
            )
        return winner(allowing) or self._without_rule(one)

    def _allowing(self, one: ShellCall) -> list[Ground]:
        text = _REDIRECTS.sub("", one.text)
        spellings = [one.text, text]
        if all(self._agent.is_among("harmless_variables", name) for name in one.sets):
            spellings += self._unwrapped(text[_end_of(_ASSIGNMENTS, text) :])
        last = " ".join(spellings[-1].split())
        loosely = self._rules([last])
        fed = re.sub(r"^xargs (?!-)", "", last)
        if not self._agent.is_among("editing", fed):
            loosely += (rule for rule in self._rules([fed]) if rule.rule.endswith((" *)", ":*)")))
        return [*self._rules(spellings), *(rule for rule in loosely if "*" in rule.rule)]

    def _without_rule(self, one: ShellCall) -> Ground:
        agent, command = self._agent, " ".join(one.words)
        if not one.words or (one.is_nested and one.text == "cat"):
            return Ground(Decision.ALLOW, why="it starts no program")
        if agent.accepting_edits and agent.is_among("editing", self._unwrapped(command)[-1]):
            return agent.accepting_edits
        is_simple = not (one.sets or one.variables or self._line.joints & {"\n", *_KEYWORDS})
        command = self._unwrapped(command, "reading_wrappers")[-1]
        is_reading = agent.is_among("reading", command) and not agent.is_among(
            "not_reading", command
        )
        return Ground(Decision.ALLOW, why="it only reads") if is_simple and is_reading else NO_RULE

    def _has_refused_path(self, steps: Sequence[tuple[ShellCall, str]]) -> bool:
        return any(self._refused_path(*step) for step in steps)

    def _refused_path(self, one: ShellCall, folder: str) -> Ground | None:
        """No rule for a command approves what it does to files."""
        agent, command = self._agent, self._unwrapped(" ".join(one.words))[-1]
        operands = list(self._operands(command, folder))
        redirected = list(self._redirected(one, folder))
        if folder != agent.where.root:
            if command.startswith("git "):
                return Ground(Decision.ASK, why="it runs git after changing folder")
            if any(kind is Capability.WRITE for kind, _ in (*operands, *redirected)):
                return Ground(Decision.ASK, why="it writes after changing folder")
        outside = [use for use in operands if not agent.working_folder(use[1])]
        grounds = [agent.of_file(*use) for use in (*redirected, *outside)]
        if not grounds or not (worst := strictest(grounds)).decision:
            return None
        return (
            worst._replace(why="no rule allows it to write the file") if worst == NO_RULE else worst
        )

    def _protected_writes(self, one: ShellCall, folder: str) -> Iterator[Ground]:
        for use in (*self._redirected(one, folder), *self._operands(" ".join(one.words), folder)):
            if self._agent.is_protected(*use):
                yield Ground(Decision.ASK, why="the path is protected", part=one.text)

    def _redirected(self, one: ShellCall, folder: str) -> Iterator[tuple[Capability, str]]:
        for operator, target in one.redirects:
            is_descriptor = operator.endswith("&") and (target.isdigit() or target == "-")
            if not (is_descriptor or target == "/dev/null" or operator.startswith("<<")):
                kind = Capability.WRITE if ">" in operator else Capability.READ
                yield kind, self._agent.where.absolute(target, folder)

    def _operands(self, command: str, folder: str) -> Iterator[tuple[Capability, str]]:
        """The files that a well-known command names."""
        agent, command = self._agent, self._unwrapped(command)[-1]
        program, *words = command.split(" ")
        is_write = agent.is_among("editing", command) and not agent.is_among("reading", command)
        if not (is_write or agent.is_among("taking_paths", program)):
            return
        if program == "find":
            words = re.split(r"(?:^| )[-(!]", " ".join(words))[0].split()
        paths = [word for word in words if not word.startswith("-")]
        paths = paths[1:] if agent.is_among("taking_a_script", program) else paths
        for path in paths or {"cd": ["~"], "ls": ["."], "find": ["."]}.get(program, []):
            yield (
                Capability.WRITE if is_write else Capability.READ,
                agent.where.absolute(path, folder),
            )

    def _unwrapped(self, command: str, kind: str = "wrappers") -> list[str]:
        """The command, and what is left of it after each wrapper such as `timeout 5`."""
        wrapper = re.compile(f"(?:{'|'.join(self._agent.facts.kinds[kind])}) +(?=[^-])")
        found = [command]
        while len(found) <= _MOST_WRAPPERS and (end := _end_of(wrapper, found[-1])):
            found.append(found[-1][end:])
        return found


def _end_of(pattern: re.Pattern[str], text: str) -> int:
    return found.end() if (found := pattern.match(text)) else 0
