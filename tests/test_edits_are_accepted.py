"""Every fix and suppression of the cases and examples, alone and in bulk, before strict readers."""

import os

import pytest

from support import readers
from support.cases import expanded, findings, load_cases
from support.disk import write, yamtam
from support.readers import Edited
from yamtam.model.rules import rules
from yamtam.text.source import Source

EXAMPLES = [{"id": rule.id, "files": rule.risky} for rule in rules().values()]


@pytest.fixture(scope="module")
def edited(tmp_path_factory):
    root, made, originals = tmp_path_factory.mktemp("cases"), [], {}
    for number, case in enumerate(load_cases() + EXAMPLES):
        files = expanded(case["files"], case["id"])
        found = findings(files, case.get("tracked", ()))
        source_of = {path: Source(text) for path, text in files.items()}.get
        for each in (readers.one_at_a_time, readers.all_suppressed):
            edits = each(found, lambda path, source_of=source_of: source_of(path) or Source(""))
            made += [one._replace(what=f"{case['id']}: {one.what}") for one in edits]
        if any(one.fixes for one in found):
            originals |= {f"case{number}/{path}": text for path, text in files.items()}
    write(root, {path: text.encode() for path, text in originals.items()})
    assert yamtam("fix", root, "--unsafe", "--level", "info", "--yes", "--no-cache").returncode == 0
    fixed = {path: (root / path).read_bytes().decode() for path in originals}
    in_bulk = [Edited("every fix", path, originals[path], fixed[path]) for path in originals]
    assert sum(one.before != one.after for one in in_bulk) > 200
    return made + in_bulk


def test_strict_parsers_accept_them(edited):
    assert list(readers.rejections(edited)) == []


def test_actionlint_finds_nothing_new(edited):
    if not readers.ACTIONLINT and not os.environ.get("YAMTAM_REQUIRE_ACTIONLINT"):
        pytest.skip("actionlint is not installed")
    broken = Edited("a control", ".github/workflows/a.yml", "on: push\n", "on: shove\n")
    errors = list(readers.new_workflow_errors([broken, *edited]))
    assert [error.split(": ")[1] for error in errors] == ["a control"], errors


@pytest.mark.parametrize(
    "broken",
    [
        Edited("", "package.json", "{}", "// why\n{}", is_comment=True),
        Edited("", "a.sh", "cat <<E\nx\nE\n", "cat <<E\n# why\nx\nE\n", is_comment=True),
        Edited("", "a.yml", "run: echo 'a'", "run: echo 'a"),
        Edited("", "a.toml", "a = 1", "a = 1\na = 2"),
    ],
)
def test_the_readers_notice_harm(broken):
    assert list(readers.rejections([broken]))
