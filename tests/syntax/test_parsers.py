"""Our trees against the reference parsers, on seeded random documents and on their wreckage."""

import json
import random
import re
import tomllib

import pytest
import yaml

from support.documents import PIECES, plain, random_value, written
from yamtam.syntax import formats, markdown
from yamtam.syntax.tree import Scalar
from yamtam.text.span import Span

SEEDS = range(150)


@pytest.mark.parametrize("syntax", ["json", "yaml", "toml"])
def test_trees_agree_with_reference_parsers_and_words_map_back(syntax):
    for seed in SEEDS:
        rng = random.Random(seed)
        text = written(random_value(rng), syntax, rng)
        tree = formats.parse(text, syntax)
        assert not tree.errors, text
        if syntax == "yaml":
            assert plain(tree.root, lambda node: node.text) == yaml.load(text, yaml.BaseLoader)
        else:
            assert plain(tree.root) == (json if syntax == "json" else tomllib).loads(text)
        for node in tree.root.walk():
            for word in re.finditer("rm|curl|main", node.text):
                covered = node.snippet.locate(Span(*word.span())).of(text)
                assert re.sub(r"\\\n\s*", "", covered) == word[0], text


@pytest.mark.parametrize("syntax", formats.FORMATS)
def test_damaged_text_parses_with_every_span_inside_it(syntax):
    for seed in SEEDS:
        rng = random.Random(seed)
        text = written(random_value(rng), rng.choice(["json", "yaml", "toml"]), rng)
        text = f"---\n{text}\n---\n" if syntax == "markdown" else text
        for _ in range(4):
            at = rng.randrange(len(text) + 1)
            junk = rng.choice([*PIECES, *"[]},&*!|>\0\x1b\u2028", "", "<<: ", "? ", "/*"])
            text = text[:at] + junk + text[at + rng.randrange(4) :]
            tree = formats.parse(text, syntax)
            nodes = list(tree.root.walk())
            spans = [n.snippet.span for n in nodes] + [
                n.span for n in nodes if isinstance(n, Scalar)
            ]
            for start, end in spans + [error.span for error in tree.errors]:
                assert 0 <= start <= end <= len(text), text


def test_json_is_faulted_exactly_when_the_standard_parser_rejects_it():
    for seed in range(1500):
        rng = random.Random(seed)
        text = written(random_value(rng), "json", rng)
        at = rng.randrange(len(text))
        text = text[:at] + rng.choice([*'{}[],:"\\ x1', ""]) + text[at + rng.randrange(2) :]
        tree = formats.parse(text, "json")
        try:
            json.loads(text)
        except ValueError:
            assert tree.errors or tree.trailing_commas, text
        else:
            assert not tree.errors, text


@pytest.mark.parametrize(
    ("syntax", "text"),
    [
        ("json", '{"a": "half\n"z": ["last"]}'),
        ("json", '{"a": [1, 2\n"z": ["last"]}'),
        ("json", '{"a": \n"z": ["last"]'),
        ("json", '{"half"\n"z": ["last"'),
        ("json", "{a: 'b', z: ['last']}"),
        ("yaml", 'a: "half\nz: [last]\n'),
        ("yaml", "a: 1\nhalf\nz: [last]\n"),
        ("yaml", "a: [half\nz: [last]\n"),
        ("yaml", "a: b: c\nz: [last]\n"),
        ("yaml", "a:\n  b: 1\n c: 2\n\td: 3\nz: [last]\n"),
        ("yaml", "a: *half\nz: [last]\n"),
        ("toml", 'a = "half\nz = ["last"]\n'),
        ("toml", '[half\nz = ["last"]\n'),
        ("toml", 'a =\nz = ["last"]\n'),
        ("toml", 'half\nz = ["last"]\n'),
    ],
)
def test_what_follows_a_half_typed_line_is_still_read(syntax, text):
    tree = formats.parse(text, syntax)
    assert tree.errors
    assert [item.snippet.span.of(text) for item in tree.root["z"]] == ["last"]


@pytest.mark.parametrize(
    ("syntax", "text"),
    [
        ("json", "[" * 100_000),
        ("yaml", "[" * 100_000),
        ("yaml", "- " * 100_000),
        ("toml", "a = " + "[" * 100_000 + "]" * 100_000),
    ],
    ids=["json", "yaml-flow", "yaml-block", "toml"],
)
def test_deep_nesting_is_refused(syntax, text):
    assert any("nest" in error.message for error in formats.parse(text, syntax).errors)


def test_aliases_and_merges_are_shared_not_expanded():
    lines = ["a0: &a0 {run: echo}"]
    lines += [f"a{n}: &a{n} {{<<: [*a{n - 1}, *a{n - 1}], k{n}: *a{n - 1}}}" for n in range(1, 60)]
    text = "\n".join(lines)
    root = formats.parse(text, "yaml").root
    assert root.at("a59", "k59", "run").span == Span(text.index("echo"), text.index("echo") + 4)
    assert len(list(root.walk())) < 400


def test_control_characters_do_not_void_a_yaml_file():
    text = "# \x1b[0m \x0c \u2028 x: 1\na: b\n"
    tree = formats.parse(text, "yaml")
    assert (plain(tree.root), tree.errors) == ({"a": "b"}, [])


def test_loose_front_matter_is_read_as_agents_read_it():
    text = "---\ndescription: Use when: asked\nglobs: *.ts\nhint: [a] [b]\ntools: Bash\n---\nBody\n"
    assert plain(formats.parse(text, "markdown").root) == {
        "description": "Use when: asked",
        "globs": "*.ts",
        "hint": "[a] [b]",
        "tools": "Bash",
    }


def test_a_range_never_ends_inside_an_escape():
    text = r'["C:\\"]'
    assert formats.parse(text, "json").root.items[0].snippet.span.of(text) == r"C:\\"


@pytest.mark.parametrize(
    ("text", "same", "is_newer"),
    [
        ('a = """b\\ \t\n  c"""', 'a = "bc"', False),
        ('a = { # }\n b = "#{",\n c = {d = [\n1,\n],},\n}', 'a = {b = "#{", c.d = [1]}', True),
        ('a = "\\e\\x41\\\\e"', 'a = "\\u001bA\\\\e"', True),
        ("a = 1979-05-27 07:32Z", 'a = "1979-05-27 07:32Z"', True),
    ],
)
def test_toml_that_the_grammar_lacks(text, same, is_newer):
    tree = formats.parse(text, "toml")
    assert (tree.errors, bool(tree.newer_syntax)) == ([], is_newer)
    assert plain(tree.root) == tomllib.loads(same)


@pytest.mark.parametrize(
    "text", ["a = {,}", "a = {\nb = 1\nc = 2\n}", "a = {\nb = 1", 'a = "\\xg"']
)
def test_toml_that_no_version_takes(text):
    assert formats.parse(text, "toml").errors


def test_toml_tables():
    text = "a.b = 1\n[s.'é x']\nk = '''\nraw\\'''\n[[h]]\nn = 1\n[[h]]\n[[h.i]]\nn = 2\n"
    assert plain(formats.parse(text, "toml").root) == tomllib.loads(text)


def test_dotenv():
    text = '# A=0\nexport A=one two # note\nB=\nC="x\\ny"\nD=\'a#b\'\nE=a#b\nF="half\n'
    assert plain(formats.parse(text, "dotenv").root, lambda node: node.text) == (
        {"A": "one two", "B": "", "C": "x\ny", "D": "a#b", "E": "a#b", "F": '"half'}
    )


def test_markdown_parts():
    text = "a `<!--` b\n````sh\n```\n<!-- code -->\n````\n<!-- `hidden` -->\n"
    parts = markdown.parse(text)
    assert [code.content.of(text) for code in parts.code_spans] == ["<!--"]
    assert [(f.info, f.content.of(text)) for f in parts.fences] == [("sh", "```\n<!-- code -->\n")]
    assert [span.of(text) for span in parts.comments] == ["<!-- `hidden` -->"]
