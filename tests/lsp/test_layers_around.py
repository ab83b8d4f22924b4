"""The editor shows what the machine's other layers add and take away."""

import json

from lsprotocol import types

from support.disk import write

SETTINGS = ".claude/settings.json"


def rules(**permissions):
    return json.dumps({"permissions": permissions})


async def lens(editor):
    params = types.CodeLensParams(editor.identifier(SETTINGS))
    (only,) = await editor.client.text_document_code_lens_async(params)
    return only.command.title


async def started(editor):
    await editor.start()
    await editor.open(SETTINGS)
    return (await editor.command("yamtam.overview"))[0]


async def test_the_lens_and_the_views_name_the_layer_and_the_score_stays(editor, root, home):
    write(root, {SETTINGS: "{}"})
    write(home, {SETTINGS: rules(allow=["Bash(python3:*)", "Read(~/**)"])})
    overview = await started(editor)
    entry = overview["map"]["agents"][0]["areas"]["shell"]["entries"][0]
    assert (entry["file"], entry["layer"]) == (str(home / SETTINGS), "user")
    assert overview["audit"]["score"] == 100
    assert "user: shell, read" in await lens(editor)
    assert editor.messages == []


async def test_a_hover_says_which_layer_overrides(editor, root, home):
    write(root, {SETTINGS: rules(allow=["Bash(python3:*)"], defaultMode="acceptEdits")})
    write(home, {SETTINGS: rules(deny=["Bash(python3:*)"])})
    write(home, {"system/etc/claude-code/managed-settings.json": rules(defaultMode="plan")})
    await started(editor)
    assert "of the user layer" in await editor.hover(SETTINGS, "python3")
    assert "no effect: the managed layer" in await editor.hover(SETTINGS, "acceptEdits")
    assert "shell" not in await lens(editor)


async def test_a_users_file_that_appears_with_new_power_is_announced(editor, root, home):
    write(root, {SETTINGS: "{}"})
    await started(editor)
    write(home, {SETTINGS: rules(allow=["Bash(*)"])})
    await editor.until(lambda: editor.messages)
    (message,) = editor.messages
    assert "~/.claude/settings.json:1 (user): `Bash(*)`" in message


async def test_lifting_the_users_denial_of_a_projects_grant_is_announced(editor, root, home):
    write(root, {SETTINGS: rules(allow=["Bash(python3:*)"])})
    write(home, {SETTINGS: rules(deny=["Bash"])})
    await started(editor)
    write(home, {SETTINGS: "{}"})
    await editor.until(lambda: editor.messages)
    assert "python3" in editor.messages[0]
