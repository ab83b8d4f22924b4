"""A fix never offers a server's release that has a known flaw."""

import json

import pytest

from support.cases import findings, fixed
from yamtam.checks.mcp.products import products

MENDED = {
    product.names[0]: product
    for product in products().values()
    if product.flaws and all(flaw.fixed for flaw in product.flaws)
}


def flaws_in(files):
    return [found for found in findings(files, ()) if found.rule == "MCP018"]


@pytest.mark.parametrize("name", MENDED)
def test_one_fix_leaves_every_advisory_behind(name):
    for version in {flaw.since if flaw.since != "0" else "0.0.1" for flaw in MENDED[name].flaws}:
        server = {"command": "npx", "args": [f"{name}@{version}"]}
        files = {".mcp.json": json.dumps({"mcpServers": {"a": server}})}
        (found,) = flaws_in(files)
        assert flaws_in(fixed(files, found, found.fixes[0])) == []


@pytest.mark.parametrize(("version", "count"), [("2026.8.31", 1), ("2.3.0", 1), ("2.10.0", 0)])
def test_numbered_releases_may_follow_dated_ones(version, count):
    server = {"command": "npx", "args": [f"@modelcontextprotocol/server-filesystem@{version}"]}
    assert len(flaws_in({".mcp.json": json.dumps({"mcpServers": {"a": server}})})) == count
