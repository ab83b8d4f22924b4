"""What crashes, hangs or swells costs the one file that causes it, and is reported."""

import concurrent.futures
import faulthandler
import itertools
import os
import resource
import signal

import pytest

from support import hostile
from support.cases import findings
from support.disk import RISKY_SCRIPT, SETTINGS, audit, reported, write, yamtam
from support.secrets import expand
from yamtam.analysis.phase_one import MAX_FINDINGS
from yamtam.analysis.suppressions import MAX_SUPPRESSIONS
from yamtam.model.read_limits import MAX_FILE_SIZE
from yamtam.report.located import Locator
from yamtam.workspace import limits, scanning
from yamtam.workspace.workspace import Changes, Workspace


def crash():
    faulthandler.disable()  # It would print pytest's stack.
    os.kill(os.getpid(), signal.SIGSEGV)


def spin():
    for _ in itertools.count():
        pass


DISASTERS = {
    "crash": (crash, "crashed"),
    "hang": (spin, "analysing it took too long"),
    "native hang": (lambda: sum(itertools.repeat(0)), "crashed or took too long"),
    "memory": (lambda: bytearray(limits.MOST_BYTES), "too much memory"),
}


@pytest.fixture
def break_analysis(monkeypatch):
    """Makes the analysis of `bad.sh` call a function, here and in forked workers."""

    def arrange(disaster):
        analyse = scanning.analyse_file
        monkeypatch.setattr(
            scanning, "analyse_file", lambda p, *a: disaster() if p == "bad.sh" else analyse(p, *a)
        )

    return arrange


def rules_by_file(workspace):
    return {found.file: found.rule for found in workspace.audit.findings()}


@pytest.mark.parametrize(
    ("name", "count"), [*((name, 2) for name in DISASTERS), ("crash", 200)], ids=str
)
def test_a_disaster_costs_one_file(root, break_analysis, monkeypatch, name, count):
    disaster, reason = DISASTERS[name]
    break_analysis(disaster)
    monkeypatch.setattr(limits, "MOST_SECONDS", 2)
    monkeypatch.setattr(limits, "_GRACE_SECONDS", 1)
    good = [f"{number}.sh" for number in range(count)]
    write(root, dict.fromkeys([*good, "bad.sh"], RISKY_SCRIPT))
    workspace = Workspace(str(root))
    workspace.scan()
    assert rules_by_file(workspace) == {**dict.fromkeys(good, "SH010"), "bad.sh": "CF004"}
    assert reason in workspace.disk_result("bad.sh").not_scanned
    assert Locator(workspace).lines("bad.sh") == [""]


def test_a_live_workspace_hands_a_slow_file_to_a_worker(root, break_analysis):
    workspace = Workspace(str(root), background=True)
    workspace.scan()
    break_analysis(spin)  # Its workers are spawned, so they are not affected.
    write(root, {"bad.sh": RISKY_SCRIPT})
    workspace.scan(Changes(paths=frozenset({"bad.sh"})))
    assert rules_by_file(workspace) == {"bad.sh": "SH010"}


def test_the_first_scan_of_a_live_workspace_risks_nothing(root, break_analysis):
    break_analysis(lambda: pytest.fail("analysed in the server's own process"))
    write(root, {"bad.sh": RISKY_SCRIPT})
    workspace = Workspace(str(root), background=True)
    workspace.scan()
    assert rules_by_file(workspace) == {"bad.sh": "SH010"}


def test_scans_go_on_where_no_process_can_be_started(root, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(concurrent.futures, "ProcessPoolExecutor", refuse)
    write(root, {"a.sh": RISKY_SCRIPT})
    workspace = Workspace(str(root))
    workspace.scan()
    assert rules_by_file(workspace) == {"a.sh": "SH010"}


def test_files_that_bring_libraries_down(root):
    write(root, {path: text.encode() for path, text in hostile.FILES.items()})
    write(root, {"push.sh": RISKY_SCRIPT})

    def cap_memory():
        resource.setrlimit(resource.RLIMIT_DATA, (1024**3, 1024**3))

    run = yamtam("audit", root, "--fail-on", "high", preexec_fn=cap_memory)
    assert (run.returncode, run.stderr) == (1, "")
    report = audit(root)
    found = reported(report, "info", "low", "medium", "high")
    expected = {f"{rule} {path}" for path, (rule, _) in hostile.REFUSED.items()}
    assert {*expected, "SH010 push.sh"} <= set(found)
    assert [line for line in found if line.startswith("CF005")] == []
    assert [entry["file"] for entry in report["not_scanned"]] == [".mcp.json"]


def test_a_full_size_line_of_secrets_is_cut_to_the_limit_and_masked(root):
    tokens = expand("<<secret:github>> " * (MAX_FILE_SIZE // 48)).split()
    write(root, {"dump.txt": " 🎉 ".join(tokens).encode()})
    run = yamtam("audit", root)
    assert (run.returncode, tokens[0] in run.stdout, tokens[1] in run.stdout) == (0, False, False)
    assert len(audit(root)["findings"]) == MAX_FINDINGS + 1


def test_a_flood_of_one_rule_hides_no_other():
    flood = "git push --force origin main\n" * (MAX_FINDINGS + 1)
    assert {"CF004", "SH010"} < {found.rule for found in findings({"a.sh": "#!/bin/sh\n" + flood})}


def test_suppressions_past_the_limit_do_not_apply():
    lines = "".join(f"SH010:old/{number}.sh\n" for number in range(MAX_SUPPRESSIONS))
    found = findings({".yamtamignore": lines + "CF003\n", SETTINGS: '{"a": 1, "a": 2}'})
    assert {"CF003", "CF004"} <= {each.rule for each in found}
