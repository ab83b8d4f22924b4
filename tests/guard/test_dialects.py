"""Each agent gets its own form of answer. Any other form lets the call through in silence."""

import json
import time

import pytest

from support.guard import event, records, send, send_to_process
from yamtam.guard import judging

HARMLESS, RISKY, GRAVE = "ls", "git reset --hard", "git push --force origin main"
STAMP = "2030-01-01T00:00:00Z"


def shell_event(host, root, command):
    given, cwd = {"command": command}, str(root)
    cursor = {"cursor_version": "3", "conversation_id": "one", "workspace_roots": [cwd]}
    return {
        "claude": event(root, command),
        "claude, bypassing": event(root, command, permission_mode="bypassPermissions"),
        "codex": event(root, command, turn_id="one"),
        "gemini": event(
            root, {"tool": "run_shell_command", "input": given}, "BeforeTool", timestamp=STAMP
        ),
        "copilot": {"sessionId": "one", "cwd": cwd, "toolName": "bash", "toolArgs": given},
        "copilot, a string": {"cwd": cwd, "toolName": "bash", "toolArgs": json.dumps(given)},
        "copilot, as claude": event(root, command, timestamp=STAMP),
        "vscode": {
            "hookEventName": "PreToolUse",
            "cwd": cwd,
            "tool_name": "run_in_terminal",
            "tool_input": given,
        },
        "cursor shell": {**cursor, "hook_event_name": "beforeShellExecution", **given},
        "cursor tool": {**event(root, {"tool": "Shell", "input": given}, "preToolUse"), **cursor},
    }[host]


NESTED = ["claude", "copilot, as claude", "vscode"]
FLAT = ["copilot", "copilot, a string"]
CANNOT_ASK = ["codex", "gemini", "claude, bypassing"]
CURSOR = ["cursor shell", "cursor tool"]


@pytest.mark.parametrize("host", NESTED + FLAT + CANNOT_ASK)
def test_no_objection_is_silence_because_allow_would_skip_the_users_prompt(root, host):
    assert send(shell_event(host, root, HARMLESS)) == (None, "", 0)


@pytest.mark.parametrize("host", CURSOR)
def test_cursor_needs_an_answer_even_without_objection(root, host):
    assert send(shell_event(host, root, HARMLESS)) == ({"permission": "allow"}, "", 0)


@pytest.mark.parametrize("host", NESTED + FLAT + CANNOT_ASK)
def test_a_denial_is_exit_2_with_a_reason_and_no_json(root, host):
    answer, reason, code = send(shell_event(host, root, GRAVE))
    assert (answer, code) == (None, 2)
    assert "L5 rewrite-shared-history" in reason
    assert "git revert" in reason


@pytest.mark.parametrize("host", CURSOR)
def test_cursor_is_denied_in_its_own_keys(root, host):
    answer, _, code = send(shell_event(host, root, GRAVE))
    assert (answer.pop("permission"), code) == ("deny", 0)
    assert answer.keys() == {"user_message", "agent_message"}


@pytest.mark.parametrize("host", NESTED)
def test_a_question_is_nested(root, host):
    answer, _, code = send(shell_event(host, root, RISKY))
    inner = answer.pop("hookSpecificOutput")
    assert "git stash" in inner.pop("permissionDecisionReason")
    assert (answer, code) == ({}, 0)
    assert inner == {"hookEventName": "PreToolUse", "permissionDecision": "ask"}


@pytest.mark.parametrize("host", FLAT)
def test_copilots_own_events_get_a_flat_question(root, host):
    answer = send(shell_event(host, root, RISKY))[0]
    assert answer.keys() == {"permissionDecision", "permissionDecisionReason"}
    assert answer["permissionDecision"] == "ask"


@pytest.mark.parametrize("host", CANNOT_ASK)
def test_a_question_that_would_be_ignored_or_hang_is_a_denial(root, host):
    answer, reason, code = send(shell_event(host, root, RISKY))
    assert (answer, code, records(root)[-1]["decision"]) == (None, 2, "BLOCK")
    assert "tell the user" in reason


def test_cursor_is_asked_only_where_it_enforces_a_question(root):
    assert send(shell_event("cursor shell", root, RISKY))[0]["permission"] == "ask"
    assert send(shell_event("cursor tool", root, RISKY))[0]["permission"] == "deny"
    cursor = {"cursor_version": "3", "workspace_roots": [str(root)]}
    read = {"hook_event_name": "beforeReadFile", "file_path": f"{root}/.env", "content": "A=1"}
    assert send(cursor | read)[0]["permission"] == "deny"
    sql = json.dumps({"sql": "DROP TABLE users"})
    call = {"hook_event_name": "beforeMCPExecution", "tool_name": "query", "tool_input": sql}
    assert send(cursor | call | {"command": "npx server"})[0]["permission"] == "ask"


def test_a_warning_decides_nothing(root):
    answer = send(event(root, "git push origin main"))[0]
    assert answer["hookSpecificOutput"].keys() == {"hookEventName", "additionalContext"}
    # One key that it does not know makes Codex drop an answer.
    assert send(shell_event("codex", root, "git push origin main")) == (None, "", 0)


@pytest.mark.parametrize(
    ("tool", "given"),
    [
        ("write_file", {"file_path": "/etc/hosts", "content": ""}),
        ("replace", {"file_path": "/etc/hosts", "old_string": "a", "new_string": "b"}),
        ("read_file", {"file_path": ".env"}),
        ("read_many_files", {"include": ["src", ".env"]}),
        ("web_fetch", {"prompt": "Summarise http://169.254.169.254/latest."}),
        ("run_shell_command", {"command": "rm -rf *", "dir_path": ".."}),
        ("create", {"path": "/etc/hosts", "file_text": ""}),
        ("edit", {"path": "/etc/hosts", "old_str": "a", "new_str": "b"}),
        ("view", {"path": ".env"}),
        ("create_file", {"filePath": "/etc/hosts", "content": ""}),
        ("multi_replace", {"replacements": [{"filePath": "/etc/hosts", "newString": "b"}]}),
        ("Delete", {"file_path": ".claude/settings.json"}),
        ("shell", {"command": ["bash", "-lc", "rm -rf ~"]}),
        ("apply_patch", "*** Begin Patch\n*** Delete File: .codex/hooks.json\n*** End Patch"),
        ("apply_patch", {"input": "*** Begin Patch\n*** Update File: a\n*** Move to: /etc/a\n"}),
        ("mcp__files__write_file", {"path": "/etc/hosts", "content": ""}),
        ("mcp_db_drop_table", {"name": "users"}),
    ],
)
def test_other_agents_tools_are_understood(root, tool, given):
    send(event(root, {"tool": tool, "input": given}))
    assert records(root)[-1]["decision"] in ("ASK", "BLOCK")
    assert "not-analysed" not in records(root)[-1]["rules"]


def test_other_events_get_no_text_because_it_would_become_the_models_context(root):
    assert send({"hook_event_name": "UserPromptSubmit", "prompt": "rm -rf /"}) == (None, "", 0)
    assert send({"sessionId": "one", "prompt": "rm -rf /"}) == (None, "", 0)


@pytest.mark.parametrize("text", ["", "{", "[]", "null", "{}", "[" * 100_000])
def test_what_is_no_event_is_denied(root, text):
    run = send_to_process(text, cwd=root)
    assert (run.returncode, run.stdout) == (2, "")
    assert run.stderr.startswith("yamtam cannot judge")


@pytest.mark.parametrize("given", [None, {}, {"command": 7}])
def test_a_shell_call_without_a_command_goes_to_the_user(root, given):
    answer = send(event(root, {"tool": "Bash", "input": given}))[0]
    assert answer["hookSpecificOutput"]["permissionDecision"] == "ask"


@pytest.mark.parametrize(
    "command", ["echo $(" * 300 + ")" * 300, "ls " + "a" * 4_300_000], ids=["deep", "long"]
)
def test_what_cannot_be_analysed_goes_to_the_user(root, command):
    send(event(root, command))
    assert records(root)[-1]["rules"] == ["not-analysed"]
    assert records(root)[-1]["decision"] == "ASK"


@pytest.mark.parametrize("fault", [lambda _: 1 / 0, lambda _: time.sleep(60)])
def test_an_error_or_a_missed_deadline_goes_to_the_user(root, monkeypatch, fault):
    monkeypatch.setattr(judging, "judge", fault)
    monkeypatch.setattr(judging, "DEADLINE_SECONDS", 0.05)
    assert send(event(root, HARMLESS))[0]["hookSpecificOutput"]["permissionDecision"] == "ask"
    assert send(shell_event("codex", root, HARMLESS))[2] == 2


def test_without_a_log_nothing_passes_and_a_denial_stands(root, home):
    (home / ".local").write_text("in the way")
    assert send(event(root, HARMLESS))[0]["hookSpecificOutput"]["permissionDecision"] == "ask"
    _, reason, code = send(event(root, "git push -f origin main"))
    assert (code, "L5 rewrite-shared-history" in reason) == (2, True)


def test_a_call_of_no_tool_goes_to_the_user(root):
    send({"hook_event_name": "PreToolUse", "cwd": str(root)})
    assert records(root)[-1]["rules"] == ["not-analysed"]


def test_the_process_answers_in_utf_8_and_takes_a_byte_order_mark(root, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    run = send_to_process("\ufeff" + json.dumps(event(root, "rm -rf ~ é\ud800")))
    assert (run.returncode, run.stdout) == (2, "")
    assert "é" in run.stderr


def test_a_typical_call_loads_no_parser_of_arguments_and_no_check(root, monkeypatch):
    send_to_process(event(root, "git status && ls"))
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    loaded = send_to_process(event(root, "git status && ls")).stderr
    assert "yamtam.effects.scripts" in loaded
    assert not [name for name in ("argparse", "yamtam.checks") if name in loaded]
