import json
import shutil
import subprocess

import pytest

from support.disk import SETTINGS, write

PUSH = "git push --force origin main"
KEY = "<<secret:github>>"


async def test_saving_merges_two_deny_lists(editor):
    await editor.start()
    await editor.open(SETTINGS, '{"permissions": {"deny": ["Read(.env)"], "deny": ["WebFetch"]}}')
    (action,) = await editor.actions(SETTINGS, "{", only=["source.fixAll"])
    await editor.apply(SETTINGS, action)
    assert editor.buffers[SETTINGS] == '{"permissions": {"deny": ["Read(.env)", "WebFetch"]}}'


async def test_saving_leaves_a_tests_data_alone(editor):
    await editor.start()
    await editor.open("tests/data/CLAUDE.md", "Be brief.\u200b\n")
    assert editor.diagnostics("tests/data/CLAUDE.md")
    assert await editor.actions("tests/data/CLAUDE.md", "Be", only=["source.fixAll"]) == []


async def suppressions(editor, root, path, text, needle):
    write(root, {path: text})
    await editor.start()
    await editor.open(path)
    actions = await editor.actions(path, needle)
    assert any(".yamtamignore" in action.title for action in actions)
    return [action for action in actions if action.title.endswith(("this line", "in this file"))]


@pytest.mark.parametrize(
    "path", ["package.json", ".cursor/mcp.json", ".kiro/settings/mcp.json", "data.json"]
)
async def test_no_comment_goes_where_a_strict_reader_may_meet_it(editor, root, path):
    assert await suppressions(editor, root, path, f'{{\n  "token": "{KEY}"\n}}\n', "ghp_") == []


async def test_a_comment_goes_where_it_is_known_to_be_skipped(editor, root):
    text = '{\n  "chat.tools.autoApprove": true\n}\n'
    assert len(await suppressions(editor, root, ".vscode/settings.json", text, "chat")) == 2


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.sh", f'#!/bin/sh\nBODY="one\n{KEY}"\n'),
        ("a.yml", f"body: |\n  {KEY}\n"),
        ("a.rb", f"body = <<~TEXT\n  {KEY}\nTEXT\n"),
        ("a.ps1", f'$body = @"\n{KEY}\n"@\n'),
        ("a.lua", f"body = [[\n{KEY}\n]]\n"),
        ("a.rs", f'const A: &str = "one\n{KEY}";\n'),
        ("a.sql", f"INSERT INTO a VALUES ('one\n{KEY}');\n"),
        ("a.tsx", f"const a = <p>\n  {KEY}\n</p>;\n"),
        ("a.html", f'<script type="module">\nconst token = "{KEY}";\n</script>\n'),
        ("a.md", f"| a |\n|---|\n| {KEY} |\n"),
        ("Dockerfile", f"FROM a:1\nCOPY <<EOF /a\n{KEY}\nEOF\n"),
    ],
)
async def test_no_comment_goes_into_data(editor, root, path, text):
    titles = [action.title for action in await suppressions(editor, root, path, text, "ghp_")]
    assert [title.rpartition(" ")[2] for title in titles] == ["file"]


@pytest.mark.skipif(not shutil.which("npm"), reason="npm is not installed")
async def test_npm_reads_its_manifest_after_every_action(editor, root):
    text = json.dumps({"scripts": {"ship": PUSH}}, indent=2)
    await editor.start()
    await editor.open("package.json", text)
    count = len(await editor.actions("package.json", "git push"))
    assert count > 2
    for number in range(count):
        action = (await editor.actions("package.json", "git push"))[number]
        if ".yamtamignore" not in action.title:
            await editor.apply("package.json", action)
            write(root, {"package.json": editor.buffers["package.json"]})
            subprocess.run(["npm", "pkg", "get", "scripts", "--offline"], cwd=root, check=True)
            await editor.type("package.json", text)
