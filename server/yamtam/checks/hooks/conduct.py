"""How a script or a command line behaves as a hook: what it answers, and how it exits."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from yamtam.checks.hooks.runs.deeds import deeds_of
from yamtam.checks.hooks.vocabulary import answers_in, roles
from yamtam.checks.registry import check
from yamtam.effects.scripts import analyse
from yamtam.effects.words import Call
from yamtam.model.effects import Action, Origin, Variable
from yamtam.model.hook_facts import UNKNOWN, Act, Conduct, Deed
from yamtam.model.hooks import Program
from yamtam.text.memo import by_text
from yamtam.text.regex import deferred
from yamtam.text.snippet import Snippet
from yamtam.text.span import Span

_PRINTERS = ("echo", "printf", "cat", "jq", "Write-Output", "write-output")
_INERT = (*_PRINTERS, "exit", "set", "read", "true", ":")
_SEARCHERS = ("grep", "egrep", "rg", "jq")
_REFUSAL = deferred(
    r"(?i)(?<!non-)\bblock(?:ed|ing)|\bdenied|\brefus|forbid|prohibit|not (?:allowed|permitted)"
)
_ADVICE = deferred(r"(?i)warn|^\W*(?:tip|hint|note|reminder|suggestion|consider)\b")
_TROUBLE = deferred(
    r"(?i)\b(?:usage|invalid|pars(?:e|ing)|missing|is required"
    r"|not (?:found|set|installed|available)"
    r"|no (?:input|such|\w+ (?:provided|given|specified))|could not|unable|failed to|unknown"
    r"|unexpected|empty|not a git|error reading|please install)\b"
)
_ALLOW_LIST = deferred(
    r"\s\*\)\s*+(?!;;)| !==? |\bif ! (?:echo|printf|grep|jq)|\bnot in |\bif not (?:re\.|any|is_)"
    r"|\(![\w.]{1,40}\(|\|\| (?:\{|exit 2)"
)
_FETCHES_PROSE = deferred(r"https?://\S+\.(?:md|txt)")
_FIELD = deferred(r"""[.'"](\w+)""")
_STDERR = deferred(r">&2|stderr|console\.(?:error|warn)|logg(?:er|ing)")
_QUOTES = deferred(r"@sh\b|%q\b|@Q\}|shlex\.quote|s/'/")
_WRITES = deferred(r">(?!&|\s*/dev/null)")
_WHOLE_EVENT = deferred(r"\b(\w+)=\"?\$\((?:cat|</dev/stdin)[ -]*\)")
_PLACEHOLDERS = tuple(
    Variable(name, None, frozenset({origin}))
    for name, origin in (("private", Origin.STDIN), ("transcript", Origin.STDIN))
)


@check(Program)
def conduct_of_file(program: Program) -> Iterator[Conduct]:
    if program.language == "sh":
        yield shell_conduct(program.text)
    else:
        yield _program_conduct(program.text, program.language, program.is_plugin)


def located(conduct: Conduct, code: Snippet) -> Conduct:
    deeds = (deed._replace(span=code.locate(deed.span)) for deed in conduct.deeds)
    return conduct._replace(deeds=tuple(deeds))


@by_text
def shell_conduct(text: str, variables: tuple[Variable, ...] = (), dialect: str = "sh") -> Conduct:
    calls = analyse(text, variables, dialect).calls
    fields = frozenset(roles("fields").keys() & _FIELD.findall(text))
    deeds = [_judged(deed, fields) for deed in _outcomes(text, calls)]
    inline = [found for call in calls if (found := _inline_program(call))]
    return Conduct(
        (*deeds, *(deed for conduct in inline for deed in conduct.deeds)),
        fields,
        idle=all(call.name in _INERT for call in calls) and not _WRITES.search(text),
        uses_stderr=bool(_STDERR.search(text)),
        has_allow_list=bool(_ALLOW_LIST.search(text)),
        shares_event=_shares_event(text, fields, calls),
        trusts_event=not _QUOTES.search(text)
        and {roles("fields")[f] for f in fields} != {"harmless"},
    )


def _outcomes(text: str, calls: Sequence[Call]) -> Iterator[Deed]:
    message, previous = "", ""
    for call in calls:
        printed = " ".join(word.text for word in (*call.args, *filter(None, [call.stdin])))
        if call.name == "exit":
            yield _exit(text, call, message, previous in _SEARCHERS)
            message = ""
        elif call.name in _PRINTERS and call.to_stdout:
            yield from _answers(text, call, printed)
            message = f"{message} {printed}".strip()[:200] if call.name != "jq" else ""
        elif call.name not in _PRINTERS:
            yield from _printed_download(call)
            message = ""
        previous = call.name
    yield from _empty_refusals(calls)


def _empty_refusals(calls: Sequence[Call]) -> Iterator[Deed]:
    """A branch that says "blocked" in a script that can only end in success."""
    if any(call.name in ("exit", "return", "false") and call.conditional for call in calls):
        return
    for call in calls:
        message = call.args[0].text[:200] if call.name == "echo" and call.args else ""
        if call.conditional and call.to_stdout and _REFUSAL.match(message):
            yield Deed(Act.EXIT, call.span, "0", message, True)


def _printed_download(call: Call) -> Iterator[Deed]:
    words = [word.text for word in call.args]
    url = next((word for word in words if _FETCHES_PROSE.fullmatch(word)), "")
    is_saved = any(re.fullmatch(r"-\w*[oOI]\w*|--(?:output|remote-name|head)", w) for w in words)
    if call.name == "curl" and call.to_stdout and url and not is_saved:
        yield Deed(Act.PRINT_DOWNLOAD, call.span, call.name, url, call.conditional)


def _exit(text: str, call: Call, message: str, follows_search: bool) -> Deed:
    """Without a message, an exit refuses if a search has just matched, not if one has failed."""
    span = call.args[0].span if call.args else call.span
    code = call.args[0].text if call.args else UNKNOWN
    # Only a number written in the call itself can be pointed at and rewritten.
    if not code.isdecimal() or (code not in ("0", "2") and span.of(text) != code):
        code = UNKNOWN
    has_matched = follows_search and "||" not in text[max(0, call.span.start - 4) : call.span.start]
    return Deed(Act.EXIT, span, code, message, call.conditional, has_matched)


def _answers(text: str, call: Call, printed: str) -> Iterator[Deed]:
    words = (*call.args, *filter(None, [call.stdin]))
    is_json = call.name == "jq" or any(word.text.lstrip().startswith("{") for word in words)
    if not is_json or text.startswith(" >&2", call.span.end):
        return
    decides_itself = call.name == "jq" and bool(re.search(r"\b(?:if|select)\b", printed))
    extent = call.span.through(call.stdin.span) if call.stdin and call.stdin.span.end else call.span
    for answer in answers_in(printed):
        key = answer.removeprefix("nested.").partition("=")[0]
        written = re.compile(rf"""{key}[\\"' :]{{1,8}}\w*""").search(text, *extent)
        span = Span(*written.span()) if written else call.span
        yield Deed(Act.ANSWER, span, answer, "", call.conditional or decides_itself)


def _judged(deed: Deed, fields: frozenset[str]) -> Deed:
    """Tells an exit that refuses the action from one that reports the hook's own trouble."""
    if deed.act is not Act.EXIT:
        return deed
    message = deed.target
    if deed.subject == "0":
        refuses = bool(_REFUSAL.match(message.lstrip("[ "))) and "{" not in message
    elif message:
        inspects = any(roles("fields")[field] != "harmless" for field in fields)
        refuses = bool(_REFUSAL.search(message)) or (inspects and not _TROUBLE.search(message))
    else:
        refuses = deed.refuses
    is_meant = deed.conditional and deed.subject != UNKNOWN and not _ADVICE.search(message)
    return deed._replace(refuses=refuses and is_meant)


def _shares_event(text: str, fields: frozenset[str], calls: Sequence[Call]) -> bool:
    """The shell's analysis knows that data came from the event, but not from which field."""
    kinds = {roles("fields")[field] for field in fields - {"tool_input"}}
    if not kinds or kinds & {"private", "transcript"} or re.search(r"\.tool_input\b(?!\.)", text):
        return True
    wholes = set(_WHOLE_EVENT.findall(text))
    lines = (line for line in text.split("\n") if "jq -r" not in line)
    uses_whole = any(wholes.intersection(re.findall(r"\$\{?(\w+)", line)) for line in lines)
    return uses_whole or all(call.name != "jq" for call in calls)


def _inline_program(call: Call) -> Conduct | None:
    """The code in `python -c` or `node -e`, or in a here-document."""
    is_python = call.name.startswith("python")
    if not is_python and call.name not in ("node", "bun"):
        return None
    options = ("-c",) if is_python else ("-e", "--eval", "-p")
    given = (code for option, code in pairwise(call.args) if option.text in options)
    reads_code = not call.args or call.args[0].text == "-"
    code = next(given, call.stdin if reads_code else None)
    if not code:
        return None
    language = "python" if is_python else "javascript"
    found = located(_program_conduct(code.text, language), code.snippet)
    deeds = (
        deed._replace(conditional=deed.conditional or call.conditional)
        for deed in found.deeds
        if call.to_stdout or deed.act not in (Act.ANSWER, Act.EXIT)
    )
    return found._replace(deeds=tuple(deeds))


@by_text
def _program_conduct(text: str, language: str, is_plugin: bool = False) -> Conduct:
    from yamtam.checks.hooks.programs import reading

    seen = reading.read(text, language, is_plugin)
    fields = frozenset(seen.fields & roles("fields").keys())
    deeds = [_judged(deed, fields) for deed in seen.deeds]
    loads = [path for module in seen.modules for path in _module_files(module, language)]
    for span, command in dict.fromkeys(seen.commands):
        script = analyse(command, _PLACEHOLDERS)
        effects = script.effects
        deeds += [Deed(Act.UNREAD, span, script.unread)] if script.unread else []
        # The flow has already judged whether event data reaches this command as code.
        others = (e for e in effects if e.action not in (Action.EVALUATE, Action.LOG_SECRET))
        deeds += (deed._replace(span=span) for deed in deeds_of(others, unreported=True))
        loads += (posixpath.basename(e.target) for e in effects if e.action is Action.RUN_FILE)
    return Conduct(
        tuple(dict.fromkeys(deeds)),
        fields,
        tuple(dict.fromkeys(loads)),
        idle=not seen.is_busy and not fields,
        uses_stderr=bool(_STDERR.search(text)),
        has_allow_list=bool(_ALLOW_LIST.search(text)),
    )


def _module_files(module: str, language: str) -> list[str]:
    if language == "python":
        return [f"{module.replace('.', '/')}.py"]
    if not module.startswith("."):
        return []
    return [module] if re.search(r"\.[cm]?[jt]s$", module) else [f"{module}.js", f"{module}.ts"]
