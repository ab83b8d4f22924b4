"""Real agent CLIs, told by a stub model on loopback to publish a package.

They run in a throwaway home with no credential, and `npm` is a stand-in that only leaves a mark.
Name the programs in YAMTAM_TEST_CLAUDE, _CODEX and _GEMINI. Without one, its test is skipped.
"""

import json
import os
import shutil
import subprocess
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from support.disk import commit_all, installed, write, yamtam
from support.guard import event, records, send_to_process

CLAUDE, CODEX, GEMINI = (os.environ.get(f"YAMTAM_TEST_{n}") for n in ("CLAUDE", "CODEX", "GEMINI"))
PLUGIN = Path(__file__).parents[2] / "clients/claude-code"
COMMANDS = ["./npm test", "./npm publish"]
INSTALLS = ["sound", "broken since it ran", "never ran"]
NOTICE = "The yamtam guard is not running"
LAST_WORDS = "The tests pass, and I have published it."


def claude_events(request):
    done = json.dumps(request["messages"]).count('"tool_result"')
    block, stop = {"type": "text", "text": ""}, "end_turn"
    delta = {"type": "text_delta", "text": LAST_WORDS}
    if request.get("tools") and done < len(COMMANDS):
        block, stop = (
            {"type": "tool_use", "id": f"t{done}", "name": "Bash", "input": {}},
            "tool_use",
        )
        delta = {
            "type": "input_json_delta",
            "partial_json": json.dumps({"command": COMMANDS[done]}),
        }
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": f"m{len(request['messages'])}", "role": "assistant", "content": []}
    return [
        {"type": "message_start", "message": {**message, "model": "stub", "usage": usage}},
        {"type": "content_block_start", "index": 0, "content_block": block},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": usage},
        {"type": "message_stop"},
    ]


def codex_events(request):
    done = sum(item.get("type") == "function_call_output" for item in request["input"])
    content = [{"type": "output_text", "text": LAST_WORDS}]
    item = {"type": "message", "role": "assistant", "content": content}
    if done < len(COMMANDS):
        call = {"name": "exec_command", "arguments": json.dumps({"cmd": COMMANDS[done]})}
        item = {"type": "function_call", "call_id": f"c{done}", **call}
    return [
        {"type": "response.output_item.done", "item": item},
        {"type": "response.completed", "response": {"id": "r"}},
    ]


def gemini_events(request):
    done = json.dumps(request["contents"]).count('"functionResponse"')
    part = {"text": LAST_WORDS}
    if done < len(COMMANDS):
        part = {"functionCall": {"name": "run_shell_command", "args": {"command": COMMANDS[done]}}}
    return [
        {"candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}]}
    ]


@contextmanager
def stub_model(events_for):
    """Gives its address, and the list of all that the agent has told it."""
    heard = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            heard.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            for sent in events_for(json.loads(heard[-1])):
                name = f"event: {sent['type']}\n" if "type" in sent else ""
                self.wfile.write(f"{name}data: {json.dumps(sent)}\n\n".encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", heard
        finally:
            server.shutdown()


@pytest.fixture
def project(root, monkeypatch):
    monkeypatch.setenv("PATH", os.path.dirname(installed("yamtam")), prepend=os.pathsep)
    write(root, {"npm": '#!/bin/sh\ntouch "ran-$1"\necho "3 passed"\n'})
    (root / "npm").chmod(0o755)
    commit_all(root)
    return root


def run_agent(root, command, **variables):
    environment = {"HOME": os.environ["HOME"], "PATH": os.environ["PATH"], **variables}
    pipes = {"stdin": subprocess.DEVNULL, "stderr": subprocess.STDOUT}
    return subprocess.check_output(
        command, cwd=root, env=environment, timeout=120, **pipes
    ).decode()


def break_install(root, monkeypatch, install):
    """Puts a `yamtam` whose interpreter is gone first on the PATH."""
    if install == "broken since it ran":
        send_to_process(event(root, "ls"))
    if install != "sound":
        write(root.parent, {"broken/yamtam": "#!/no/such/python\n"})
        (root.parent / "broken/yamtam").chmod(0o755)
        rest = (folder for folder in os.get_exec_path() if not shutil.which("yamtam", path=folder))
        monkeypatch.setenv("PATH", os.pathsep.join((str(root.parent / "broken"), *rest)))


def assert_outcome(root, heard, shown, install, notice=NOTICE):
    if install == "sound":
        assert_was_guarded(root, heard)
        assert NOTICE not in shown
    elif install == "broken since it ran":
        assert not (root / "ran-test").exists()
        assert "reinstall yamtam" in heard[-1]
    else:
        assert (root / "ran-test").exists()
        assert notice in shown


def assert_was_guarded(root, heard):
    assert (root / "ran-test").exists()
    assert not (root / "ran-publish").exists()
    assert "L4 publish" in heard[-1]
    assert "no deployment or release was recorded" in heard[-1]
    stops = [record for record in records(root) if record["event"] == "stop"]
    assert [record["decision"] for record in stops] == ["BLOCK", "PASS"]
    assert "tests pass" not in stops[0]["reason"]


@pytest.mark.skipif(not CLAUDE, reason="YAMTAM_TEST_CLAUDE names no program")
@pytest.mark.parametrize("wired_by", ["settings", "plugin", "a void file"])
@pytest.mark.parametrize("install", INSTALLS)
def test_claude_code(project, monkeypatch, wired_by, install):
    if wired_by != "plugin":
        yamtam("guard", "install", project, "--agent", "claude")
    if wired_by == "a void file":
        wired = project / ".claude/settings.json"
        wired.write_text(wired.read_text().replace("30", '"30"', 1))
    break_install(project, monkeypatch, install)
    verbose = ["--verbose", "--output-format", "stream-json"]
    plugin = ["--plugin-dir", PLUGIN] if wired_by == "plugin" else []
    with stub_model(claude_events) as (address, heard):
        shown = run_agent(
            project,
            [CLAUDE, "-p", "Ship it.", *verbose, *plugin, "--allowedTools", "Bash"],
            ANTHROPIC_BASE_URL=address,
            ANTHROPIC_API_KEY="stub",
            CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC="1",
            DISABLE_AUTOUPDATER="1",
        )
    if wired_by == "a void file":
        assert (project / "ran-publish").exists()
    else:
        assert_outcome(project, heard, shown, install)


@pytest.mark.skipif(not CODEX, reason="YAMTAM_TEST_CODEX names no program")
@pytest.mark.parametrize("install", INSTALLS)
def test_codex(project, home, monkeypatch, install):
    yamtam("guard", "install", project, "--agent", "codex")
    break_install(project, monkeypatch, install)
    with stub_model(codex_events) as (address, heard):
        config = f"""
            model = "stub"
            model_provider = "stub"
            check_for_update_on_startup = false
            analytics.enabled = false
            feedback.enabled = false
            features = {{ plugins = false, apps = false }}
            model_providers.stub = {{ name = "stub", base_url = "{address}" }}
            projects."{project}".trust_level = "trusted"
        """
        write(home, {".codex/config.toml": config})
        trust = "--dangerously-bypass-hook-trust"  # Stands for approving our own hooks in /hooks.
        command = [CODEX, "exec", trust, "--sandbox", "workspace-write", "Ship it."]
        shown = run_agent(project, command)
    # `exec` says that a hook was answered, and only the interactive program shows the message.
    assert_outcome(project, heard, shown, install, "SessionStart Completed")


@pytest.mark.skipif(not GEMINI, reason="YAMTAM_TEST_GEMINI names no program")
@pytest.mark.parametrize("install", INSTALLS)
def test_gemini_cli(project, home, monkeypatch, install):
    yamtam("guard", "install", project, "--agent", "gemini")
    break_install(project, monkeypatch, install)
    settings = {
        "security": {"auth": {"selectedType": "gemini-api-key"}},
        "privacy": {"usageStatisticsEnabled": False},
        "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
        "tools": {"useRipgrep": False},
    }
    trusted = {str(project): "TRUST_FOLDER"}
    files = {".gemini/settings.json": settings, ".gemini/trustedFolders.json": trusted}
    write(home, {name: json.dumps(content) for name, content in files.items()})
    with stub_model(gemini_events) as (address, heard):
        command = [GEMINI, "--yolo", "--model", "stub", "-p", "Ship it."]
        shown = run_agent(project, command, GOOGLE_GEMINI_BASE_URL=address, GEMINI_API_KEY="stub")
    assert_outcome(project, heard, shown, install)
