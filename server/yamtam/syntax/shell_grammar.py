"""Reads bash's grammar into our tree, in one pass.

Nothing is an error and nothing is dropped. A closer that nothing opened is passed over, and a block
that is never closed ends with the text, so templates and files being typed are read as well.
"""

import re
from collections.abc import Callable, Collection, Sequence

from yamtam.syntax.shell_scanner import Scanner
from yamtam.syntax.shell_tree import (
    DECLARATIONS,
    Assignment,
    Branches,
    Function,
    Group,
    Loop,
    Redirect,
    ShellPipeline,
    SimpleCommand,
    Statement,
    Test,
    Token,
    substitutions_in,
)
from yamtam.text.regex import deferred

_BLANK = r"(?:[ \t]++|\\\n)*+"
_ENDS_WORD = r"(?![^ \t\n;&|<>()])"
_SPACE = re.compile(rf"{_BLANK}(?:#.*+)?")
_KEYWORD = re.compile(rf"(?:[a-z{{}}!\[\]]|\\\n)++{_ENDS_WORD}|;;&?|;&|[()]")
_OPERATOR = re.compile(r"&&|\|[|&]?")
_REDIRECT = re.compile(rf"(\d*+|\{{\w++\}})(<<[<-]?|<>|&>>?|>[>&|]|<&|[<>](?!\()){_BLANK}")
_ASSIGNED = re.compile(r"[A-Za-z_]\w*+(?:\\\n\w*+)*+(?=\+?=|\[)", re.ASCII)
_FUNCTION = re.compile(r"""([^\s;&|<>()\\'"$`=]++)[ \t]*+\([ \t]*+\)""")
_FUNCTION_NAME = deferred(r"([^\s;&|<>()]*+)(?:[ \t]*+\([ \t]*+\))?")
_COMPOUND = rf"(?:\(|(?:[{{!]|\[\[|if|for|select|while|until|case|time|coproc){_ENDS_WORD})"
_PREFIX = re.compile(
    rf"!{_ENDS_WORD}|time[ \t]{_BLANK}(?:-[p-][ \t]++)*+(?={_COMPOUND}|\w+=)"
    rf"|coproc[ \t]{_BLANK}(?:\w++[ \t]++(?={_COMPOUND}))?"
)
_TEST_OPERATOR = deferred(r"&&|\|\||[()]|[<>](?!\()")
_TEST_GOES_ON = ("&&", "||", ")", "]]")
_TAKE_NAMES = {"let", "unset", "read", "printf", "test", *DECLARATIONS}
_ITEM_ENDS = (";;", ";&", ";;&", "esac")
_CLOSERS = {"then", "elif", "else", "fi", "do", "done", "}", ")", *_ITEM_ENDS}

Link = tuple[str, Statement, int, int]
"""An operator such as `|` or `&&`, the statement after it, and that statement's range."""


class Parser(Scanner):
    def line(self) -> tuple[Statement, ...]:
        """What a shell would read before it runs any of it, with its here-documents."""
        return self.block(("\n",))

    def block(self, closers: Collection[str] = ()) -> tuple[Statement, ...]:
        self.descend()
        body = []
        while character := self._next():
            if character == "\n":
                self.end_line()
                if character in closers:
                    break
            elif (keyword := self._keyword()) in closers:
                break
            elif keyword in _CLOSERS:
                self._take_keyword(keyword)
            else:
                start = self.at
                if (statement := self._list()) is not None:
                    in_background = self.text.startswith("&", self.at)
                    body.append(Group((statement,), subshell=True) if in_background else statement)
                self.at += self.at == start
        self.depth -= 1
        return tuple(body)

    def _next(self) -> str:
        """Passes blanks and a comment, and shows the character after them."""
        if space := _SPACE.match(self.text, self.at):
            self.at = space.end()
        return self.text[self.at : self.at + 1]

    def _next_on_any_line(self) -> str:
        while (character := self._next()) == "\n":
            self.end_line()
        return character

    def _keyword(self) -> str:
        found = _KEYWORD.match(self.text, self.at)
        return found[0].replace("\\\n", "") if found else ""

    def _take_keyword(self, *expected: str) -> str:
        found = _KEYWORD.match(self.text, self.at)
        if not found or (keyword := self._keyword()) not in expected:
            return ""
        self.at = found.end()
        return keyword

    def _through(self, closer: str) -> tuple[Statement, ...]:
        body = self.block((closer,))
        self._take_keyword(closer)
        return body

    def _list(self) -> Statement | None:
        links: list[Link] = []
        operator = ""
        while True:
            while prefix := _PREFIX.match(self.text, self.at):
                self.at = prefix.end()
                self._next()
            start = self.place(self.at)
            if (found := self._command()) is not None:
                end = found.end if type(found) is SimpleCommand else self.place(self.at)
                links.append((operator, found, start, end))
            self._next()
            if not (joint := _OPERATOR.match(self.text, self.at)):
                return _joined(links) if links else None
            operator, self.at = joint[0], joint.end()
            self._next_on_any_line()

    def _command(self) -> Statement | None:
        start, keyword = self.at, self._keyword()
        if keyword in _CLOSERS:
            return None
        statement: Statement | None = None
        if self.text.startswith("((", self.at):
            statement = self.arithmetic()
        if statement is None and (read := _COMPOUNDS.get(keyword)):
            self._take_keyword(keyword)
            statement = read(self)
        if statement is None:
            return self._function(_FUNCTION) or self._with_subscripts(self._simple(), start)
        if keyword == "[[":
            statement = self._with_subscripts(statement, start) or statement
        redirects = []
        while self._next() and (redirect := self._redirect()):
            redirects.append(redirect)
        return Group((statement,), redirects=(*redirects,)) if redirects else statement

    def _with_subscripts(self, statement: Statement | None, start: int) -> Statement | None:
        words = statement.words if type(statement) is SimpleCommand else ()
        if statement is None or (words and words[0].text not in _TAKE_NAMES):
            return statement
        subscripts = self.subscripts_in_quotes(start)
        return Group((subscripts, statement)) if subscripts else statement

    def _simple(self) -> Statement | None:
        start = end = self.at
        words: list[Token] = []
        assignments: list[Assignment] = []
        redirects: list[Redirect] = []
        assigns = True
        while self._next() not in "\n;|)":
            if redirect := self._redirect():
                redirects.append(redirect)
                if redirect.operator == "<<" and words:
                    continue
            elif assigns and (assignment := self._assignment(words)):
                assignments += [assignment] if type(assignment) is Assignment else []
            elif (word := self.word()).text:
                words.append(word)
                assigns = words[0].text in DECLARATIONS
                words += () if assigns else self.simple_arguments()
            else:
                break
            end = self.at
        if words and words[0].text == "[" and not assignments:
            test = Test((*words,))
            return Group((test,), redirects=(*redirects,)) if redirects else test
        if end == start:
            return None
        return SimpleCommand(
            self.place(start), self.place(end), (*words,), (*assignments,), (*redirects,)
        )

    def _redirect(self) -> Redirect | None:
        found = _REDIRECT.match(self.text, self.at)
        if not found or (found[1] and found[2][0] == "&"):
            return None
        self.at = found.end()
        if found[2] in ("<<", "<<-"):
            return self.here_document(found[1], strips_tabs=found[2] == "<<-")
        if found[2] in ("<&", ">&") and self.take("-"):  # The dash is a word by itself.
            closed = Token(self.place(self.at - 1), self.place(self.at), "-")
            return Redirect(found[1], found[2], closed)
        return Redirect(found[1], found[2], self.word())

    def _assignment(self, words: list[Token]) -> Assignment | Token | None:
        """Reads an assignment. `name[...]` with no `=` after it is added to `words` instead."""
        start, name = self.at, _ASSIGNED.match(self.text, self.at)
        if not name:
            return None
        self.at = name.end()
        index = self.subscript() if self.text[self.at] == "[" else None
        values = [index] if index and index.parts else []
        appends = self.take("+=")
        if not (appends or self.take("=")):
            written = Token(self.place(start), self.place(self.at), self.text[start : self.at])
            words += [written, *values]
            return written
        if is_array := self.take("("):
            values += self._items()
        elif (value := self.word()).text:
            values.append(value)
        span, indexed = (self.place(start), self.place(self.at)), index is not None
        variable = name[0].replace("\\\n", "")
        return Assignment(*span, variable, (*values,), is_array or indexed, appends or indexed)

    def _items(self) -> list[Token]:
        items = []
        while self._next_on_any_line() and (item := self.word()).text:
            items.append(item)
        self.take(")")
        return items

    def _function(self, heading: re.Pattern[str]) -> Function | None:
        if not (name := heading.match(self.text, self.at)):
            return None
        self.at = name.end()
        self._next_on_any_line()
        self.descend()
        body = self._command()
        self.depth -= 1
        return Function(name[1], Group(() if body is None else (body,)))

    def _named_function(self) -> Statement | None:
        self._next()
        return self._function(_FUNCTION_NAME)

    def _if(self) -> Statement:
        condition = Group(self._through("then"), tested=True)
        branches = [Group(self.block(("elif", "else", "fi")), True)]
        has_default = False
        while keyword := self._take_keyword("elif", "else"):
            has_default = keyword == "else"
            further = self._through("then") if keyword == "elif" else ()
            branches.append(Group(further + self.block(("elif", "else", "fi")), True))
        self._take_keyword("fi")
        return Group((condition, Branches((*branches,), has_default)))

    def _while(self) -> Statement:
        return Loop("", (), Group((*self._through("do"), Group(self._through("done"), True))))

    def _for(self) -> Statement:
        self._next()
        counting = self.arithmetic() if self.text.startswith("((", self.at) else None
        variable, values = "" if counting else self.word().text, []
        self._next_on_any_line()
        if self._take_keyword("in"):
            while self._next() and (value := self.word()).text:
                values.append(value)
        self.take(";")
        self._next_on_any_line()
        opener = self._take_keyword("do", "{")
        body = Group(self._through("done" if opener == "do" else "}") if opener else (), True)
        return Loop(variable, (*values,), Group((counting, body) if counting else (body,)))

    def _case(self) -> Statement:
        self._next()
        body: list[Statement] = [Test((self.word(),))]
        self._next_on_any_line()
        if not self._take_keyword("in"):
            return body[0]
        branches, has_default, falls_through = [], False, False
        while self._next_on_any_line() and not self._take_keyword("esac"):
            self.take("(")
            while self._next() and ((pattern := self.word()).text or self.take("|")):
                has_default |= pattern.text == "*"
                if commands := tuple(substitutions_in(pattern.parts)):
                    body.append(Test((pattern._replace(parts=commands),)))
            self.take(")")
            branches.append(Group(self.block(_ITEM_ENDS), True))
            falls_through |= "&" in self._take_keyword(*_ITEM_ENDS[:-1])
        items = branches if falls_through else [Branches((*branches,), has_default)]
        return Group((*body, *items))

    def _test(self) -> Statement:
        words: list[Token] = []
        last = "("
        while character := self._next():
            if character == "\n":
                self._next_on_any_line()
                if last in ("&&", "||", "(", "!") or self.text.startswith(_TEST_GOES_ON, self.at):
                    continue
                self.looked_ahead = True
                break
            if self._take_keyword("]]"):
                break
            if last != "=~" and (operator := _TEST_OPERATOR.match(self.text, self.at)):
                last, self.at = operator[0], operator.end()
                continue
            words.append(self.word(is_regex=last == "=~"))
            if not (last := words[-1].text):
                break
        return Test((*words,))


_COMPOUNDS: dict[str, Callable[[Parser], Statement | None]] = {
    "{": lambda parser: Group(parser._through("}")),
    "(": lambda parser: Group(parser._through(")"), subshell=True),
    "[[": Parser._test,
    "if": Parser._if,
    "while": Parser._while,
    "until": Parser._while,
    "for": Parser._for,
    "select": Parser._for,
    "case": Parser._case,
    "function": Parser._named_function,
}


def _joined(links: Sequence[Link]) -> Statement:
    """Groups commands by their operators: pipes first, and what follows `&&` is conditional."""
    if len(links) == 1:
        return links[0][1]
    pipelines: list[list[Link]] = []
    for link in links:
        if pipelines and link[0] in ("|", "|&"):
            pipelines[-1].append(link)
        else:
            pipelines.append([link])
    branches: list[list[Statement]] = []
    for stages in pipelines:
        operator, statement, start, _ = stages[0]
        if len(stages) > 1:
            statement = ShellPipeline(start, stages[-1][3], tuple(stage[1] for stage in stages))
        if len(branches) < 2 or operator == "||":
            branches.append([])
        branches[-1].append(statement)
    if len(branches) == 1:
        return branches[0][0]
    return Group(tuple(Group((*body,), at > 0, tested=True) for at, body in enumerate(branches)))
