"""Reads PowerShell and cmd into the shell tree: commands, pipes, variables and nesting.

Control flow is not understood. A keyword reads as a command, and its block as a group.
A method call such as `$client.DownloadString($url)` reads as the command `.DownloadString $url`.
"""

import re
import sys
from collections.abc import Iterator

from yamtam.syntax.shell_tree import (
    MAX_NESTING,
    TOO_DEEP,
    Assignment,
    Expansion,
    Group,
    Literal,
    Part,
    Redirect,
    RefusedError,
    ShellPipeline,
    SimpleCommand,
    Statement,
    Substitution,
    Token,
)
from yamtam.text.regex import deferred

_POWERSHELL = r"""
    (?P<skip>[ \t,]+|`\n|<\#.*?(?:\#>|\Z)|\#[^\n]*|\[[\w.\[\]]{1,100}\](?=[:$(]))
  | (?P<pipe>\|(?!\|)\s*) | (?P<end>[\n;]|&&|\|\|) | (?P<redirect>[\d*]?>>?(?:&\d)?)
  | (?P<assign>\$(?:\w+:)?\w+[ \t]*=)
  | (?P<method>(?:\$\w+)?(?:(?:\.|::)\w+)++\()
  | (?P<open>[$@]?\() | (?P<block>@?\{) | (?P<close>[)}])
  | (?P<literal>@'.*?(?:\n'@|\Z)|'[^']*'?)
  | (?P<word>@".*?(?:\n"@|\Z)|"(?:[^"`]|`.)*+"?|(?:\$\{[^}\n]*\}|[^\s|;(){},'">])+|.)
"""
_CMD = r"""
    (?P<skip>[ \t]+|@(?![\w.-]+/)|\^\n|(?:::|rem\b)[^\n]*)
  | (?P<pipe>\|(?!\|)) | (?P<end>[\n&]|\|\|) | (?P<redirect>\d?>>?(?:&\d)?)
  | (?P<setting>set[ ]+(?P<name>(?P<quote>")?\w+)=(?P<value>(?(quote)[^"\n]*|[^\n&|)]*))"?)
  | (?P<block>\() | (?P<close>\))
  | (?P<word>"[^"\n]*"?|(?:\^.|[^\s|&()">])+|.)
"""
_SUBEXPRESSION = deferred(r"(?<!`)\$\(")
_VARIABLES = {
    "powershell": r"\$\{?(?:env:|script:|global:)?\w+\}?",
    "cmd": r"%\w+%",
}


def parse(text: str, dialect: str) -> tuple[Statement, ...]:
    return _WindowsReader(text, dialect).block(0)


class _WindowsReader:
    def __init__(self, text: str, dialect: str, start: int = 0, end: int = sys.maxsize) -> None:
        flags = re.VERBOSE | re.DOTALL | re.IGNORECASE
        self.text = text
        self.dialect = dialect
        lexeme = re.compile(_CMD if dialect == "cmd" else _POWERSHELL, flags)
        self.lexemes = lexeme.finditer(text, start, end)
        self.variable = re.compile(_VARIABLES[dialect], flags)
        self.value_starts = "" if dialect == "cmd" else "$('\"@![-"
        self.at = start

    def block(self, depth: int) -> tuple[Statement, ...]:
        """Reads up to the bracket that closes it."""
        if depth > MAX_NESTING // 2:
            raise RefusedError(TOO_DEEP)
        line = _Line(self.value_starts)
        for lexeme in self.lexemes:
            kind, self.at = lexeme.lastgroup, lexeme.end()
            if kind == "close" and depth:
                break
            if kind in ("end", "block"):
                line.finish()
                line.body += [Group(self.block(depth + 1), True)] if kind == "block" else []
            elif kind == "pipe":
                line.finish_command()
            elif kind == "assign":
                line.variable = _variable_name(lexeme[0])
            elif kind == "setting":
                line.finish()
                line.body.append(self._setting(lexeme))
            elif kind == "redirect":
                line.redirect = lexeme[0]
            elif kind not in ("skip", "close"):
                line.add(self._token(lexeme, depth), replaces=kind == "method")
        line.finish()
        return tuple(line.body)

    def _token(self, lexeme: re.Match[str], depth: int) -> Token:
        start, end = lexeme.span()
        if lexeme.lastgroup in ("open", "method"):
            body = self.block(depth + 1)
            if lexeme.lastgroup == "method":
                compiles = self.text[max(0, start - 12) : start].lower() == "scriptblock]"
                method = "ScriptBlock" if compiles else re.findall(r"\w+", lexeme[0])[-1]
                name = Token(start, end, f".{method}")
                words = body[0].words if body and type(body[0]) is SimpleCommand else ()
                written = (word for word in words if word.end > word.start)
                body = (SimpleCommand(start, self.at, (name, *written)),)
            return _substitution(start, self.at, body)
        is_here_string = lexeme[0].startswith(("@'", '@"'))
        quoted = lexeme[0].strip("@") if is_here_string else lexeme[0]
        inner = quoted.strip("'" if lexeme.lastgroup == "literal" else '"')
        inner = re.sub(r"^(\$\w+)\.Content$", r"\1", inner, flags=re.IGNORECASE)
        parts = self._parts(inner, lexeme[0].find(inner), expands=lexeme.lastgroup != "literal")
        if self.dialect == "powershell" and lexeme.lastgroup == "word" and "$(" in inner:
            parts += tuple(self._subexpressions(start, end, depth))
        return Token(start, end, lexeme[0], parts)

    def _subexpressions(self, start: int, end: int, depth: int) -> Iterator[Substitution]:
        """Reads each `$(...)` in a string, since those run."""
        at = start
        while opener := _SUBEXPRESSION.search(self.text, at, end):
            inner = _WindowsReader(self.text, self.dialect, opener.end(), end)
            body, at = inner.block(depth + 1), inner.at
            yield Substitution(opener.start() - start, at - start, "$()", body)

    def _setting(self, lexeme: re.Match[str]) -> SimpleCommand:
        """Reads the setting of a variable. In cmd its value is always text, never a command."""
        value = Token(*lexeme.span("value"), lexeme["value"], self._parts(lexeme["value"], 0, True))
        assignment = Assignment(*lexeme.span(), _variable_name(lexeme["name"]), (value,))
        return SimpleCommand(*lexeme.span(), (), (assignment,))

    def _parts(self, inner: str, offset: int, expands: bool) -> tuple[Part, ...]:
        parts: list[Part] = []
        done = 0
        for found in self.variable.finditer(inner) if expands else ():
            parts.append(
                Literal(offset + done, offset + found.start(), inner[done : found.start()])
            )
            done = found.end()
            parts.append(
                Expansion(offset + found.start(), offset + done, _variable_name(found[0]), True)
            )
        parts.append(Literal(offset + done, offset + len(inner), inner[done:]))
        return tuple(parts)


class _Line:
    """The statements read so far, and the one being read."""

    def __init__(self, value_starts: str) -> None:
        self.value_starts = value_starts
        """How a statement starts that is a value to print, not a command to run."""
        self.body: list[Statement] = []
        self.stages: list[SimpleCommand] = []
        self.words: list[Token] = []
        self.redirects: list[Redirect] = []
        self.variable = self.redirect = ""

    def add(self, token: Token, replaces: bool) -> None:
        if replaces and self.words and self.words[-1].end == token.start:
            token = _substitution(self.words.pop().start, token.end, _body_of(token))
        if self.redirect and "&" not in self.redirect:
            descriptor = self.redirect.rstrip(">").replace("*", "")
            self.redirects.append(Redirect(descriptor, self.redirect.lstrip("*0123456789"), token))
        else:
            self.words.append(token)
        self.redirect = ""

    def finish_command(self) -> None:
        words = self.words
        if words:
            start, end = words[0].start, words[-1].end
            if words[0].text[0] in self.value_starts:
                words.insert(0, Token(start, start, "echo"))
            self.stages.append(SimpleCommand(start, end, tuple(words), (), tuple(self.redirects)))
        self.words, self.redirects, self.redirect = [], [], ""

    def finish(self) -> None:
        lone = self.words[0] if len(self.words) == 1 and not self.stages else None
        self.finish_command()
        if self.stages:
            start, end = self.stages[0].start, self.stages[-1].end
            statement = (
                ShellPipeline(start, end, (*self.stages,)) if self.stages[1:] else self.stages[0]
            )
            if self.variable:
                value = lone or _substitution(start, end, (statement,))
                assignment = Assignment(start, end, self.variable, (value,))
                statement = SimpleCommand(start, end, (), (assignment,))
            self.body.append(statement)
        self.stages, self.variable = [], ""


def _variable_name(written: str) -> str:
    """One spelling for a variable: upper case for the environment's, and otherwise lower."""
    name: str = re.findall(r"\w+", written)[-1].lower()
    if name == "psscriptroot":
        return "SCRIPT_DIR"
    is_own = (
        written.startswith("$") and "env:" not in written.lower() and name not in ("home", "pwd")
    )
    return name if is_own else name.upper()


def _substitution(start: int, end: int, body: tuple[Statement, ...]) -> Token:
    return Token(start, end, "$()", (Substitution(0, end - start, "$()", body),))


def _body_of(token: Token) -> tuple[Statement, ...]:
    return next((part.body for part in token.parts if type(part) is Substitution), ())
