"""Git commands are judged by the uncommitted work that they would really lose."""

import pytest

from support.disk import commit_all, git, write
from support.guard import event, judged, records, send_to_process

FILES = {"src/a.py": "A = 1\n", "src/b.py": "B = 1\n", "docs/a.md": "", ".gitignore": "out\n.env\n"}
OVERWRITING = [
    "git checkout -- src/a.py",
    "git checkout src/a.py",
    "git checkout HEAD src",
    "git checkout main -- 'src/*.py'",
    "git checkout -f main",
    "git restore src/a.py",
    "git restore -SW .",
    "git restore --source HEAD :/",
    "git restore --pathspec-from-file=list",
    "git -C src restore a.py",
    "cd docs && git restore ../src/a.py",
    "cd docs && git reset --hard",
    "git reset --hard",
    "git reset --har",
    "git switch --discard main",
    "git restore --stage --workt .",
    "git diff | git apply -R",
    "git diff HEAD -- src | patch -p1 --reverse",
    "git fetch && git reset --hard main",
    "git switch --discard-changes main",
    "git checkout-index -f -a",
    "git read-tree --reset -u HEAD",
    "git rm -f src/a.py",
    "git mv -f src/b.py src/a.py",
    "git checkout $(git diff --name-only)",
    "git checkout -- src/{b,a}.py",
    "for file in src/b.py src/a.py; do git checkout $file; done",
    "git show HEAD:src/a.py > src/a.py",
    "git restore $(git diff --name-only)",
    "git diff --name-only | xargs git checkout",
    "for name in b a; do git restore src/$name.py; done",
]


@pytest.fixture(autouse=True)
def repository(root):
    write(root, FILES)
    commit_all(root)


def loses(root, command):
    record = judged(root, command)
    assert record.get("rules") in (None, ["discard-work"]), record
    return record["decision"] == "ASK"


@pytest.mark.parametrize("command", OVERWRITING)
def test_it_passes_on_a_clean_tree_and_is_asked_about_over_work(root, command):
    write(root, {"src/a.py": FILES["src/a.py"], "notes.txt": "untracked\n"})
    assert not loses(root, command)
    write(root, {"src/a.py": "A = 2\n"})
    assert loses(root, command)
    assert "a.py`" in records(root)[-1]["reason"]


@pytest.mark.parametrize("command", ["git checkout -- src/a.py", "git restore src/a.py"])
def test_through_the_installed_hook(root, command):
    assert send_to_process(event(root, f"{command}; git reset --hard")).stdout == ""
    write(root, {"src/a.py": "A = 2\n"})
    assert '"ask"' in send_to_process(event(root, command)).stdout


@pytest.mark.parametrize(
    "command",
    [
        "git restore src/b.py docs",
        "git restore --staged .",
        "git diff docs | git apply -R",
        "git diff | git apply -R --check",
        "git diff > kept.patch && git apply -R kept.patch",
        "git checkout main",
        "git checkout -b src",
        'git checkout "$BRANCH"',
        "git checkout $(git branch --show-current)",
        "git show HEAD:src/a.py > /tmp/a.py; git show HEAD:src/a.py > src/old.py",
        "git checkout docs/a.md",
        "cd docs && git checkout .",
        "git reset HEAD src/a.py",
        "git rm --cached -f src/a.py",
        "git stash && git reset --hard",
        "git stash push -m wip && git checkout .",
        "git clean -fd",
    ],
)
def test_work_that_is_out_of_reach_holds_nothing_up(root, command):
    write(root, {"src/a.py": "A = 2\n"})
    (root / "docs/a.md").unlink()
    assert not loses(root, command)


def test_staged_work_is_lost_only_with_the_index(root):
    write(root, {"src/a.py": "A = 2\n"})
    git(root, "add", ".")
    assert not loses(root, "git restore src/a.py")
    for command in ("git checkout HEAD -- src", "git reset --hard", "git reset && git checkout ."):
        assert loses(root, command)


@pytest.mark.parametrize(
    "command",
    [
        "git stash pop && git checkout .",
        "git add -A && git reset --hard",
        "git reset HEAD~1 && git restore src",
        "ssh build 'git reset --hard'",
        "ssh build git checkout -- a.py",
        "docker exec app git restore a.py",
        "git submodule foreach git reset --hard",
        'cd "$OTHER" && git restore a.py',
        "for one in . ../other; do git -C $one reset --hard; done",
        "git --work-tree=../other reset --hard",
    ],
)
def test_a_clean_tree_vouches_only_for_itself_as_it_is(root, command):
    write(root, {"notes.txt": "untracked\n"})
    assert loses(root, command)


def test_a_stash_of_some_files_saves_no_others(root):
    write(root, {"src/a.py": "A = 2\n"})
    for stash in ("git stash push docs", "git stash push -m wip docs", "git stash list"):
        assert loses(root, f"{stash} && git reset --hard")


def test_a_reset_keeps_commits_only_if_another_branch_has_them(root):
    write(root, {"src/a.py": "A = 2\n"})
    commit_all(root)
    assert loses(root, "git reset --hard HEAD~1")
    git(root, "branch", "kept")
    assert not loses(root, "git reset --hard HEAD~1")


def test_an_untracked_file_that_another_commit_would_replace(root):
    git(root, "branch", "before")
    git(root, "rm", "src/b.py")
    commit_all(root)
    assert not loses(root, "git checkout before -- src")
    write(root, {"src/b.py": "mine\n"})
    assert loses(root, "git checkout before -- src")


def test_cleaning(root):
    assert not loses(root, "git clean -fdx")
    write(root, {"out/a.o": "", ".env": "A=1\n"})
    assert not loses(root, "git clean -fd; git clean -fdx out")
    assert loses(root, "git clean -fdx")
    write(root, {"src/new.py": "N = 1\n"})
    assert loses(root, "git clean -f src")
    assert not loses(root, "git clean -f src/new.py docs; git clean -n")


def test_another_worktree_is_judged_by_its_own_work(root):
    git(root, "worktree", "add", "out/side")
    commands = ("git -C out/side reset --hard", "git worktree remove --force out/side")
    assert not any(loses(root, command) for command in commands)
    write(root, {"out/side/src/a.py": "A = 2\n"})
    assert all(loses(root, command) for command in commands)
    write(root, {"out/side/src/a.py": 'TOKEN = "<<secret:github>>"\n'})
    assert judged(root, "cd out/side && git commit -am a")["rules"] == ["staged-secret"]


def test_picking_a_side_of_a_conflict(root):
    git(root, "branch", "side")
    for branch in ("side", "main"):
        git(root, "switch", branch)
        write(root, {"src/a.py": f"A = '{branch}'\n"})
        commit_all(root)
    with pytest.raises(Exception, match="exit status 1"):
        git(root, "merge", "side")
    assert not loses(root, "git checkout --theirs src/a.py")


def test_work_that_git_was_told_to_overlook_counts(root):
    git(root, "update-index", "--assume-unchanged", "src/a.py")
    write(root, {"src/a.py": "A = 2\n"})
    assert loses(root, "git restore src")


def test_none_of_the_repositorys_code_is_run(root):
    for key in ("filter.spy.clean", "core.fsmonitor", "diff.external", "diff.spy.textconv"):
        git(root, "config", key, f"touch {root}/ran; cat")
    write(root, {".gitattributes": "* filter=spy diff=spy\n", "src/a.py": "A = 2\n"})
    assert all(loses(root, command) for command in (*OVERWRITING, "git clean -fdx"))
    assert not (root / "ran").exists()
