import json
import os
import random
import re
import subprocess

import pytest

from support import real_agents
from support.commands import data, output, refusal
from support.disk import SETTINGS, audit, reported, write
from support.real_agents import PROGRAMS, needs
from support.rule_lists import PACKAGE, grounds, random_permissions, settings
from yamtam.cli.main import main
from yamtam.model.permissions import Capability, Decision
from yamtam.model.questions import Question
from yamtam.workspace.asking import decider_in

CODEX, CURSOR = ".codex/rules/synced.rules", ".cursor/cli.json"
GEMINI, GEMINI_POLICY = ".gemini/settings.json", ".gemini/policies/synced.toml"
USUAL = settings(
    allow=["Bash(git commit:*)", "Bash(make test)", "Bash(python3:*)"],
    ask=["Bash(git commit --amend:*)"],
    deny=["Bash(git push --force*)", "Read(*.pem)", "Agent"],
)


def synced(root, *flags, source="claude"):
    result = data("policy", "sync", root, "--from", source, "--yes", *flags)
    return {agent["agent"]: agent for agent in result["agents"]}


def entries(agent, kind):
    return {remark["entry"] for remark in agent[kind]}


def contents(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


def test_what_a_grammar_lacks_becomes_stricter_and_is_listed(root):
    write(root, {SETTINGS: USUAL})
    agents = synced(root)
    assert (root / CODEX).read_text().split("\n\n")[1:] == [
        'prefix_rule(pattern = ["git", "commit"], decision = "allow")',
        'prefix_rule(pattern = ["git", "commit", "--amend"], decision = "prompt")',
        'prefix_rule(pattern = ["git", "push"], decision = "forbidden")\n',
    ]
    stricter = {"Bash(git push --force*)", "Bash(make test)", "Bash(python3:*)"}
    assert entries(agents["codex"], "stricter") == stricter
    assert entries(agents["codex"], "not_enforced") == {"Read(*.pem)", "Agent"}
    assert json.loads((root / CURSOR).read_text())["permissions"] == {
        "allow": ["Shell(make:test)"],
        "deny": [
            *("Shell(git:push --force*)", "Read(**/*.pem)", "Read(**/*.pem/**)"),
            *("Write(**/*.pem)", "Write(**/*.pem/**)"),
        ],
    }
    assert "Bash(git commit:*)" in entries(agents["cursor"], "stricter")
    assert not any(agent["already_allowed"] for agent in synced(root).values())
    assert {finding.split()[1] for finding in reported(audit(root))} == {SETTINGS}


def ground(root, agent, subject, capability=Capability.SHELL):
    return (
        decider_in(str(root), agent, project_only=True).answer(Question(capability, subject)).ground
    )


@pytest.mark.parametrize("reader", ["cat:*", "cat .env", "/bin/head:*", "timeout 5 grep:*"])
def test_a_denial_to_read_also_binds_writes_and_commands(root, reader):
    allow = [f"Bash({reader})", "Edit(config/**)", "Bash(git status:*)"]
    write(root, {SETTINGS: settings(allow=allow, deny=["Read(.env)", "Read(config/prod.yml)"])})
    for name, agent in synced(root).items():
        assert f"Bash({reader})" in entries(agent, "stricter")
        found = ground(root, name, reader.replace(":*", " .env"))
        assert found.decision or not found.rule
        assert bool(ground(root, name, "git status").rule) is (name != "cursor")
    assert ground(root, "cursor", "git status > config/prod.yml").decision
    for name in ("cursor", "gemini"):
        assert ground(root, name, "config/prod.yml", Capability.WRITE).decision is Decision.DENY


@pytest.mark.parametrize("word", ["wipe", "a b"])
def test_a_grant_is_not_copied_if_quoting_would_beat_a_denial(root, word):
    rules = f'prefix_rule(["mytool"])\nprefix_rule(["mytool", "{word}"], "forbidden")\n'
    write(root, {".codex/rules/a.rules": rules + 'prefix_rule(["other"])\n'})
    for name, agent in synced(root, source="codex").items():
        assert '["mytool"]' in entries(agent, "stricter")
        assert ground(root, name, f'mytool "{word}"').decision
        assert ground(root, name, "other a").decision is Decision.ALLOW


def test_a_personal_files_rules_stay_out_of_shared_files(root):
    local = ".claude/settings.local.json"
    own = settings(allow=["Bash(login private:*)"], deny=["Bash(mytool private:*)", "Bash(dd:*)"])
    shared = settings(allow=["Bash(mytool:*)", "Bash(other:*)"], deny=["Bash(dd:*)"])
    write(root, {local: own, SETTINGS: shared})
    for agent in synced(root).values():
        assert entries(agent, "not_enforced") == {"Bash(mytool private:*)"}
        assert entries(agent, "stricter") == {"Bash(mytool:*)", f"(the grants in {local})"}
    assert [path for path, text in contents(root).items() if b"private" in text] == [root / local]


def test_an_ignored_files_rules_are_not_copied(root):
    rules = {f".codex/rules/{name}.rules": f'prefix_rule(["{name}"])' for name in ("mine", "ours")}
    write(root, {".gitignore": "mine.rules\n", **rules})
    assert synced(root, source="codex")["claude"]["rules"]["allow"] == ["Bash(ours:*)"]


def test_a_conditional_denial_is_copied_and_a_conditional_grant_is_not(root):
    rule = (
        '[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = "{0}"\n'
        'decision = "{0}"\npriority = 5\nsubagent = "a"\n'
    )
    policy = rule.format("allow") + rule.format("deny")
    write(root, {GEMINI: '{"policyPaths": ["team"]}', "team/a.toml": policy})
    rules = synced(root, source="gemini")["claude"]["rules"]
    assert (rules["allow"], rules["deny"]) == ([], ["Bash(deny:*)"])


def test_the_audit_takes_an_exact_grant_for_what_it_is(root):
    write(root, {SETTINGS: settings(allow=['Bash(bash -c "dart --version")'])})
    assert synced(root)["gemini"]["rules"]["allow"]
    assert reported(audit(root)) == []


def test_a_dry_run_says_what_is_not_enforced_and_writes_nothing(root):
    write(root, {SETTINGS: USUAL})
    before = contents(root)
    shown = output("policy", "sync", root, "--from", "claude", "--agent", "codex", "--dry-run")
    assert "NOT ENFORCED" in shown
    assert "outside Codex's sandbox" in shown
    assert "Cursor" not in shown
    assert contents(root) == before


def test_a_sandboxed_grant_does_not_leave_codexs_sandbox(root):
    text = {"sandbox": {"enabled": True}, "permissions": {"allow": ["Bash(cargo test:*)"]}}
    write(root, {SETTINGS: json.dumps(text)})
    assert entries(synced(root)["codex"], "stricter") == {"Bash(cargo test:*)"}
    assert not (root / CODEX).exists()


def test_the_targets_keep_all_that_they_hold(root):
    own = '# Ours\r\nprefix_rule(pattern = ["make"])'
    gemini = '{\n  // Ours\n  "policyPaths": ["team"]\n}\n'
    write(
        root, {SETTINGS: USUAL, CODEX: own, GEMINI: gemini, CURSOR: settings(allow=["Shell(ls)"])}
    )
    agents = synced(root)
    assert (root / CODEX).read_bytes().startswith(f"{own}\r\n\r\nprefix_rule(".encode())
    assert (root / GEMINI).read_text() == gemini.replace('"team"', f'"team", "{GEMINI_POLICY}"')
    assert json.loads((root / CURSOR).read_text())["permissions"]["allow"][0] == "Shell(ls)"
    assert entries(agents["cursor"], "already_allowed") == {"Shell(ls)"}


@pytest.mark.parametrize(
    ("source", "files", "expected"),
    [
        (
            "codex",
            {
                ".codex/rules/a.rules": 'prefix_rule(["cargo", ["test", "doc"]])\n'
                'prefix_rule(["ls", "*"])\nprefix_rule(["rm"], "prompt")\n'
            },
            {
                "allow": ["Bash(cargo test:*)", "Bash(cargo doc:*)"],
                "deny": [],
                "ask": ["Bash(rm:*)"],
            },
        ),
        (
            "cursor",
            {CURSOR: settings(allow=["Shell(ls)", "Write(a.md)"], deny=["Mcp(notes:erase)"])},
            {"allow": ["Bash(ls:*)", "Edit(/a.md)"], "deny": ["mcp__notes__erase"]},
        ),
        (
            "gemini",
            {
                GEMINI: '{"policyPaths": ["team"], '
                '"tools": {"allowed": ["run_shell_command(ls)"]}}',
                "team/a.toml": '[[rule]]\ntoolName = "run_shell_command"\n'
                'commandPrefix = "rm"\ndecision = "deny"\npriority = 5\n',
            },
            {"allow": ["Bash(ls:*)"], "deny": ["Bash(rm:*)"]},
        ),
    ],
)
def test_any_agent_can_be_the_source(root, source, files, expected):
    write(root, files)
    synced(root, "--agent", "claude", source=source)
    assert json.loads((root / SETTINGS).read_text())["permissions"] == expected


def test_a_secret_is_neither_copied_nor_shown(root):
    entry = "Bash(mytool --token <<secret:github>>:*)"
    write(root, {SETTINGS: settings(allow=[entry, "Bash(git log:*)"], deny=[entry])})
    shown = str(synced(root))
    assert "ghp_" not in shown
    assert [path for path, text in contents(root).items() if b"ghp_" in text] == [root / SETTINGS]


@pytest.mark.parametrize(
    "files",
    [
        {},
        {SETTINGS: USUAL[:-3]},
        {SETTINGS: USUAL, CURSOR: "{"},
        {SETTINGS: USUAL, GEMINI_POLICY: "[[rule"},
        {SETTINGS: USUAL, ".codex/rules/a.rules": 'prefix_rule(["a"], "never")'},
    ],
)
def test_nothing_is_written_unless_every_file_is_in_force(root, files):
    write(root, files)
    before = contents(root)
    refusal("policy", "sync", root, "--from", "claude", "--yes")
    assert contents(root) == before


@pytest.mark.parametrize("seed", range(40))
def test_the_target_is_never_looser_than_the_source(root, seed, capsys):
    permissions = random_permissions(random.Random(seed))
    write(root, {SETTINGS: settings(**permissions), "package.json": PACKAGE})
    command = ["policy", "sync", str(root), "--from", "claude", "--yes", "--json", "--no-cache"]
    assert main(command) == 0
    source = grounds(root, "claude")
    for agent in json.loads(capsys.readouterr().out)["agents"]:
        for question, ground in grounds(root, agent["agent"]).items():
            meant = source[question]
            # As sync's notes say: Codex runs an unmatched part in its sandbox and does not see
            # into a line with `~`, and no copied rule sees past a wrapper.
            is_codex = agent["agent"] == "codex"
            if ground.rule and not ground.decision and not (is_codex and "&&" in question.subject):
                assert meant.decision is Decision.ALLOW, (agent["agent"], question)
            is_unseen = re.search("~|sudo" if is_codex else "sudo", question.subject)
            if meant.rule and meant.rule not in entries(agent, "not_enforced") and not is_unseen:
                assert ground.decision >= meant.decision, (agent["agent"], question)
    before = contents(root)
    assert main(command) == 0
    assert contents(root) == before


@needs("codex")
def test_codex_reads_the_rules(root, home):
    write(root, {SETTINGS: USUAL})
    synced(root)
    expected = {
        "git commit -m x": "allow",
        "git commit --amend": "prompt",
        "git push --force": "forbidden",
        "make test": None,
    }
    for command, decision in expected.items():
        check = [
            PROGRAMS["codex"],
            "execpolicy",
            "check",
            "-r",
            root / CODEX,
            "--",
            *command.split(),
        ]
        variables = {"HOME": str(home), "PATH": os.environ["PATH"]}
        answer = subprocess.run(check, env=variables, capture_output=True, check=True, timeout=60)
        assert json.loads(answer.stdout).get("decision") == decision


@needs("gemini")
def test_gemini_obeys_the_rules_and_still_the_users_own(root, home):
    allow = ["Bash(install -d made:*)", "Bash(install -d 'a (b).c')", "Bash(install -d users:*)"]
    rules = settings(
        allow=allow,
        ask=["Bash(install -dv asked:*)"],
        deny=["Bash(install -dv * denied *)", "Read(*.pem)"],
    )
    write(root, {SETTINGS: rules, "keys/a.pem": "hidden-words", "a.txt": "open-words"})
    own = (
        '[[rule]]\ntoolName = "run_shell_command"\n'
        'commandPrefix = "install -d users"\ndecision = "deny"\npriority = 1\n'
        '[[rule]]\ntoolName = "run_shell_command"\n'
        'commandPrefix = "install -dv"\ndecision = "allow"\npriority = 0\n'
    )
    trusted = json.dumps({str(root): "TRUST_FOLDER"})
    write(
        home,
        {
            GEMINI: json.dumps(real_agents.QUIET_GEMINI),
            ".gemini/policies/own.toml": own,
            ".gemini/trustedFolders.json": trusted,
        },
    )
    synced(root, "--agent", "gemini")
    names = ["made", "'a (b).c'", "'a (b).c' more", "users", "other"]
    calls = [("run_shell_command", {"command": f"install -d {name}"}) for name in names]
    verbose = ["own", "asked", "own denied"]
    calls += [("run_shell_command", {"command": f"install -dv {name}"}) for name in verbose]
    calls += [("read_file", {"file_path": path}) for path in ("keys/a.pem", "a.txt")]
    with real_agents.stub_model(real_agents.gemini_events, calls) as (address, heard):
        variables = {
            "HOME": str(home),
            "PATH": os.environ["PATH"],
            **real_agents.gemini_variables(address),
        }
        options = {
            "stdin": subprocess.DEVNULL,
            "capture_output": True,
            "check": True,
            "timeout": 180,
        }
        subprocess.run(
            [PROGRAMS["gemini"], "-m", "stub", "-p", "Go"], cwd=root, env=variables, **options
        )
    assert {path.name for path in root.glob("[!.]*/")} == {"keys", "made", "a (b).c", "own"}
    assert "open-words" in heard[-1]
    assert "hidden-words" not in heard[-1]
