"""What a command does, in words that do not depend on the command."""

from enum import StrEnum
from typing import NamedTuple

from yamtam.model.traits import Trait
from yamtam.text.span import Span

UNKNOWN = "?"
"""An exit code, or the value in an answer, that is only known at run time."""


class Action(StrEnum):
    """Each value is what `rules/commands/` calls the action."""

    RUN_ANY_CODE = "run-any-code"
    """Only from `worst_case`: whoever completes the pattern chooses the code."""
    RUN_DOWNLOAD = "run-download"
    RUN_ENCODED = "run-encoded"
    EVALUATE = "evaluate"
    """Text that is not known in advance is run as code."""
    RUN_FILE = "run-file"
    """A script is run or sourced. The target is its path."""
    RUN_TASK = "run-task"
    """A task of the project is run. The target is like `npm:build`, `make:test` or `just:ci`."""
    RUN_PACKAGE = "run-package"
    """A package or image is fetched and run. The target is its name as written."""
    INSTALL = "install"
    START_AGENT = "start-agent"
    DOWNLOAD = "download"
    UPLOAD = "upload"
    READ_SECRET = "read-secret"
    LOG_SECRET = "log-secret"
    WRITE = "write"
    DELETE = "delete"
    OPEN_PERMISSIONS = "open-permissions"
    ESCALATE = "escalate"
    PERSIST = "persist"
    REVERSE_SHELL = "reverse-shell"
    SKIP_TLS = "skip-tls"
    DISCARD_WORK = "discard-work"
    PUSH = "push"
    REWRITE_HISTORY = "rewrite-history"
    MERGE = "merge"
    PUBLISH = "publish"
    DEPLOY = "deploy"
    DESTROY_RESOURCE = "destroy-resource"
    RUN_SQL = "run-sql"
    CHANGE_DATABASE = "change-database"
    RESET_DATABASE = "reset-database"
    ANSWER = "answer"
    """A decision is printed for an agent to read. The target is like `decision=block`."""
    EXIT = "exit"
    """The target is the exit code, and the source is the message printed just before."""


class Origin(StrEnum):
    """Where a piece of data came from."""

    DOWNLOAD = "download"
    DECODED = "decoded"
    SECRET = "secret"
    """A credential file, the whole environment, or a variable that holds a credential."""
    STDIN = "stdin"
    """The script's own standard input: for a hook, the event."""
    CONVERSATION = "conversation"
    """The private part of a hook's event, such as a prompt. Only programs tell it from the rest."""
    TRANSCRIPT = "transcript"
    """The file in which an agent keeps the whole session."""
    ARGUMENT = "argument"
    """One of the script's own arguments, as it was given."""
    UNTRUSTED = "untrusted"
    """Marked so by the caller, as an issue's title is in CI."""


class Effect(NamedTuple):
    action: Action
    span: Span
    command: str
    """The command that has the effect, short enough to quote in a message."""
    target: str = ""
    """The path, URL, branch or package that it acts on, with known variables filled in."""
    traits: frozenset[Trait] = frozenset()
    origins: frozenset[Origin] = frozenset()
    """Where the data that it uploads, writes, logs or runs came from."""
    source: str = ""
    """That data by name: a file, a variable such as `$NPM_TOKEN`, or a URL."""
    folder: str = ""
    """For RUN_TASK and RUN_FILE, where it runs, seen from the folder that the script started in."""

    @property
    def sends_secret(self) -> bool:
        return self.action is Action.UPLOAD and Origin.SECRET in self.origins


class Variable(NamedTuple):
    """What is known about a variable before a script starts."""

    name: str
    value: str | None = None
    origins: frozenset[Origin] = frozenset()
