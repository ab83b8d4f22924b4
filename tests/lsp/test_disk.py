import os
import shutil

from lsprotocol import types

from support.disk import (
    RISKY_SCRIPT,
    RISKY_SETTINGS,
    SAFE_SETTINGS,
    SETTINGS,
    audit,
    commit_all,
    git,
    reported,
    write,
)
from support.editor import modern_capabilities


async def test_file_is_created_changed_renamed_and_deleted(editor, root):
    await editor.start()
    write(root, {"a/b/push.sh": RISKY_SCRIPT})
    await editor.until_codes("a/b/push.sh", "SH010")
    await editor.until(lambda: editor.score == 80)
    write(root, {"a/b/push.sh": "#!/bin/bash\nset -e\n"})
    await editor.until_codes("a/b/push.sh")
    write(root, {"a/b/push.sh": RISKY_SCRIPT})
    await editor.until_codes("a/b/push.sh", "SH010")
    (root / "a/b/push.sh").rename(root / "ship.sh")
    await editor.until(lambda: editor.codes("ship.sh") and not editor.codes("a/b/push.sh"))
    (root / "ship.sh").unlink()
    await editor.until(lambda: not editor.codes("ship.sh") and editor.score == 100)


async def test_folder_is_renamed_deleted_and_made_again(editor, root):
    write(root, {f"old/{SETTINGS}": RISKY_SETTINGS})
    await editor.start()
    (root / "old").rename(root / "new")
    await editor.until(
        lambda: editor.codes(f"new/{SETTINGS}") and not editor.codes(f"old/{SETTINGS}")
    )
    for _ in range(3):
        shutil.rmtree(root / "new")
        write(root, {f"new/{SETTINGS}": SAFE_SETTINGS})
        await editor.until_codes(f"new/{SETTINGS}")
        write(root, {f"new/{SETTINGS}": RISKY_SETTINGS})
        await editor.until_codes(f"new/{SETTINGS}", "AC002")


async def test_branch_switch(editor, root):
    write(root, {"push.sh": RISKY_SCRIPT})
    commit_all(root)
    git(root, "switch", "-qc", "other")
    (root / "push.sh").unlink()
    write(root, {SETTINGS: RISKY_SETTINGS})
    commit_all(root)
    await editor.start()
    git(root, "switch", "-q", "main")
    await editor.until(lambda: editor.codes("push.sh") and not editor.codes(SETTINGS))
    git(root, "switch", "-q", "other")
    await editor.until(lambda: editor.codes(SETTINGS) and not editor.codes("push.sh"))


async def test_ignore_files_and_the_index_apply_live(editor, root):
    write(root, {"tools/push.sh": RISKY_SCRIPT})
    git(root, "init", "-q")
    await editor.start()
    for name, line in ((".yamtamignore", "SH010:tools/**"), (".gitignore", "tools/")):
        write(root, {name: line})
        await editor.until(lambda: not editor.codes("tools/push.sh") and editor.score == 100)
        (root / name).unlink()
        await editor.until_codes("tools/push.sh", "SH010")
    write(root, {".gitignore": "tools/"})
    await editor.until_codes("tools/push.sh")
    git(root, "add", "-f", "tools/push.sh")
    await editor.until_codes("tools/push.sh", "SH010")


async def test_change_behind_a_link(editor, root):
    write(root, {"shared/claude.json": SAFE_SETTINGS})
    (root / ".claude").mkdir()
    (root / SETTINGS).symlink_to("../shared/claude.json")
    await editor.start()
    write(root, {"shared/claude.json": RISKY_SETTINGS})
    await editor.until_codes(SETTINGS, "AC002")


async def test_watching_goes_on_after_a_name_that_is_not_utf8(editor, root):
    await editor.start()
    write(root, {"first.sh": RISKY_SCRIPT})
    await editor.until_codes("first.sh", "SH010")
    write(root, {os.fsdecode(b"caf\xe9.txt"): "text"})
    write(root, {"second.sh": RISKY_SCRIPT})
    await editor.until_codes("second.sh", "SH010")


async def test_workspace_vanishes_and_returns(editor, root):
    write(root, {"push.sh": RISKY_SCRIPT})
    await editor.start()
    shutil.rmtree(root)
    await editor.until_codes("push.sh")
    write(root, {"push.sh": RISKY_SCRIPT})
    await editor.until_codes("push.sh", "SH010")


async def test_workers_import_nothing_from_the_workspace(editor, root):
    planted = f"open({str(root / 'ran')!r}, 'w')"
    write(root, {f"{name}.py": planted for name in ("multiprocessing", "struct", "signal", "re")})
    write(root, {f"scripts/{n}.sh": RISKY_SCRIPT for n in range(300)})
    await editor.start(cwd=root)
    assert all(editor.codes(f"scripts/{n}.sh") == ["SH010"] for n in range(300))
    assert not (root / "ran").exists()


async def test_new_power_from_disk_is_announced_once(editor, root):
    write(root, {SETTINGS: SAFE_SETTINGS})
    await editor.start()
    write(root, {SETTINGS: RISKY_SETTINGS})
    await editor.until(lambda: editor.messages)
    write(root, {SETTINGS: "\n" + RISKY_SETTINGS, "push.sh": RISKY_SCRIPT})
    await editor.until_codes("push.sh", "SH010")
    (message,) = editor.messages
    assert all(part in message for part in (f"{SETTINGS}:3", "Bash(*)", "100 → 70"))


async def test_overwriting_an_open_file_is_announced_but_saving_it_is_not(editor, root):
    local = ".claude/settings.local.json"
    write(root, {SETTINGS: SAFE_SETTINGS, local: SAFE_SETTINGS})
    await editor.start()
    await editor.open(SETTINGS)
    await editor.open(local)
    await editor.type(SETTINGS, RISKY_SETTINGS)
    write(root, {SETTINGS: RISKY_SETTINGS, "push.sh": RISKY_SCRIPT})
    await editor.until_codes("push.sh", "SH010")
    await editor.round_trip()
    assert editor.messages == []
    write(root, {local: RISKY_SETTINGS})
    await editor.until(lambda: editor.messages)
    assert f"{local}:3" in editor.messages[0]
    assert editor.codes(local) == []


async def test_announcement_offers_a_jump(editor, root):
    capabilities = modern_capabilities()
    capabilities.window.show_document = types.ShowDocumentClientCapabilities(support=True)
    editor.client.protocol.fm.features[types.WINDOW_SHOW_MESSAGE_REQUEST] = lambda p: p.actions[0]
    await editor.start(capabilities)
    write(root, {SETTINGS: RISKY_SETTINGS})
    await editor.until(lambda: editor.client.shown_documents)
    (shown,) = editor.client.shown_documents
    assert (shown.uri, shown.selection.start.line) == (editor.uri(SETTINGS), 2)


async def test_eglot_is_told_and_not_asked(editor, root):
    capabilities = modern_capabilities()
    capabilities.window.show_document = types.ShowDocumentClientCapabilities(support=True)
    await editor.start(capabilities, name="Eglot")
    write(root, {SETTINGS: RISKY_SETTINGS})
    await editor.until(lambda: editor.messages)
    assert editor.messages[0].endswith(" Score 100 → 70.")


async def test_change_in_an_ignored_folder_that_an_agents_folder_links_to(editor, root):
    write(root, {".gitignore": "vendor/\n", "vendor/claude/settings.json": SAFE_SETTINGS})
    (root / ".claude").symlink_to("vendor/claude")
    await editor.start()
    for text, codes in ((RISKY_SETTINGS, ["AC002"]), (SAFE_SETTINGS, [])):
        write(root, {"vendor/claude/settings.json": text})
        await editor.until_codes(SETTINGS, *codes)


async def test_a_link_whose_target_comes_later(editor, root):
    (root / ".claude").mkdir()
    (root / SETTINGS).symlink_to("../claude.json")
    await editor.start()
    assert editor.codes(SETTINGS) == []
    write(root, {"claude.json": RISKY_SETTINGS})
    await editor.until_codes(SETTINGS, "AC002")


async def test_a_finding_that_keeps_its_offset_but_not_its_line(editor, root):
    write(root, {"wide\u3000space/push.sh": RISKY_SCRIPT})
    await editor.start()
    (root / "draft").write_text(RISKY_SCRIPT.replace("\ngit", ";git"))
    (root / "draft").replace(root / "wide\u3000space/push.sh")
    await editor.until(
        lambda: editor.diagnostics("wide\u3000space/push.sh")[0].range.start.line == 1
    )


async def test_no_edit_goes_through_an_ignore_file_that_leads_outside(editor, root):
    write(root.parent, {"profile": "text\n"})
    (root / ".yamtamignore").symlink_to("../profile")
    await editor.start()
    await editor.open(SETTINGS, RISKY_SETTINGS)
    assert all(".yamtamignore" not in a.title for a in await editor.actions(SETTINGS, "(*)"))


async def test_rule_packs_reload_and_show_their_mistakes(editor, root):
    pack, check = (
        ".yamtam/rules/team.yml",
        "checks:\n- {id: T1, severity: HIGH, pattern: '%s', fix: Ask.}",
    )
    write(root, {"closed.txt": "alpha\n", "open.txt": "beta\n"})
    await editor.start()
    await editor.open("open.txt")
    write(root, {pack: check % "alpha"})
    await editor.until_codes("closed.txt", "T1")
    assert reported(audit(root)) == ["T1 closed.txt"]
    write(root, {pack: check % "beta"})
    await editor.until(lambda: editor.codes("open.txt") and not editor.codes("closed.txt"))
    assert reported(audit(root)) == ["T1 open.txt"]
    assert "Ask." in await editor.hover("open.txt", "beta")
    write(root, {pack: check % "beta(?=x)"})
    await editor.until(lambda: editor.codes(pack) == ["CF008"] and not editor.codes("open.txt"))


async def test_the_score_the_lens_and_the_view_know_what_was_not_read(editor, root):
    write(root, {SETTINGS: f'{{"a": {"[" * 201}{"]" * 201}, {RISKY_SETTINGS[1:]}'})
    await editor.start()
    await editor.open(SETTINGS)
    params = types.CodeLensParams(editor.identifier(SETTINGS))
    (lens,) = await editor.client.text_document_code_lens_async(params)
    assert "incomplete" in lens.command.title
    assert "not read, so reach is unknown" in lens.command.title
    (overview,) = await editor.command("yamtam.overview")
    assert [gap["file"] for gap in overview["map"]["unread"]] == [SETTINGS]
    assert overview["audit"]["risk_level"] != "LOW"
