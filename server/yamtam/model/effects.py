"""What a command does, in words that do not depend on the command.

An effect's traits qualify it. `rules/commands/` may attach any; these have a fixed meaning:

- Any action: `force`, `production` (a flag or argument names it), `local` (a loopback host, or a
  test cluster), `elevated` (under `sudo`), `remote` (through `ssh`), `container` (inside one) and
  `conditional`. A dry run, or a call for help, has no effects.
- DELETE, WRITE, OPEN_PERMISSIONS: `recursive`, the target's `Breadth` (`root`, `home`, `system`,
  `credentials`, `parent`, `temporary`, `project`, `unknown`), and `unquoted` if it holds a variable
  that the shell splits. WRITE also: `append`, `metadata` (the content stays).
  OPEN_PERMISSIONS also: `world-writable`, `setuid`.
- DELETE also: `if-empty` (the target is what remains when a variable is empty), `filtered` (only
  some files), `named` (chosen by name), `after-cd` (the working folder, after a `cd` that may have
  failed), `inherited` (it starts with a variable from the caller's environment), `disk`.
- RUN_DOWNLOAD (the target is the URL): `saved` (by way of a file), `vendor` (a well-known
  installer over HTTPS), `pinned` (the URL names a commit), `release` (of a GitHub project),
  `clear-text`. A file whose checksum or signature was verified gives no effect.
- EVALUATE: `eval` (not `sh -c` or the like), `whole` (all of the code is unknown, not just a part
  of it), `tool-output` (it is what a command prints, as in `eval "$(ssh-agent)"`), `inherited`,
  `command` (a value is used as a command's name, as in `"$@"`).
- RUN_FILE: `sourced`, and `beside-script` if the target counts from the running script's folder.
- RUN_PACKAGE, INSTALL: the ecosystem (`npm`, `pypi`, `image`, `git`, `system`, ...), `unpinned`,
  `url` (not from a registry), `global`, `prefers-local` (the project's own copy runs, if any).
- UPLOAD (the target is the destination), LOG_SECRET, READ_SECRET, with origin SECRET:
  `credential-file`, `environment` (all of it) or `variable` (one value), and `encoded` if it was
  transformed, so that a log would not mask it. LOG_SECRET also: `labelled` (amid a message)
  and `traced` (by `set -x`).
- UPLOAD also: `capture-host` (a paste or request-catching service), `login` (a host that one logs
  in to). A `variable` is usually sent to log in, unless `foreign` says that it goes to a host that
  did not issue it. Authentication options and headers are no upload.
- PUSH, REWRITE_HISTORY (the target is the branch): `lease`, `delete`, `mirror`, `tag`, `shared`
  (`main` and the like), `side-remote` (not `origin` or `upstream`). A plain force push gives both
  actions.
- ESCALATE: none for a plain `sudo`, else `shell` (a root shell; `fed` if it has input),
  `sudoers`, `no-password`,
  `admin-group`, or `isolation` (a container can reach its host) with the kind of `Breach`.
- PERSIST: `shell-profile`, `scheduled`, `service`, `login-key`, `preload`, `git-hook` or
  `agent-settings`; and `fetches` or `literal-key` for what is planted.
- START_AGENT: `unattended` (approval is switched off). MERGE: `auto`, `admin`.
- From `worst_case` only: `indirect` (through a side door, such as `find -exec`) and `stretched`
  (the `*` continues a word, so further arguments were hardly meant).
"""

from enum import StrEnum
from typing import NamedTuple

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
    traits: frozenset[str] = frozenset()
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
