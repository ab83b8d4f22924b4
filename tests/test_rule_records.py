import re

import pytest

from support.cases import expanded, findings, serious, summary
from yamtam import knowledge
from yamtam.model.rules import retired, rules

# No file by itself causes these.
WITHOUT = ("CF004", "CF005", "CF010")
WITH_EXAMPLES = [rule for rule in rules().values() if rule.id not in WITHOUT]
INHERITED = {"AC": 7, "MCP": 10, "DB": 8, "SH": 10, "CI": 10, "SE": 13, "AU": 11}
each_rule = pytest.mark.parametrize("rule", WITH_EXAMPLES, ids=lambda rule: rule.id)


@each_rule
def test_risky_example_fires(rule):
    files = expanded(rule.risky)
    assert rule.id in [f.rule for f in findings(files, tracked=files)]


@each_rule
def test_safe_example_is_quiet(rule):
    files = expanded(rule.safe)
    found = findings(files)
    assert files
    assert rule.id not in [f.rule for f in found]
    assert [summary(f, files) for f in serious(found)] == []


@each_rule
def test_record_is_complete(rule):
    assert re.fullmatch(r"[A-Z]{2,3}\d{3}", rule.id)
    assert re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", rule.name)
    assert all(text.endswith(".") for text in (rule.why, rule.abuse, rule.fix))
    assert all(url.startswith("https://") for url in rule.references)
    assert all(any(known.startswith(other) for known in rules()) for other in rule.supersedes)


def test_no_id_or_name_is_used_twice():
    records = [record for area in knowledge.load("records").values() for record in area["rules"]]
    assert len({record["id"] for record in records} - set(retired())) == len(records)
    assert len({record["name"] for record in records}) == len(records)


def test_every_yamtam_engine_id_is_kept_or_retired():
    ids = {f"{family}{n:03}" for family, count in INHERITED.items() for n in range(1, count + 1)}
    assert ids - set(rules()) - set(retired()) == set()
