"""Half-typed and garbled versions of every case break no check, range, fix or cache entry."""

import random
import re

import pytest

from support.cases import expanded, load_cases
from yamtam.analysis.fixing import Fixer
from yamtam.analysis.phase_one import describe_file
from yamtam.analysis.snapshot import audit_snapshot
from yamtam.text.source import Source
from yamtam.workspace.codec import pack, unpack

SHARDS = 8
ROUNDS = 2
TOKEN = re.compile(r'"[^"\n]*"|[\w.-]+|\s+|.')
PIECES = [
    *"\"'`\\{}[]()$#:,|&*!=<>%@\n\t\0\x1b\u2028\ud800é🎉İß²",
    *["", '""', "null", "true", "-1", "9" * 25, "1e999", "[]", "{}", "[[]]", '{"a": {}}', "[null]"],
    *["${{", "}}", "$(", "${", "<<E\n", "&a ", "*a", "---\n", "```", "<!--", "\\u", "http://["],
]


def mutated(text, rng):
    tokens = TOKEN.findall(text) or [""]
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(tokens))
        piece, token = rng.choice(PIECES), tokens[at]
        cut = token[: rng.randint(0, 8)]
        tokens[at] = rng.choice(["", piece, piece, token + piece, rng.choice(tokens), cut])
    whole = "".join(tokens)
    return whole[: rng.randint(0, len(whole))] if rng.random() < 0.2 else whole


def check(files):
    audit = audit_snapshot(files)
    texts = {path: Source(text).text for path, text in files.items()}
    for found in audit.findings():
        assert found.rule != "CF005", found.message
        places = [
            (found.file, found.span),
            *((r.file or found.file, r.span) for r in found.related),
        ]
        for path, (start, end) in places:
            assert 0 <= start <= end <= len(texts[path]), found
        for fix in found.fixes:
            Fixer(fix.file or found.file, texts.get(fix.file or found.file, "")).edits(fix)
    for path, result in audit.results.items():
        assert unpack(pack(result)).facts == result.facts
        describe_file(path, texts[path])


@pytest.mark.parametrize("shard", range(SHARDS))
def test_mutated_cases(shard):
    for case in load_cases()[shard::SHARDS]:
        files, rng = expanded(case["files"], case["id"]), random.Random(case["id"])
        for _ in range(ROUNDS):
            path = rng.choice(sorted(files))
            text = mutated(files[path], rng)
            try:
                check({**files, path: text})
            except Exception as error:
                error.add_note(f"{case['id']}, with {path}: {text!a}")
                raise


def test_a_servers_command_may_be_a_list_of_lists():
    check({".mcp.json": '{"mcpServers": {"db": {"command": [[]]}}}'})
