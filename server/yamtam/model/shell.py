"""Shell text, wherever it was found."""

from enum import StrEnum
from typing import NamedTuple

from yamtam.model.effects import Variable
from yamtam.text.snippet import Snippet
from yamtam.text.span import Span


class Host(StrEnum):
    """What holds the shell text, and so when and where it runs."""

    SCRIPT = "script"
    TASK = "task"
    """A recipe or package script that someone runs on purpose."""
    IMAGE = "image"
    """A step in building a container."""
    CI = "ci"
    AUTOMATIC = "automatic"
    """Runs on a developer's machine unasked: a hook, a server's launch, an install script."""

    @property
    def is_by_hand(self) -> bool:
        """Whether it runs only when someone starts it."""
        return self not in (Host.CI, Host.AUTOMATIC)


class ShellScript(NamedTuple):
    code: Snippet
    host: Host
    folder: str = ""
    """The workspace folder that it runs in."""
    variables: tuple[Variable, ...] = ()
    dialect: str = "sh"
    """`sh`, `powershell`, `cmd`, or the language of a program that a hook runs."""
    task: str = ""
    """What a RUN_TASK effect calls it, like `npm:build`."""
    name_span: Span | None = None
    needs: tuple[str, ...] = ()
    """The tasks that run with it: prerequisites, and `pre` and `post` scripts."""
    whole_file: bool = False
    starts_server: bool = False
    """An MCP server's launch, whose package is judged with the project's lock files in view."""
    path: str = ""
    """The file that holds it, where that file's name says what it is for."""
