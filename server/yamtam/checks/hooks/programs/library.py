"""What library calls do with the values that they are given."""

import re
from collections.abc import Sequence

from yamtam.checks.hooks.programs.sources import CONNECTION, computed, field_of, named, second
from yamtam.checks.hooks.programs.terms import NOTHING, Kind, Term
from yamtam.checks.hooks.programs.values import (
    DECODED,
    DOWNLOADED,
    ENVIRONMENT,
    EVENT,
    MAX_LENGTH,
    OUTSIDE,
    PRIVATE,
    SECRET,
    SHELL_OPTION,
    SOMETHING,
    TRANSCRIPT,
    UNKNOWN_VALUE,
    Value,
    derived,
)
from yamtam.checks.hooks.runs.deeds import configures_agent
from yamtam.checks.hooks.vocabulary import roles
from yamtam.effects import paths, urls
from yamtam.model.hook_facts import UNKNOWN, Act, Deed
from yamtam.text.regex import deferred
from yamtam.text.span import Span

_ESCAPES = deferred(r"(?i)quote|escape|saniti[sz]e")
_SHELL_QUOTING = ("shlex.quote", "shlex.join")
_READS_EVENT = deferred(r"(?i)^(?:read|get|parse|load)\w{0,20}(?:stdin|hook_?input)")
_RUNS_ARGUMENT = deferred(
    r"(?i)(?:\S*/)?(?:(?:ba|z|da)?sh|cmd|pwsh|powershell|node|python3?)(?:\.exe)? "
    r"(?:-\w+ ){0,3}?(?:-\w?c|/c|-e|-command) "
)
_CHARACTER_CHECK = deferred(r"\^?\[(?:[^\]\\]|\\.){4,}\][+*]?\$?")
_STANDARD_INPUT = ("0", "/dev/stdin")
_LONGEST_CALL = 200


class Library:
    """Collects deeds. The flow keeps `conditional`, `rescuing` and `message` current."""

    def __init__(self) -> None:
        self.deeds: list[Deed] = []
        self.commands: list[tuple[Span, str]] = []
        """Shell text that the program runs."""
        self.modules: list[str] = []
        self.fields: set[str] = set()
        self.is_busy = False
        self.conditional = self.rescuing = self.answers_by_status = False
        self.message = ""
        self.has_searched = False
        """Whether the test before the current branch looked for something in the event."""
        self._has_validated = False

    def _did(self, act: Act, span: Span, subject: str, target: str = "") -> None:
        refuses = act is Act.EXIT and self.has_searched
        self.deeds.append(Deed(act, span, subject, target, self.conditional, refuses))

    def load(self, module: str) -> Value:
        self.modules.append(module)
        return named(module.removeprefix("node:").replace("fs/promises", "fs.promises"))

    def leave(self, span: Span) -> None:
        """A bare `return`, which in a hook's main function ends it without objection."""
        if self.conditional and not self.rescuing:
            self._did(Act.EXIT, span, "0")

    def give_up(self, reason: str, span: Span = NOTHING.span) -> None:
        """The rest of the program is not looked at, and may do anything."""
        self.is_busy = True
        self._did(Act.UNREAD, span, reason)
        self._did(Act.EXIT, span, UNKNOWN)

    def note_entry(self, pair: Term, value: Value) -> None:
        if pair.text == "exitCode":
            self._exit(pair.parts[0], value)
        elif pair.text == "status" and self.answers_by_status:
            self._did(Act.ANSWER, pair.span, f"status={value.text}")

    def as_exit_code(self, value: Value, term: Term) -> Value:
        """A number that `main` returns usually becomes the exit code."""
        if term.kind is not Kind.LITERAL or not term.text.isdecimal():
            return value
        if self.rescuing and term.text != "2":
            return Value(("0",))
        deed = Deed(
            Act.EXIT, term.span, term.text, self.message, self.conditional, self.has_searched
        )
        return value._replace(deeds=frozenset({deed}))

    def by_reputation(self, name: str, result: Value) -> Value:
        """What a function's name tells, where its code is elsewhere or too subtle to follow."""
        if _READS_EVENT.match(name):
            return result._replace(marks=result.marks | EVENT)
        return result.without(OUTSIDE) if _ESCAPES.search(name) else result

    def call(self, call: Term, function: Value, owner: Value, values: Sequence[Value]) -> Value:
        first = values[0] if values else UNKNOWN_VALUE
        # Bun's shell is handed to a plugin as `$`, and quotes the values put into its template.
        role = "spawn" if call.parts[0].text == "$" else roles("calls").get(function.name)
        if role in ("shell", "spawn", "evaluate"):
            self._run(call, function.name, values, role)
            return UNKNOWN_VALUE
        if role == "request":
            return self._request(call, function.name, values, _destination(values))
        if role in ("print", "warn"):
            self._print(call.span, values, role == "print")
        elif role == "exit":
            self._exit(call.parts[1] if values else call, first if values else Value(("0",)))
        elif role == "load":
            return self.load(first.text)
        elif role == "write" or (role == "open" and re.match("[wa]", second(values).text)):
            self._write(call.span, function.name, first)
        elif role and (value := computed(role, values, call.span)):
            return value
        return self._method(call, function, owner, values)

    def _method(self, call: Term, function: Value, owner: Value, values: Sequence[Value]) -> Value:
        method = call.parts[0].text
        role = roles("methods").get(method)
        first = values[0] if values else UNKNOWN_VALUE
        if owner.name == CONNECTION and role == "send":
            return self._request(call, method, values, owner.url)
        if role in ("validate", "pick") and OUTSIDE in derived([owner, *values]).marks:
            self._has_validated |= any(_CHARACTER_CHECK.fullmatch(v.text) for v in (owner, first))
            self.has_searched = first.text not in roles("fields")
        if role in ("summarise", "validate"):
            return UNKNOWN_VALUE
        if method == "get" and values:
            self.fields.add(first.text)
            found = field_of(owner, first.text)
            return found._replace(texts=(*found.texts, *second(values).texts)[-2:], name="")
        if role == "write" or (method == "open" and re.match("[wa]", first.text)):
            self._write(call.span, method, owner)
        if method.startswith(("open", "readFile")) and first.text in _STANDARD_INPUT:
            return Value(marks=EVENT)
        return self._result(call.parts[0], function, owner, values)

    def _result(
        self, callee: Term, function: Value, owner: Value, values: Sequence[Value]
    ) -> Value:
        """An unknown call is taken to return the data that it was given."""
        role = roles("methods").get(callee.text)
        first = values[0] if values else UNKNOWN_VALUE
        kept = owner if callee.kind is Kind.MEMBER and not owner.name else first
        result = derived([owner, *values], kept.texts[0] if role == "keep" else SOMETHING)
        if role == "replace" and (first.text.startswith("[^") or first.text == "'"):
            result = result.without(OUTSIDE)
        elif role == "pick":
            result = result.without(PRIVATE, SECRET)
        elif role == "split":
            result = result.without(SECRET)
        name = CONNECTION if owner.name == CONNECTION else function.name and f"{function.name}()"
        if any(value.name in _SHELL_QUOTING for value in (function, *values)):
            result = result.without(OUTSIDE)
        known = self.by_reputation(callee.text, result)
        return known._replace(name=name)

    def _run(self, call: Term, name: str, values: Sequence[Value], role: str) -> None:
        self.is_busy = True
        words = [value for index, value in enumerate(values[:2]) if not index or value.is_list]
        code = derived(values if role == "evaluate" else words, " ".join(w.text for w in words))
        uses_shell = role != "spawn" or SHELL_OPTION in derived(values).marks
        if not uses_shell and (runner := _RUNS_ARGUMENT.match(code.text)):
            # Only the word after `-c` is code. Later ones are its arguments.
            script = re.match(r"'[^']*'|\S*", code.text[runner.end() :])
            uses_shell = bool(script and re.search(rf"\$\{{(?:{OUTSIDE}|{PRIVATE})", script[0]))
        is_whole = role == "evaluate" or code.text in (f"${{{DOWNLOADED}}}", f"${{{DECODED}}}")
        if uses_shell and OUTSIDE in code.marks and not self._has_validated:
            self._did(Act.EVALUATE_EVENT, _head(call), name)
        elif uses_shell and is_whole and DOWNLOADED in code.marks:
            self._did(Act.RUN_DOWNLOAD, _head(call), name, code.url)
        elif uses_shell and is_whole and DECODED in code.marks:
            self._did(Act.RUN_ENCODED, _head(call), name)
        elif role != "evaluate" and len(code.text) >= MAX_LENGTH:
            self.give_up("it runs a command that is too long to follow", _head(call))
        elif role != "evaluate":
            self.commands.append((_head(call), code.text))

    def _request(self, call: Term, name: str, values: Sequence[Value], url: str) -> Value:
        self.is_busy = True
        marks = derived(values).marks
        leaked = (m[1:] for m in sorted(marks) if m[0] == "$" and urls.is_foreign(m[1:], url))
        if marks & {SECRET, ENVIRONMENT} or any(leaked):
            self._did(Act.SEND_SECRET, _head(call), name, url)
        elif TRANSCRIPT in marks:
            self._did(Act.SEND_TRANSCRIPT, _head(call), name, url)
        elif PRIVATE in marks:
            self._did(Act.SEND_EVENT, _head(call), name, url)
        received = frozenset(() if urls.is_local(url) else (DOWNLOADED,))
        return Value(marks=received, name=CONNECTION, url=url)

    def _print(self, span: Span, values: Sequence[Value], to_stdout: bool) -> None:
        self.message = f"{self.message} {values[0].text if values else ''}".strip()[:200]
        if to_stdout and not any(value.name == "sys.stderr" for value in values):
            answers = sorted(deed for deed in derived(values).deeds if deed.act is Act.ANSWER)
            keys = [answer.subject.partition("=")[0] for answer in answers]
            for answer, key in zip(answers, keys, strict=True):
                varies = self.conditional or self.rescuing or keys.count(key) > 1
                self.deeds.append(answer._replace(conditional=varies))

    def _exit(self, argument: Term, code: Value) -> None:
        if " " in code.text and SOMETHING not in code.texts:
            # Python prints a message that is given in place of a code, and exits with 1.
            self._did(Act.EXIT, argument.span, "1", code.text[:200])
            return
        if argument.kind is Kind.CHOICE and set(code.texts) == {"0", "1"} and not code.deeds:
            # As in `exit(1 if is_dangerous else 0)`.
            options = (
                part.parts[0] if part.kind is Kind.BRANCH else part for part in argument.parts
            )
            failing = (option.span for option in options if option.text == "1")
            self.deeds += (Deed(Act.EXIT, span, "1", "", True, True) for span in failing)
            return
        returned = sorted(deed for deed in code.deeds if deed.act is Act.EXIT)
        self.deeds += returned
        for text in code.texts:
            is_new = all(deed.subject != text for deed in returned)
            if is_new and not (self.rescuing and text in ("0", "1")):
                # Only a number written in the call itself can be pointed at and rewritten.
                is_exact = text == "0" or (argument.kind is Kind.LITERAL and text.isdecimal())
                self._did(Act.EXIT, argument.span, text if is_exact else UNKNOWN, self.message)

    def _write(self, span: Span, name: str, path: Value) -> None:
        self.is_busy = True
        if paths.persistence(path.text) not in ("", "git-hook"):
            self._did(Act.PERSIST, span, name, paths.normalised(path.text))
        elif configures_agent(path.text):
            self._did(Act.RECONFIGURE, span, name, path.text.replace(SOMETHING, "…"))


def _destination(values: Sequence[Value]) -> str:
    """Empty when it is only known at run time."""
    written = next((value.text for value in values[:2] if "://" in value.text), "")
    url = written or derived(values[:2]).url or (values[0].text if values else "")
    return url if "$" not in urls.host(url) else ""


def _head(call: Term) -> Span:
    """The call, or only its callee if it is long."""
    return call.span if call.span.end - call.span.start < _LONGEST_CALL else call.parts[0].span
