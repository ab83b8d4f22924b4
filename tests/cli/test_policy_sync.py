import json

import pytest

from support.commands import data, output, refusal
from support.disk import SETTINGS, audit, reported, write
from support.rule_lists import settings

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
        "deny": ["Shell(git:push --force*)", "Read(**/*.pem)", "Read(**/*.pem/**)"],
    }
    assert "Bash(git commit:*)" in entries(agents["cursor"], "stricter")
    assert not any(agent["already_allowed"] for agent in synced(root).values())
    assert {finding.split()[1] for finding in reported(audit(root))} == {SETTINGS}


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
    write(root, {SETTINGS: settings(allow=[entry, "Bash(ls:*)"], deny=[entry])})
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
