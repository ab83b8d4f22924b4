import json

import pytest

from support.cases import findings, load_cases
from yamtam.analysis.phase_one import analyse_program

MANY = 5000
PROGRAMS = {
    "brackets": "(" * MANY + ")" * MANY,
    "unclosed": "f([{`${" * MANY,
    "chain": "a" + ".b()" * MANY,
    "sum": "a" + "+a" * MANY,
    "assignments": "a=" * MANY + "1",
    "arrows": "a=>" * MANY + "1",
    "branches": "if(a)" * MANY + "b",
    "patterns": "const " + "[" * MANY + "a" + "]" * MANY + "=b",
    "doubling": "a='xx'\n" + "a=a+a\n" * 200,
    "recursion": "def f(a):\n    return f(a + 'x') + f(a + 'y')\nf('')\n",
    "nested recursion": "function f(a) { return [[[[f(a + 'x'), f(a + 'y')]]]] }\nf('')",
    "nul": "a = '\0'",
    "huge number": "exit(0x" + "f" * MANY + ")",
}
ODD_VALUES = [None, 1, "", "(", [], [None], [[1]], {}, {"hooks": 1}, {"command": {"a": []}}]


def hook(command):
    return json.dumps({"hooks": {"PreToolUse": [{"hooks": [{"command": command}]}]}})


@pytest.mark.parametrize("ending", ["py", "js"])
@pytest.mark.parametrize("name", PROGRAMS)
def test_no_program_makes_a_check_fail(name, ending):
    path = f".claude/hooks/a.{ending}"
    found = findings({".claude/settings.json": hook(f"./{path}"), path: PROGRAMS[name]})
    assert {one.rule for one in found if one.file == path} <= {"CF004"}


@pytest.mark.parametrize("key", ["hooks", "matcher", "command", "args", "timeout", "url", "cwd"])
@pytest.mark.parametrize("value", ODD_VALUES, ids=repr)
def test_no_shape_makes_a_check_fail(key, value):
    entry = {"command": "make", "type": "http", key: value}
    text = json.dumps({"hooks": {"PreToolUse": [entry], "Stop": value}, "tasks": [entry, value]})
    paths = [".claude/settings.json", ".github/hooks/a.json", ".vscode/tasks.json"]
    assert "CF005" not in [found.rule for found in findings(dict.fromkeys(paths, text))]


def test_half_typed_programs_make_no_check_fail():
    cases = (case for case in load_cases() if case["id"].startswith(("HK002", "HK003")))
    programs = {
        text for case in cases for path, text in case["files"].items() if path[-2:] in "jsts"
    }
    assert programs
    for text in programs:
        for end in range(0, len(text), 7):
            assert analyse_program("a.ts", text[:end]).findings == ()
