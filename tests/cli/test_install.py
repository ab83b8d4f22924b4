"""`install`, `init`, `ci-check`, and the CI and pre-commit definitions."""

import json
import os
import shlex
import subprocess
import sysconfig
from pathlib import Path

import pytest
import yaml

from support.commands import data, output, refusal, started
from support.disk import RISKY_SCRIPT, SETTINGS, audit, commit_all, git, write, yamtam

WORKFLOW = ".github/workflows/yamtam-audit.yml"
COMMIT = "0123456789abcdef" * 2 + "01234567"
SET_UP_COMMANDS = [
    "install",
    "init --yes",
    "doctor",
    "ci-check",
    "policy check",
    "policy apply mcp",
    "init-policy mcp",
]


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and ".git" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def outcomes(*arguments, **options):
    return {file["path"]: file["outcome"] for file in data(*arguments, **options)["files"]}


def steps(root):
    listed = yaml.safe_load((root / WORKFLOW).read_text())["jobs"]["audit"]["steps"]
    return {step["name"]: step for step in listed if "name" in step}


def run_step(step, root, **variables):
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    environment = {**os.environ, "PATH": path, "RUNNER_TEMP": str(root.parent), **variables}
    command = ["bash", "-e", "-c", step["run"]]
    return subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True)


def test_install_is_clean_and_a_second_run_changes_nothing(root):
    first = data("install", root)
    assert first["audit"]["score"] == 100
    assert audit(root)["findings"] == []
    written = contents(root)
    assert set(written) == {
        ".yamtamignore",
        ".gitignore",
        ".claude/settings.recommended.json",
        ".mcp.recommended.json",
        WORKFLOW,
    }
    assert outcomes("install", root) == dict.fromkeys(written, "unchanged")
    assert contents(root) == written


def test_dry_run_and_the_options_that_leave_things_out(root):
    assert output("install", root, "--dry-run").count("would create") == 5
    assert not list(root.iterdir())
    assert "Score" not in output("install", root, "--no-audit", "--no-ci")
    assert not (root / WORKFLOW).exists()
    assert "Score 100/100" in output("install", root)


def test_install_leaves_what_is_there(root):
    own = {".yamtamignore": b"", WORKFLOW: b"on: push\n"}
    write(root, own)
    assert own.keys() == {
        path for path, done in outcomes("install", root).items() if done == "kept"
    }
    assert own.items() <= contents(root).items()


def test_nothing_is_written_through_a_link(root, tmp_path):
    elsewhere = tmp_path / "elsewhere"
    write(elsewhere, {"profile": "mine\n"})
    (root / ".gitignore").symlink_to(elsewhere / "profile")
    (root / ".yamtamignore").symlink_to(elsewhere / "absent")
    (root / ".github").symlink_to(elsewhere)
    done = outcomes("install", root, code=2)
    assert {path for path in done if done[path] == "failed"} == {
        ".gitignore",
        ".yamtamignore",
        WORKFLOW,
    }
    assert contents(elsewhere) == {"profile": b"mine\n"}
    assert (root / ".mcp.recommended.json").exists()


def test_an_unwritable_place_is_an_error(root):
    write(root, {".github": "a file\n", ".gitignore/inner": ""})
    run = yamtam("install", root)
    assert run.returncode == 2
    assert "cannot write" in run.stderr
    assert ".gitignore, because it is not a regular file" in run.stderr


def test_a_subfolder_gets_no_workflow(root):
    write(root, {"app/README.md": ""})
    commit_all(root)
    assert "only at the top" in yamtam("install", root / "app").stderr
    assert not (root / "app/.github").exists()


@pytest.mark.parametrize(
    ("given", "written"),
    [
        (f"https://example.com/y.git@{COMMIT}", f"git+https://example.com/y.git@{COMMIT}"),
        ("git+https://me:sesame@example.com/y.git@v1", "git+https://example.com/y.git@v1"),
        ("https://example.com/y.git?token=sesame", "git+https://example.com/y.git"),
        ("git@example.com:team/y.git@v1", "git+ssh://git@example.com/team/y.git@v1"),
        ("ssh://git:sesame@example.com:22/y.git", "git+ssh://git@example.com:22/y.git"),
    ],
)
def test_the_workflow_installs_from_the_given_url(root, given, written):
    run = yamtam("install", root, "--source", given)
    assert steps(root)["Install yamtam"]["env"] == {"YAMTAM_SOURCE": written}
    assert "sesame" not in run.stdout + run.stderr
    assert ("can change" in run.stderr) == (COMMIT not in given)
    assert audit(root)["findings"] == []


@pytest.mark.parametrize(
    "source",
    ["yamtam", "", "http://example.com/y", "file:///y", "https://example.com/${{secrets.KEY}}"],
)
def test_a_source_that_is_no_secure_git_url_is_refused(root, source):
    assert "git URL" in refusal("install", root, "--source", source)
    assert not list(root.iterdir())


@pytest.mark.parametrize(
    ("url", "source"),
    [
        ("https://me:sesame@example.com/y.git", f"git+https://example.com/y.git@{COMMIT}"),
        ("file:///home/me/y", None),
    ],
)
def test_the_default_source_is_where_this_copy_came_from(root, tmp_path, monkeypatch, url, source):
    origin = {"url": url, "vcs_info": {"vcs": "git", "commit_id": COMMIT}}
    record = {"METADATA": "Name: yamtam-lsp\n", "direct_url.json": json.dumps(origin)}
    write(tmp_path / "site/yamtam_lsp-1.dist-info", record)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    assert data("install", root)["source"] == source
    written = steps(root)["Install yamtam"]["env"]["YAMTAM_SOURCE"]
    assert written == (source or "${{ vars.YAMTAM_SOURCE }}")


@pytest.mark.parametrize("value", ["", "yamtam"])
def test_the_workflow_stops_without_a_git_source(root, value):
    output("install", root)
    run = run_step(steps(root)["Install yamtam"], root, YAMTAM_SOURCE=value)
    assert run.returncode == 1
    assert "::error::Set the repository variable YAMTAM_SOURCE" in run.stdout


def test_the_workflow_fails_a_pull_request_only_on_what_it_adds(risky):
    output("install", risky)
    commit_all(risky)
    workflow = steps(risky)
    write(risky, {"README.md": "Hello\n"})
    commit_all(risky)
    assert run_step(workflow["Fail on what the pull request adds"], risky).returncode == 0
    assert run_step(workflow["Fail on what the branch holds"], risky).returncode == 1
    write(risky, {"ship.sh": RISKY_SCRIPT})
    commit_all(risky)
    assert run_step(workflow["Fail on what the pull request adds"], risky).returncode == 1
    assert run_step(workflow["Write the SARIF report"], risky).returncode == 0
    results = json.loads((risky.parent / "yamtam.sarif").read_text())["runs"][0]["results"]
    assert {result["ruleId"] for result in results} == {"AC002", "SH010"}


def test_the_workflow_follows_the_default_branch(root):
    git(root, "init", "-q")
    git(root, "symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/trunk")
    output("install", root)
    assert 'branches: ["trunk"]' in (root / WORKFLOW).read_text()


def test_the_pre_commit_hooks_fail_on_a_risky_file(risky):
    hooks = yaml.safe_load((Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text())
    assert len(hooks) == 2
    for hook in hooks:
        files = [SETTINGS] if hook.get("pass_filenames", True) else []
        words = [*shlex.split(hook["entry"])[1:], *hook["args"], *files]
        assert "AC002" in output(*words, cwd=risky, code=1)


@pytest.mark.parametrize(
    ("answers", "own_files", "gate"),
    [
        ("\n\n\n\n", {".claude/settings.recommended.json"}, "high"),
        ("claude\nstrict\nn\ny\n", {SETTINGS}, "medium"),
        ("c\nemacs\nCU\nb\ny\nno\n", {".cursorignore", ".cursor/hooks.json"}, None),
        ("aider\nminimal\nyes\nyes\n", {"CONVENTIONS.md"}, "critical"),
    ],
)
@pytest.mark.usefixtures("on_path")
def test_init_follows_the_answers(root, answers, own_files, gate):
    output("init", root, stdin=None, input=answers)
    written = contents(root)
    workflow = written.pop(WORKFLOW, b"").decode()
    assert set(written) == {".yamtamignore", ".gitignore", *own_files}
    assert f"--fail-on {gate}\n" in workflow if gate else not workflow
    assert audit(root)["findings"] == []


def test_init_without_answers_writes_nothing_unless_told_yes(root):
    run = yamtam("init", root)
    assert (run.returncode, list(root.iterdir())) == (2, [])
    assert "--yes" in run.stderr
    assert outcomes("init", root, "--yes", "--agent", "aider")[".aiderignore"] == "created"


@pytest.mark.usefixtures("on_path")
def test_init_sets_up_every_agent_that_it_is_given(root):
    agents = [word for name in ("codex", "gemini", "claude", "codex") for word in ("--agent", name)]
    output("init", root, "--yes", "--guards", "--no-ci", *agents)
    assert set(contents(root)) >= {
        *(".codex/rules/yamtam.rules", ".codex/hooks.json"),
        *(".geminiignore", ".gemini/settings.json"),
        *(".claude/settings.recommended.json", SETTINGS),
    }
    assert audit(root)["findings"] == []


@pytest.mark.parametrize(
    ("own", "is_exempt"),
    [("Read(./.env)", True), ("Read(./.env*)", False), ("Read(*.example)", False), ("Read", False)],
)
def test_a_merge_exempts_no_file_that_the_user_denies(root, own, is_exempt):
    write(root, {SETTINGS: json.dumps({"permissions": {"deny": [own]}})})
    output("policy", "apply", "claude", root)
    denied = json.loads((root / SETTINGS).read_text())["permissions"]["deny"]
    assert (denied[denied.index("Read(.env.*)") + 1] == "Read(!.env.example)") is is_exempt


def test_ci_check_shows_only_pipelines_but_the_whole_score(risky):
    workflow = (
        "on: issues\npermissions: {}\njobs:\n  greet:\n    runs-on: ubuntu-latest\n"
        '    timeout-minutes: 5\n    steps:\n      - run: echo "${{ github.event.issue.title }}"\n'
    )
    write(risky, {".github/workflows/greet.yml": workflow})
    report = data("ci-check", risky)
    assert [found["id"] for found in report["findings"]] == ["CI011"]
    assert (report["status"], report["score"]) == ("FAIL", audit(risky)["score"])
    assert "No pipeline runs the audit" in output("ci-check", risky, "--fail-on", "fail", code=1)


def test_ci_check_passes_after_install(root):
    assert "no CI pipeline" in output("ci-check", root, "--fail-on", "warn", code=1)
    output("install", root)
    assert data("ci-check", root, "--fail-on", "info")["status"] == "PASS"


@pytest.mark.parametrize(
    ("step", "verdict"),
    [
        ("run: .venv/bin/yamtam audit --fail-on=high", "ci.yml:5"),
        ("run: uvx --from ./tools/y yamtam audit --fail-on high", "ci.yml:5"),
        ("run: yamtam check .mcp.json", "ci.yml:5"),
        ("run: yamtam audit --fail-on high || { echo no; exit 1; }", "ci.yml:5"),
        ("run: yamtam audit", "no `--fail-on`."),
        ("run: yamtam audit --fail-on high || true", "`||` forgives its failure."),
        ("run: yamtam audit --fail-on high 2>&1 | tee log", "has no `pipefail`."),
        ("{run: yamtam audit --fail-on high | tee log, shell: bash}", "ci.yml:5"),
        ("{run: yamtam audit --fail-on high, continue-on-error: true}", "its failure."),
        ("run: echo yamtam audit --fail-on high", "No pipeline runs the audit."),
        ("run: make # yamtam audit --fail-on high", "No pipeline runs the audit."),
    ],
)
def test_only_an_audit_that_can_fail_is_a_gate(root, step, verdict):
    write(
        root, {".github/workflows/ci.yml": f"on: push\njobs:\n  a:\n    steps:\n      - {step}\n"}
    )
    assert data("ci-check", root)["checks"][0]["detail"].endswith(verdict)


def test_a_gate_in_gitlab_counts(root):
    write(root, {".gitlab-ci.yml": "audit:\n  script:\n    - yamtam audit --fail-on high\n"})
    assert data("ci-check", root)["checks"][0]["detail"] == ".gitlab-ci.yml:3"


@pytest.mark.parametrize("command", [*SET_UP_COMMANDS, "rule list --dir"])
def test_a_missing_folder_is_an_error(command):
    assert "cannot open the folder absent" in refusal(*command.split(), "absent")
    assert not os.path.exists("absent")


@pytest.mark.parametrize(
    "command", [*SET_UP_COMMANDS, "template show mcp", "lint", "rule list --json"]
)
def test_a_closed_pipe_ends_a_command_quietly(root, command):
    reading, writing = os.pipe()
    os.close(reading)
    with started(*command.split(), cwd=root, stdout=writing) as process:
        os.close(writing)
        assert (process.stderr.read(), process.wait()) == ("", 141)
