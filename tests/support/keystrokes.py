"""Random edits, as someone at a keyboard makes them."""

import re

TOKEN = re.compile(r"[\w.-]+| +|[\s\S]")
KEYS = [
    *"\"'`{}[]()$#:,|>&*!?%-;\n\t x\u2028é",
    *["", "", "abc", "abc", " abc", "  ", ": ", "- ", "? ", " # a", "|+\n", "\n\n", "\n---\n"],
    *["\n...\n", "<<: {a: 1}", "&a ", "*a", "!!map ", "${{ github.event.issue.title }}"],
]


def _in_a_word(text, rng):
    tokens = TOKEN.findall(text) or [""]
    at, key = rng.randrange(len(tokens)), rng.choice(KEYS)
    tokens[at] = rng.choice([key, tokens[at] + key, tokens[at] + "s", tokens[at][:-1]])
    return "".join(tokens)


def _to_lines(text, rng):
    lines = text.splitlines(keepends=True) or [""]
    start = rng.randrange(len(lines))
    end = start + rng.choice([1, 1, 2, 4])
    chosen = lines[start:end]
    indent = re.match(" *", chosen[0])[0]
    lines[start:end] = rng.choice(
        [
            [],
            chosen * 2,
            [rng.choice(lines), *chosen],
            [*chosen, f"{indent}key{rng.randrange(3)}: value\n"],
            [*chosen, f"{indent}{rng.choice(KEYS)}\n"],
            ["  " + line for line in chosen],
            [line.removeprefix("  ") for line in chosen],
            ["# " + line for line in chosen],
        ]
    )
    return "".join(lines)


def versions(text, rng, count):
    """Each version is an edit of the last, which is often undone first."""
    latest = text
    yield text
    for _ in range(count):
        latest = rng.choice([_in_a_word, _to_lines])(rng.choice([text, latest]), rng)
        yield latest
