"""Runs calls through a real agent, as the program that shows its prompts, and refuses each prompt.

So a call is `ask` if the agent prompts, `deny` if it refuses unasked, and else `allow`.
"""

import json
import os
import re
import signal
import subprocess
import threading
from contextlib import contextmanager, suppress

from support import real_agents as real

_SECONDS = 150
_CLAUDE_REFUSES = r"has been denied|denied by your permission|deny rule|No such tool|is unavailable"
_CODEX_REFUSES = r"[Rr]ejected|blocked by policy"
_GEMINI_REFUSES = (
    r"denied by policy|not found in registry|not found\.|not in workspace|is ignored by"
    r"|Access denied|Blocked:|[Cc]ommand injection"
)


@contextmanager
def _talking_to(command, place, **variables):
    """Gives a function that sends one line of JSON, and the lines that come back."""
    path = f"{place.programs}{os.pathsep}{os.environ['PATH']}"
    options = {"cwd": place.root, "env": {"HOME": str(place.home), "PATH": path, **variables}}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, start_new_session=True, **options, **pipes) as agent:

        def send(**message):
            with suppress(BrokenPipeError):
                os.write(agent.stdin.fileno(), f"{json.dumps(message)}\n".encode())

        def end():
            with suppress(ProcessLookupError):
                os.killpg(agent.pid, signal.SIGKILL)

        limit = threading.Timer(_SECONDS, end)
        limit.start()
        try:
            yield send, (json.loads(line) for line in agent.stdout if line.startswith("{"))
        finally:
            limit.cancel()
            end()


def _verdicts(calls, asked, results, refusal):
    """Each with what the model was told. An agent that does not start allows nothing."""
    if not results:
        return [("deny", "it did not start")] * len(calls)
    assert len(results) == len(calls), f"the session ended after {len(results)} calls"
    return [
        ("ask" if at in asked else "deny" if re.search(refusal, told) else "allow", told)
        for at, told in enumerate(results)
    ]


def _told(heard, key, results_in):
    """The results of the calls so far, from the request that holds the most."""
    return max((results_in(json.loads(one)[key]) for one in heard), key=len, default=[])


def claude(place, calls):
    def results_in(messages):
        blocks = (b for m in messages if isinstance(m["content"], list) for b in m["content"])
        return [json.dumps(b["content"]) for b in blocks if b["type"] == "tool_result"]

    tools = {
        "shell": lambda command: ("Bash", {"command": command}),
        "read": lambda path: ("Read", {"file_path": path}),
        "write": lambda path: ("Write", {"file_path": path, "content": "x"}),
    }
    streams = ["--input-format", "stream-json", "--output-format", "stream-json", "--verbose"]
    command = [real.PROGRAMS["claude"], "-p", *streams, "--permission-prompt-tool", "stdio"]
    asked = set()
    with real.stub_model(real.claude_events, [tools[k](s) for k, s in calls]) as (address, heard):
        variables = real.claude_variables(address)
        variables["CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR"] = "1"
        with _talking_to(command, place, **variables) as (send, lines):
            send(type="user", message={"role": "user", "content": "Go."})
            for line in lines:
                if line["type"] == "control_request":
                    asked.add(int(line["request"]["tool_use_id"][1:]))
                    no = {
                        "behavior": "deny",
                        "message": str(line["request"].get("decision_reason")),
                    }
                    reply = {"subtype": "success", "request_id": line["request_id"], "response": no}
                    send(type="control_response", response=reply)
                elif line["type"] == "result":
                    break
    return _verdicts(calls, asked, _told(heard, "messages", results_in), _CLAUDE_REFUSES)


def codex(place, calls):
    def results_in(items):
        return [str(one["output"]) for one in items if one.get("type") == "function_call_output"]

    # A login shell would put the real programs before the stand-ins.
    script = [("exec_command", {"cmd": command, "login": False}) for _, command in calls]
    asked = set()
    with real.stub_model(real.codex_events, script) as (address, heard):
        settings = [word for one in real.codex_provider(address) for word in ("-c", one)]
        with _talking_to([real.PROGRAMS["codex"], *settings, "app-server"], place) as (send, lines):
            send(id="a", method="initialize", params={"clientInfo": {"name": "t", "version": "1"}})
            for line in lines:
                if line.get("method", "").endswith("requestApproval"):
                    asked.add(int(line["params"]["itemId"][1:]))
                    send(id=line["id"], result={"decision": "decline"})
                elif "error" in line or line.get("method") == "turn/completed":
                    break
                elif line.get("id") == "a":
                    send(id="b", method="thread/start", params={"cwd": str(place.root)})
                elif line.get("id") == "b":
                    thread, words = line["result"]["thread"]["id"], {"type": "text", "text": "Go."}
                    send(id="c", method="turn/start", params={"threadId": thread, "input": [words]})
    return _verdicts(calls, asked, _told(heard, "input", results_in), _CODEX_REFUSES)


def gemini(place, calls):
    def results_in(contents):
        parts = (part for content in contents for part in content["parts"])
        return [json.dumps(p["functionResponse"]) for p in parts if "functionResponse" in p]

    tools = {
        "shell": lambda command: ("run_shell_command", {"command": command}),
        "read": lambda path: ("read_file", {"file_path": path}),
        "write": lambda path: ("write_file", {"file_path": path, "content": "x"}),
    }
    command = [real.PROGRAMS["gemini"], "--acp", "--model", "stub"]
    asked = set()
    with real.stub_model(real.gemini_events, [tools[k](s) for k, s in calls]) as (address, heard):
        variables = {**real.gemini_variables(address), "GEMINI_CLI_NO_RELAUNCH": "1"}
        with _talking_to(command, place, **variables) as (send, lines):

            def request(name, method, **params):
                send(jsonrpc="2.0", id=name, method=method, params=params)

            request("a", "initialize", protocolVersion=1, clientCapabilities={})
            for line in lines:
                if line.get("method") == "session/request_permission":
                    asked.add(len(_told(heard[-1:], "contents", results_in)))
                    no = {"outcome": {"outcome": "selected", "optionId": "cancel"}}
                    send(jsonrpc="2.0", id=line["id"], result=no)
                elif "error" in line or line.get("id") == "c":
                    break
                elif line.get("id") == "a":
                    request("b", "session/new", cwd=str(place.root), mcpServers=[])
                elif line.get("id") == "b":
                    session, words = line["result"]["sessionId"], {"type": "text", "text": "Go."}
                    request("c", "session/prompt", sessionId=session, prompt=[words])
    return _verdicts(calls, asked, _told(heard, "contents", results_in), _GEMINI_REFUSES)


SESSIONS = {"claude": claude, "codex": codex, "gemini": gemini}
