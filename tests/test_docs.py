"""The manual holds together, and describes the code as it is."""

import re
import subprocess
import tomllib
from functools import cache
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[1]
TOPICS = sorted(CHECKOUT.glob("docs/*.md"))
OTHER_PAGES = ("README.md", "docs/rules/*.md", "clients/*/README.md", "rules/*/README.md")
PAGES = [*TOPICS, *(page for pattern in OTHER_PAGES for page in sorted(CHECKOUT.glob(pattern)))]
FENCED = re.compile(r"^(`{3,}).*?^\1$", re.MULTILINE | re.DOTALL)


def prose(page):
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def local_links(page):
    without_code = re.sub(r"`[^`\n]*`", "", prose(page))
    return [link for link in re.findall(r"\]\(([^)\s]+)\)", without_code) if "://" not in link]


@cache
def anchors(page):
    """Those that are written out, and those that GitHub makes from headings."""
    text = prose(page)
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    made = {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
    return made | set(re.findall(r'<a id="([^"]+)">', text))


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(CHECKOUT)))
def test_links_and_anchors_lead_somewhere(page):
    assert [link for link in local_links(page) if not leads_somewhere(link, page)] == []


def test_the_readme_links_to_every_topic():
    linked = local_links(CHECKOUT / "README.md")
    assert [page.name for page in TOPICS if f"docs/{page.name}" not in linked] == []


def test_the_architecture_page_lists_the_enforced_layers():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
    [layers] = [c["layers"] for c in project["tool"]["importlinter"]["contracts"] if "layers" in c]
    section = prose(CHECKOUT / "docs/architecture.md").partition("## Layers")[2].split("\n## ")[0]
    cells = re.findall(r"^\| (`[^|]+) \|", section, re.MULTILINE)
    listed = [" | ".join(re.findall(r"`(\w+)(?:\.py)?`", cell)) for cell in cells]
    assert listed == layers[::-1]


def test_the_tutorial_shows_what_really_happens(root, on_path):
    text = (CHECKOUT / "docs/tutorial.md").read_text(encoding="utf-8")
    [making] = re.findall(r"```sh\n(mkdir.*?)```", text, re.DOTALL)
    subprocess.run(["sh", "-c", making], cwd=root, check=True)
    steps = re.findall(r"```console\n\$ (.*?)\n(.*?)```", text, re.DOTALL)
    assert len(steps) == 3
    for command, shown in steps:
        merged = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
        assert subprocess.run(command.split(), cwd=root / "try", **merged).stdout == shown
