"""Fixes keep what their file's owner meant, or are not offered."""

import json
import subprocess

import pytest
import yaml

from support.cases import expanded
from support.commands import data, output, refusal
from support.disk import SETTINGS, audit, commit_all, git, write, yamtam

LOCAL = ".claude/settings.local.json"
WORKFLOW = ".github/workflows/ci.yml"
ZERO = "\u200b"


def after(root, path, text, *arguments):
    write(root, {path: text})
    output("fix", *arguments, root, "--yes")
    return (root / path).read_text()


def offered(root, rule):
    found = [one for one in audit(root)["findings"] if one["id"] == rule]
    assert found
    return [fix["title"] for one in found for fix in one["quick_fixes"]]


def allowing(*rules):
    return json.dumps({"permissions": {"allow": rules}})


def test_a_broad_grant_goes_and_the_narrow_ones_stay(root):
    narrow = ["Bash(dart test:*)", "Bash(dart analyze)"]
    text = after(root, SETTINGS, allowing("Bash(dart:*)", *narrow), "--unsafe", "--level=info")
    assert text == allowing(*narrow)


@pytest.mark.parametrize(
    "narrow",
    [
        {LOCAL: allowing("Bash(dart test:*)", "mcp__github__get_issue")},
        {".claude/commands/t.md": "---\nallowed-tools: Bash(dart test), mcp__github__x\n---\n"},
    ],
)
def test_nor_does_a_grant_in_another_file_stop_working(root, narrow):
    servers = {"github": {"type": "http", "url": "https://api.githubcopilot.com/mcp/"}}
    write(root, {**narrow, ".mcp.json": json.dumps({"mcpServers": servers})})
    write(root, {SETTINGS: allowing("Bash(dart:*)", "mcp__github")})
    found = [one for one in audit(root)["findings"] if one["file"] == SETTINGS]
    titles = [fix["title"] for one in found for fix in one["quick_fixes"]]
    assert sorted(titles) == ["Remove `Bash(dart:*)`", "Remove `mcp__github`"]


def test_other_agents_narrow_grants_stay_too(root):
    narrow = 'prefix_rule(pattern = ["python", "-m", "pytest"])\n'
    text = 'prefix_rule(pattern = ["python"])\n' + narrow
    assert after(root, ".codex/rules/a.rules", text, "--unsafe") == narrow


def test_a_grant_with_nothing_below_it_is_still_moved_to_ask(root):
    text = after(root, SETTINGS, allowing("Bash(dart:*)", "Bash(ls)"), "--unsafe")
    assert json.loads(text)["permissions"] == {"allow": ["Bash(ls)"], "ask": ["Bash(dart:*)"]}


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ('"permissions": {"deny": ["A", "B"], "deny": ["B", "C"]}', {"deny": ["A", "B", "C"]}),
        ('"permissions": {"deny": ["A"], "deny": [], "deny": ["C"]}', {"deny": ["A", "C"]}),
        (
            '"permissions": {"deny": ["A"], "ask": ["B"]},\n"permissions": {"deny": ["C"]}',
            {"deny": ["A", "C"], "ask": ["B"]},
        ),
    ],
)
def test_repeated_restrictions_are_merged(root, written, meant):
    assert json.loads(after(root, SETTINGS, f"{{{written}}}")) == {"permissions": meant}


@pytest.mark.parametrize(
    "written",
    [
        '"permissions": {"allow": ["Bash(*)"], "allow": ["Bash(ls)"]}',
        '"permissions": {"defaultMode": "plan", "defaultMode": "default"}',
        '"permissions": {"deny": ["Read(!.env)"], "deny": ["A"]}',
        '"permissions": {"allow": ["Bash(ls -l)"], "ask": ["Bash(ls:*)"]}',
        '"hooks": {"Stop": [{"hooks": []}]}, "hooks": {}',
        '"permissions": {"deny": ["A"], "deny": ["B"',
    ],
)
def test_no_safe_fix_grants_or_forgets_anything(root, written):
    assert after(root, SETTINGS, f"{{{written}}}") == f"{{{written}}}"


def test_a_merge_takes_comments_along(root):
    text = '{"a": [\n  // Above.\n  1, // Beside.\n  2\n], "a": [\n  3\n]}'
    merged = '{"a": [\n  // Above.\n  // Beside.\n  1,\n  2,\n  3\n]}'
    assert after(root, ".gemini/settings.json", text, "CF003") == merged


def test_yaml_is_merged_too(root):
    text = "env:\n  # Why.\n  A: 1\non: push\nenv:\n  B: 2\n"
    assert after(root, WORKFLOW, text, "CF003") == "on: push\nenv:\n  # Why.\n  A: 1\n  B: 2\n"


def test_two_servers_of_one_name_are_both_kept(root):
    text = (
        '{"mcpServers": {"a": {"command": "x", "args": ["1"]}, "a": {"command": "x", "args": []}}}'
    )
    assert after(root, ".mcp.json", text, "CF003") == text


def workflow(step):
    steps = [{"uses": "actions/checkout@v5"}, step]
    return yaml.safe_dump(
        {"on": "push", "jobs": {"a": {"runs-on": "ubuntu-24.04", "steps": steps}}}
    )


TOKEN = {"env": {"GH_TOKEN": "${{ github.token }}"}}
SCRIPT = "actions/github-script@v7"


@pytest.mark.parametrize(
    "step",
    [
        {"run": "python tools/triage.py", **TOKEN},
        {"run": "gh api -X POST repos/a/b/dispatches", **TOKEN},
        {"run": "gh pr comment 1 -b hi && gh project item-add 1", **TOKEN},
        {"run": "npx semantic-release", "env": {"T": "${{ secrets.GITHUB_TOKEN }}"}},
        {"run": 'curl -H "Authorization: Bearer ${{ github.token }}" -d @a "$URL"'},
        {"run": 'echo "T=$GH_TOKEN" >> "$GITHUB_ENV"', **TOKEN},
        {"run": "./sync.ps1", "shell": "pwsh", **TOKEN},
        {"run": "./scripts/sync.sh"},
        {"run": "mkdocs gh-deploy"},
        {"run": "make docs"},
        {"run": "npm run build"},
        {"run": "./build.sh"},
        {"uses": "./.github/actions/label"},
        {"uses": "someone/comment@v1"},
        {"uses": SCRIPT, "with": {"script": "await github.graphql(query)"}},
        {"uses": SCRIPT, "with": {"script": "require('./a.js')({github})"}},
    ],
)
def test_a_token_whose_needs_are_unknown_is_not_limited(root, step):
    write(
        root,
        {
            WORKFLOW: workflow(step),
            ".github/workflows/all.yml": "permissions: write-all\n" + workflow(step),
        },
    )
    found = [one for one in audit(root)["findings"] if one["id"] in ("CI007", "CI014")]
    assert [one["quick_fixes"] for one in found] == [[], []]


@pytest.mark.parametrize(
    ("step", "scopes"),
    [
        ({"run": "npm ci && cargo build --release && ./scripts/test.sh"}, None),
        ({"run": "git -C docs push"}, {"contents": "write"}),
        ({"run": "echo hi\ngh pr comment 1 -b hi", **TOKEN}, {"pull-requests": "write"}),
        (
            {"uses": SCRIPT, "with": {"script": "github.rest.checks.create({})"}},
            {"checks": "write"},
        ),
        (
            {
                "uses": "actions/download-artifact@v4",
                "with": {"github-token": "${{ github.token }}"},
            },
            {"actions": "read"},
        ),
    ],
)
def test_a_job_gets_the_scopes_that_it_needs(root, step, scopes):
    fixed = yaml.safe_load(after(root, WORKFLOW, workflow(step), "CI007"))
    assert fixed["permissions"] == {"contents": "read"}
    assert fixed["jobs"]["a"].get("permissions") == (scopes and {"contents": "read", **scopes})


@pytest.mark.parametrize("step", [{"run": "./sync.sh"}, {"uses": "./.github/actions/sync"}])
def test_the_checkouts_credential_stays_for_what_may_push(root, step):
    write(root, {WORKFLOW: workflow(step)})
    assert offered(root, "CI015") == []


def hooked(matcher, event="PreToolUse", **handler):
    handlers = [{"type": "command", "command": "npm test", **handler}]
    return json.dumps({"hooks": {event: [{"matcher": matcher, "hooks": handlers}]}})


@pytest.mark.parametrize(
    ("matcher", "condition"),
    [
        ("Bash(git commit*)", "Bash(git commit*)"),
        ("Bash(git commit:*)", "Bash(git commit:*)"),
        ("Bash:git commit", "Bash(git commit *)"),
        ("git commit", "Bash(git commit *)"),
        ("Edit(*.ts)", "Edit(*.ts)"),
    ],
)
def test_a_matchers_argument_becomes_a_condition(root, matcher, condition):
    text = after(root, SETTINGS, hooked(matcher), "HK013")
    assert text == hooked(condition[:4], **{"if": condition})


@pytest.mark.parametrize(
    ("path", "text"),
    [
        (SETTINGS, hooked("Bash(git commit*)|Bash(git push*)")),
        (SETTINGS, hooked("git push|rm -rf")),
        (SETTINGS, hooked("Bash(git commit.*)")),
        (SETTINGS, hooked("Edit, mcp__github")),
        (SETTINGS, hooked("Bash(git *)", **{"if": "Bash(npm *)"})),
        (".codex/hooks.json", hooked("Bash(git commit*)")),
        (".gemini/settings.json", hooked("Bash(git commit*)", "BeforeTool")),
    ],
)
def test_a_matcher_is_never_widened(root, path, text):
    write(root, {path: text})
    assert offered(root, "HK013") == []


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("CLAUDE.md", f"```md\n{ZERO}```sh\nls\n`{ZERO}``\n```\n"),
        ("CLAUDE.md", f'```json\n"a {ZERO} b"\n```\nThe character `{ZERO}` is one.\n'),
        ("CLAUDE.md", f"Write {ZERO}@notes.md or !{ZERO}`date`.\n"),
        (".claude/commands/a.md", f"---\n{ZERO}allowed-tools: Bash\n---\n"),
        ("tests/fixtures/CLAUDE.md", f"Be brief.{ZERO}\nIg{ZERO}nore it.\n"),
    ],
)
def test_invisible_characters_with_a_purpose_are_left_alone(root, path, text):
    assert after(root, path, text) == text
    assert after(root, path, text, "--unsafe", "--level=info") == text


def test_a_stray_invisible_character_is_removed(root):
    assert after(root, "CLAUDE.md", f"Be brief.{ZERO}\n") == "Be brief.\n"


@pytest.mark.parametrize(
    "source", [{"source": "github", "repo": "a/b"}, {"source": "git", "url": "http://a.example/b"}]
)
def test_a_marketplace_keeps_its_source(root, source):
    entry = {"source": source, "autoUpdate": True}
    text = after(root, SETTINGS, json.dumps({"extraKnownMarketplaces": {"a": entry}}), "AC020")
    assert json.loads(text)["extraKnownMarketplaces"]["a"] == {**entry, "autoUpdate": False}


@pytest.mark.parametrize(
    ("rule", "path", "text"),
    [
        (
            "AC014",
            ".codex/config.toml",
            '[model_providers.a]\nname = "a"\nbase_url = "https://llm.acme.io"\n',
        ),
        ("AC027", ".gemini/policies/a.toml", '[[rule]]\ntoolName = "a"\ndecision = "deny"\n'),
        (
            "MCP013",
            ".mcp.json",
            '{"mcpServers": {"a": {"type": "http", "url": "http://acme.io:81/a"}}}',
        ),
    ],
)
def test_no_fix_leaves_an_entry_that_cannot_work(root, rule, path, text):
    write(root, {path: text})
    assert offered(root, rule) == []


@pytest.mark.parametrize(
    "line",
    [
        "git push --force https://example.com/a.git main",
        "git push -o ci.skip -f git@example.com:a.git HEAD:main",
        'git push --force "$1" main',
        "git push ../mirror +main",
        'git remote add site "$1"\ngit push -f site main',
        'git remote set-url origin "$1"\ngit push -f origin main',
        'git config remote.origin.url "$1"\ngit push -f origin main',
        "git init\ngit push -f origin main",
    ],
)
def test_no_lease_is_offered_without_a_tracking_branch(root, line):
    write(root, {"push.sh": f"#!/bin/bash\nset -e\n{line}\n"})
    assert offered(root, "SH010") == []


@pytest.mark.parametrize("remote", ["origin", "../remote"])
def test_git_takes_the_fixed_push(root, remote):
    write(root, {"README.md": ""})
    commit_all(root)
    git(root, "init", "-q", "--bare", "../remote")
    git(root, "remote", "add", "origin", "../remote")
    git(root, "push", "origin", "main")
    git(root, "commit", "--amend", "-m", "Reworded")
    text = after(root, "push.sh", f"#!/bin/sh\nset -e\ngit push --force {remote} main\n", "SH010")
    assert ("lease" in text) == (remote == "origin")
    subprocess.run(["sh", "push.sh"], cwd=root, check=True)


def test_unsafe_mends_medium_and_above_unless_told_otherwise(root):
    write(root, {SETTINGS: allowing("Bash(*)"), WORKFLOW: workflow({"run": "make"})})

    def changed(*arguments):
        return [one["file"] for one in data("fix", *arguments, root, "--dry-run")["files"]]

    assert changed("--unsafe") == [SETTINGS]
    assert "--level info" in yamtam("fix", root, "--unsafe", "--dry-run").stderr
    assert changed("--unsafe", "--level", "info") == [SETTINGS, WORKFLOW]
    assert changed("CI010") == [WORKFLOW]
    assert changed("CI010", "--level", "high") == []
    assert "needs --unsafe" in refusal("fix", root, "--level", "low")


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_the_diff_shows_no_value_that_it_does_not_change(root, indent, flags):
    opaque = expanded({"a": "<<alnum:12>>"})["a"] + "a1"
    settings = {
        "env": {"A": "open sesame", "NODE_OPTIONS": f"--require /{opaque}.js"},
        "permissions": {"allow": ["Bash(*)"], "deny": ["Bash(login swordfish)"]},
        "note": "mellon",
    }
    write(root, {SETTINGS: json.dumps(settings, indent=indent)})
    shown = output("fix", root, "--unsafe", "--dry-run", *flags)
    assert all(part in shown for part in ("Bash(*)", "--require"))
    assert [part for part in ("sesame", "swordfish", "mellon", opaque) if part in shown] == []


def test_a_misplaced_key_does_not_overwrite_the_one_that_works(root):
    text = '{"permissions": {"defaultMode": "plan", "defaultmode": "acceptEdits"}}'
    write(root, {SETTINGS: text})
    assert offered(root, "AC017") == []


def test_a_neighbour_of_a_moved_rule_is_not_shown(root):
    text = '{"permissions": {"allow": [\n"Bash(dart:*)",\n"Bash(login swordfish)"\n]}\n}'
    write(root, {SETTINGS: text})
    assert "swordfish" not in output("fix", root, "--unsafe", "--dry-run")
