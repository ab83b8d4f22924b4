"""How Codex decides: the strictest prefix rule, and without one its sandbox."""

import posixpath
import re
from collections.abc import Iterable, Sequence

from yamtam.agents.codex import as_command, rule_faults
from yamtam.agents.deciding.decider import Decider, beating, mcp_tool, winner
from yamtam.model.permissions import Capability, Decision
from yamtam.model.questions import Ground, Question, SettingsText, Whereabouts, below
from yamtam.syntax.shell_outline import Outline, ShellCall, outline

_POLICY, _SANDBOX, _PROFILE = "approval_policy", "sandbox_mode", "default_permissions"
_MOST_SHELLS = 8
_OUTSIDE = "it runs outside the sandbox"


class CodexDecider(Decider):
    def __init__(self, agent: str, files: Sequence[SettingsText], where: Whereabouts) -> None:
        super().__init__(agent, files, where)
        for file in self.files:
            if file.path.endswith(".rules"):
                for span, complaint, is_fatal in rule_faults(file.document.text):
                    place = f"{file.name} (line {file.ground(Decision.DENY, '', span).line})"
                    if is_fatal:
                        self.voided.append(f"Codex drops all rules, as in {place} {complaint}.")
                    else:
                        self.unread.append(f"A rule in {place} was not read, as {complaint}.")
        if any(sentence.startswith("Codex drops") for sentence in self.voided):
            self.files = [file for file in self.files if not file.path.endswith(".rules")]
        self.unread += (
            f"{where.shown(file.real)} was not read, and may forbid more."
            for file in files
            if file.path.endswith("requirements.toml")
        )

    def grounds(self, question: Question) -> Iterable[Ground]:
        for file in self.void_files:
            if file.path in self.facts.settings:
                return [Ground(Decision.DENY, "", file.name, 0, file.layer, "it does not start")]
        return map(self._unattended, super().grounds(question))

    def _unattended(self, ground: Ground) -> Ground:
        policy = self.setting(_POLICY)
        switch = policy["granular"]["rules" if ground.rule else "sandbox_approval"]
        if ground.decision is not Decision.ASK or not (
            policy.text == "never" or switch.value is False
        ):
            return ground
        refusal = self.by_setting(_POLICY, Decision.DENY, "it denies instead of asking")
        return beating(refusal._replace(part=ground.part), (ground, *ground.lost))

    def of_command(self, command: str, line: Outline) -> Iterable[Ground]:
        if line.is_plain and all(map(_is_literal, line.invocations)):
            return [self._of_words(one.words)._replace(part=one.text) for one in line.invocations]
        whole = self._of_words(("/bin/bash", "-c", command))
        unmatched = (self._rules(one.words) for one in line.invocations if one.words)
        if lost := [rule for rules in unmatched for rule in rules]:
            why = "rules do not see into a line with variables, redirections or keywords"
            whole = beating(whole._replace(why="; ".join(filter(None, (whole.why, why)))), lost)
        return [whole]

    def _rules(self, words: Sequence[str]) -> list[Ground]:
        named = as_command((posixpath.basename(words[0]), *words[1:]))
        by_path = self.matching(Capability.SHELL, [as_command(words)])
        return by_path or self.matching(Capability.SHELL, [named])

    def _of_words(self, words: Sequence[str]) -> Ground:
        if best := winner(self._rules(words)):
            return best if best.decision else best._replace(why=_OUTSIDE)
        if self._is_dangerous(words, _MOST_SHELLS):
            return Ground(Decision.ASK, why="it deletes by force")
        return self._unconfined or Ground(Decision.ALLOW, why="it runs in the sandbox")

    def _is_dangerous(self, words: Sequence[str], depth: int) -> bool:
        command = " ".join((posixpath.basename(words[0]), *words[1:])) if words else ""
        if depth and len(words) > 2 and self.is_among("shells", " ".join(command.split(" ")[:2])):
            return any(
                self._is_dangerous(c.words, depth - 1) for c in outline(words[2]).invocations
            )
        return self.is_among("dangerous", command)

    @property
    def _sandbox(self) -> tuple[str, str]:
        """The key that chooses it, and the choice."""
        key = _PROFILE if self.setting(_PROFILE) else _SANDBOX
        return key, self.setting(key).text.removeprefix(":")

    @property
    def _unconfined(self) -> Ground | None:
        key, choice = self._sandbox
        is_off = choice == "danger-full-access"
        return self.by_setting(key, Decision.ALLOW, "there is no sandbox") if is_off else None

    def of_path(self, capability: Capability, path: str) -> Ground:
        key, choice = self._sandbox
        if choice not in ("", "read-only", "workspace", "workspace-write", "danger-full-access"):
            self.unread.append(f"The permission profile `{choice}` was not read.")
        if capability is Capability.READ:
            return self.default(capability, self.where.spellings(path))
        if self._unconfined:
            return self._unconfined
        if choice == "read-only":
            return self.by_setting(key, Decision.ASK, "the sandbox lets it write nothing")
        extra = (node.text for node in self.setting("sandbox_workspace_write.writable_roots"))
        for root in (self.where.root, *map(self.where.absolute, extra), "/tmp"):
            if (rest := below(root, path)) is not None:
                if self.is_among("protected", rest):
                    return Ground(Decision.ASK, why="the path is protected")
                return Ground(Decision.ALLOW, why="the sandbox lets it write there")
        return Ground(Decision.ASK, why="the path is outside the sandbox")

    def of_other(self, capability: Capability, subject: str) -> Ground:
        """It has no tool that fetches, so the question is whether a command may."""
        if self.setting(key := "sandbox_workspace_write.network_access").value is True:
            return self.by_setting(key, Decision.ALLOW, "commands can reach the network")
        return self._unconfined or Ground(Decision.ASK, why="the sandbox has no network")

    def of_tool(self, name: str) -> Ground:
        server, _, tool = mcp_tool(name).partition(":")
        if not server:
            return Ground(Decision.ALLOW, why="it asks about commands and edits, not about tools")
        entry = f"mcp_servers.{server}"
        only, without = (self.setting(f"{entry}.{key}_tools") for key in ("enabled", "disabled"))
        for key, is_off in (
            ("enabled", self.setting(f"{entry}.enabled").value is False),
            ("disabled_tools", any(node.text == tool for node in without)),
            ("enabled_tools", only and all(node.text != tool for node in only)),
        ):
            if is_off:
                return self.by_setting(f"{entry}.{key}", Decision.DENY, "the tool is off")
        for key in (f"{entry}.tools.{tool}.approval_mode", f"{entry}.default_tools_approval_mode"):
            if mode := self.setting(key).text:
                return self.by_setting(
                    key, Decision.ALLOW if mode == "approve" else Decision.ASK, ""
                )
        return Ground(Decision.ASK, why="unless the server calls the tool harmless")


def _is_literal(one: ShellCall) -> bool:
    unquoted = re.sub(r"""'[^']*'|"[^"]*\"""", "", " ".join(one.written))
    has_more = one.sets or one.redirects or one.variables or one.substitutions
    return bool(one.words) and not has_more and not re.search(r"[*?\[\]{}~\\]", unquoted)
