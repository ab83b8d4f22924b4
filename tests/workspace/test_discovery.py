import os

import pytest

from support.disk import (
    RISKY_SCRIPT,
    RISKY_SETTINGS,
    SETTINGS,
    audit,
    commit_all,
    git,
    reported,
    write,
    yamtam,
)
from yamtam.model.read_limits import MAX_FILE_SIZE

LOCAL = ".claude/settings.local.json"


@pytest.mark.parametrize("with_git", [True, False])
def test_ignored_files_are_passed_over_but_agent_files_are_not(root, with_git):
    scripts = ["kept.sh", "a.tmp.sh", "keep.tmp.sh", "out/a.sh", "app/gen/a.sh", "app/a.sh"]
    write(
        root, dict.fromkeys([*scripts, "node_modules/x/a.sh", ".claude/hooks/a.sh"], RISKY_SCRIPT)
    )
    write(root, dict.fromkeys([LOCAL, f"app/{LOCAL}", f"out/{LOCAL}"], RISKY_SETTINGS))
    write(
        root,
        {
            ".claude/worktrees/x/.git": "gitdir: ../gone",
            f".claude/worktrees/x/{LOCAL}": RISKY_SETTINGS,
        },
    )
    ignores = "out/\r\nnode_modules\n*.tmp.sh\n!keep.tmp.sh\n/.claude/\n*.local.json\n\\\n"
    write(root, {".gitignore": ignores, "app/.gitignore": "/gen\n"})
    if with_git:
        commit_all(root)
    assert reported(audit(root)) == [
        f"AC002 {LOCAL}",
        f"AC002 app/{LOCAL}",
        "SH010 .claude/hooks/a.sh",
        "SH010 app/a.sh",
        "SH010 keep.tmp.sh",
        "SH010 kept.sh",
    ]


def test_works_where_git_is_not_installed(root):
    write(root, {"a.sh": RISKY_SCRIPT})
    commit_all(root)
    run = yamtam("audit", root, "--fail-on", "high", env={**os.environ, "PATH": ""})
    assert (run.returncode, run.stderr) == (1, "")


def test_a_tracked_file_cannot_hide_behind_gitignore(root):
    write(root, {"node_modules/x/a.sh": RISKY_SCRIPT, "node_modules/x/b.sh": RISKY_SCRIPT})
    write(root, {".gitignore": "node_modules\n"})
    git(root, "init", "-q")
    git(root, "add", "-f", "node_modules/x/a.sh")
    assert reported(audit(root), "info") == ["SH010 node_modules/x/a.sh"]


def test_a_subfolder_obeys_the_rules_above_it_unless_it_is_itself_ignored(root, home):
    write(root, {f"{d}/{name}.sh": RISKY_SCRIPT for d in ("app", "out") for name in "abcd"})
    git(root, "init", "-q")
    write(root, {".gitignore": "/app/a.sh\nout\n", ".git/info/exclude": "b.sh\n"})
    write(home, {"config/git/ignore": "c.sh\n"})
    assert reported(audit(root / "app")) == ["SH010 d.sh"]
    assert len(reported(audit(root / "out"))) == 4


def test_the_repositorys_git_config_runs_nothing(root):
    write(root, {"a.sh": RISKY_SCRIPT})
    commit_all(root)
    git(root, "config", "core.fsmonitor", f"touch {root / 'ran'}; true")
    git(root, "config", "core.worktree", str(root.parent))
    assert "SH010 a.sh" in reported(audit(root))
    assert not (root / "ran").exists()


def test_links(root):
    write(root.parent, {"outside/a.sh": RISKY_SCRIPT, "outside/other.json": RISKY_SETTINGS})
    write(root, {"a.sh": RISKY_SCRIPT, "config/settings.json": RISKY_SETTINGS, "app/x": ""})
    (root / "same.sh").symlink_to("a.sh")
    (root / "loop").symlink_to("loop")
    (root / "elsewhere").symlink_to("../outside")
    (root / ".claude").symlink_to("config")
    (root / "config/up").symlink_to("../app")
    (root / "app/.claude").mkdir()
    (root / "app/.claude/back").symlink_to("..")
    (root / "app" / SETTINGS).symlink_to("../../../outside/other.json")
    report = audit(root)
    assert reported(report) == [f"AC002 {SETTINGS}", f"CF004 app/{SETTINGS}", "SH010 a.sh"]
    assert "elsewhere" in [entry["file"] for entry in report["not_scanned"]]


def test_a_link_to_nothing_is_no_warning(root):
    (root / "CLAUDE.md").symlink_to("AGENTS.md")
    report = audit(root, "--fail-on", "info")
    assert [entry["file"] for entry in report["not_scanned"]] == ["CLAUDE.md"]


def test_a_link_to_ones_own_copy_elsewhere_is_not_read(root):
    write(root.parent, {"dotfiles/CLAUDE.md": "Be brief."})
    (root / "CLAUDE.md").symlink_to("../dotfiles/CLAUDE.md")
    assert reported(audit(root)) == ["CF004 CLAUDE.md"]


def test_odd_files_are_counted_and_never_block(root):
    os.mkfifo(root / ".mcp.json")
    write(root, {"big.txt": b"x" * (MAX_FILE_SIZE + 1), "logo.png": b"\x89PNG\0\0", "empty.sh": ""})
    write(root, {os.fsdecode(b"caf\xe9.sh"): RISKY_SCRIPT, "nul.sh": RISKY_SCRIPT + "#\0\n"})
    for _ in ("cold", "warm"):
        report = audit(root)
        assert reported(report) == ["CF004 .mcp.json", "SH010 caf\udce9.sh", "SH010 nul.sh"]
        assert [entry["file"] for entry in report["not_scanned"]] == [".mcp.json"]
        assert (report["summary"]["files_scanned"], report["summary"]["binary"]) == (4, 1)
    assert yamtam("audit", root).returncode == 0


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (SETTINGS, RISKY_SETTINGS.replace("\n", "\r\n").encode("utf-16")),
        (SETTINGS, RISKY_SETTINGS.replace("\n", "\r").encode("utf-8-sig")),
        (SETTINGS, RISKY_SETTINGS.replace("status", "st\xe9tus").encode("latin-1")),
        (".Claude/Settings.JSON", RISKY_SETTINGS.replace("  ", "\t\t").strip()),
    ],
    ids=["utf-16", "bom-and-cr", "latin-1", "letter-case"],
)
def test_files_as_people_save_them(root, name, content):
    write(root, {name: content})
    (found,) = audit(root)["findings"]
    assert (found["id"], found["line"], found["column"]) == ("AC002", 3, 35)


@pytest.mark.parametrize(
    ("name", "text", "codec"),
    [
        (SETTINGS, RISKY_SETTINGS, "utf-16-le"),
        ("a.sh", RISKY_SCRIPT, "utf-16-le"),
        (".env", "DEBUG=1\n", "utf-16-be"),
    ],
)
def test_utf16_without_a_mark_is_named_as_the_cause(root, name, text, codec):
    write(root, {name: text.encode(codec)})
    (message,) = (f["message"] for f in audit(root)["findings"] if f["id"] == "CF001")
    assert "UTF-16" in message
