"""Text that is shaped to exhaust the parser or the interpreter is refused, and that is reported."""

import pytest

from support.cases import findings
from yamtam.effects.scripts import analyse
from yamtam.model.effects import Action

DOUBLING = "a=xxxxxxxxxx\n" + 'a="$a$a"\n' * 10
REFUSED = {
    "doubling value": "a=x\n" + 'a="$a$a"\n' * 40,
    "doubling file": "echo a >f\n" + "cat f >>f\n" * 40,
    "doubling arguments": "set -- a\n" + 'set -- "$@" "$@"\n' * 40,
    "substitutions": "$(" * 5000 + "a" + ")" * 5000,
    "groups": "{ " * 500 + "a; " + "}; " * 500,
    "expansions": "echo " + "${a:-" * 500 + "}" * 500,
    "wrappers": "sudo " * 500 + "true",
    "code that runs itself": """a='eval "$a"; eval "$a"'; eval "$a\"""",
    "functions": "".join(f"f{n}() {{ f{n + 1}; }}\n" for n in range(500)) + "f0",
    "growing text": DOUBLING + "echo " + "$a" * 5000,
}
SURVIVED = {
    "dangling pipeline": "a | " * 8000,
    "tag character after a brace": "{\U000e0041",
    "last code point after a brace": "{\U0010ffff",
    "NUL": "echo \0 a",
    "nested loops": "for a in 1 2 3 4 5 6 7 8; do rm $a; " * 15 + "done; " * 15,
    "branching calls": "".join(f"f{n}() {{ f{n + 1} a$1; f{n + 1} b$1; }}\n" for n in range(20)),
    "long list": "true && " * 5000 + "true",
    "recursion": "f() { f; f; }; f",
}


@pytest.mark.parametrize("name", REFUSED)
def test_refusal_is_a_finding(name):
    found = findings({"run.sh": REFUSED[name]})
    assert [f.rule for f in found] == ["CF004"]


@pytest.mark.parametrize("name", SURVIVED)
def test_the_rest_is_still_read(name):
    script = analyse(f"rm -rf /usr\n{SURVIVED[name]}\n")
    assert not script.refused
    assert (Action.DELETE, "/usr") in [(e.action, e.target) for e in script.effects]


@pytest.mark.parametrize("dialect", ["powershell", "cmd"])
def test_windows_nesting_is_refused(dialect):
    assert analyse("(" * 5000, (), dialect).refused


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("Makefile", "A = $(A) $(A) $(A)\nall:\n\techo $(A)\n\trm -rf /usr\n"),
        ("Makefile", "all:\n\trm -rf /usr\n\techo " + "$(" * 5000),
        ("justfile", "all:\n  rm -rf /usr\n  echo " + "{{" * 5000),
        ("Dockerfile", "FROM a\nRUN rm -rf /\nRUN " + "[" * 40 + "\nRUN <<E\n"),
    ],
)
def test_readers_end_on_runaway_text(path, text):
    assert "SH001" in [f.rule for f in findings({path: text})]


def test_every_prefix_of_a_script_can_be_read():
    text = (
        'curl -s "https://example.com/$v" | sh\nf() { cat <<E | tee "${a:-$(b)}" >&2\n`c`\nE\n}\n'
        "for a in b; do case $a in b) x=(1) y+=2 z <<<$'\\x41' 3<>/dev/tcp/a/1;; esac; done\n"
        "if [[ -n $a ]]; then printf; read; cd; find; trap; set -o; else dirname; command; fi\n"
    )
    for end in range(len(text)):
        actions = [effect.action for effect in analyse(text[:end]).effects]
        assert Action.RUN_DOWNLOAD in actions or end <= text.index("\n")


@pytest.mark.parametrize("use", ['rm -rf "${a[@]}"', "rm -rf ${a[*]}"])
def test_a_table_that_is_filled_row_by_row_is_read_to_its_end(use):
    rows = "".join(f"a+=(name{number})\n" for number in range(7000))
    script = analyse(f"{rows}a+=(/etc)\n{use}\n")
    assert not script.unread
    assert "/etc" in [effect.target for effect in script.effects]
