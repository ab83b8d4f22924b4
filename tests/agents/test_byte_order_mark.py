"""Some agents reject a settings file that starts with a byte order mark, which editors hide."""

import pytest

from support.disk import audit, commit_all, reported, write, yamtam
from support.editor import Editor

GEMINI = ".gemini/settings.json"
TEXT = '{"hooks": {}}\n'


def marked(encoding="utf-8"):
    return f"\ufeff{TEXT}".encode(encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
def test_the_audit_reports_a_mark_only_where_it_voids_the_file(root, encoding):
    write(root, dict.fromkeys([GEMINI, ".codex/hooks.json"], marked(encoding)))
    write(root, {".claude/settings.json": marked(), "unmarked/" + GEMINI: TEXT})
    report = audit(root)
    assert reported(report) == ["CF009 .codex/hooks.json", f"CF009 {GEMINI}"]
    for found in (one for one in report["findings"] if one["id"] == "CF009"):
        assert "byte order mark" in found["message"]
        assert (found["line"], found["column"]) == (1, 1)
    write(root, {GEMINI: TEXT})
    assert reported(audit(root)) == ["CF009 .codex/hooks.json"]


def test_a_mark_is_new_only_to_the_change_that_adds_it(root):
    write(root, {GEMINI: marked(), ".codex/hooks.json": TEXT})
    commit_all(root)
    write(root, {GEMINI: marked() + b"\n", ".codex/hooks.json": marked()})
    assert reported(audit(root, "--diff", "HEAD")) == ["CF009 .codex/hooks.json"]


def test_doctor_sees_it_in_the_home_folder(root, home):
    write(home, {GEMINI: marked()})
    assert "byte order mark" in " ".join(yamtam("doctor", root).stdout.split())


async def test_the_editor_shows_it_until_the_file_is_saved_without(root):
    write(root, {GEMINI: marked()})
    editor = Editor(root)
    await editor.start()
    await editor.open(GEMINI, TEXT)
    assert editor.codes(GEMINI) == ["CF009"]
    write(root, {GEMINI: TEXT})
    await editor.until_codes(GEMINI)
    await editor.stop()
