import json
import os
import random
import re
import subprocess

import pytest

from support.commands import data, output, refusal
from support.disk import SETTINGS, commit_all, write, yamtam
from support.real_agents import PROGRAMS, QUIET_CLAUDE, needs
from support.rule_lists import DANGEROUS, PACKAGE, grounds, random_permissions, settings
from yamtam.cli.main import main
from yamtam.model.permissions import Decision

LOCAL = ".claude/settings.local.json"


def tidied(root, allow, path=SETTINGS, **others):
    write(root, {path: settings(allow=allow, **others)})
    output("policy", "tidy", root, "--yes")
    return json.loads((root / path).read_text())["permissions"]["allow"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["done", "do echo $f", "for f in *", "fi", "make a"], ["make a"]),
        (["for f in a b; do wc $f; done"], None),
        (["make a", "make a", "make a"], ["make a"]),
        (["git log -3", "git log:*", "git log *"], ["git log:*"]),
        (["git log:*", "git log | head", "git logs"], None),
        (["git status -s", "git status -b"], ["git status:*"]),
        (["TZ=UTC ls a", "TZ=UTC ls b"], ["TZ=UTC ls:*"]),
        (["/opt/ls a", "/opt/ls b"], None),
        (["LD_PRELOAD=a ls a", "LD_PRELOAD=a ls b"], None),
        (["mytool db list", "mytool db show", "make test A=1", "make test A=2"], None),
        (["npm run build -- a", "npm run build -- b", "npm publish"], []),
        (["npm run:*"], ["npm run test", "npm run lint"]),
        (["git:*"], ["git status:*", "git diff", "git log"]),
        (["python3:*", "python3 tool.py"], ["python3 tool.py"]),
        (["./gone.sh:*", "./here.sh:*", "/opt/teammates/tool"], None),
        (["bash -c 'echo a\necho b'"], []),
    ],
)
def test_what_becomes_of_commands(root, before, after):
    write(root, {"package.json": PACKAGE, "here.sh": "#!/bin/sh\necho\n"})
    expected = before if after is None else after
    assert tidied(root, [f"Bash({one})" for one in before]) == [f"Bash({one})" for one in expected]


@pytest.mark.parametrize(
    "command",
    [
        *("go test", "go build", "go vet", "cargo test", "cargo fmt", "pytest", "mypy", "tsc"),
        *("git diff", "git log", "git show", "git blame", "git rev-list", "git shortlog"),
        *("git add", "npm test", "npx eslint", "dotnet build", "flutter test", "mix test"),
        *("rspec", "gh pr view", "file", "wc"),
    ],
)
def test_a_command_with_a_dangerous_option_gets_no_wildcard(root, command):
    allow = [f"Bash({command} a)", f"Bash({command} b)"]
    assert tidied(root, allow) == allow


def test_the_home_folder_is_refused(home):
    text = settings(allow=["Bash(./gradlew test:*)", "Bash(done)"])
    write(home, {SETTINGS: text})
    assert "no project" in refusal("policy", "tidy", home, "--yes")
    assert "no project" in refusal("policy", "sync", home, "--from", "claude", "--yes")
    assert (home / SETTINGS).read_text() == text


def test_a_tracked_personal_file_keeps_programs_that_this_machine_lacks(root, tmp_path):
    allow = ["Bash(./gone.sh)", f"Bash({tmp_path}/gone)"]
    write(root, {LOCAL: settings(allow=allow)})
    commit_all(root)
    assert tidied(root, allow, LOCAL) == allow


def test_a_rule_covers_only_its_own_tool(root):
    kept = ["PowerShell(git log:*)", "Bash(git log -3)", "Glob", "Read(docs/**)", "mcp__notes"]
    assert tidied(root, [*kept, "Read(docs/api/**)", "mcp__notes__list", "bash(ls)"]) == kept


def test_an_overridden_grant_goes(root):
    allow = ["Bash(make a)", "Bash(make b)"]
    assert tidied(root, allow, ask=["Bash(make a:*)"]) == ["Bash(make b)"]


def test_a_personal_file_loses_programs_that_this_machine_lacks(root, tmp_path):
    here = f"Bash({root}/tool)"
    write(root, {"tool": ""})
    assert tidied(root, [here, f"Bash({tmp_path}/gone)", "Bash(./gone.sh)"], LOCAL) == [here]


def test_an_accepted_risk_stays(root):
    write(root, {".yamtamignore": "AC008 # we trust it\n"})
    assert tidied(root, ["Bash(python3:*)", "Bash(done)"]) == ["Bash(python3:*)"]


def test_cursors_list_is_tidied_in_its_own_grammar(root):
    after = tidied(
        root, ["Shell(bash)", "Shell(git:status -s)", "Shell(git:status -b)"], ".cursor/cli.json"
    )
    assert after == ["Shell(git:status *)"]


def test_the_consequences_come_first_and_nothing_is_written_unasked(root):
    text = settings(
        allow=["Bash(done)", "Bash(sh:*)", "Bash(git status -s)", "Bash(git status -b)"]
    )
    write(root, {SETTINGS: text})
    lines = output("policy", "tidy", root, "--dry-run").splitlines()
    assert [
        line.split("  ")[-1] if line[2] != " " else line.split("  ")[2] for line in lines[:5]
    ] == [
        f"{SETTINGS}: 4 entries -> 1",
        "Would newly prompt: 1",
        "Bash(sh:*)",
        "Would newly pass: 1",
        "Bash(git status:*)",
    ]
    assert yamtam("policy", "tidy", root).returncode == 2
    assert (root / SETTINGS).read_text() == text


def test_the_files_format_and_other_keys_stay(root):
    def file(*entries):
        listed = ",\r\n".join(f'\t\t\t"Bash({entry})"' for entry in entries)
        start = '\ufeff{\r\n\t"model":  "é",\r\n\t"permissions": {\r\n'
        return f'{start}\t\t"allow": [\r\n{listed}\r\n\t\t]\r\n\t}}\r\n}}'

    write(root, {SETTINGS: file("do", "make a", "ls a", "ls b", "done").encode()})
    output("policy", "tidy", root, "--yes")
    assert (root / SETTINGS).read_bytes() == file("make a", "ls:*").encode()


@pytest.mark.parametrize("is_committed", [False, True])
def test_a_secret_is_never_shown_and_its_only_copy_stays(root, is_committed):
    entry = "Bash(GITHUB_TOKEN=<<secret:github>> python3:*)"
    write(root, {SETTINGS: settings(allow=[entry, "Bash(done)"])})
    secret = (root / SETTINGS).read_text().partition("=")[2].split()[0]
    if is_committed:
        commit_all(root)
    shown = str(data("policy", "tidy", root, "--dry-run")) + output("policy", "tidy", root, "--yes")
    assert secret[8:] not in shown
    assert "the entry with a secret on line 4" in shown
    assert (secret in (root / SETTINGS).read_text()) is not is_committed


@pytest.mark.parametrize(
    "text",
    [
        '{"permissions": {"allow": ["Bash(done)"',
        '{"model": 1, "permissions": {"allow": ["Bash(done)"]}}',
    ],
)
def test_a_file_that_is_not_in_force_is_refused(root, text):
    write(root, {SETTINGS: text})
    assert SETTINGS in refusal("policy", "tidy", root, "--yes")
    assert (root / SETTINGS).read_text() == text


@pytest.mark.parametrize("seed", range(40))
def test_nothing_dangerous_newly_passes(root, seed, capsys):
    permissions = random_permissions(random.Random(seed))
    text = json.dumps({"permissions": permissions}, indent=[None, 2][seed % 2])
    write(root, {SETTINGS: text, "package.json": PACKAGE})
    before = grounds(root, "claude")
    command = ["policy", "tidy", str(root), "--yes", "--json", "--no-cache"]
    assert main(command) == 0
    files = json.loads(capsys.readouterr().out)["files"]
    announced = {
        kind: {step["entry"] for file in files for step in file[kind]}
        for kind in ("newly_passes", "newly_prompts")
    }
    for question, now in grounds(root, "claude").items():
        was = before[question]
        if now.decision < was.decision:
            assert question.subject not in DANGEROUS
            assert was.layer == "default"
            assert now.rule in announced["newly_passes"]
        elif now.decision > was.decision:
            assert now.decision is Decision.ASK
            assert announced["newly_prompts"]
            if was.rule and not re.search("[;&]", question.subject):
                assert {one.rule for one in (was, *was.lost)} & announced["newly_prompts"]
    after = (root / SETTINGS).read_text()
    assert json.loads(after)["permissions"] | {"allow": []} == permissions | {"allow": []}
    assert main(command) == 0
    assert (root / SETTINGS).read_text() == after


@needs("claude")
def test_claude_code_accepts_the_result(root, home):
    def complaints():
        variables = {"HOME": str(home), "PATH": os.environ["PATH"], **QUIET_CLAUDE}
        options = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True, "timeout": 60}
        run = subprocess.run([PROGRAMS["claude"], "doctor"], cwd=root, env=variables, **options)
        return "Invalid settings" in run.stdout

    allow = [
        "Bash(unclosed",
        "Bash(npm:*)",
        "Bash(git status -s)",
        "Bash(git status -b)",
        "Bash(done)",
    ]
    write(root, {"package.json": PACKAGE, SETTINGS: settings(allow=allow)})
    assert complaints()
    assert "Bash(git status:*)" in tidied(root, allow)
    assert not complaints()
