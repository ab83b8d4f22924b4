"""Files that crash or stall the libraries that we use, unless we guard them."""

from support.disk import SETTINGS

WORKFLOWS = ".github/workflows"
_LAUGHS = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}x]\n" for n in range(1, 30))
_MERGES = "a0: &a0 {k: v}\n" + "".join(
    f"a{n}: &a{n} {{<<: [{f'*a{n - 1}, ' * 9}*a0], k{n}: v}}\n" for n in range(1, 30)
)

REFUSED = {
    f"{WORKFLOWS}/flow.yml": ("CF001", "[" * 100_000),
    f"{WORKFLOWS}/blocks.yml": ("CF001", "- " * 254 + "a\n"),
    SETTINGS: ("CF001", "[" * 100_000),
    ".codex/config.toml": ("CF001", "a = " + "[" * 100_000),
    ".mcp.json": ("CF004", '{"a": "' + "x" * 5_000_000 + '"}'),
    "substitutions.sh": ("CF004", "$(" * 100_000 + "a" + ")" * 100_000),
}
"""Each with the rule that says so."""
READ = {
    f"{WORKFLOWS}/laughs.yml": _LAUGHS + "jobs: {a: {steps: *a29}}\n",
    f"{WORKFLOWS}/merges.yml": _MERGES + "jobs: {a: *a29}\n",
    f"{WORKFLOWS}/controls.yml": "# \x1b \x0c \x85 \u2028\non: push\n",
    f"{WORKFLOWS}/lines.yml": "a:\n" + "- b\n" * 33_000,
    "app/.codex/config.toml": "a." * 20_000 + "a = 1\n",
    "AGENTS.md": "[" * 100_000,
    "brackets.sh": ")" * 400_000,
    "pipeline.sh": "a | " * 30_000,
    "tag.sh": "{\U000e0041",
    "last.sh": "{\U0010ffff",
    "arrays.sh": "a=(" * 4000,
    "heredoc.sh": "cat <<E\n" + "$a " * 33_000 + "\nE\n",
    ".gitignore": "*a*a*a*a*a*a*a*a*a*a*a*b\n[a--b]\n" + "x" * 100_000 + "\n" + "?" * 999,
    "a" * 100: "",
}
"""These may be refused or not, but must do no harm."""
FILES = {**{path: text for path, (_, text) in REFUSED.items()}, **READ}
