"""Each stage of a Dockerfile as one script, since its steps share files and variables."""

import json
import re
import shlex
from collections.abc import Iterator
from functools import partial

from yamtam.automation.recipes import in_subshells
from yamtam.model.files import Document
from yamtam.model.finding import Finding
from yamtam.model.shell import Host, ShellScript
from yamtam.model.unread import unread
from yamtam.syntax.shell_tree import is_shell
from yamtam.text.regex import deferred
from yamtam.text.snippet import Snippet
from yamtam.text.span import Span, line_span

_INSTRUCTION = deferred(
    r"^[ \t]*(?:ONBUILD[ \t]+)?(?P<name>[A-Za-z]+)[ \t]+"
    r"(?P<flags>(?:--\S+[ \t]+(?:\\\n[ \t]*)?|\\\n[ \t]*)*+)"
    r"(?P<rest>(?:[^\\\n]+|\\[ \t]*\n(?:[ \t]*(?:#.*)?\n)*+|\\)*+)",
    re.MULTILINE | re.IGNORECASE,
)
_OPENING = deferred(r"(?:\s|#.*)*+(?:ARG\s|FROM\s(?!.* import ))", re.IGNORECASE)
_CONTINUATION = deferred(r"\\[ \t]*\n(?:[ \t]*(?:#.*)?\n)*+")
_HERE_DOCUMENT = deferred(r"(?<![<\w])<<-?[\"']?([A-Za-z_]\w*)[\"']?")
_MOST_COPIED = 200_000
_DOWNLOAD = deferred(r"(https?://\S+)\s+(\S+)")


def read(document: Document) -> Iterator[ShellScript | Finding]:
    if not _OPENING.match(document.text):
        return  # Names such as `dockerfile.py` match too.
    script = partial(ShellScript, host=Host.IMAGE, folder=document.project, path=document.path)
    shared: list[Snippet] = []  # The `ARG` lines before the first stage.
    stage, dialect, copied = shared, "sh", 0
    for name, flags, rest in _instructions(document.text):
        if name == "FROM":
            if stage is not shared and stage:
                yield script(Snippet.join(stage))
            if (copied := copied + len(shared)) > _MOST_COPIED:
                yield unread(rest.span, "The rest of this file", "it has too many stages and ARGs")
                return
            stage, dialect = [*shared], "sh"
        elif name == "SHELL":
            dialect = "powershell" if re.search("powershell|pwsh", rest.text) else "sh"
        elif name == "RUN" and dialect != "sh":
            yield script(rest, dialect=dialect)
        else:
            stage += _as_shell(name, flags, rest)
    if stage:
        yield script(Snippet.join(stage))


def _instructions(text: str) -> Iterator[tuple[str, str, Snippet]]:
    """Each instruction's name, its flags, and the rest of it with any here-document."""
    at = 0
    while found := _INSTRUCTION.search(text, at):
        at, start = found.end(), found.start("rest")
        name, parts = found["name"].upper(), []
        for gap in _CONTINUATION.finditer(text, start, at):
            parts.append(Snippet.verbatim(text[start : gap.start()], start))
            start = gap.end()
        if name in ("RUN", "COPY") and (opened := _HERE_DOCUMENT.search(found["rest"])):
            closing = re.compile(rf"^\t*{opened[1]}$", re.MULTILINE).search(text, at)
            body, at = at + 1, closing.end() if closing else len(text)
            if opened[0] == found["rest"].strip():
                script = text[body : closing.start() if closing else at]
                yield name, "", Snippet.verbatim(script if is_shell(script) else "", body)
                continue
        parts.append(Snippet.verbatim(text[start:at], start))
        yield name, found["flags"], Snippet.join(parts)
        at = line_span(text, at).end


def _as_shell(name: str, flags: str, rest: Snippet) -> Iterator[Snippet]:
    start, end = rest.span
    if name in ("RUN", "CMD", "ENTRYPOINT") and rest.text.strip():
        yield from in_subshells([_from_json(rest) or rest])
    elif name == "WORKDIR":
        yield Snippet.standing_for(f"cd {shlex.quote(rest.text.strip())} || exit\n", rest.span)
    elif name == "ADD" and "--checksum" not in flags and (added := _DOWNLOAD.match(rest.text)):
        url, file = added[1], added[2] + added[1].rpartition("/")[2] * added[2].endswith("/")
        yield Snippet.standing_for(f'curl "{url}" -o "{file}"\n', rest.span)
    elif name in ("ENV", "ARG") and (setting := re.match(r"(\w+)(=|[ \t]+(?=\S))", rest.text)):
        old_style = f"{setting[1]}={shlex.quote(rest.text[setting.end() :].strip())}"
        yield Snippet.standing_for("export ", Span(start, start))
        yield rest if setting[2] == "=" else Snippet.standing_for(old_style, rest.span)
        yield Snippet.standing_for("\n", Span(end, end))


def _from_json(rest: Snippet) -> Snippet | None:
    """The exec form, `["program", "argument"]`, as a shell command. None for any other form."""
    if not re.match(r'\[\s*"[^\[]', rest.text):
        return None
    try:
        words = json.loads(rest.text)
    except (ValueError, RecursionError):
        return None
    return Snippet.standing_for(shlex.join(map(str, words)), rest.span)
