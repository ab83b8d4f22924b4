"""What all commands share: help, exit codes, colour and pipes."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from support.commands import data, on_a_terminal, output, refusal, started
from yamtam import __version__
from yamtam.cli.help import commands
from yamtam.cli.main import parse
from yamtam.model.rules import rules

PROJECT = Path(__file__).parents[2]
ON_A_FOLDER = [
    "audit",
    "score",
    "watch",
    "badge",
    "stats",
    "export --stdout",
    "report html --out -",
    "snapshot list --target",
]


def test_help_lists_every_command_in_groups():
    shown = output("--help")
    assert all(f"\n{title}:\n" in shown for title in ("Audit", "Reports", "History", "Examples"))
    assert all(f"\n  {name} " in shown for name in commands())
    assert output("help") == shown
    opening = shown.partition("Most used:\n")[2].partition("\n\n")[0]
    names = [line.split()[0] for line in opening.splitlines()]
    assert names == ["audit", "fix", "explain", "map", "check", "init", "guard", "doctor"]


def test_with_no_command_it_audits_this_folder_but_never_the_home(risky, home):
    assert output(cwd=risky) == output("audit", cwd=risky)
    output("--fail-on", "high", cwd=risky, code=1)
    assert "no project" in refusal(cwd=home)


def test_the_report_ends_with_the_worst_finding_and_a_command_that_works(risky):
    risky = risky.rename(risky.with_name("my project"))
    worst, step = output("audit", risky).splitlines()[-2:]
    assert worst.startswith("Worst: critical AC002 ")
    assert worst.endswith(".claude/settings.json:3:35")
    output(*shlex.split(step, comments=True)[2:], "--yes")
    assert "Next:  yamtam map" in output(cwd=risky).splitlines()[-1]


@pytest.mark.parametrize("name", commands())
def test_each_command_has_help_a_manual_and_examples_that_parse(name):
    shown = output(name, "--help")
    assert shown.startswith(f"usage: yamtam {name}")
    manual = (PROJECT / "docs/cli.md").read_text()
    assert f"## {name}\n" in manual or f"\n| [`{name}`]" in manual
    for example in commands()[name].examples:
        assert example in shown
        parse(name, shlex.split(example)[2:])


def test_help_on_a_command():
    assert output("help", "score") == output("score", "--help")


def test_version():
    assert output("version") == output("--version") == f"yamtam {__version__}\n"
    assert data("version")["version"] == __version__


def test_a_mistyped_command_or_flag_is_a_usage_error():
    assert "did you mean `audit`" in refusal("audti")
    assert "--jsno" in refusal("audit", "--jsno")
    assert "invalid choice" in refusal("audit", "--fail-on", "severe")
    assert "name an action: list or show" in refusal("template")


def test_a_file_in_place_of_a_folder_points_to_check():
    assert "`yamtam check` takes files" in refusal("audit", __file__)


def test_options_may_stand_between_positionals(risky):
    assert output("report", "--out", "-", "html", "--no-cache", risky).startswith("<!doctype")


@pytest.mark.parametrize("command", ON_A_FOLDER)
def test_a_missing_folder_is_an_error(command):
    assert "cannot open the folder absent" in refusal(*command.split(), "absent")


@pytest.mark.parametrize(
    "command", ["audit", "audit --json", "export --stdout", "explain --list", "watch", "--help"]
)
def test_a_closed_pipe_ends_a_command_quietly(risky, command):
    reading, writing = os.pipe()
    os.close(reading)
    with started(*command.split(), cwd=risky, stdout=writing) as process:
        os.close(writing)
        assert (process.stderr.read(), process.wait()) == ("", 141)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_under_stdout_is_an_error(risky):
    with open("/dev/full", "w") as full, started("audit", risky, stdout=full) as process:
        assert "No space left" in process.stderr.read()
        assert process.wait() == 2


def test_colour_is_for_terminals_that_want_it(risky, monkeypatch):
    assert "\x1b[" in on_a_terminal("audit", risky)
    assert "\x1b" not in on_a_terminal("audit", risky, "--no-color")
    assert "\x1b" not in output("audit", risky)
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in on_a_terminal("audit", risky)


def test_a_long_scan_shows_progress_on_a_terminal(root):
    for number in range(1100):
        (root / f"{number}.txt").touch()
    assert "of 1,100 files" in on_a_terminal("audit", root)


def test_a_json_audit_loads_no_other_command_or_format(risky):
    program = (
        "import sys; from yamtam.cli.main import main; main(sys.argv[1:]);"
        "print(*sys.modules, file=sys.stderr)"
    )
    command = [sys.executable, "-c", program, "audit", risky, "--json"]
    loaded = set(subprocess.run(command, capture_output=True, text=True).stderr.split())
    assert "yamtam.report.audit_json" in loaded
    ours = ("cli.scan", "report.sarif", "report.terminal", "report.page", "workspace.commit")
    assert not loaded & {"pygls", "psutil", "watchfiles", *(f"yamtam.{name}" for name in ours)}


def test_the_rule_reference_is_current(tmp_path):
    """If not, run docs/write_rule_pages.py."""
    subprocess.run([sys.executable, PROJECT / "docs/write_rule_pages.py", tmp_path], check=True)
    fresh, kept = (
        {page.name: page.read_bytes() for page in folder.glob("*.md")}
        for folder in (tmp_path, PROJECT / "docs/rules")
    )
    assert [name for name in fresh | kept if fresh.get(name) != kept.get(name)] == []


@pytest.mark.parametrize("descriptor", [0, 1, 2])
def test_a_closed_stream_leaves_the_gate_working(risky, descriptor):
    closed = {"preexec_fn": lambda: os.close(descriptor)}
    output("audit", risky, "--fail-on", "high", code=1, **closed)
    output("audit", risky, **closed)


def test_the_page_for_yamtam_engines_users_has_todays_severities():
    page = (PROJECT / "docs/from-yamtam-engine.md").read_text()
    rows = re.findall(r"^\| (\w+) \| (.*\)) \|$", page.partition("| Now | Rule")[2], re.MULTILINE)
    stated = {rule: level for level, cell in rows for rule in re.findall(r"[A-Z]+\d+", cell)}
    assert stated
    assert stated == {rule: rules()[rule].severity.label for rule in stated}
