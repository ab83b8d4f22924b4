import json
import os
import pty

import pytest

from support.cases import expanded
from support.commands import PACK, data, output, refusal
from support.disk import (
    RISKY_SCRIPT,
    RISKY_SETTINGS,
    SETTINGS,
    audit,
    commit_all,
    reported,
    write,
    yamtam,
)

REPEATED = '{\n  "model": "a",\n  "model": "a",\n  "permissions": {"allow": ["Bash(*)"]}\n}\n'


def test_only_safe_fixes_by_default(root):
    write(root, {SETTINGS: REPEATED})
    run = yamtam("fix", root, "--yes")
    assert (root / SETTINGS).read_text() == REPEATED.replace('  "model": "a",\n', "", 1)
    assert '-  "model": "a",' in run.stdout.splitlines()
    assert "--unsafe" in run.stderr
    assert "Score 67 -> 70" in run.stderr


def test_fixes_that_are_held_back_are_not_called_nothing(root):
    write(root, {SETTINGS: RISKY_SETTINGS})
    said = yamtam("fix", root).stderr
    assert "--unsafe" in said
    assert "Nothing to fix" not in said


def test_naming_a_rule_selects_its_unsafe_fixes_and_no_others(root):
    write(root, {SETTINGS: REPEATED, "push.sh": RISKY_SCRIPT})
    assert yamtam("fix", "ac002", "--yes", cwd=root).returncode == 0
    assert reported(audit(root)) == ["SH010 push.sh"]
    assert (root / SETTINGS).read_text().count("model") == 2


def test_a_second_run_changes_nothing(root):
    grants = '{"permissions": {"allow": ["Bash(*)", "Bash(node -e:*)", "Bash(npx:*)"]}}'
    write(root, {SETTINGS: grants, "push.sh": RISKY_SCRIPT})
    assert yamtam("fix", root, "--unsafe", "--yes").returncode == 0
    assert reported(audit(root)) == []
    again = yamtam("fix", root, "--unsafe", "--yes")
    assert (again.stdout, again.stderr) == ("", "Nothing to fix.\n")


@pytest.mark.parametrize(
    ("flags", "code"), [(["--dry-run"], 0), (["--dry-run", "--yes"], 0), ([], 2)]
)
def test_nothing_is_written_without_consent(root, flags, code):
    write(root, {SETTINGS: RISKY_SETTINGS})
    run = yamtam("fix", "AC002", root, *flags)
    assert (run.returncode, (root / SETTINGS).read_text()) == (code, RISKY_SETTINGS)
    assert f"+++ b/{SETTINGS}" in run.stdout


@pytest.mark.parametrize(("answer", "left"), [(b"y\n", []), (b"\n", [f"AC002 {SETTINGS}"])])
def test_asks_at_a_terminal(root, answer, left):
    write(root, {SETTINGS: RISKY_SETTINGS})
    keyboard, terminal = pty.openpty()
    os.write(keyboard, answer)
    assert "[y/N]" in yamtam("fix", "AC002", root, stdin=terminal).stderr
    os.close(keyboard)
    os.close(terminal)
    assert reported(audit(root)) == left


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_encoding_line_ends_and_mode_are_kept(root, encoding):
    text = (RISKY_SCRIPT + "# é\n").replace("\n", "\r\n")
    write(root, {"push.sh": text.encode(encoding)})
    (root / "push.sh").chmod(0o750)
    yamtam("fix", "SH010", root, "--yes")
    assert (root / "push.sh").read_bytes() == text.replace("force", "force-with-lease").encode(
        encoding
    )
    assert (root / "push.sh").stat().st_mode & 0o777 == 0o750
    assert os.listdir(root) == ["push.sh"]


def test_bytes_that_are_not_unicode_are_never_rewritten(root):
    content = (RISKY_SCRIPT + "# é\n").encode("latin-1")
    write(root, {"push.sh": content})
    run = yamtam("fix", "SH010", root, "--yes")
    assert (run.returncode, (root / "push.sh").read_bytes()) == (2, content)
    assert "push.sh" in run.stderr


def test_the_diff_shows_no_secret(root):
    secret = expanded({"a": "<<secret:github>>"})["a"]
    write(root, {"push.sh": f"{RISKY_SCRIPT.rstrip()}; export GH_TOKEN={secret}\n"})
    diff = yamtam("fix", "SH010", root, "--dry-run").stdout
    assert "--force-with-lease" in diff
    assert secret[10:] not in diff


@pytest.mark.parametrize("arguments", [["XY999"], ["no-such-folder"], ["nonsense", "."]])
def test_usage_errors(root, arguments):
    run = yamtam("fix", *arguments, cwd=root)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)


def test_a_copy_of_a_secret_stays_masked_when_the_fix_takes_away_its_mark(root):
    secret = expanded({"a": "<<alnum:32>>"})["a"]
    server = {"command": "tool", "args": ["--token", secret], "env": {"T": secret}}
    write(root, {".mcp.json": json.dumps({"mcpServers": {"a": server}})})
    commit_all(root)
    for flags in ([], ["--json"]):
        diff = output("fix", root, "--unsafe", "--dry-run", *flags)
        assert "+++ b/.mcp.json" in diff
        assert secret[10:] not in diff


def test_json_lists_each_files_fixes(root):
    write(root, {SETTINGS: RISKY_SETTINGS})
    assert "needs --yes" in refusal("fix", root, "--json")
    (file,) = data("fix", "wildcard-shell-grant", root, "--yes")["files"]
    assert (file["file"], file["fixes"]) == (SETTINGS, ["Remove `Bash(*)`"])
    assert reported(audit(root)) == []


def test_findings_without_a_quick_fix_are_not_passed_over_in_silence(root):
    write(root, {".yamtam/rules/house.yml": PACK, "hosts.txt": "old-host\n"})
    assert "No quick fix for 1 finding" in yamtam("fix", "house001", cwd=root).stderr
