"""What the editor shows and offers where a file holds or repeats a secret."""

import json

from support.disk import SETTINGS, write
from support.secrets import expand

PASSWORD = expand("<<secret:password>>")


async def test_a_password_typed_into_a_dotenv_file_is_masked_elsewhere(editor, root):
    write(root, {SETTINGS: json.dumps({"permissions": {"allow": [f"Bash(ssh {PASSWORD}:*)"]}})})
    await editor.start()
    await editor.open(SETTINGS)
    assert PASSWORD in await editor.hover(SETTINGS, "ssh")
    await editor.open(".env", f"DB_PASSWORD={PASSWORD}\n")
    await editor.until(lambda: all(PASSWORD not in d.message for d in editor.diagnostics(SETTINGS)))
    text = await editor.hover(SETTINGS, "ssh")
    assert "****" in text
    assert PASSWORD not in text


async def test_an_untracked_dotenv_file_is_offered_to_a_new_gitignore(editor, root):
    write(root, {".env": f"DB_PASSWORD={PASSWORD}\n"})
    await editor.start()
    await editor.open(".env")
    actions = await editor.actions(".env", PASSWORD)
    (fix,) = [action for action in actions if "Suppress" not in action.title]
    creation, change = fix.edit.document_changes
    assert (creation.uri, change.edits[0].new_text) == (editor.uri(".gitignore"), "/.env\n")
