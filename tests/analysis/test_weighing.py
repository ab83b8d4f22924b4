"""One table sets every severity, and each output gives the reason."""

import re
from pathlib import Path

import pytest

from support.commands import output
from support.disk import RISKY_SCRIPT, audit, write
from yamtam.model.places import is_in, places
from yamtam.model.rules import rules
from yamtam.model.weighing import known_circumstances, rows, weigh

CHECKOUT = Path(__file__).parents[2]


def test_every_row_is_well_formed():
    families = {f"{rule.rstrip('0123456789')}*" for rule in rules()}
    for row in rows():
        assert row.keys() <= {"when", "unless", "says", "at_most", "at_least", "one_lower"}
        limits = [*row.get("at_most", {}).values(), *row.get("at_least", {}).values()]
        limits += filter(None, [row.get("one_lower")])
        assert limits
        assert {rule for covered in limits for rule in covered} <= {*rules(), *families}
        assert not row["says"].endswith(".")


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
    with pytest.raises(KeyError, match="no row"):
        weigh("SH010", frozenset({"dispossable"}))
