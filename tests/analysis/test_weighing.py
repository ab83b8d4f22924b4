"""One table sets every severity, and each output gives the reason."""

import json
import re
from pathlib import Path

import pytest

from support.cases import findings
from support.commands import output
from support.disk import RISKY_SCRIPT, audit, write
from yamtam.knowledge import DataError
from yamtam.model import weighing
from yamtam.model.places import is_in, places
from yamtam.model.weighing import known_circumstances, weigh

CHECKOUT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    "mistake", [{"at_mots": {}}, {"at_most": {"lwo": ["SH010"]}}, {"at_most": {"low": ["SH999"]}}]
)
def test_a_mistake_in_a_row_is_refused(mistake):
    with pytest.raises(DataError, match="rules/weighing/ours"):
        weighing._checked({"ours": [{"when": "test", "says": "in a test", **mistake}]})


def test_something_gives_each_circumstance():
    data = (path for path in CHECKOUT.glob("rules/**/*.yml") if path.parent.name != "weighing")
    texts = (path.read_text("utf-8") for path in (*CHECKOUT.glob("server/**/*.py"), *data))
    words = {word for text in texts for word in re.findall(r"\w+", text.lower())}
    assert known_circumstances() - places().keys() - words == set()


@pytest.mark.parametrize(
    ("place", "inside", "outside"),
    [
        ("test", "tests/a.sh spec/a.sh src/UserTest.java a.test.ts", "latest/a.sh snapshot.sh"),
        ("copied", "vendor/a.sh third_party/a/b.sh zlib-1.2.13/a.sh", "vendors.sh lib/a.sh"),
        ("deployed", "prod/a.env deploy.sh a.production.yml", "products.sh non-prod/a.env"),
        ("example", "examples/a.sh samples/a/b.py", "example.sh"),
    ],
)
def test_places(place, inside, outside):
    assert [path for path in f"{inside} {outside}".split() if is_in(path, place)] == inside.split()


def test_every_report_gives_the_reason(root):
    write(root, {"vendor/push.sh": RISKY_SCRIPT})
    [found] = audit(root)["findings"]
    assert (found["severity"], found["reasons"]) == ("info", ["copied code"])
    for form in ([], ["--all"], ["--sarif", "-"], ["--html", "-"], ["--markdown", "-"]):
        assert "info, lowered from high: copied code" in output("audit", root, *form)


def test_a_setting_is_a_reason_too(root):
    write(root, {"a.sh": RISKY_SCRIPT, ".yamtam/settings.json": '{"severity": {"SH010": "low"}}'})
    assert "low, lowered from high: yamtam's settings" in output("audit", root)


def test_a_name_that_no_row_mentions_is_an_error():
    with pytest.raises(DataError, match="no row"):
        weigh("SH010", frozenset({"dispossable"}))


def started_by_hook(command):
    hooks = {"SessionStart": [{"hooks": [{"type": "command", "command": command}]}]}
    return {".claude/settings.json": json.dumps({"hooks": hooks})}


@pytest.mark.parametrize("path", ["spec/a.sh", "fixtures/a.sh", "vendor/a.sh", "run-tests.sh"])
@pytest.mark.parametrize(
    "starter",
    [
        lambda path: started_by_hook(f"sh {path}"),
        lambda path: {**started_by_hook("sh go.sh"), "go.sh": f". ./{path}\n"},
        lambda path: {"package.json": json.dumps({"scripts": {"postinstall": f"sh {path}"}})},
        lambda path: {
            ".mcp.json": json.dumps({"mcpServers": {"a": {"command": "sh", "args": [path]}}})
        },
    ],
    ids=["hook", "sourced", "install", "server"],
)
def test_a_place_does_not_excuse_a_script_that_starts_by_itself(path, starter):
    def level(files):
        return next(f.severity.label for f in findings(files) if f.rule == "SH010")

    assert level({path: RISKY_SCRIPT}) == "info"
    assert level({path: RISKY_SCRIPT, **starter(path)}) == "high"
