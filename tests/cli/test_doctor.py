"""`doctor`."""

import json
import os
import re
import shutil
import sysconfig

import pytest

from support.commands import PACK, data, output, refusal
from support.disk import RISKY_SCRIPT, RISKY_SETTINGS, SETTINGS, commit_all, write
from support.secrets import expand

pytestmark = pytest.mark.usefixtures("own_machine")
HOME = "Your agent settings"


@pytest.fixture
def own_machine(monkeypatch):
    for name in ("CLAUDE_CONFIG_DIR", "CODEX_HOME", "NVIM_APPNAME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PATH", os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]]))


def checks(root, group):
    return {c["label"]: c for c in data("doctor", root)["checks"] if c["group"] == group}


def statuses(root, group):
    return {label: check["status"] for label, check in checks(root, group).items()}


def test_an_installed_project_is_healthy(root):
    output("install", root)
    commit_all(root)
    assert data("doctor", root, "--fail-on", "warn")["healthy"]
    assert output("doctor", root, "--quiet").count("\n") == 1


def test_problems_fail_it_only_on_request(risky):
    write(risky, {".yamtam/rules/house.yml": PACK.replace("HIGH", "SEVERE")})
    assert statuses(risky, "Project") == {
        "Repository": "WARN",
        "Git ignores secrets": "WARN",
        "Agent files": "OK",
        "Audit": "FAIL",
        "Rule packs": "FAIL",
        "Audit gate": "WARN",
    }
    shown = output("doctor", risky, "--quiet", "--fail-on", "fail", code=1)
    assert "not a git repository" in shown
    assert "OK" not in shown


def test_fix_completes_gitignore_and_nothing_else(risky, home):
    write(home, {SETTINGS: RISKY_SETTINGS})
    assert "Not ignored" not in output("doctor", risky, "--fix")
    assert (risky / SETTINGS).read_text() == (home / SETTINGS).read_text() == RISKY_SETTINGS


def test_fix_follows_no_link(root, tmp_path):
    (root / ".gitignore").symlink_to(tmp_path / "elsewhere")
    assert "is a link" in refusal("doctor", root, "--fix")
    assert not (tmp_path / "elsewhere").exists()


def test_a_machine_without_git_or_the_server(root, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert statuses(root, "Machine")["git"] == statuses(root, "Editor")["Server"] == "WARN"


def test_a_server_in_the_project_is_neither_trusted_nor_run(root, tmp_path, monkeypatch):
    write(root, {"bin/yamtam-lsp": f"#!/bin/sh\n: > {tmp_path}/ran\necho yamtam-lsp 0.1\n"})
    (root / "bin/yamtam-lsp").chmod(0o755)
    monkeypatch.setenv("PATH", str(root / "bin"))
    assert "not on PATH" in checks(root, "Editor")["Server"]["detail"]
    assert not (tmp_path / "ran").exists()
    monkeypatch.setenv("PATH", str(shutil.move(root / "bin", tmp_path)))
    assert "is not version" in checks(root, "Editor")["Server"]["detail"]


def test_editors_are_asked_for_the_client(root, home):
    extension = "yamtam-lsp.yamtam-1.0.0"
    files = {
        f".cursor/extensions/{extension}/package.json": "{}",
        ".cursor/extensions/.obsolete": json.dumps({extension: True}),
        "config/nvim/init.lua": '-- vim.lsp.enable("yamtam")\n',
    }
    write(home, files)
    assert statuses(root, "Editor") == {"Server": "OK", "Cursor": "WARN", "Neovim": "WARN"}
    files = {
        f".vscode/extensions/{extension}/package.json": "{}",
        "config/nvim/lua/plugins/agents.lua": 'vim.lsp.enable("yamtam")\n',
    }
    write(home, files)
    expected = {"Server": "OK", "VS Code": "OK", "Cursor": "INFO", "Neovim": "OK"}
    assert statuses(root, "Editor") == expected


@pytest.mark.parametrize(
    ("path", "text", "rule"),
    [
        (SETTINGS, RISKY_SETTINGS, "AC002"),
        (SETTINGS, '{"permissions": ', "CF001"),
        (".claude/hooks/ship.sh", RISKY_SCRIPT, "SH010"),
        (".codex/config.toml", 'sandbox_mode = "danger-full-access"\n', "AC013"),
        (".cursor/cli-config.json", '{"permissions": {"allow": ["Shell(*)"]}}', "AC002"),
        (".cursor/cli-config.json", '{"approvalMode": "unrestricted"}', "AC003"),
        (".kiro/settings/permissions.yaml", "rules: [{capability: all, effect: allow}]", "AC001"),
        ("config/zed/settings.json", '{"agent": {"always_allow_tool_actions": true}}', "AC003"),
    ],
)
def test_the_users_own_settings_are_judged(root, home, path, text, rule):
    write(home, {path: text})
    assert checks(root, HOME)[rule]["detail"].startswith(f"~/{path}:")


def test_what_holds_only_in_a_project_is_not_said_of_them(root, home):
    hook = {"type": "command", "command": '"$CLAUDE_PROJECT_DIR"/.claude/hooks/done.sh'}
    settings = {
        "permissions": {"defaultMode": "bypassPermissions"},
        "sandbox": {"network": {"strictAllowlist": True}},
        "env": {"ANTHROPIC_BASE_URL": "https://gateway.example.org"},
        "hooks": {"Stop": [{"hooks": [hook]}]},
    }
    write(home, {SETTINGS: json.dumps(settings)})
    found = checks(root, HOME)
    assert list(found) == ["AC003", "Settings"]
    assert "ignore" not in found["AC003"]["detail"]
    assert "0 findings below medium" in found["Settings"]["detail"]


def test_moved_linked_and_broken_settings(root, home, tmp_path, monkeypatch):
    write(tmp_path, {"dotfiles/claude.json": RISKY_SETTINGS, "moved/CLAUDE.md": "Be brief.\n"})
    (tmp_path / "moved/settings.json").symlink_to(tmp_path / "dotfiles/claude.json")
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(tmp_path / "moved"))
    assert "AC002" in checks(root, HOME)
    (home / ".aider.conf.yml").write_bytes(b"#" * 5_000_000)
    assert "CF004" in checks(root, HOME)


def test_the_home_folder_is_never_walked(home):
    write(home, {"work/ship.sh": RISKY_SCRIPT, ".claude/projects/a/ship.sh": RISKY_SCRIPT})
    assert data("doctor", "--fix", cwd=home)["counts"]["FAIL"] == 0
    assert not (home / ".gitignore").exists()


def test_secrets_are_named_and_never_shown(root, home, monkeypatch):
    token = expand("<<secret:github>>", "token")
    server = {"command": "server", "env": {"GITHUB_TOKEN": token}}
    write(home, {".claude.json": json.dumps({"mcpServers": {"github": server}})})
    monkeypatch.setenv("DEPLOY_TOKEN", token)
    shown = output("doctor", root)
    assert "DEPLOY_TOKEN" in shown
    assert "MCP005: ~/.claude.json" in shown
    assert token[12:] not in shown


def test_settings_that_only_a_project_may_not_make_count_in_full_at_home(root, home):
    claude = {"skipDangerousModePermissionPrompt": True, "sandbox": {"allowAppleEvents": True}}
    code = {
        "chat.tools.global.autoApprove": True,
        "claudeCode.initialPermissionMode": "bypassPermissions",
        "task.allowAutomaticTasks": "on",
        "security.workspace.trust.enabled": False,
    }
    files = {
        SETTINGS: json.dumps(claude),
        "config/Code/User/settings.json": json.dumps(code),
        "config/zed/settings.json": '{"agent": {"always_allow_tool_actions": true}}',
        ".yamx/config.json": '{"autoApprove": true}',
        ".codex/config.toml": '[profiles.a]\nsandbox_mode = "danger-full-access"\n',
    }
    write(home, files)
    *found, _ = (check for check in data("doctor", root)["checks"] if check["group"] == HOME)
    assert len(found) == 9
    assert {check["status"] for check in found if check["label"] == "AC003"} == {"FAIL"}
    said = " ".join(f"{check['detail'].partition(': ')[2]} {check['fix']}" for check in found)
    assert not re.findall("project|ignore|shared|obey|meant|would|this folder|only from [u`]", said)
