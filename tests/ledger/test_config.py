import json

import pytest

from support.disk import write
from yamtam.analysis.phase_one import analyse_file
from yamtam.analysis.settings import default_settings
from yamtam.analysis.settings_file import DEFAULT_PROFILE, PROFILES, SETTINGS_FILE
from yamtam.guard.profiles import wished_profile
from yamtam.guard.project import GuardedProject

OWN = """\
{
    // Agreed in review.
    "severity": { "CI006": "medium" },
    "guards": ["scope-guard"], /* another tool's */
    "bus_max_events": "many"
}
"""


def messages(text):
    return [found.message for found in analyse_file(SETTINGS_FILE, text).findings]


def test_init_writes_valid_defaults_once(rt, root):
    assert rt.json("config init")["created"]
    text = (root / SETTINGS_FILE).read_text()
    assert (json.loads(text), messages(text)) == (rt.json("config show"), [])
    write(root, {SETTINGS_FILE: OWN})
    assert not rt.json("config init")["created"]
    assert (root / SETTINGS_FILE).read_text() == OWN


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_set_changes_nothing_else(rt, root, newline):
    write(root, {SETTINGS_FILE: OWN.replace("\n", newline)})
    assert rt.json("config set severity.ci006 off")["value"] == "off"
    expected = OWN.replace("medium", "off").replace("\n", newline)
    assert (root / SETTINGS_FILE).read_bytes().decode() == expected
    assert rt.json("config show")["guards"] == ["scope-guard"]
    assert "bus_max_events" in rt("config show").err


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("severity.CI006", "error"),
        ("severity.ZZ999", "low"),
        ("exclude", "fixtures/"),
        ("guard.profile", "lax"),
        ("guard.profil", "strict"),
        ("guard", 1),
        ("prices", []),
        ("prices.small", 3),
        ("prices.small", {"in": 3}),
        ("prices.small.input", -1),
        ("prices.small.input", True),
        ("cost_tracking", "yes"),
        ("cost_tracking.deep", True),
        ("plugins_enabled", 1),
        ("l3_retention_days", 1.5),
        ("bus_max_events", -5),
    ],
)
def test_set_refuses_what_the_editor_flags_in_the_same_words(rt, root, key, value):
    nested = value
    for name in reversed(key.split(".")):
        nested = {name: nested}
    (message,) = messages(json.dumps(nested))
    assert message in rt.error("config set", key, json.dumps(value))
    assert not (root / SETTINGS_FILE).exists()


def test_a_mistyped_key_is_refused(rt):
    assert "did you mean `cost_tracking`" in rt.error("config set cost_traking false")


@pytest.mark.parametrize("text", ['{"exclude": [', "[]"])
def test_a_broken_file_is_left_alone(rt, root, text):
    write(root, {SETTINGS_FILE: text})
    for command in ("config show", "config set cost_tracking true"):
        assert "left as it is" in rt.error(command)
    assert (root / SETTINGS_FILE).read_text() == text


def test_the_limits_that_yamtam_engine_wrote_delete_nothing(rt, root):
    old = {"version": "1.0", "l3_retention_days": 30, "bus_max_events": 1}
    write(root, {SETTINGS_FILE: json.dumps(old)})
    for payload in "ab":
        rt(f"bus emit x y note {payload}")
    assert rt.column("payload", "bus read") == ["a", "b"]
    assert rt.json("memory store k v")["expires_at"] is None
    for command in ("config show", "config set bus_max_events 5"):
        assert "`bus_max_events` deletes nothing" in rt(command).err


def test_show_masks_secrets(rt, root):
    write(root, {SETTINGS_FILE: '{"extra": {"token": "<<secret:github>>"}}'})
    assert rt.json("config show")["extra"]["token"].endswith("****")


def test_the_guard_reads_what_is_set(rt, root):
    assert default_settings()["guard"]["profile"] == DEFAULT_PROFILE
    for profile in PROFILES:
        assert rt(f"config set guard.profile {profile}").code == 0
        assert wished_profile(GuardedProject(str(root))) == profile
