"""What was not read passes no gate, and no view calls it nothing."""

import json
import os
from xml.etree import ElementTree

import pytest

from support.commands import data, output
from support.disk import (
    RISKY_SCRIPT,
    RISKY_SETTINGS,
    SAFE_SETTINGS,
    SETTINGS,
    audit,
    commit_all,
    reported,
    write,
    yamtam,
)
from support.secrets import expand

MIB = 1024 * 1024
WORKFLOW = ".github/workflows/ci.yml"
PADDED = RISKY_SETTINGS + " " * 4 * MIB
NESTED = "[" * 201 + "]" * 201
UNREAD = {
    "padded settings": (SETTINGS, PADDED),
    "nested settings": (SETTINGS, f'{{"a": {NESTED}, {RISKY_SETTINGS[1:]}'),
    "broken settings": (SETTINGS, '{"permissions": {"deny": ["Read(.env)" "Read(a)"]}}'),
    "void settings": (SETTINGS, f"// Ours\n{SAFE_SETTINGS}"),
    "padded script": ("run.sh", "#!/bin/sh\n" + "# note\n" * MIB),
    "padded script without a suffix": ("bin/run", "#!/bin/sh\n" + "# note\n" * MIB),
    "padded workflow": (WORKFLOW, "on: push\n" + "# note\n" * MIB),
    "nested workflow": (WORKFLOW, f"on: push\nx: {NESTED}\n"),
    "nested package": ("package.json", f'{{"a": {NESTED}}}'),
    "padded rule pack": (".yamtam/rules/team.yml", "checks: []\n" + "# note\n" * MIB),
}


def gate(root, *flags):
    return yamtam("audit", root, "--fail-on", "critical", *flags).returncode


def unread(report):
    return [entry["file"] for entry in report["unread"]]


@pytest.mark.parametrize(("path", "text"), UNREAD.values(), ids=UNREAD)
def test_it_fails_every_gate_until_it_is_excluded_by_name(root, path, text):
    write(root, {path: text.encode(), ".git/HEAD": "ref: refs/heads/main\n"})
    report = audit(root)
    assert (unread(report), report["summary"]["unread"]) == ([path], 1)
    assert report["risk_level"] != "LOW"
    assert gate(root, "--only", "secrets") == 1
    strict = ("--fail-on", "critical", "--severity", "critical")
    assert yamtam("check", root / path, *strict).returncode == 1
    write(root, {".yamtamignore": f"{path}  # read by hand\n"})
    assert (gate(root), yamtam("check", root / path).returncode) == (0, 0)


def test_a_lower_severity_does_not_lift_the_gate(root):
    write(root, {SETTINGS: PADDED, ".yamtam/settings.json": '{"severity": {"CF004": "info"}}'})
    assert gate(root) == 1
    suite = ElementTree.fromstring(output("export", root, "--format", "junit", "--stdout"))
    assert suite.get("failures") == "1"


@pytest.mark.parametrize("link", [SETTINGS, ".claude", ".claude/hooks", ".github", "run.sh"])
def test_a_link_out_is_not_read(root, tmp_path, link):
    (root / link).parent.mkdir(exist_ok=True)
    (root / link).symlink_to(tmp_path / os.path.basename(link))
    assert (unread(audit(root)), gate(root)) == ([link], 1)


@pytest.mark.parametrize("excluded", [False, True])
def test_no_view_says_that_nothing_is_granted(root, excluded):
    write(root, {SETTINGS: PADDED, ".yamtamignore": SETTINGS * excluded})
    page = output("export", root, "--format", "html", "--stdout")
    for view in (output("map", root), page):
        assert "Not read, so what it grants and runs is unknown" in view
        assert "permissions are set" not in view
    assert "  Nothing.\n" not in output("map", root)
    mapped = data("map", root)
    assert (mapped["overall"], unread(mapped)) == ("unknown", [SETTINGS])
    assert f"Unknown for {SETTINGS}" in output("brief", root)


def test_every_score_says_so(root):
    write(root, {SETTINGS: PADDED})
    for command in (["audit"], ["audit", "--quiet"], ["score"]):
        assert "risk MEDIUM: 1 medium; 1 file not read" in output(*command, root)
    assert "incomplete" in output("badge", root)


def test_other_skipped_files_are_named_and_fail_nothing(root, tmp_path):
    filler = b"var a = 1;\n" * (MIB // 2)
    write(root, {"dist/app.js": filler, "data.csv": filler, "film.mp4": b"\0" * 5 * MIB})
    (root / "notes.txt").symlink_to(tmp_path / "notes.txt")
    report = audit(root, "--fail-on", "info")
    assert [entry["file"] for entry in report["not_scanned"]] == ["dist/app.js", "notes.txt"]
    assert report["summary"]["binary"] == 1


@pytest.mark.parametrize("before", [0, MIB - 20, 5 * MIB])
def test_a_large_text_is_searched_for_secrets(root, before):
    token = expand("<<secret:github>>")
    line = "0123456789,some words\r\n"
    lines = before // (len(line) - 1)
    write(root, {"export.csv": f"{line * lines}a,{token}\r\n{line * 250_000}".encode()})
    [found] = audit(root)["findings"]
    assert (found["severity"], found["line"], found["column"]) == ("critical", lines + 1, 3)
    shown = output("audit", root)
    assert token[:8] in shown
    assert token not in shown


def test_sql_is_read_at_any_size(root):
    write(root, {"a.sql": b"DROP DATABASE production;\n" + b"-- note\n" * MIB})
    report = audit(root)
    assert (len(reported(report)), report["unread"], report["not_scanned"]) == (1, [], [])


def test_a_program_that_is_too_large_counts_once_something_runs_it(root):
    write(root, {"tools/hook.py": b"x = 1\n" * MIB})
    assert gate(root) == 0
    hook = {"type": "command", "command": "python3 tools/hook.py"}
    write(root, {SETTINGS: json.dumps({"hooks": {"Stop": [{"hooks": [hook]}]}})})
    assert (unread(audit(root)), gate(root)) == (["tools/hook.py"], 1)


@pytest.mark.parametrize("base", ["--diff", "--baseline"])
def test_against_a_base_it_fails_only_if_new_or_changed(root, tmp_path, base):
    write(root, {SETTINGS: SAFE_SETTINGS + " " * 4 * MIB})
    commit_all(root)
    yamtam("audit", root, "--write-baseline", tmp_path / "base.json")
    flags = base, "HEAD" if base == "--diff" else tmp_path / "base.json"
    write(root, {"README.md": "Hello\n"})
    assert gate(root, *flags) == 0
    write(root, {f"app/{SETTINGS}": PADDED})
    assert unread(audit(root, *flags)) == [f"app/{SETTINGS}"]
    write(root, {SETTINGS: PADDED})
    assert unread(audit(root, *flags)) == [SETTINGS, f"app/{SETTINGS}"]


def test_a_broken_install_fails_the_gate_and_is_not_remembered(root, tmp_path):
    token = expand("<<secret:github>>")
    write(root, {"app.py": f"TOKEN = '{token}'\n", "other.sh": RISKY_SCRIPT})
    for file in root.iterdir():
        os.utime(file, (0, 0))
    write(tmp_path, {"broken/ahocorasick_rs.py": "raise ImportError\n"})
    broken = {**os.environ, "PYTHONPATH": str(tmp_path / "broken")}
    for _ in range(2):  # By the second run, the files are old enough to be cached.
        run = yamtam("audit", root, "--fail-on", "critical", env=broken)
        assert (run.returncode, token in run.stdout) == (1, False)
        assert "2 files not read" in run.stdout
    report = audit(root)
    assert (len(reported(report, "critical")), unread(report)) == (1, [])
