"""Which folder is the project, whatever folder the model runs a call in."""

import json
import os

import pytest

from support.disk import commit_all, write, yamtam
from support.guard import event, records, send_to_process
from yamtam.guard.project import GuardedProject
from yamtam.workspace.git import Repository

PATCH = "apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: a.txt\n+a\n*** End Patch\nEOF"


def rules_for(root, data, **variables):
    send_to_process(data, cwd=root, env={**os.environ, **variables})
    return records(root)[-1].get("rules")


@pytest.mark.parametrize(
    ("command", "rules"),
    [("rm -rf taxes", ["delete-outside"]), ("echo a > a.txt", ["write-outside"]), ("ls", None)],
)
def test_the_folder_of_a_call_is_not_the_project(root, command, rules):
    documents = root.parent / "Documents"
    write(documents, {"taxes/2020.txt": ""})
    assert rules_for(root, event(documents, command, turn_id="one")) == rules
    assert rules_for(root, event(documents, command), CLAUDE_PROJECT_DIR=str(root)) == rules
    call = {"tool": "run_shell_command", "input": {"command": command, "dir_path": "../Documents"}}
    inherited = {"GEMINI_PROJECT_DIR": str(root), "CLAUDE_PROJECT_DIR": str(documents)}
    assert rules_for(root, event(root, call, "BeforeTool"), **inherited) == rules
    assert len(records(root)) == 3


def test_codex_works_freely_in_a_subfolder(root):
    write(root, {"web/dist/a.js": ""})
    assert rules_for(root, event(root / "web", "rm -rf dist ../out", turn_id="one")) is None


def test_a_patch_counts_from_the_folder_that_it_is_applied_in(root):
    assert rules_for(root, event(root, f"cd ~/Documents && {PATCH}")) == ["write-outside"]


@pytest.mark.parametrize("mark", [".git/", ".git"])
def test_an_empty_git_in_an_ancestor_is_no_repository(home, mark):
    outer = home.resolve() / "work"
    inner = outer / "shop"
    inner.mkdir(parents=True)
    (outer / mark).mkdir() if mark.endswith("/") else (outer / mark).touch()
    assert Repository.around(str(inner)) is None
    assert rules_for(inner, event(inner, "rm -rf ../other")) == ["delete-outside"]
    assert yamtam("memory", "store", "seed", "Seed first", cwd=inner).returncode == 0
    assert (inner / ".yamtam").is_dir()
    assert json.loads(yamtam("brief", "--json", cwd=inner).stdout)["git"] is None


def test_the_search_goes_on_past_an_empty_git(root):
    write(root, {"web/app/a.py": ""})
    commit_all(root)
    (root / "web/.git").mkdir()
    assert Repository.around(str(root / "web/app")) == Repository(str(root), "web/app/")
    assert GuardedProject(str(root / "web/app")).root == str(root)
