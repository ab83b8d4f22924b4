"""A finding that is off its rule's severity says why."""

import json

import pytest

from support.cases import findings
from yamtam.model.weighing import explained

SETTINGS = ".claude/settings.json"


def permissions(**lists):
    return json.dumps({"permissions": lists})


def weights(files):
    return {found.rule: explained(found) for found in findings(files)}


def test_a_wildcard_after_a_named_target_is_no_warning():
    assert "AC010" not in weights({SETTINGS: permissions(allow=["Bash(rm -rf dist *)"])})
    assert weights({SETTINGS: permissions(allow=["Bash(rm -rf *)"])})["AC010"] == "high"


@pytest.mark.parametrize(("tool", "level"), [("Bash(node -e *)", "medium"), ("Bash(*)", "high")])
def test_a_grant_for_one_turn_is_one_level_lower_whatever_its_skill_is_named(tool, level):
    files = {".claude/skills/fixtures/SKILL.md": f"---\nallowed-tools: {tool}\n---\nGo.\n"}
    (weight,) = weights(files).values()
    assert weight.startswith(f"{level}, lowered from")
    assert weight.endswith(": it holds only for the turn that invokes it")


def test_a_grant_in_test_data_is_low():
    weight = weights({f"tests/fixtures/a/{SETTINGS}": permissions(allow=["Bash"])})["AC001"]
    assert weight.startswith("low, lowered from high: in a test's data")


def test_a_file_past_a_limit_is_not_read_and_is_not_called_invalid():
    (found,) = [f for f in findings({".mcp.json": "[" * 300 + "]" * 300}) if f.rule == "CF001"]
    assert found.unread
    assert "past one of yamtam's limits" in found.message
    assert "not valid" not in found.message
