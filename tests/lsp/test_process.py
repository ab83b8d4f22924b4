import subprocess
import sys

import pytest

from support.disk import RISKY_SCRIPT
from support.wire import Wire

PING = b'{"jsonrpc": "2.0", "id": "ping", "method": "no/such/method"}'


@pytest.fixture
def wire(root):
    with Wire.to_yamtam(root) as started:
        yield started


def test_exit_code_tells_whether_shutdown_came_first(wire, root):
    wire.initialize()
    wire.request("shutdown")
    wire.notify("exit")
    assert wire.process.wait(30) == 0
    with Wire.to_yamtam(root) as abrupt:
        abrupt.initialize()
        abrupt.notify("exit")
        assert abrupt.process.wait(30) == 1


def opening(root, name):
    uri = (root / name).as_uri()
    return {"uri": uri, "languageId": "shellscript", "version": 1, "text": RISKY_SCRIPT}


def test_before_initialize_requests_are_refused_and_notifications_dropped(wire, root):
    early, timely = opening(root, "early.sh"), opening(root, "timely.sh")
    wire.notify("textDocument/didOpen", textDocument=early)
    for method in ("textDocument/hover", "no/such/method", "shutdown"):
        assert wire.request(method)["error"]["code"] == -32002
    wire.initialize()
    wire.notify("textDocument/didOpen", textDocument=timely)
    published = wire.wait_for(lambda message: message.get("method", "").endswith("Diagnostics"))
    assert published["params"]["uri"] == timely["uri"]


def test_exit_is_obeyed_before_initialize(wire):
    wire.notify("exit")
    assert wire.process.wait(30) == 1


def test_initialize_is_taken_once_but_may_follow_a_failed_one(wire):
    assert wire.request("initialize", capabilities=7)["error"]["code"] == -32602
    wire.initialize()
    assert wire.request("initialize", capabilities={})["error"]["code"] == -32600
    assert wire.request("workspace/executeCommand", command="yamtam.rules")["result"]


def test_after_shutdown_requests_are_refused_and_notifications_dropped(wire, root):
    document = opening(root, "push.sh")
    wire.initialize()
    wire.notify("textDocument/didOpen", textDocument=document)
    assert wire.request("shutdown")["result"] is None
    edited = {"uri": document["uri"], "version": 2}
    wire.notify("textDocument/didChange", textDocument=edited, contentChanges=[{"text": ""}])
    for method in ("textDocument/hover", "initialize", "shutdown"):
        assert wire.request(method)["error"]["code"] == -32600
    wire.send_bytes(PING)
    seen = []
    wire.wait_for(lambda message: seen.append(message) or message.get("id") == "ping")
    assert not any(message.get("params", {}).get("version") == 2 for message in seen)
    wire.notify("exit")
    assert wire.process.wait(30) == 0


def test_ends_when_stdin_closes(wire):
    wire.initialize()
    wire.process.stdin.close()
    assert wire.process.wait(30) == 1


def test_ends_when_the_editor_dies_though_stdin_stays_open(wire):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as editor:
        wire.initialize(processId=editor.pid)
        wire.wait_for(lambda message: message.get("method") == "yamtam/score")
        editor.kill()
        assert wire.process.wait(30) == 1


def test_bad_messages_are_answered_or_passed_over(wire):
    wire.initialize()
    wire.send_bytes(b"{not json")
    wire.send_bytes(b'{"jsonrpc": "2.0", "method": "\xff"}')
    wire.send_bytes(b"[]")
    wire.notify("$/cancelRequest", id=999)
    assert wire.request("textDocument/hover", position="nowhere")["error"]["code"] == -32602
    assert wire.request("no/such/method")["error"]["code"] == -32601
    at = {"textDocument": {"uri": "file:///no/such"}, "position": {"line": 9, "character": 9}}
    assert wire.request("textDocument/hover", **at)["result"] is None


@pytest.mark.parametrize(
    "frame",
    [
        b"Content-Length: 5\r\n\r\n" + PING,
        b"Content-Length: 0\r\n\r\n",
        b"Content-Length: %s\r\n\r\n%s" % (b"9" * 30, PING),
        b"Content-Length: -1\r\n\r\n" + PING,
        b"Content-Length: 100000\r\n\r\n" + b"[" * 100_000,
        b"\xff" * 200_000,
    ],
    ids=["short", "zero", "huge", "negative", "nested", "junk"],
)
def test_requests_are_answered_after_a_malformed_frame(wire, frame):
    wire.initialize()
    wire.process.stdin.write(frame)
    assert wire.request("workspace/executeCommand", command="yamtam.rules")["result"]


def test_headers_may_come_in_any_case_and_order(wire):
    wire.initialize()
    headers = b"content-length:%d\r\nContent-Type: application/vscode-jsonrpc\r\n\r\n" % len(PING)
    wire.process.stdin.write(headers + PING)
    wire.notify("exit")
    assert wire.wait_for(lambda message: message.get("id") == "ping")["error"]["code"] == -32601
