"""`template`, `init-policy` and `policy`."""

import json

import pytest

from support.commands import data, output, refusal
from support.disk import SAFE_SETTINGS, SETTINGS, audit, write, yamtam

NAMES = ["ci-safe", "claude-settings", "env-example", "gitignore-ai", "mcp-minimal"]


def applied(name, root, *flags, code=0):
    (file,) = data("policy", "apply", name, root, *flags, code=code)["files"]
    return file


def statuses(root, name, code=0):
    checks = data("policy", "check", root, "--policy", name, code=code)["checks"]
    return {check["label"]: check["status"] for check in checks if check["status"] != "PASS"}


def test_templates_are_listed_and_shown():
    assert [template["name"] for template in data("template", "list")] == NAMES
    assert output("init-policy", "list") == output("template", "list")
    assert output("template", "show", "mcp") == data("template", "show", "mcp-minimal")["text"]
    assert "claude-settings" in refusal("template", "show", "claud")


@pytest.mark.parametrize("name", NAMES)
def test_a_template_alone_has_no_finding(root, name):
    assert (root / applied(name, root)["path"]).read_text() == output("template", "show", name)
    assert audit(root)["findings"] == []


def test_the_templates_together_have_no_finding_beside_a_real_env_file(root):
    write(root, {".env": "GITHUB_TOKEN=<<secret:github>>\n"})
    for name in NAMES:
        applied(name, root)
        output("init-policy", name, root)
    assert audit(root)["findings"] == []
    assert {check["status"] for check in data("policy", "check", root)["checks"]} == {"PASS"}
    assert {applied(name, root)["outcome"] for name in NAMES} == {"unchanged"}


def test_init_policy_writes_a_draft(root):
    assert "would create" in output("init-policy", "claude", "--dry-run", cwd=root)
    assert not list(root.iterdir())
    output("init-policy", "claude", cwd=root)
    output("init-policy", "claude", "--out", "policies/claude.json", cwd=root)
    text = output("init-policy", "claude", "--out", "-", cwd=root)
    assert (root / ".claude/settings.recommended.json").read_text() == text
    assert (root / "policies/claude.json").read_text() == text
    assert not (root / SETTINGS).exists()


def test_a_merge_only_restricts_and_keeps_the_files_format(root):
    before = (
        '\ufeff{\r\n\t"model": "opus",\r\n\t"permissions": {\r\n'
        '\t\t"allow": ["Bash(npm test)"],\r\n'
        '\t\t"deny": [\r\n\t\t\t"Read(.env)"\r\n\t\t]\r\n\t}\r\n}\r\n'
    )
    write(root, {SETTINGS: before.encode()})
    assert "permissions.deny: Read(*.pem)" in applied("claude", root, "--dry-run")["added"]
    assert (root / SETTINGS).read_bytes() == before.encode()
    assert applied("claude", root)["outcome"] == "merged"
    after = (root / SETTINGS).read_bytes()
    assert after.startswith(
        before.partition("\r\n\t\t]")[0].encode() + b',\r\n\t\t\t"Read(.env.*)"'
    )
    assert after.count(b"\n") == after.count(b"\r\n")
    permissions = json.loads(after)["permissions"]
    assert permissions["allow"] == ["Bash(npm test)"]
    assert permissions["deny"].count("Read(.env)") == 1
    assert permissions["disableBypassPermissionsMode"] == "disable"
    assert applied("claude", root)["outcome"] == "unchanged"


def test_a_server_of_the_same_name_is_not_touched(root):
    write(root, {".mcp.json": '{"mcpServers": {"filesystem": {"command": "mine", "args": []}}}'})
    assert applied("mcp", root)["outcome"] == "unchanged"
    write(root, {".mcp.json": '{"mcpServers": {"other": {"command": "mine"}}}'})
    assert applied("mcp", root)["added"] == ["mcpServers.filesystem"]
    assert list(json.loads((root / ".mcp.json").read_text())["mcpServers"]) == [
        "other",
        "filesystem",
    ]


@pytest.mark.parametrize(
    "content",
    [
        b'{"permissions": {',
        b"[]",
        b'{"permissions": "all"}',
        b'{"permissions": {"deny": "Read(x)"}}',
        b'{"model": "\xff"}',
    ],
)
def test_a_file_that_cannot_be_merged_is_reported_and_left(root, content):
    write(root, {SETTINGS: content})
    run = yamtam("policy", "apply", "claude", root)
    assert (run.returncode, run.stdout.split()) == (2, ["failed", SETTINGS])
    assert SETTINGS in run.stderr
    assert (root / SETTINGS).read_bytes() == content


def test_gitignore_gains_only_what_it_does_not_cover(root):
    write(root, {".gitignore": "dist\n.env*"})
    added = applied("gitignore", root)["added"]
    assert "*.pem" in added
    assert not [line for line in added if ".env" in line]
    assert (root / ".gitignore").read_text().startswith("dist\n.env*\n\n# Secrets")


def test_a_gitignores_exceptions_still_hold(root):
    write(root, {".gitignore": "!.env.test\n", ".env.test": "GITHUB_TOKEN=<<secret:github>>\n"})
    assert ".env.*" in applied("gitignore", root)["added"]
    assert [found["file"] for found in audit(root)["findings"]] == [".env.test"]
    assert applied("gitignore", root)["outcome"] == "unchanged"


def test_an_env_example_keeps_its_values(root):
    write(root, {".env.example": "export GITHUB_TOKEN=ask-the-team\n"})
    assert "GITHUB_TOKEN=" not in applied("env", root)["added"]
    text = (root / ".env.example").read_text()
    assert text.startswith("export GITHUB_TOKEN=ask-the-team\n")
    assert "\nOPENAI_API_KEY=\n" in text


def test_a_workflow_of_the_same_name_is_kept(root):
    write(root, {".github/workflows/yamtam-ci.yml": "on: push\n"})
    assert applied("ci-safe", root)["outcome"] == "kept"
    assert (root / ".github/workflows/yamtam-ci.yml").read_text() == "on: push\n"


def test_policy_check_fails_on_a_broken_promise(risky):
    assert statuses(risky, "claude", code=1) == {
        "No grant runs any code": "FAIL",
        "permissions.deny is set": "WARN",
    }
    assert f"AC002 at {SETTINGS}:3:" in output("policy", "check", risky, code=1)
    assert "1 suppressed" in output("policy", "check", risky, "--ignore", "AC002")


def test_policy_check_warns_of_lesser_lapses(root):
    workflow = "on: push\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps: [{run: make}]\n"
    write(root, {SETTINGS: SAFE_SETTINGS, ".github/workflows/test.yaml": workflow})
    assert statuses(root, "ci-safe") == {"Tokens are limited": "WARN", "Jobs have timeouts": "INFO"}
    assert statuses(root, "gitignore") == {"Git ignores secrets": "WARN"}
    assert statuses(root, "mcp") == {"Not in use": "INFO"}
    output("policy", "check", root)
    output("policy", "check", root, "--fail-on", "warn", code=1)


def test_policy_check_does_not_pass_a_file_that_does_not_parse(root):
    write(root, {".mcp.json": '{"mcpServers": '})
    assert statuses(root, "mcp", code=1) == {"CF001": "FAIL"}
