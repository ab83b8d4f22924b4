"""Asks strict parsers and actionlint, which share no code with ours, about an edited file."""

import ast
import json
import re
import shutil
import subprocess
import tempfile
import tomllib
import warnings
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from yamtam.analysis import suppressing
from yamtam.analysis.fixing import Fixer
from yamtam.text.edits import apply
from yamtam.text.source import Source

ACTIONLINT = shutil.which("actionlint")
WORKFLOW = re.compile(r"(?:^|/)\.github/workflows/[^/]+\.ya?ml$")
TAKES_COMMENTS = re.compile(
    r"\.jsonc$|\.code-workspace$|(?:\.vscode|\.zed)/\w+\.json$|(?:devcontainer|opencode)\.json$"
    r"|\.(?:gemini|qwen|yamtam)/settings\.json$|\.cursor/permissions\.json$"
)
STRING = r'("(?:[^"\\]|\\.)*")'
REJECTED = object()


class Edited(NamedTuple):
    what: str
    path: str
    before: str
    after: str
    is_comment: bool = False
    """Only a comment was added, so the file must mean what it meant."""


def one_at_a_time(findings, source_of):
    """The file after each offered fix, and after each offered suppression comment."""
    fixer = cache(lambda path: Fixer(path, source_of(path).text))
    for found in findings:
        for fix in found.fixes:
            path = fix.file or found.file
            source, edits = source_of(path), fixer(path).edits(fix)
            yield Edited(f"{found.rule} {fix.title!r}", path, source.raw, apply(source, edits))
        source = source_of(found.file)
        for comment in (suppressing.line_comment, suppressing.file_comment):
            if edit := comment(found, source.text):
                what = f"{found.rule} {comment.__name__}"
                yield Edited(what, found.file, source.raw, apply(source, [edit]), is_comment=True)


def all_suppressed(findings, source_of):
    """Each file with a comment on every line that has a finding."""
    edits = defaultdict(set)
    for found in findings:
        if edit := suppressing.line_comment(found, source_of(found.file).text):
            edits[found.file].add(edit)
    for path, comments in edits.items():
        source = source_of(path)
        yield Edited("every comment", path, source.raw, apply(source, comments), is_comment=True)


def rejections(edited):
    for one in edited:
        was, now = (meaning(one.path, Source(text).text) for text in (one.before, one.after))
        if was is REJECTED:
            continue
        if now is REJECTED:
            yield f"{one.path}: {one.what} is rejected"
        elif one.is_comment and now != was:
            yield f"{one.path}: {one.what} changes the meaning"
        elif not one.is_comment:
            old, new = (set(commands_in(value)) for value in (was, now))
            broken = [sum(shell(code) is REJECTED for code in c) for c in (old - new, new - old)]
            if broken[1] > broken[0]:
                yield f"{one.path}: {one.what} breaks a command"


@cache
def meaning(path, text):
    """None for a format that no parser here reads."""
    try:
        if re.search(r"\.(?:jsonc?|code-workspace)$", path):
            return json.loads(without_comments(text) if TAKES_COMMENTS.search(path) else text)
        if path.endswith((".yml", ".yaml")):
            return list(yaml.load_all(text, yaml.CBaseLoader))
        if path.endswith((".md", ".mdc")):
            front = re.match(r"---\n(.*?)^---$", text, re.DOTALL | re.MULTILINE)
            return front and yaml.load(front[1], yaml.CBaseLoader)
        if path.endswith(".toml"):
            return tomllib.loads(text)
        if path.endswith((".py", ".rules")):
            with warnings.catch_warnings(action="ignore"):
                return ast.dump(ast.parse(text))
    except (ValueError, SyntaxError, RecursionError, yaml.YAMLError):
        return REJECTED
    return shell(text) if path.endswith(".sh") or re.match(r"#!.*\b(?:ba)?sh\b", text) else None


def without_comments(text):
    text = re.sub(rf"{STRING}|//.*|/\*[\s\S]*?\*/", lambda found: found[1] or "", text)
    return re.sub(rf"{STRING}|,(?=\s*[\]}}])", lambda found: found[1] or "", text)


@cache
def shell(code):
    """The script as bash has parsed it. Nothing is run."""
    given = {"input": code.encode(errors="replace"), "capture_output": True}
    if subprocess.run(["bash", "-n"], **given).returncode:
        return REJECTED
    return subprocess.run(["bash", "--pretty-print", "/dev/stdin"], **given).stdout.split()


def commands_in(value, key=""):
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from commands_in(inner, name)
    elif isinstance(value, list):
        for inner in value:
            yield from commands_in(inner, key)
    elif isinstance(value, str) and key in ("run", "command", "script"):
        yield re.sub(r"\$\{\{.*?\}\}", "x", value, flags=re.DOTALL)


def new_workflow_errors(edited):
    edited = [one for one in edited if WORKFLOW.search(one.path)]
    texts = list({text for one in edited for text in (one.before, one.after)})
    errors = defaultdict(Counter)
    with tempfile.TemporaryDirectory() as folder:
        for number, text in enumerate(texts):
            Path(folder, f"{number}.yml").write_bytes(text.encode())
        names = [f"{number}.yml" for number in range(len(texts))]
        command = [ACTIONLINT, "-shellcheck=", "-pyflakes=", "-format", "{{json .}}", *names]
        run = names and subprocess.run(command, cwd=folder, capture_output=True)
    for error in json.loads(run.stdout) if run else ():
        # Of a script's untrusted inputs it names only the first, so a fix uncovers the next.
        message = re.sub(r"\d+|^\S+(?= is potentially untrusted)", "", error["message"])
        errors[texts[int(Path(error["filepath"]).stem)]][message] += 1
    for one in edited:
        yield from (f"{one.path}: {one.what}: {e}" for e in errors[one.after] - errors[one.before])
