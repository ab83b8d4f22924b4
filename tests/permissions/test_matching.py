import pytest

from yamtam.model.permissions import Capability
from yamtam.model.precedence import matches
from yamtam.syntax.regex_globs import regex_globs
from yamtam.syntax.tool_rules import command_pattern, parse_rule, split_rules


def test_a_list_splits_only_outside_parentheses():
    text = " Read,Bash(git commit -m 'a, b'),\n  Bash(echo $(date))  Grep "
    rules = [span.of(text) for span in split_rules(text)]
    assert rules == ["Read", "Bash(git commit -m 'a, b')", "Bash(echo $(date))", "Grep"]


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("Bash", ("Bash", None)),
        ("Bash()", ("Bash", None)),
        (r"Bash(echo \(a\))", ("Bash", "echo (a)")),
        ("Bash(ls", None),
        ("rm -rf", None),
    ],
)
def test_one_rule(text, rule):
    assert parse_rule(text) == rule


@pytest.mark.parametrize(
    ("specifier", "command", "expected"),
    [
        ("ls:*", "ls", True),
        ("ls *", "ls -l", True),
        ("ls *", "lsof", False),
        ("ls*", "lsof", True),
        ("ls", "ls -l", False),
        ("git * main", "git push origin main", True),
        ("git:* push", "git -C . push", False),
        ("ab*ba", "aba", False),
    ],
)
def test_commands(specifier, command, expected):
    assert matches(Capability.SHELL, command_pattern(specifier), command) is expected


@pytest.mark.parametrize(
    ("pattern", "path", "expected"),
    [
        (".env", "api/.env", True),
        ("/.env", "api/.env", False),
        (".env", ".env.local", False),
        (".env", "~/.env", False),
        ("//**/.env", "api/.env", True),
        ("~/.ssh/**", "~/.ssh/id_rsa", True),
        ("~/.ssh/**", ".ssh/id_rsa", False),
        ("[", "a", False),
    ],
)
def test_paths(pattern, path, expected):
    assert matches(Capability.READ, pattern, path) is expected


@pytest.mark.parametrize(
    ("regex", "globs"),
    [
        (".*", {"*"}),
        ("^", {"*"}),
        (r"^[\s\S]+$", {"*"}),
        ("^(?!rm).*", {"*"}),
        ("^git status$", {"git status"}),
        (r"^git\s+(log|show)\b", {"git log *", "git show *"}),
        (r"^python3?(\s|$)", {"python *", "python", "python3 *", "python3"}),
        (r"^ls( .*)?$", {"ls", "ls *"}),
        (r"^\./run\.sh$", {"./run.sh"}),
    ],
)
def test_expressions_become_globs(regex, globs):
    assert set(regex_globs(regex)) == globs


@pytest.mark.parametrize("regex", ["(a|b)" * 500, "(" * 5000, ")" * 50, "[" * 50, "\\"])
def test_any_expression_gives_a_bounded_answer(regex):
    assert 0 < len(regex_globs(regex)) <= 1024
