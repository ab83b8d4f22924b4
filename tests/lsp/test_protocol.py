import pytest
from lsprotocol import types

from support.disk import RISKY_SCRIPT, RISKY_SETTINGS, SAFE_SETTINGS, SETTINGS, write
from support.editor import modern_capabilities


def change_folders(editor, added=(), removed=()):
    folders = ([types.WorkspaceFolder(path.as_uri(), "x") for path in p] for p in (added, removed))
    event = types.WorkspaceFoldersChangeEvent(*folders)
    editor.client.workspace_did_change_workspace_folders(
        types.DidChangeWorkspaceFoldersParams(event)
    )


async def test_pulled_documents_are_not_also_pushed(editor, root):
    async def pull():
        params = types.DocumentDiagnosticParams(editor.identifier(SETTINGS))
        return [d.code for d in (await editor.client.text_document_diagnostic_async(params)).items]

    write(root, {SETTINGS: RISKY_SETTINGS, "push.sh": RISKY_SCRIPT})
    await editor.start(modern_capabilities(pull=True))
    assert editor.offered.diagnostic_provider.inter_file_dependencies
    await editor.open(SETTINGS)
    assert await pull() == ["AC002"]
    await editor.type(SETTINGS, "\n" + RISKY_SETTINGS, wait=False)
    assert await pull() == ["AC002"]
    assert (editor.codes(SETTINGS), editor.codes("push.sh")) == ([], ["SH010"])
    write(root, {".yamtamignore": "AC002\n"})
    await editor.until(lambda: editor.refreshes)
    assert await pull() == []
    (root / ".yamtamignore").unlink()
    editor.close(SETTINGS)
    await editor.until_codes(SETTINGS, "AC002")


async def test_a_bare_client_gets_nothing_that_it_did_not_offer(editor, root):
    write(root, {SETTINGS: RISKY_SETTINGS})
    await editor.start(types.ClientCapabilities())
    await editor.open(SETTINGS)
    assert editor.offered.diagnostic_provider is None
    assert editor.client.progress_reports == {}
    assert editor.diagnostics(SETTINGS)[0].code_description is None
    assert "**" not in await editor.hover(SETTINGS, "(*)")
    fix, *_, suppress = await editor.actions(SETTINGS, "(*)")
    assert (list(fix.edit.changes), fix.edit.document_changes) == ([editor.uri(SETTINGS)], None)
    assert suppress.edit.changes[editor.uri(".yamtamignore")][0].new_text.startswith("AC002  #")


async def test_a_client_without_action_literals_gets_commands(editor):
    applied = []

    @editor.client.feature(types.WORKSPACE_APPLY_EDIT)
    def apply(params):
        applied.append(params.edit)
        return types.ApplyWorkspaceEditResult(applied=True)

    await editor.start(types.ClientCapabilities(types.WorkspaceClientCapabilities(apply_edit=True)))
    await editor.open("push.sh", RISKY_SCRIPT)
    command = (await editor.actions("push.sh", "--force"))[0]
    assert await editor.command(command.command, *command.arguments) is True
    assert "lease" in applied[0].changes[editor.uri("push.sh")][0].new_text


async def test_folders_come_and_go(editor, root):
    other = root.with_name("other")
    write(other, {"push.sh": RISKY_SCRIPT})
    script = (other / "push.sh").as_uri()
    await editor.start()
    change_folders(editor, added=[other])
    await editor.until(lambda: editor.scores[other.as_uri()])
    assert (editor.codes(script), editor.scores[other.as_uri()][0].score) == (["SH010"], 80)
    assert editor.score == 100
    change_folders(editor, removed=[other])
    await editor.until_codes(script)


async def test_the_inner_of_two_folders_speaks_for_its_files(editor, root):
    write(root, {"app/push.sh": RISKY_SCRIPT, "app/.yamtamignore": "SH010\n"})
    await editor.start()
    assert editor.codes("app/push.sh") == ["SH010"]
    change_folders(editor, added=[root / "app"])
    await editor.until(lambda: editor.scores[(root / "app").as_uri()])
    assert editor.codes("app/push.sh") == []
    change_folders(editor, removed=[root / "app"])
    await editor.until_codes("app/push.sh", "SH010")


async def test_single_file_without_a_folder(editor, root):
    write(root, {SETTINGS: RISKY_SETTINGS, "push.sh": RISKY_SCRIPT})
    await editor.start(folders=[])
    await editor.open(SETTINGS)
    assert (editor.codes(SETTINGS), editor.codes("push.sh")) == (["AC002"], [])
    await editor.apply(SETTINGS, (await editor.actions(SETTINGS, "(*)"))[0])
    assert editor.codes(SETTINGS) == []
    await editor.type(SETTINGS, RISKY_SETTINGS)
    editor.close(SETTINGS)
    await editor.until_codes(SETTINGS)


@pytest.mark.parametrize(
    ("uri", "language"),
    [("untitled:Untitled-1", "json"), (f"vscode-vfs://github/o/r/{SETTINGS}", "jsonc")],
)
async def test_documents_that_are_not_files(editor, uri, language):
    await editor.start()
    await editor.open(uri, "", language)
    await editor.type(uri, RISKY_SETTINGS)
    assert editor.codes(uri) == ["AC002"]
    await editor.apply(uri, (await editor.actions(uri, "(*)"))[0])
    assert (editor.codes(uri), editor.score) == ([], 100)


async def test_an_open_ignored_file_gets_diagnostics_but_costs_nothing(editor, root):
    write(root, {".gitignore": "scratch/\n", "scratch/push.sh": RISKY_SCRIPT})
    await editor.start()
    await editor.open("scratch/push.sh")
    await editor.round_trip()
    assert (editor.codes("scratch/push.sh"), editor.score) == (["SH010"], 100)


async def test_both_spellings_of_a_drive_name_one_document(editor):
    plain, encoded = f"file:///C:/work/{SETTINGS}", f"file:///c%3A/work/{SETTINGS}"
    await editor.start(folders=["file:///C:/work"])
    await editor.open(encoded, RISKY_SETTINGS)
    await editor.until(lambda: editor.scores["file:///C:/work"][-1].score == 70)
    editor.buffers[plain] = RISKY_SETTINGS
    assert "AC002" in await editor.hover(plain, "(*)")
    assert (editor.codes(encoded), editor.codes(plain)) == (["AC002"], [])


async def test_a_file_opened_under_another_spelling_is_shown_once(editor, root):
    write(root, {"a+b/push.sh": RISKY_SCRIPT})
    await editor.start()
    spelling = f"{root.as_uri()}/a+b/push.sh"
    await editor.open(spelling, RISKY_SCRIPT)
    assert (editor.codes(spelling), editor.codes("a+b/push.sh")) == (["SH010"], [])


async def test_settings_apply_live(editor, root):
    write(root, {SETTINGS: RISKY_SETTINGS, "tools/push.sh": RISKY_SCRIPT})
    await editor.start(options={"exclude": ["tools"]})
    assert (editor.codes("tools/push.sh"), editor.score) == ([], 70)
    editor.configure({"minimumSeverity": "critical"})
    await editor.until(lambda: editor.score == 50)
    assert (editor.codes(SETTINGS), editor.codes("tools/push.sh")) == (["AC002"], [])
    editor.configure({"severity": {"AC002": "off", "SH010": "medium"}})
    await editor.until(lambda: editor.score == 90)
    assert [d.severity for d in editor.diagnostics("tools/push.sh")] == [2]
    assert editor.codes(SETTINGS) == editor.messages == []


async def test_a_bad_setting_gives_a_message_and_the_default(editor, root):
    write(root, {SETTINGS: RISKY_SETTINGS})
    await editor.start()
    editor.configure({"minimumSeverity": 7, "severity": {"AC002": "loud"}, "exclude": "*"})
    await editor.until(lambda: editor.messages)
    assert all(name in editor.messages[0] for name in ("minimumSeverity", "AC002", "exclude"))
    assert editor.codes(SETTINGS) == ["AC002"]


async def test_settings_are_asked_for_where_the_client_offers_that(editor, root):
    write(root, {SETTINGS: RISKY_SETTINGS})
    capabilities = modern_capabilities()
    capabilities.workspace.configuration = True
    editor.client.set_configuration({"exclude": [".claude"]}, section="yamtam")
    await editor.start(capabilities)
    await editor.until(lambda: editor.score == 100)
    editor.client.set_configuration({"exclude": []}, section="yamtam")
    editor.client.workspace_did_change_configuration(types.DidChangeConfigurationParams(None))
    await editor.until_codes(SETTINGS, "AC002")


async def test_an_untrusted_workspace_cannot_hide_its_findings(editor, root):
    write(
        root,
        {
            SETTINGS: RISKY_SETTINGS,
            "push.sh": RISKY_SCRIPT + "# yamtam: ignore-file[SH010]\n",
            ".yamtamignore": "*\n",
            ".yamtam/settings.json": '{"severity": {"AC002": "off"}}',
        },
    )
    await editor.start(options={"trusted": False})
    assert (editor.codes(SETTINGS), editor.codes("push.sh")) == (["AC002"], ["SH010"])


async def test_commands_for_clients(editor, root):
    write(root, {SETTINGS: RISKY_SETTINGS})
    await editor.start()
    assert "AC002" in [rule["id"] for rule in await editor.command("yamtam.rules")]
    assert "Why it matters" in await editor.command("yamtam.explain", "ac002")
    assert "Score 70/100" in await editor.command("yamtam.report")
    assert "run any command (`Bash(*)`)" in await editor.command("yamtam.map")
    assert "Claude Code: allow" in await editor.command("yamtam.can", "make lint")
    (overview,) = await editor.command("yamtam.overview")
    assert [found["id"] for found in overview["audit"]["findings"]] == ["AC002"]
    assert SETTINGS in str(overview["map"])
    await editor.command("yamtam.rescan")
    write(root, {SETTINGS: SAFE_SETTINGS})
    await editor.until(lambda: editor.score == 100)
