"""Follows a Python or JavaScript program, and says so if that cannot be done in full."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from yamtam.effects.programs.flow import Flow
from yamtam.effects.programs.library import FULLY_READ, Library
from yamtam.effects.programs.terms import NOTHING, Term
from yamtam.effects.programs.vocabulary import roles
from yamtam.effects.state import Site
from yamtam.effects.words import Word, unknown
from yamtam.model.effects import Origin
from yamtam.syntax.shell_tree import TOO_DEEP, RefusedError
from yamtam.text.memo import by_text
from yamtam.text.regex import deferred

_MOST_CODE = 1024 * 1024
_PADDING = deferred(r"(?m)^\s*+(?:(?:#|//).*+)?")
_BARE_ARGUMENT = deferred(r"""(?<=\w )(["'])([^"'`\n]*)\1|"[^"\n]*"|'[^'\n]*'""")
_FRAMES = 8000
_COST_OF_A_STEP = 4
"""In the characters that a script may build, which bound all its programs together."""


def run(site: Site, code: Word, language: str, is_inline: bool = True) -> Word:
    """Emits the program's effects, and returns what it prints.

    `language` is `python`, `javascript` or `plugin`. Others are read as far as they look alike.
    """
    is_plugin, state = language == "plugin", site.state
    library = Library(site, code, "javascript" if is_plugin else language)
    flow = Flow(library, is_plugin)
    try:
        with _room_to_recurse():
            flow.run(_parsed(code.text, language, is_inline), len(code.text))
    except RefusedError as refusal:
        state.programs.unread = str(refusal)
    except RecursionError:
        state.programs.unread = TOO_DEEP
    for reply in () if site.captured else library.replies.effects:
        span, traits = library.outputs.locate(reply.span), reply.traits | state.context
        state.programs.replies.append(reply._replace(span=span, traits=traits))
    state.variables.spend(len(code.text) + _COST_OF_A_STEP * flow.steps if is_inline else 0)
    printed = library.outputs.printed
    if printed is None and library.inputs.has_read_stdin:
        printed = library.inputs.stdin().without(Origin.SECRET, Origin.CONVERSATION).sources
    return unknown(printed) if printed and site.captured else unknown()


@by_text
def _parsed(text: str, language: str, is_inline: bool) -> Term:
    if len(text) > _MOST_CODE and len(_PADDING.sub("", text)) > _MOST_CODE:
        raise RefusedError("it has more than 1 MiB of code")
    if language == "python":
        from yamtam.effects.programs import python

        # The shell may have left gaps in an inline program that Python would not accept.
        with suppress(*[python.OtherVersionError] * is_inline):
            if (program := python.parse(text)) is not NOTHING or not is_inline:
                return program
    elif language not in (*FULLY_READ, "plugin") and not _names_a_known_call(text):
        return NOTHING
    from yamtam.effects.programs import javascript

    return javascript.parse(text if language in ("javascript", "plugin") else _as_javascript(text))


def _names_a_known_call(text: str) -> bool:
    known = (*roles("calls_in_other_languages"), *roles("reverse_shell"))
    return any(name.rpartition(".")[2] in text for name in known)


def _as_javascript(text: str) -> str:
    """Respells calls as Perl and Ruby write them, keeping each offset.

    JavaScript's grammar then finds the calls, and passes over what it does not understand.
    """
    text = re.sub(r"\$ENV\{(\w+)\}", r" ENV.\1 ", re.sub(r"(?<=\w)(?:::|->)(?=\w)", " .", text))
    return _BARE_ARGUMENT.sub(lambda found: f"`{found[2]}`" if found[1] else found[0], text)


@contextmanager
def _room_to_recurse() -> Iterator[None]:
    """Raises the recursion limit: each `elif` and each `+` is a level, so programs go deep."""
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(max(usual, _FRAMES))
    try:
        yield
    finally:
        sys.setrecursionlimit(usual)
