import json

import pytest

from support.cases import findings
from yamtam.analysis.packs.reading import read_pack
from yamtam.model.weighing import weighed

PACK = ".yamtam/rules/team.yml"
LINES = "one\nBEGIN x\n# begin\ntwo\nthree\nend; begin\n"
DATA = {
    "a.json": '{"s": {"db": {"on": true, "url": "http://x", "t": [1, 2]}, "ok": {"url": "http://ok"}}}',
    "a.yml": 's:\n  db:\n    on: true\n    url: "http://x"\n    t: [1, 2]\n  ok:\n    url: "http://ok"\n',
    "a.toml": '[s.db]\non = true\nurl = "http://x"\nt = [1, 2]\n[s.ok]\nurl = "http://ok"\n',
}


def pack(check, **top):
    return json.dumps({**top, "checks": [{"id": "team-1", "severity": "MED", **check}]})


@pytest.mark.parametrize(
    ("match", "lines"),
    [
        ({}, [3, 6]),
        ({"flags": "i"}, [2, 3, 6]),
        ({"pattern": "^end|three$"}, [5, 6]),
        ({"pattern": r"two\s+three"}, []),
        ({"skip_comment_lines": True}, [6]),
        ({"condition": "accompanied_by", "accompanied_by_pattern": "two", "lines": 1}, [3]),
        ({"condition": "not_accompanied_by", "not_accompanied_by_pattern": "one", "lines": 2}, [6]),
        ({"not_accompanied_by": "one"}, []),
        ({"condition": "not_followed_by", "not_followed_by_pattern": "end"}, [6]),
        ({"condition": "not_preceded_by", "not_preceded_by_pattern": "end"}, [3]),
        ({"condition": "unheard_of"}, [3, 6]),
    ],
)
@pytest.mark.parametrize("nested", [True, False])
def test_line_conditions(match, lines, nested):
    match = {"pattern": "begin", **match}
    found = findings({PACK: pack({"match": match} if nested else match), "a.txt": LINES})
    assert [LINES.count("\n", 0, f.span.start) + 1 for f in found if f.custom] == lines


@pytest.mark.parametrize("path", DATA)
@pytest.mark.parametrize(
    ("match", "covered"),
    [
        ({"path": "$.s.*.on", "value": True}, ["true"]),
        ({"path": "$.s.*.on", "value": "true"}, []),
        ({"path": "$.s.db.t[*]", "value": 2}, ["2"]),
        ({"path": "$['s'].db.t[0]", "pattern": "."}, ["1"]),
        ({"path": "$.s.*.url", "pattern": "^http:", "allowlist": ["//ok"]}, ["http://x"]),
        ({"path": "$.s.db.limit", "condition": "missing"}, ["db"]),
        ({"path": "$.s.*.on", "condition": "missing"}, []),
        ({"path": "$.s.*", "condition": "missing_key", "key": "on"}, ["ok"]),
        ({"path": "$.s.*", "condition": "missing_key", "key": "z", "pattern": '"on":true'}, ["db"]),
        ({"path": "$.s.db.t", "condition": "array_length_gt_1"}, ["t"]),
        ({"path": "$.s.db.t", "condition": "array_length_gt_2"}, []),
    ],
)
def test_value_conditions_give_exact_ranges_in_every_format(path, match, covered):
    found = findings({PACK: pack({"match": {"type": "json", **match}}), path: DATA[path]})
    assert [f.span.of(DATA[path]).strip('"') for f in found] == covered


def test_which_files_are_checked():
    files = dict.fromkeys(["a.py", "src/a.py", "tests/a.py", "a.txt"], "begin\n")
    scoped = {"file_patterns": ["**/*.py"], "exclude_patterns": ["tests/**"]}
    assert [f.file for f in findings({**files, PACK: pack({"pattern": "b"}, **scoped)})] == [
        "a.py",
        "src/a.py",
    ]
    targeted = pack({"pattern": "b", "target": "a.txt"}, **scoped)
    assert [f.file for f in findings({**files, PACK: targeted})] == ["a.txt"]


@pytest.mark.parametrize(
    "more",
    [
        {".yamtamignore": "team-1"},
        {".yamtamignore": "team-1:*.sh"},
        {"a.sh": "begin # yamtam: ignore[team-1]"},
    ],
)
def test_custom_rules_can_be_suppressed(more):
    files = {PACK: pack({"pattern": "begin"}), "a.sh": "begin"}
    assert "team-1" in [f.rule for f in findings(files)]
    assert {"team-1", "CF006"}.isdisjoint(f.rule for f in findings(files | more))


def test_our_own_stored_files_are_not_checked():
    assert findings({PACK: pack({"pattern": "begin"}), ".yamtam/baseline.json": '"begin"'}) == []


def test_a_pattern_that_would_backtrack_for_ever_ends():
    assert findings({PACK: pack({"pattern": "^(a+)+$"}), "a.txt": "a" * 50_000 + "!"}) == []


@pytest.mark.parametrize(
    ("check", "covered", "says"),
    [
        ({"pattern": "a(?!b)"}, "(?!", "look-around"),
        ({"pattern": r"(a)\1"}, r"\\1", "back-references"),
        ({"pattern": "a[b"}, "[b", "missing ]"),
        ({"pattern": "a", "severity": "urgent"}, '"urgent"', "critical"),
        ({"pattern": "a", "id": "ac002"}, '"ac002"', "built-in"),
        ({"match": {"type": "size_gt"}}, '"size_gt"', "`regex` or `json`"),
        ({"match": {"type": "json", "path": "$.a..b", "value": 1}}, "..b", "expected"),
        ({"pattern": "a", "lines": "many"}, '"many"', "whole number"),
        ({}, '"id"', "`pattern` is missing"),
    ],
)
def test_an_error_is_placed_and_its_check_is_left_out(check, covered, says):
    text = pack(check)
    checks, (mistake,) = read_pack(text)
    assert (checks, mistake.span.of(text)) == ({}, covered)
    assert says in mistake.message


def test_a_misspelt_key_is_a_warning():
    checks, (mistake,) = read_pack(pack({"pattern": "a", "flgas": "i"}))
    assert (len(checks), weighed(mistake).severity.label) == (1, "low")
