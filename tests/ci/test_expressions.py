import pytest

from yamtam.syntax.expressions import Constant, Context, Operation, condition_code, embedded, parse
from yamtam.syntax.quoting import Quoting, quoting_of


def shape(expression):
    if isinstance(expression, Operation):
        return (expression.name, *map(shape, expression.arguments))
    return expression.path if isinstance(expression, Context) else expression


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("a || b && !c == d", ("||", "a", ("&&", "b", ("==", ("!", "c"), "d")))),
        ("(a || b) && c >= -2.5e1", ("&&", ("||", "a", "b"), (">=", "c", Constant(-25.0)))),
        ("GitHub['Event'].commits[0].*[a.b]", "github.event.commits.*.*.*"),
        ("steps.set-up.outputs.3rd", "steps.set-up.outputs.3rd"),
        ("fromJSON(a).b['c']", ("[]", ("fromjson", "a"), Constant("b.c"))),
        ("f('It''s', 0xff, null)", ("f", Constant("It's"), Constant(255.0), Constant(None))),
    ],
)
def test_grammar(code, expected):
    assert shape(parse(code)) == expected


@pytest.mark.parametrize("code", ["", "a.", "a b", "f(a,", "'open", '"a"', "a = b", "a["])
def test_what_github_rejects(code):
    assert parse(code) is None


def test_a_long_chain_is_not_deep():
    assert len(parse(" || ".join(["a"] * 5000)).arguments) == 5000


def test_braces_in_a_string_do_not_end_the_expression():
    assert [part.code for part in embedded("${{ format('{{{0}}}', a) }}${{b}}")] == [
        "format('{{{0}}}', a)",
        "b",
    ]


def test_a_condition_needs_no_braces_but_allows_no_text_outside_them():
    assert [condition_code(text) for text in ("a", "${{ a }}\n", "!${{ a }}")] == ["a", "a", None]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("sh", "echo \\\" ${{ a }} \"it's ${{ 'b' }}\"", [Quoting.BARE, Quoting.DOUBLE]),
        ("sh", "# it's ${{ a }}\necho a#${{ b }}", [Quoting.COMMENT, Quoting.BARE]),
        ("sh", 'x="$(f "${{ a }}" \'${{ b }}\')"', [Quoting.DOUBLE, Quoting.SINGLE]),
        ("sh", "cat <<-'E'\n${{ a }}\n\tE\n${{ b }}", [Quoting.LITERAL_HEREDOC, Quoting.BARE]),
        ("sh", "cat <<E > '${{ a }}'\n${{ b }}\nE", [Quoting.SINGLE, Quoting.HEREDOC]),
        ("sh", 'echo "a<<E"\ncat <<< ${{ a }}\n', [Quoting.BARE]),
        ("powershell", '"C:\\" ${{ a }} "`"${{ b }}"', [Quoting.BARE, Quoting.DOUBLE]),
        ("javascript", "f(`'${{ a }}`) // ${{ b }}", [Quoting.BACKTICK, Quoting.COMMENT]),
    ],
)
def test_quoting(language, text, expected):
    holes = [part.span for part in embedded(text)]
    assert [found.quoting for found in quoting_of(text, holes, language)] == expected
