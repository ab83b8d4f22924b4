"""Writes the rule reference from `rules/`. Usage: write_rule_pages.py [FOLDER]"""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from yamtam.model.files import file_kinds
from yamtam.model.rules import Rule, retired, rules
from yamtam.report.explanations import explain_rule
from yamtam.report.markup import Markdown

NOTICE = "<!-- Written by docs/write_rule_pages.py from rules/. Edit that. -->"
INTRODUCTION = """\
`yamtam explain ID` prints the same text. The severity given is the usual one. Under each rule stand
the circumstances that raise or lower it; where both apply, the lower level holds. In examples,
`<<...>>` stands for a made-up credential or for invisible characters."""


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("rules")
    ordered = sorted(rules().values(), key=lambda rule: (rule.scope, rule.id))
    scopes = {scope: list(group) for scope, group in groupby(ordered, lambda rule: rule.scope)}
    pages = {f"{scope}.md": scope_page(scope, group) for scope, group in scopes.items()}
    pages["README.md"] = index_page(scopes)
    pages["files.md"] = files_page()
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.glob("*.md"):
        if old.read_text("utf-8").startswith(NOTICE):
            old.unlink()
    for name, paragraphs in pages.items():
        (folder / name).write_text("\n\n".join([NOTICE, *paragraphs]) + "\n", "utf-8", newline="\n")


def scope_page(scope: str, group: list[Rule]) -> Iterator[str]:
    yield f"# Rules: {scope}"
    yield "[All rules](README.md)"
    for rule in group:
        yield f'<a id="{rule.id.lower()}"></a>'
        yield explain_rule(rule.id, Markdown(), level=2)


def index_page(scopes: dict[str, list[Rule]]) -> Iterator[str]:
    yield "# Rules"
    yield INTRODUCTION
    yield "[Agents and files](files.md) lists what these rules are run on."
    for scope, group in scopes.items():
        yield f"## [{scope}]({scope}.md)"
        rows = [
            (f"[{rule.id}]({scope}.md#{rule.id.lower()})", rule.severity.label, cell(rule.title))
            for rule in group
        ]
        yield table(("ID", "Severity", "Finds"), rows)
    yield "## Retired"
    yield "These IDs are never reported or reused."
    yield table(("ID", "Why"), [(rule, cell(why)) for rule, why in sorted(retired().items())])


def files_page() -> Iterator[str]:
    globs: dict[str, set[str]] = defaultdict(set)
    for kind in file_kinds():
        if kind.read:
            globs[kind.agent].update(kind.paths)
    listed = {agent: ", ".join(f"`{g}`" for g in sorted(paths)) for agent, paths in globs.items()}
    others = listed.pop("")
    yield "# Agents and files"
    yield "Each path counts below any folder, in any letter case."
    yield "Besides these, every text file is checked for secrets."
    yield table(("Agent", "Files"), sorted(listed.items(), key=lambda row: row[0].lower()))
    yield "## Scripts, pipelines and other files"
    yield f"{others}, and any file with a shell's `#!` line."


def table(header: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ("---",) * len(header), *rows))


def cell(text: str) -> str:
    """A table ends a cell at any bare `|`, even between backticks."""
    return Markdown().text(text).replace("\\|", "|").replace("|", "\\|")


if __name__ == "__main__":
    main()
