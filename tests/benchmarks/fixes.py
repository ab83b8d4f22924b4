"""Applies every offered fix and suppression, on copies, and prints each promise that one breaks.

    python tests/benchmarks/fixes.py [FOLDER | CASES.yml ...]

Each subfolder of a FOLDER is one workspace. With no FOLDER, the cases and examples are used.
Workflows are checked by actionlint, if it is on PATH.
"""

import contextlib
import io
import os
import re
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import yaml

from support import readers
from support.cases import expanded, load_cases, serious
from support.disk import write
from yamtam.analysis.fixing import Fixer
from yamtam.cli.main import main as yamtam
from yamtam.model.files import syntax_of
from yamtam.model.rules import rules
from yamtam.syntax import formats
from yamtam.text.edits import apply
from yamtam.text.source import Source
from yamtam.text.span import Span
from yamtam.workspace.workspace import Workspace

BOM = "\ufeff"
COMMENT = re.compile(r"(?<!\S)(?:#|//) .*\S")
MAY_REMOVE_COMMENTS = ("CF002", "CF003", "CF006")


def scanned(root):
    workspace = Workspace(str(root), use_cache=False)
    workspace.scan()
    return workspace


def faults_in_text(path, before, after, keeps_comments=True):
    """`before` and `after` are raw texts."""
    old, new = Source(before).text, Source(after).text
    was, now = (formats.parse(text, syntax_of(path, text)) for text in (old, new))
    if len(now.errors) > len(was.errors):
        yield "no longer parses"
    if before.startswith(BOM) != after.startswith(BOM):
        yield "changes the BOM"
    if "\n" in old and set(re.findall(r"\r?\n", after)) - set(re.findall(r"\r?\n", before)):
        yield "changes line ends"
    lost = [comment for comment in COMMENT.findall(old) if comment not in new]
    if lost and keeps_comments:
        yield f"loses the comment {lost[0][:60]!r}"


def added(before, after):
    was, now = (Counter((f.rule, f.file) for f in serious(group)) for group in (before, after))
    return [f"adds {rule} to {file}" for rule, file in now - was]


def faults_of_one(workspace, found, fix):
    path, before = fix.file or found.file, workspace.audit.findings()
    source = workspace.source(path)
    if not (edits := Fixer(path, source.text).edits(fix)):
        return ["cannot be applied"]
    fixed = apply(source, edits)
    workspace.edit(path, Source(fixed))
    after = workspace.audit.findings()
    workspace.close(path)
    marks_a_comment = any(
        found.span.overlaps(Span(*comment.span())) for comment in COMMENT.finditer(source.text)
    )
    keeps_comments = not marks_a_comment and found.rule not in MAY_REMOVE_COMMENTS
    faults = [*faults_in_text(path, source.raw, fixed, keeps_comments)]
    is_left = sum(f.rule == found.rule for f in after) >= sum(f.rule == found.rule for f in before)
    # Ignore rules count once they are saved, as they are when everything is fixed.
    if is_left and path != ".gitignore":
        faults.append("leaves its finding")
    return faults + added(before, after)


def fix_everything(root):
    """The text of each file after `yamtam fix --unsafe --yes`."""
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        assert yamtam(["fix", str(root), "--unsafe", "--level=info", "--yes", "--no-cache"]) == 0
    return contents(root)


def contents(root):
    files = (path for path in root.rglob("*") if path.is_file())
    return {
        path.relative_to(root).as_posix(): path.read_bytes().decode(errors="replace")
        for path in files
    }


def faults_in(root, counts, edited):
    """Adds each version of a file that it makes to `edited`."""
    workspace = scanned(root)
    before = workspace.audit.findings()
    offered = [(found, fix) for found in before for fix in found.fixes]
    counts.update(found.rule for found, _ in offered)
    edited += readers.one_at_a_time(before, workspace.source)
    edited += readers.all_suppressed(before, workspace.source)
    for found, fix in offered:
        line = workspace.source(found.file).position(found.span.start).line + 1
        for fault in faults_of_one(workspace, found, fix):
            yield f"{found.file}:{line}: {found.rule} {fix.title!r} {fault}"
    if not offered:
        return
    original, once = contents(root), fix_everything(root)
    for path in (path for path in original if once[path] != original[path]):
        edited.append(readers.Edited("every fix", path, original[path], once[path]))
        faults = faults_in_text(path, original[path], once[path], keeps_comments=False)
        yield from (f"{path}: fixing everything {fault}" for fault in faults)
    yield from (f"fixing everything {f}" for f in added(before, scanned(root).audit.findings()))
    if fix_everything(root) != once:
        yield "a second run changes something"


def copies(folders, root):
    """Fills `root` with one workspace after another, and yields the name of each."""
    for source in (source for folder in folders for source in sorted(Path(folder).glob("*"))):
        if source.is_dir():
            shutil.copytree(source, root, symlinks=True)
            yield source.name
    examples = [{"id": rule.id, "files": rule.risky} for rule in rules().values()]
    listed = [
        {**case, "id": case["name"]}
        for file in filter(os.path.isfile, folders)
        for case in yaml.safe_load(Path(file).read_bytes())
    ]
    for case in listed if folders else load_cases() + examples:
        files = expanded(case["files"], case["id"])
        root.mkdir()
        write(root, {p: (BOM + text.replace("\n", "\r\n")).encode() for p, text in files.items()})
        yield case["id"]


def main(folders):
    counts, broken, kinds = Counter(), 0, Counter()
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(os.path.realpath(scratch), "workspace")
        for name in copies(folders, root):
            edited = []
            faults = [*faults_in(root, counts, edited), *readers.rejections(edited)]
            faults += readers.new_workflow_errors(edited) if readers.ACTIONLINT else ()
            kinds.update((one.what.startswith("every"), one.is_comment) for one in edited)
            for fault in faults:
                broken += 1
                print(f"{name}: {fault}", flush=True)
            shutil.rmtree(root)
    print(
        f"Alone: {counts.total():,} fixes of {len(counts)} rules, {kinds[False, True]:,} comments"
    )
    print(f"In bulk: {kinds[True, False]:,} files fixed, {kinds[True, True]:,} files suppressed")
    print(f"{broken:,} faults" + ("" if readers.ACTIONLINT else "; actionlint was not run"))
    return bool(broken)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
