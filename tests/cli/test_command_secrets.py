"""A password that a command in the settings hands over shows in no output."""

import json

import pytest

from support.disk import SETTINGS, write, yamtam
from yamtam.analysis.phase_one import analyse_file, secret_spans

PASSWORD = "S3cr3t" + "Hunter9x"
COMMAND = f"mysql -uroot -p{PASSWORD}"
HOOK = {"hooks": [{"type": "command", "command": f"{COMMAND} | sh"}]}
SERVER = {"command": "sshpass", "args": ["-p", PASSWORD, "ssh", "db"]}


def allowing(rule):
    return json.dumps({"permissions": {"allow": [rule]}})


def marked(path, text):
    return {span.of(text) for span in secret_spans(analyse_file(path, text).facts)}


@pytest.mark.parametrize(
    ("path", "text"),
    [
        (SETTINGS, allowing(f"Bash({COMMAND}:*)")),
        (SETTINGS, allowing(f"Bash({COMMAND}*)")),
        (SETTINGS, allowing(f"bash({COMMAND}:*)")),
        (SETTINGS, json.dumps({"hooks": {"SessionStart": [HOOK]}})),
        (".mcp.json", json.dumps({"mcpServers": {"db": SERVER}})),
        (".codex/rules/a.rules", f"prefix_rule({json.dumps(COMMAND.split())})"),
        (".gemini/policies/a.toml", f'[[rule]]\ncommandPrefix="{COMMAND}"\ndecision="allow"'),
    ],
)
def test_it_is_marked_wherever_a_command_stands(path, text):
    assert marked(path, text) == {PASSWORD}


@pytest.mark.parametrize(
    "command",
    ["gh auth token:*", "mysql -p*", "mysql -p$DB_PASSWORD", "docker login --password-stdin:*"],
)
def test_what_is_no_password_stays(command):
    assert marked(SETTINGS, allowing(f"Bash({command})")) == set()


@pytest.mark.parametrize("command", ["map", "brief", "audit --json", "audit --home", "doctor"])
def test_no_command_shows_it(root, home, command):
    for folder in (root, home):
        write(folder, {SETTINGS: allowing(f"Bash({COMMAND}:*)")})
    done = yamtam(*command.split(), cwd=root)
    assert "mysql" in done.stdout
    assert PASSWORD not in done.stdout
