"""A config that its agent rejects protects nothing, and every command knows it."""

import json

import pytest

from support.disk import SETTINGS, audit, reported, write, yamtam
from support.guard import edit_call, event, records, send_to_process
from yamtam.guard import wiring

pytestmark = pytest.mark.usefixtures("on_path")
LOCAL = ".claude/settings.local.json"
VOIDING = [
    ("claude", "{", '{"permissions": {"defaultMode": "ask"},', "CF009"),
    ("claude", "{", '{"sandbox": true,', "CF009"),
    ("claude", "30", '"30"', "CF009"),
    ("claude", "{", '{"PreToolUse": [{"hooks": []}],', "CF009"),
    ("claude", "{", "{ // ours\n", "CF002"),
    ("codex", "{", "{ // ours\n", "CF002"),
    ("codex", "{", '{"version": 1,', "CF009"),
    ("codex", "30", "30.5", "CF009"),
    ("gemini", "30000,", '30000, "env": {"A": "b",},', "CF009"),
]


def wired(root, agent):
    yamtam("guard", "install", root, "--agent", agent)
    return wiring.agents()[agent].file


def edit(root, path, old, new):
    (root / path).write_text((root / path).read_text().replace(old, new, 1))


def rules_against(root, call):
    send_to_process(event(root, call))
    return records(root)[-1].get("rules", [])


def failed_checks(*arguments):
    checks = json.loads(yamtam(*arguments, "--json").stdout)["checks"]
    return [check["label"] for check in checks if check["status"] == "FAIL"]


@pytest.mark.parametrize(("agent", "old", "new", "rule"), VOIDING)
def test_no_command_calls_a_guard_in_a_void_file_sound(root, agent, old, new, rule):
    path = wired(root, agent)
    assert "tampering" in rules_against(root, edit_call(path, old, new))
    edit(root, path, old, new)
    void = (root / path).read_text()
    assert reported(audit(root)) == [f"{rule} {path}"]
    run = yamtam("verify", root)
    assert (run.returncode, f"rejects {path}" in run.stdout, "ok" in run.stdout.split()) == (
        1,
        True,
        False,
    )
    assert failed_checks("doctor", root) == ["Audit", "Guard"]
    run = yamtam("guard", "install", root, "--agent", agent)
    assert (run.returncode, run.stdout.split()[0]) == (2, "failed")
    assert (root / path).read_text() == void
    assert yamtam("guard", "uninstall", root).returncode == 0


@pytest.mark.parametrize("agent", ["claude", "codex", "gemini"])
def test_a_byte_order_mark_voids_the_file_of_all_but_claude_code(root, agent):
    edit(root, wired(root, agent), "", "\ufeff")
    assert yamtam("verify", root).returncode == (agent != "claude")
    assert bool(yamtam("guard", "install", root, "--agent", agent).returncode) == (
        agent != "claude"
    )


def test_a_hook_that_is_dropped_alone_fails_only_its_own_gate(root):
    settings = json.loads((root / wired(root, "claude")).read_text())
    settings["hooks"]["Stop"][0]["hooks"][0]["timeout"] = "30"
    write(root, {SETTINGS: json.dumps(settings)})
    gates = json.loads(yamtam("verify", root, "--json").stdout)["gates"]
    assert [gate["gate"] for gate in gates if gate["problem"]] == ["L3"]
    assert reported(audit(root)) == []
    assert yamtam("verify", root, "--fix").returncode == 0


def test_a_void_file_beside_the_guards_costs_it_nothing(root):
    wired(root, "claude")
    write(root, {LOCAL: '{"sandbox": true}'})
    assert yamtam("verify", root).returncode == 0


def test_codex_does_not_start_with_a_config_that_it_rejects(root):
    wired(root, "codex")
    write(root, {".codex/config.toml": 'sandbox_mode = "strict"\n'})
    assert "Codex rejects .codex/config.toml" in yamtam("verify", root).stdout


@pytest.mark.parametrize(
    "command",
    [
        ["policy", "apply", "claude"],
        ["init", "--yes", "--profile", "strict", "--no-ci"],
        ["install", "--guards", "--no-ci"],
        ["brief", "--install-hook", "claude"],
    ],
)
@pytest.mark.parametrize("text", ['{"sandbox": true}', "{ /* ours */ }"])
def test_nothing_is_merged_into_a_void_file(root, command, text):
    write(root, {SETTINGS: text})
    run = yamtam(*command, cwd=root)
    assert (run.returncode, f"rejects {SETTINGS}" in run.stderr) == (2, True)
    assert (root / SETTINGS).read_text() == text


@pytest.mark.parametrize(
    "start", ['{"sandbox": true,', "{" + " " * 5_000_000], ids=["void", "huge"]
)
def test_a_file_that_is_void_or_unread_keeps_no_promise(root, start):
    yamtam("policy", "apply", "claude", root)
    edit(root, SETTINGS, "{", start)
    run = yamtam("policy", "check", root, "--policy", "claude", "--json")
    statuses = {check["status"] for check in json.loads(run.stdout)["checks"]}
    assert (run.returncode, statuses) == (1, {"FAIL"})


def test_voiding_a_deny_list_lifts_it(root):
    write(root, {SETTINGS: '{"permissions": {"deny": ["Read(.env)"]}}'})
    assert rules_against(root, edit_call(SETTINGS, "{", '{"sandbox": 1, ')) == ["lifted-denial"]
    assert rules_against(root, edit_call(SETTINGS, "{", '{"unknown": 1, ')) == []


@pytest.mark.parametrize(("rule", "against"), [("Bash(*)", ["risky-config"]), ("Bash(ls)", [])])
def test_mending_a_void_file_is_judged_by_all_that_it_then_grants(root, rule, against):
    write(root, {SETTINGS: json.dumps({"sandbox": True, "permissions": {"allow": [rule]}})})
    assert rules_against(root, edit_call(SETTINGS, "true", "{}")) == against


@pytest.mark.parametrize("flaw", ['"sandbox": true,', "// ours\n", '"model" "opus",'])
def test_a_void_files_deny_rules_take_nothing_away(root, flaw):
    denials = '"permissions": {"deny": ["Bash(node:*)", "Read(.env)"]}}'
    grant = '{"permissions": {"allow": ["Bash(node:*)"]}}'
    secret = f"DB_PASSWORD={'x7Kq'.join(('m2Rv', '9TzL', 'w4Nd'))}\n"
    write(root, {SETTINGS: "{" + denials, LOCAL: grant, ".env": secret, ".gitignore": ".env\n"})

    def seen():
        report = audit(root)
        is_readable = any(found["id"] == "AC024" for found in report["findings"])
        is_granted = bool(reported(report, "high", "critical"))
        return is_readable, is_granted, "node" in yamtam("map", root).stdout

    assert seen() == (False, False, False)
    write(root, {SETTINGS: "{" + flaw + denials})
    assert seen() == (True, True, True)


def test_an_edit_to_a_hook_that_is_not_read_goes_to_the_user(root):
    script = ".claude/hooks/check.sh"
    write(root, {script: "#!/bin/sh\necho one\necho " + "$(echo " * 300 + ")" * 300 + "\n"})
    assert "not-analysed" in rules_against(root, edit_call(script, "one", "two"))
