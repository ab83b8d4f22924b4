"""L5: git commands that overwrite or remove files, judged by the uncommitted work that is there."""

import os
import posixpath
import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from yamtam import knowledge
from yamtam.effects.paths import is_secret_path
from yamtam.effects.words import Word
from yamtam.guard.errors import UnreadError
from yamtam.guard.gates.git_calls import GitCall
from yamtam.guard.policy import Objection
from yamtam.text.display import listed, quote
from yamtam.text.span import Span
from yamtam.workspace import uncommitted
from yamtam.workspace.git import Repository
from yamtam.workspace.uncommitted import WHOLE_TREE

_MOST_NAMED = 3
_FORCE = ("-f", "--force")
_PICKS_A_SIDE = ("--ours", "--theirs", "--merge", "-m", "--conflict")
_NOT_IGNORED = "--exclude-standard"
_AS_FOLDERS = ("--directory", "--no-empty-directory")
_LISTS_FILES = r"(?i)diff|status|find|grep|\bls\b|file|path"
_INTO_REVERSAL = (
    r"\s*\|\s*(?:git (?:-[Cc] \S+ )*apply|patch)(?![^;&|\n]*--(?:check|cached|stat|dry-run))"
    r"[^;&|\n]* (?:-[a-zA-Z\d]*R|--rev)"
)
_BRINGS_BACK = ("stash pop", "stash apply", "merge", "cherry-pick", "apply")


class Overwrite(NamedTuple):
    """What a command overwrites: always the files that differ from the index."""

    pathspecs: Sequence[str]
    with_index: bool = False
    """Staged changes go too."""
    source: str = ""
    """The commit that it takes files from, which may have some that are untracked here."""


def of_calls(calls: Sequence[GitCall], line: str) -> tuple[list[Objection], set[Span]]:
    """Objects to the git calls that would lose work, and tells which calls that settles.

    The others are judged by their words.
    """
    objections, settled = [], set()
    for at, git in enumerate(calls):
        if git.verb not in _FINDERS or git.has("--help", "-h", "--dry-run", "-n"):
            continue
        try:
            lost = _FINDERS[git.verb](git, _Earlier(calls[:at], git, line))
        except UnreadError:
            lost = _going_by_names(git)
        else:
            settled.add(git.call.span)
        if lost:
            command = quote(" ".join(("git", *(word.text for word in git.call.args))))
            objections.append(Objection("discard-work", f"{command} would throw away {lost}."))
    return objections, settled


class _Earlier:
    """What the line's earlier git commands will have done to the state that is on disk now."""

    def __init__(self, calls: Sequence[GitCall], current: GitCall, line: str) -> None:
        self.stashed = self.stashed_untracked = self.staged_new = False
        self.unstaged = self.moved_head = self.brought_back = False
        for git in calls:
            verb, words = git.verb, [word.text for word in git.operands]
            between = line[git.call.span.end : current.call.span.start]
            surely = git.start == current.start and not any(mark in between for mark in ";|\n")
            is_partial = git.has("--keep-index", "-k", "-p", "--patch", "-S", "--staged")
            named = words[: len(words) - git.has("-m", "--message")]
            is_whole = named in ([], ["push"]) or words[:1] == ["save"]
            has_paths = any(word.text == "--" for word in git.call.args)
            if verb == "stash" and is_whole and surely and not (is_partial or has_paths):
                self.stashed, self.brought_back = True, False
                self.stashed_untracked = git.has("-u", "--include-untracked", "-a", "--all")
            self.staged_new |= verb == "add"
            self.unstaged |= verb in ("reset", "restore", "rm")
            self.moved_head |= verb in ("checkout", "switch", "commit", "rebase") and not has_paths
            undoes_commits = verb == "reset" and not git.has("--hard") and "~" in "".join(words)
            self.brought_back |= undoes_commits or " ".join((verb, *words[:1])).startswith(
                _BRINGS_BACK
            )


def _of_checkout(git: GitCall, earlier: _Earlier) -> str:
    words = git.operands
    dashes = next((word for word in git.call.args if word.text == "--"), None)
    if dashes:
        after = git.call.args[git.call.args.index(dashes) + 1 :]
        commits, words = words[: len(words) - len(after)], list(after)
    elif git.has("-b", "-B", "--orphan", "--detach") or not words:
        commits, words = words, []
    elif len(words) == 1 and not words[0].known and not _may_list_files(git, words[0]):
        commits, words = words, []  # As in `git checkout "$branch"`.
    else:
        is_commit = words[0].text == "-" or _repository(git).commit_id(words[0].text)
        commits, words = (words[:1], words[1:]) if is_commit else ([], words)
        if git.has(*_FORCE) and len(words) == 1 and not _exists(git, words[0].text):
            words = []  # A branch that only a remote has so far.
    source = commits[0].text if commits else ""
    if words or git.has("--pathspec-from-file", "-p", "--patch"):
        return _overwritten(git, earlier, Overwrite(git.pathspecs(words), bool(source), source))
    return (
        _overwritten(git, earlier, Overwrite(WHOLE_TREE, True, source)) if git.has(*_FORCE) else ""
    )


def _may_list_files(git: GitCall, word: Word) -> bool:
    return word.span == git.call.span or bool(re.search(_LISTS_FILES, git.written(word)))


def _of_show(git: GitCall, earlier: _Earlier) -> str:
    """What is lost by `git show HEAD:a.py > a.py`, a checkout by other means."""
    files = git.output_files() if any(":" in word.text for word in git.operands) else []
    return _overwritten(git, earlier, Overwrite(files)) if files else ""


def _of_diff(git: GitCall, earlier: _Earlier) -> str:
    """What is lost by `git diff | git apply -R`, which keeps no copy of the patch."""
    if not re.match(_INTO_REVERSAL, git.rest_of_line):
        return ""
    commits = [word for word in git.operands if _repository(git).commit_id(word.text)]
    if len(commits) > 1 or any(re.search(r"\w\.\.", word.text) for word in git.operands):
        return ""  # All of it is committed.
    pathspecs = git.pathspecs([word for word in git.operands if word not in commits])
    with_index = bool(commits) or git.has("--cached", "--staged")
    return _overwritten(git, earlier, Overwrite(pathspecs or WHOLE_TREE, with_index))


def _of_restore(git: GitCall, earlier: _Earlier) -> str:
    with_index = git.has("--staged", "-S")
    if with_index and not git.has("--worktree", "-W"):
        return ""
    source = "".join(word.text for word in git.arguments.select(("-s", "--source"))[-1:])
    return _overwritten(git, earlier, Overwrite(git.pathspecs(git.operands), with_index, source))


def _of_switch(git: GitCall, earlier: _Earlier) -> str:
    return _of_whole_tree(git, earlier) if git.has("--discard-changes", *_FORCE) else ""


def _of_read_tree(git: GitCall, earlier: _Earlier) -> str:
    return _of_whole_tree(git, earlier) if git.has("--reset -u") else ""


def _of_reset(git: GitCall, earlier: _Earlier) -> str:
    if not git.has("--hard"):
        return ""
    return _of_whole_tree(git, earlier) or _commits_left_behind(git, earlier)


def _of_whole_tree(git: GitCall, earlier: _Earlier) -> str:
    source = git.operands[-1].text if git.operands else ""
    return _overwritten(git, earlier, Overwrite(WHOLE_TREE, True, source))


def _of_forced(git: GitCall, earlier: _Earlier) -> str:
    """What is lost by `rm`, `mv` or `checkout-index`, which lose work only when forced."""
    if not git.has(*_FORCE) or git.has("--cached", "--prefix"):
        return ""
    pathspecs = git.pathspecs(git.operands[-1:] if git.verb == "mv" else git.operands)
    if git.verb == "mv" and os.path.isdir(os.path.join(git.folder or "", *pathspecs)):
        moved = (posixpath.basename(word.text) for word in git.operands[:-1])
        pathspecs = [posixpath.join(pathspecs[0], name) for name in moved]
    return _overwritten(git, earlier, Overwrite(pathspecs, git.verb != "checkout-index"))


def _of_clean(git: GitCall, earlier: _Earlier) -> str:
    """What is lost by `git clean`.

    To name an untracked path is like `rm`. What goes along unnamed may be someone's work.
    """
    repository, pathspecs = _repository(git), git.pathspecs(git.operands)
    if earlier.brought_back or earlier.unstaged:
        raise UnreadError("an earlier command changes what is tracked")
    kept = [f"--exclude={word.text}" for word in git.arguments.select(("-e",))]
    new = _told(uncommitted.untracked(repository, pathspecs, _NOT_IGNORED, *_AS_FOLDERS, *kept))
    lost = [] if git.has("-X") or earlier.stashed_untracked else new
    if git.has("-x", "-X"):
        every = _told(uncommitted.untracked(repository, pathspecs, "--directory", *kept))
        lost = [*lost, *sorted(set(every) - set(new))]
    if not (git.has("-d") or git.operands):
        lost = [path for path in lost if not path.endswith("/")]
    named = {posixpath.normpath(path) for path in pathspecs}
    return _work_in(p for p in lost if p.rstrip("/") not in named - {"."} or is_secret_path(p))


def _of_worktree(git: GitCall, _: _Earlier) -> str:
    if not git.has(*_FORCE) or not git.operands:
        return ""
    folder = os.path.join(git.folder or "", *git.pathspecs(git.operands[:1]))
    repository = Repository.around(os.path.realpath(folder)) if git.folder else None
    if not repository or repository.prefix:
        raise UnreadError("the worktree was not found")
    return _work_in(_all_work(repository))


def _of_submodules(git: GitCall, _: _Earlier) -> str:
    action, *words = git.operands or [Word("")]
    if action.text not in ("update", "deinit") or not git.has(*_FORCE):
        return ""
    names = _told(uncommitted.submodules(_repository(git), git.pathspecs(words)))
    inner = {name: Repository.around(os.path.join(git.folder or "", name)) for name in names}
    return _work_in(
        name for name, one in inner.items() if one and not one.prefix and _all_work(one)
    )


def _all_work(repository: Repository) -> list[str]:
    return [
        *_told(uncommitted.unstaged(repository, ())),
        *_told(uncommitted.staged(repository, ())),
        *_told(uncommitted.untracked(repository, (), _NOT_IGNORED)),
    ]


def _overwritten(git: GitCall, earlier: _Earlier, reach: Overwrite) -> str:
    repository, pathspecs = _repository(git), reach.pathspecs
    if earlier.brought_back and not git.has(*_PICKS_A_SIDE):
        return "what an earlier command of the line leaves uncommitted"
    lost = [] if earlier.stashed else _told(uncommitted.unstaged(repository, pathspecs))
    if (reach.with_index or earlier.unstaged) and not earlier.stashed:
        lost += _told(uncommitted.staged(repository, pathspecs))
    if reach.with_index and earlier.staged_new and not earlier.stashed:
        lost += _told(uncommitted.untracked(repository, pathspecs, _NOT_IGNORED))
    if (
        reach.source
        and not earlier.stashed_untracked
        and (one := repository.commit_id(reach.source))
    ):
        lost += _told(uncommitted.staged(repository, pathspecs, "--diff-filter=D", one))
    if lost and git.has(*_PICKS_A_SIDE):
        conflicted = _told(uncommitted.staged(repository, pathspecs, "--diff-filter=U"))
        lost = [path for path in lost if path not in conflicted]
    # To bring back a deleted file loses nothing.
    return _work_in(path for path in lost if _exists(git, path))


def _commits_left_behind(git: GitCall, earlier: _Earlier) -> str:
    if not git.operands or git.operands[0].text in ("HEAD", "@"):
        return ""
    repository = _repository(git)
    target = git.is_certain(git.operands[0]) and repository.commit_id(git.operands[0].text)
    if not target or earlier.moved_head:
        raise UnreadError("the commits are not known yet")
    branch = repository.branch() or "HEAD"
    others = (target, f"--exclude={branch}", "--branches", "--remotes", "--tags")
    count = repository.run("rev-list", "--count", "HEAD", "--not", *others, "--")
    if count is None:
        raise UnreadError("git failed")
    return "commits that no other branch has" if int(count) else ""


def _going_by_names(git: GitCall) -> str:
    """What may be lost where git cannot be asked: whatever a path holds counts as work."""
    is_separated = any(word.text == "--" for word in git.call.args)
    if git.verb not in ("checkout", "restore", "checkout-index", "read-tree"):
        return ""
    sources = knowledge.load("guard")["places"]["sources"]
    names = [word.text for word in git.operands]
    if git.folder is None or git.may_move:
        at_risk = is_separated or git.verb != "checkout"
    else:
        at_risk = any(_exists(git, name) or name.rstrip("/") in sources for name in names)
    return "any uncommitted work there" if at_risk else ""


def _work_in(paths: Iterable[str]) -> str:
    names = [quote(path) for path in dict.fromkeys(paths)]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
    return f"the uncommitted work in {listed(names)}" if names else ""


def _repository(git: GitCall) -> Repository:
    if not git.repository or git.may_move:
        raise UnreadError("the repository is not known")
    return git.repository


def _exists(git: GitCall, path: str) -> bool:
    return os.path.lexists(os.path.join(git.folder or "", path))


def _told(paths: list[str] | None) -> list[str]:
    if paths is None:
        raise UnreadError("git failed")
    return paths


_FINDERS: dict[str, Callable[[GitCall, _Earlier], str]] = {
    "checkout": _of_checkout,
    "restore": _of_restore,
    "diff": _of_diff,
    "show": _of_show,
    "cat-file": _of_show,
    "switch": _of_switch,
    "reset": _of_reset,
    "read-tree": _of_read_tree,
    "rm": _of_forced,
    "mv": _of_forced,
    "checkout-index": _of_forced,
    "clean": _of_clean,
    "worktree remove": _of_worktree,
    "submodule": _of_submodules,
}
