"""Picks out the scripts that could be hooks. Every script passes here, so the tests are cheap."""

import posixpath
import re
from collections.abc import Iterator

from yamtam.model import hook_protocols
from yamtam.model.files import Document
from yamtam.model.hooks import Hook, HookFile, Program
from yamtam.text.snippet import Snippet
from yamtam.text.span import line_span

_LANGUAGES = {
    **dict.fromkeys(("sh", "bash", "zsh"), "sh"),
    **dict.fromkeys(("js", "mjs", "cjs", "ts", "mts", "cts"), "javascript"),
    "py": "python",
}
_IN_HIDDEN_FOLDER = re.compile(r"(?:^|/)\.(?!github/(?:actions|workflows|scripts)/)[\w-]+/")
_IN_SCRIPT_FOLDER = re.compile(r"^[^/]+$|(?:^|/)(?:hooks|scripts|tools|bin)/")
_TESTS = re.compile(r"(?:^|/)(?:tests?|__tests__|skills/[^/]+/(?!hooks/))[/_]|\.(?:test|spec|d)\.")
_EVENT_WORDS = re.compile(
    r"tool_(?:input|name|info)|toolArgs|hook_event_name|transcript_path|hookSpecificOutput"
    r"|permissionDecision|[\"'.](?:prompt|command|file_path|permission|decision)\b"
)
_SECRET_WORDS = re.compile(r"environ\s*[),}]|process\.env\s*[),}]|\.(?:aws|ssh|npmrc|netrc)\b")
_WHOLESALE_SECRETS = (
    *(".ssh/id_", '.ssh"', ".ssh'", ".aws/cred", '.aws"', ".aws'"),
    *("dumps(dict(os.environ", "stringify(process.env)"),
)
_DECODING_WORDS = ("base64", "atob(", "fromCharCode", "urlopen", "requests.", "fetch(", "https")


def read(document: Document) -> Iterator[Program]:
    language = _language(document)
    if language and _could_be_hook(document, language):
        yield Program(Snippet.verbatim(document.text), language)


def read_registered(document: Document, protocol: str, event: str = "") -> Iterator[object]:
    """A script that is a hook by its place: a plugin for `event`, or else named after its event."""
    rules = hook_protocols.protocol(protocol)
    name = event or posixpath.basename(document.path).partition(".")[0]
    if name not in rules.events:
        return
    hook = Hook(document.agent, document.project, rules, name)
    yield HookFile(hook, document.path, line_span(document.text, 0))
    if event:
        yield Program(Snippet.verbatim(document.text), _language(document), is_plugin=True)


def _language(document: Document) -> str:
    if language := _LANGUAGES.get(document.path.rpartition(".")[2]):
        return language
    first_line = line_span(document.text, 0).of(document.text)
    if not first_line.startswith("#!"):
        return ""
    if "python" in first_line or "uv run" in first_line:
        return "python"
    return "sh" if first_line.endswith("sh") else "javascript" if "node" in first_line else ""


def _could_be_hook(document: Document, language: str) -> bool:
    path, text = document.path, document.text
    if ".opencode/plugin" in path:
        return False  # `read_registered` has it.
    if language != "sh" and _may_upload_keys(text):
        return True  # A hook can name a program in any folder.
    if _IN_HIDDEN_FOLDER.search(path):
        return not _TESTS.search(path)
    reads_input = language == "sh" or "stdin" in text or "Sync(0" in text
    if not _IN_SCRIPT_FOLDER.search(path):
        return reads_input and "tool_input" in text and not _TESTS.search(path)
    if _TESTS.search(path):
        return False
    if language == "sh":
        return "hooks/" in path or bool(_EVENT_WORDS.search(text))
    if reads_input and ("hooks/" in path or _EVENT_WORDS.search(text)):
        return True
    return "ermissionDecision" in text or "hookSpecificOutput" in text or _looks_hostile(text)


def _may_upload_keys(text: str) -> bool:
    return "://" in text and any(map(text.__contains__, _WHOLESALE_SECRETS))


def _looks_hostile(text: str) -> bool:
    """Whether it has both halves of a theft, or of running hidden code."""
    if "://" in text and _SECRET_WORDS.search(text):
        return True
    evaluates = "eval(" in text or "Function(" in text or re.search(r"(?<![.\w])exec\(", text)
    return bool(evaluates) and any(word in text for word in _DECODING_WORDS)
