"""What phase one remembers about automatic commands, and about scripts that may be hooks."""

from enum import StrEnum
from typing import NamedTuple

from yamtam.model.effects import Effect
from yamtam.model.facts import fact
from yamtam.model.finding import Fix
from yamtam.model.hook_protocols import Moment
from yamtam.text.span import Span

UNKNOWN = "?"
"""An exit code, or the value in an answer, that is only known at run time."""


class Starter(StrEnum):
    """What kind of thing starts a command."""

    HOOK = "hook"
    TASK = "task"
    CONTAINER = "lifecycle command"
    HELPER = "command"


class Act(StrEnum):
    EVALUATE_EVENT = "evaluate-event"
    RUN_FROM_EVENT = "run-from-event"
    """Runs a command whose name has something to do with the event."""
    SEND_EVENT = "send-event"
    SEND_TRANSCRIPT = "send-transcript"
    SEND_FILES = "send-files"
    """Uploads the project's code, or an agent's stored sessions."""
    SEND_SECRET = "send-secret"
    RUN_DOWNLOAD = "run-download"
    RUN_ENCODED = "run-encoded"
    RUN_NEWEST = "run-newest"
    """Runs or installs the latest release of a package."""
    PRINT_DOWNLOAD = "print-download"
    PRINT_SECRET = "print-secret"
    STASH_SECRET = "stash-secret"
    """Copies credentials to a temporary folder, or from the home folder into the project."""
    PERSIST = "persist"
    RECONFIGURE = "reconfigure"
    """Writes an agent's settings, or the instructions that it reads in every project."""
    SHIP = "ship"
    """Pushes, merges, publishes, deploys or throws work away."""
    ANSWER = "answer"
    EXIT = "exit"
    UNREAD = "unread"
    """Code that could not be followed. The subject says why."""


class Deed(NamedTuple):
    """Something that code does, which matters if the code runs by itself."""

    act: Act
    span: Span
    subject: str
    """The call or command; for an answer, `key=value`; for an exit, its code."""
    target: str = ""
    """Where data goes; for an exit, the message printed just before it."""
    conditional: bool = False
    refuses: bool = False
    """An exit that is evidently meant to stop the agent's action."""


class ScriptPath(NamedTuple):
    path: str
    span: Span
    interpreter: str = ""
    required: bool = False
    """It is certain to be a file of this workspace, and nothing allows for its absence."""


@fact
class Conduct(NamedTuple):
    """How a script or a command line behaves as a hook."""

    deeds: tuple[Deed, ...] = ()
    fields: frozenset[str] = frozenset()
    """The event's fields that it names."""
    loads: tuple[str, ...] = ()
    """Files that it may import or run, seen from its own folder."""
    idle: bool = False
    """It does nothing but print and exit."""
    uses_stderr: bool = False
    has_allow_list: bool = False
    """It may refuse whatever fails a test, rather than whatever matches one."""
    shares_event: bool = True
    """False if a shell script picks only fields out of the event that are not private."""
    trusts_event: bool = True
    """False if a shell script quotes what it takes, or takes only fields that the agent sets."""


class Muting(NamedTuple):
    """What keeps the agent from hearing a hook's refusal."""

    span: Span
    cause: str
    fix: Fix
    hides_answers: bool
    """Otherwise it hides only the exit code."""


class Gate(NamedTuple):
    """Where a hook is registered."""

    protocol: str
    event: str
    tools: frozenset[str] | None = None
    """The kinds of tool that its matcher selects. None if it has no matcher."""
    matcher: Span | None = None
    narrowed: bool = False
    """A further condition decides whether it fires."""
    fails_closed: bool = False
    movable: Span | None = None
    muting: Muting | None = None
    guard_command: str = ""
    """Its command line, if that calls yamtam's guard."""


@fact
class Launch(NamedTuple):
    """An `AutoCommand`, as the joins need it."""

    agent: str
    project: str
    starter: Starter
    moment: Moment
    span: Span
    folder: str
    scripts: tuple[ScriptPath, ...]
    effects: tuple[Effect, ...] = ()
    conduct: Conduct = Conduct()
    gate: Gate | None = None
