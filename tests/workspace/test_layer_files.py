"""Where each agent's layers are. The plugins' records are as the real agents write them."""

import json
import subprocess
import sys

import pytest

from yamtam.workspace.layers import layer_files


def put(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content if isinstance(content, str) else json.dumps(content))


def listed(agent, project, **options):
    files = layer_files(agent, str(project), **options).files
    return [(file.layer, file.real.rpartition("/")[2], file.path) for file in files]


def plugins(agent, project):
    return {
        file.plugin: file.folder for file in layer_files(agent, str(project)).files if file.plugin
    }


@pytest.mark.parametrize(
    ("system", "folder"),
    [
        ("linux", "etc/claude-code"),
        ("macos", "Library/Application Support/ClaudeCode"),
        ("windows", "Program Files/ClaudeCode"),
    ],
)
def test_claude_codes_layers_come_strongest_first(home, root, system, folder):
    names = ["managed-settings.json", "managed-settings.d/10.json", "managed-settings.d/20.json"]
    put(home / "system" / folder, dict.fromkeys(names, "{}"))
    put(home, {".claude/settings.json": {}, ".claude/CLAUDE.md": ""})
    put(root, {".claude/settings.json": {}, ".claude/settings.local.json": {}})
    assert listed("claude", root, system=system) == [
        ("managed", "20.json", ".claude/settings.json"),
        ("managed", "10.json", ".claude/settings.json"),
        ("managed", "managed-settings.json", ".claude/settings.json"),
        ("local", "settings.local.json", ".claude/settings.local.json"),
        ("project", "settings.json", ".claude/settings.json"),
        ("user", "settings.json", ".claude/settings.json"),
    ]


def test_sources_that_are_no_files_are_named():
    def unread(system):
        return " ".join(source.what for source in layer_files("claude", system=system).unread)

    assert "registry" in unread("windows")
    assert "registry" not in unread("linux")
    assert "managed preferences" in unread("macos")


@pytest.mark.parametrize(
    ("agent", "variable", "value", "file", "layer"),
    [
        ("claude", "CLAUDE_CONFIG_DIR", "", "settings.json", "user"),
        ("codex", "CODEX_HOME", "", "config.toml", "user"),
        ("gemini", "GEMINI_CLI_HOME", "", ".gemini/settings.json", "user"),
        ("gemini", "GEMINI_CLI_SYSTEM_SETTINGS_PATH", "a.json", "a.json", "system"),
        (
            "gemini",
            "GEMINI_CLI_SYSTEM_SETTINGS_PATH",
            "a",
            "system-defaults.json",
            "system defaults",
        ),
        ("gemini", "GEMINI_CLI_SYSTEM_DEFAULTS_PATH", "b.json", "b.json", "system defaults"),
        ("cursor", "CURSOR_CONFIG_DIR", "", "cli-config.json", "user"),
        ("cursor", "XDG_CONFIG_HOME", "", "cursor/cli-config.json", "user"),
    ],
)
def test_variables_move_them(tmp_path, monkeypatch, agent, variable, value, file, layer):
    put(tmp_path, {file: ""})
    monkeypatch.setenv(variable, str(tmp_path / value))
    (found,) = layer_files(agent, system="linux").files
    assert (found.layer, found.real) == (layer, str(tmp_path / file))


def test_codex_reads_each_folder_from_the_working_one_up_to_the_repositorys_root(root):
    put(root.parent, {".codex/config.toml": ""})
    put(root, {".git/HEAD": "", ".codex/config.toml": "", "a/b/.codex/config.toml": ""})
    files = layer_files("codex", str(root / "a/b")).files
    assert [file.folder for file in files] == [str(root / "a/b"), str(root)]


def test_a_worktree_has_the_local_settings_of_its_main_checkout(root, tmp_path):
    put(root, {".git/HEAD": "", ".claude/settings.local.json": {}})
    put(tmp_path, {"tree/.git": f"gitdir: {root}/.git/worktrees/tree\n"})
    (found,) = layer_files("claude", str(tmp_path / "tree")).files
    assert (found.layer, found.folder) == ("local", str(root))


def test_in_the_home_folder_the_users_file_counts_once(home):
    put(home, {".claude/settings.json": {}})
    assert listed("claude", home) == [("user", "settings.json", ".claude/settings.json")]


def test_a_plugin_of_claude_code_counts_if_the_strongest_layer_that_names_it_enables_it(home, root):
    copies = {f"{n}@m": [{"scope": "user", "installPath": str(home / n)}] for n in "abc"}
    put(home, {f"{name}/hooks/hooks.json": {} for name in "abcd"})
    put(home, {".claude/plugins/installed_plugins.json": {"version": 2, "plugins": copies}})
    put(
        home, {".claude/settings.json": {"enabledPlugins": {"a@m": True, "b@m": True, "d@m": True}}}
    )
    put(root, {".claude/settings.json": {"enabledPlugins": {"b@m": False}}})
    assert plugins("claude", root) == {"a@m": str(home / "a")}


def test_a_broken_list_of_plugins_is_not_taken_for_an_empty_one(home):
    put(home, {".claude/plugins/installed_plugins.json": "{"})
    (failure,) = (source for source in layer_files("claude").unread if source.real)
    assert "installed_plugins.json does not parse" in failure.what


def test_codex_takes_the_newest_copy_of_an_enabled_plugin(home, root):
    cache = home / ".codex/plugins/cache/m"
    put(cache, {f"{copy}/.mcp.json": {} for copy in ("a/1.9.0", "a/1.10.0", "b/1", "c/1")})
    put(home, {".codex/config.toml": '[plugins."a@m"]\n[plugins."b@m"]\nenabled = false\n'})
    assert plugins("codex", root) == {"a@m": str(cache / "a/1.10.0")}


def test_an_extension_may_be_a_link_or_be_off_in_one_folder(home, root):
    store = home / ".gemini/extensions"
    put(home, {"source/gemini-extension.json": {}})
    put(store, {"a/.gemini-extension-install.json": {"type": "link", "source": f"{home}/source"}})
    put(store, {"b/gemini-extension.json": {}})
    put(store, {"extension-enablement.json": {"b": {"overrides": [f"{home}/*", f"!{root}/*"]}}})
    assert plugins("gemini", root) == {"a": f"{home}/source"}
    assert list(plugins("gemini", home / "other")) == ["a", "b"]


def test_listing_loads_no_analysis():
    code = "import sys, yamtam.workspace.layers; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not [name for name in loaded if name.startswith(("yamtam.analysis", "yamtam.checks"))]
