"""`map`, `can` and `check` tell the same story about the layers."""

import json

import pytest

from support.commands import data, output
from support.disk import write
from yamtam.syntax.shell_outline import is_unfinished

GEMINI, USERS = ".gemini/settings.json", ".gemini/policies/a.toml"
SYSTEMS = "system/etc/gemini-cli/policies/a.toml"
LISTED = '{"tools": {"allowed": ["run_shell_command"]}}'
NAMING = '{"policyPaths": ["~/pol"]}'


def policy(decision, priority, more=""):
    head = '[[rule]]\ntoolName = "run_shell_command"'
    return f'{head}\ndecision = "{decision}"\npriority = {priority}\n{more}'


def answer(root, agent, command):
    return data("can", command, "--agent", agent, "--dir", root)["answers"][0]


@pytest.mark.parametrize(
    ("outer", "own", "is_allowed"),
    [
        ({GEMINI: NAMING, "pol/a.toml": policy("allow", 900)}, {}, True),
        ({GEMINI: NAMING, USERS: policy("allow", 900)}, {}, False),
        ({USERS: policy("allow", 900)}, {GEMINI: '{"policyPaths": ["none"]}'}, False),
        ({USERS: policy("allow", 900), SYSTEMS: policy("deny", 1)}, {}, False),
        ({USERS: policy("deny", 900), SYSTEMS: policy("allow", 1)}, {}, True),
        ({USERS: policy("allow", 9), SYSTEMS: policy("deny", 1, 'modes = ["plan"]')}, {}, True),
        ({USERS: policy("deny", 100)}, {GEMINI: LISTED}, True),
        ({}, {GEMINI: '{"policyPaths": [".gemini/policies"]}', USERS: policy("allow", 9)}, True),
        ({}, {GEMINI: '{"policyPaths": ["team"]}', "team/a.toml": policy("allow", 9)}, True),
        ({}, {GEMINI: "{}", USERS: policy("allow", 9)}, False),
        ({USERS: policy("deny", 500)}, {GEMINI: LISTED}, False),
    ],
)
def test_the_map_follows_geminis_precedence(root, home, outer, own, is_allowed):
    write(home, outer)
    write(root, own)
    assert (answer(root, "gemini", "python3 x")["decision"] == "allow") is is_allowed
    shells = (agent["areas"].get("shell", {}) for agent in data("map", root)["agents"])
    entries = [entry for shell in shells for entry in shell.get("entries", ())]
    assert any("by default" not in entry["detail"] for entry in entries) is is_allowed


def test_a_named_policy_is_among_the_machines_findings(root, home):
    write(home, {GEMINI: NAMING, "pol/a.toml": policy("allow", 900)})
    files = {found["file"] for found in data("audit", "--home", root)["findings"]}
    assert str(home / "pol/a.toml") in files


def test_cursors_unrestricted_mode_counts_at_home_and_yields_to_a_denial(root, home):
    settings = {"approvalMode": "unrestricted", "permissions": {"allow": [], "deny": ["Shell(rm)"]}}
    write(root, {".cursor/cli.json": json.dumps(settings)})
    assert answer(root, "cursor", "make")["decision"] == "ask"
    write(home, {".cursor/cli-config.json": json.dumps(settings)})
    write(root, {".cursor/cli.json": '{"permissions": {"allow": [], "deny": []}}'})
    assert answer(root, "cursor", "make")["decision"] == "allow"
    assert answer(root, "cursor", "rm a")["decision"] == "deny"


@pytest.mark.parametrize("line", ['echo "a', "echo 'a", "echo $(ls", "(ls", "ls &&", "ls |"])
def test_an_open_line_is_not_allowed(root, line):
    assert "allow" not in {one["decision"] for one in data("can", line, "--dir", root)["answers"]}


@pytest.mark.parametrize(
    "line",
    [
        "ls # it's",
        "cat <<E\nit's\nE",
        "ls && ls | wc",
        "if ls; then ls; fi",
        "for a in b; do ls; done",
        "(ls) > a",
        "ls &",
        "echo do",
    ],
)
def test_a_whole_line_is_not_taken_for_open(line):
    assert not is_unfinished(line)


def test_a_computed_rule_that_was_read_is_not_called_unread(root):
    write(root, {".codex/rules/a.rules": 'P=["git"]\nprefix_rule(pattern=P, decision="forbidden")'})
    found = answer(root, "codex", "git push")
    assert (found["decision"], found["unread"]) == ("deny", [])


def test_check_says_as_what_it_judged_a_file(root):
    write(root, {"managed-settings.json": '{"permissions": {"deny": ["Bash(curl:*)"]}}'})
    assert "judged as managed settings" in output("check", root / "managed-settings.json")
