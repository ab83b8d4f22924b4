from support.disk import SETTINGS
from support.rule_lists import settings

UNTIDY = settings(allow=["Bash(done)", "Bash(sh:*)", "Bash(git status -s)", "Bash(git status -b)"])


async def tidying(editor, needle, only=None):
    actions = await editor.actions(SETTINGS, needle, only)
    return [action for action in actions if action.title.startswith("Tidy")]


async def opened(editor, text):
    await editor.start()
    await editor.until(lambda: editor.score is not None)
    await editor.open(SETTINGS, text)


async def test_the_action_says_what_changes_and_tidies_the_buffer(editor):
    await opened(editor, UNTIDY)
    assert await tidying(editor, "Bash(sh")
    (action,) = await tidying(editor, "allow")
    assert action.title.endswith("1 would newly prompt, `Bash(git status:*)` would newly pass")
    await editor.apply(SETTINGS, action)
    assert editor.buffers[SETTINGS] == settings(allow=["Bash(git status:*)"])
    assert not await tidying(editor, "allow")


async def test_saving_never_tidies(editor):
    await opened(editor, UNTIDY)
    assert not await tidying(editor, "allow", ["source"])


async def test_a_broken_file_is_not_tidied(editor):
    await opened(editor, UNTIDY[:-3])
    assert not await tidying(editor, "allow")
