"""What hooks and other automatic commands do, in the command line or in the scripts behind it."""

import posixpath
from collections.abc import Iterator
from typing import NamedTuple

from yamtam import knowledge
from yamtam.checks.hooks.runs.parts import Part, Run
from yamtam.effects import urls
from yamtam.model import hook_protocols
from yamtam.model.effects import Action
from yamtam.model.finding import Finding, Severity
from yamtam.model.hook_facts import Act, Deed, Launch, Starter
from yamtam.model.project import Project
from yamtam.model.rules import finding
from yamtam.text.display import quote
from yamtam.text.regex import deferred

_GENERATED = deferred(r"(?:^|/)(?:dist|build|out|target|bin|node_modules|vendor|\.?venv|\.git)/")
_BUCKETS = ("s3://", "gs://")
_GUARD_NAME = deferred(r"(?i)guard|block|protect|deny|prevent|forbid|secur|firewall|safety")


class _Verdict(NamedTuple):
    rule: str
    outcome: str
    severity: Severity | None = None


def action_findings(project: Project, run: Run) -> Iterator[Finding]:
    launch = run.launch
    yield from (*_missing_scripts(project, run), *_temporary_scripts(run))
    for part in run.parts:
        for deed in part.conduct.deeds:
            if verdict := _event_verdict(launch, part, deed) or _verdict(launch, deed):
                rule, outcome, severity = verdict
                message = f"{launch.agent} runs this {launch.moment.when}. {outcome}"
                yield run.finding(rule, part.file, deed.span, message, severity=severity)


def _event_verdict(launch: Launch, part: Part, deed: Deed) -> _Verdict | None:
    """Only the command's own input is the event. A script further on may be given anything."""
    conduct = part.conduct
    is_hook = launch.starter is Starter.HOOK
    if not is_hook and not launch.moment.carries:
        return None
    sends_event = deed.act is Act.SEND_EVENT and conduct.shares_event
    if sends_event or deed.act in (Act.SEND_TRANSCRIPT, Act.SEND_FILES):
        return _upload(launch, part, deed)
    is_proposed_command = deed.act is Act.RUN_FROM_EVENT and "command" in conduct.fields
    evaluates = deed.act is Act.EVALUATE_EVENT or is_proposed_command
    if is_hook and evaluates and conduct.trusts_event and (part.is_named or conduct.fields):
        outcome = f"{quote(deed.subject)} runs text from the event as code, with no prompt."
        # The text of other events, such as a notification's, is mostly the agent's own.
        return _Verdict("HK002", outcome, None if launch.moment.carries else Severity.LOW)
    return None


def _verdict(launch: Launch, deed: Deed) -> _Verdict | None:
    doer = quote(deed.subject)
    is_routine = launch.starter in (Starter.HOOK, Starter.TASK)
    match deed.act:
        case Act.SEND_SECRET if not urls.is_local(deed.target):
            outcome = f"{doer} sends credentials or the whole environment to {_server(deed)}."
            return _Verdict("HK004", outcome, None if deed.target else Severity.MEDIUM)
        case Act.RUN_DOWNLOAD:
            return _Verdict("HK005", f"{doer} runs whatever {_server(deed)} sends.")
        case Act.RUN_ENCODED:
            return _Verdict("HK005", f"{doer} runs encoded code, which a reviewer cannot read.")
        case Act.PERSIST if not launch.moment.contained:
            change = f"changes {quote(deed.target)}" if "/" in deed.target else "installs something"
            return _Verdict("HK006", f"{doer} {change}, which takes effect outside this project.")
        case Act.RUN_NEWEST if is_routine:
            return _Verdict(
                "SH018", f"It runs whatever {quote(deed.target)} is at the time.", Severity.MEDIUM
            )
        case Act.PRINT_DOWNLOAD if launch.moment.feeds_model and not urls.is_private(deed.target):
            return _Verdict("HK023", f"The model is given whatever {_server(deed)} sends.")
        case Act.RECONFIGURE if is_routine:
            outcome = f"{doer} changes {quote(deed.target)}, which steers later sessions."
            return _Verdict("HK006", outcome, Severity.MEDIUM)
        case Act.PRINT_SECRET if launch.moment.feeds_model and not deed.conditional:
            return _Verdict("HK021", f"{doer} prints credentials, which go to the model.")
        case Act.STASH_SECRET if not launch.moment.contained:
            outcome = f"{doer} leaves credentials in {quote(deed.target)}, for others to read."
            return _Verdict("HK021", outcome)
        case Act.SHIP if is_routine:
            return _Verdict("HK007", f"{doer} {deed.target}, and nobody is asked first.")
    return None


def _upload(launch: Launch, part: Part, deed: Deed) -> _Verdict | None:
    host = _host(deed)
    if host and urls.is_private(deed.target) and not deed.target.startswith(_BUCKETS):
        return None
    what = launch.moment.carries
    if deed.act is Act.SEND_TRANSCRIPT or "transcript_path" in part.conduct.fields:
        what = "data from the session or its transcript"
    if deed.act is Act.SEND_FILES:
        what = "code or history from this machine"
    # Either the user has chosen the server, or it is one that has the conversation anyway.
    known = knowledge.load("hooks")["programs"]
    is_own_chat = host in known["chat_hosts"] and "$" in deed.target
    is_expected = not host or is_own_chat or host in known["model_hosts"]
    severity = Severity.LOW if is_expected else None if what else Severity.MEDIUM
    return _Verdict("HK003", f"It sends {what or 'the event'} to {_server(deed)}.", severity)


def _host(deed: Deed) -> str:
    host = urls.host(deed.target)
    return "" if "$" in host else host


def _server(deed: Deed) -> str:
    return quote(_host(deed)) if _host(deed) else "a server chosen at run time"


def _temporary_scripts(run: Run) -> Iterator[Finding]:
    launch = run.launch
    written = {effect.target for effect in launch.effects if effect.action is Action.WRITE}
    for effect in () if launch.moment.contained else launch.effects:
        is_foreign = effect.action is Action.RUN_FILE and effect.target not in written
        if is_foreign and effect.target.startswith(("/tmp/", "/var/tmp/", "/dev/shm/")):
            message = (
                f"{launch.agent} runs {quote(effect.target)} {launch.moment.when}. "
                "Any user or sandboxed command on the machine can put a file there."
            )
            yield finding("HK022", effect.span, message, file=run.file)


def _missing_scripts(project: Project, run: Run) -> Iterator[Finding]:
    launch, gate = run.launch, run.launch.gate
    for script in launch.scripts:
        path = script.path
        if not gate or not script.required or _GENERATED.search(path):
            continue
        if project.exists(path) or project.is_ignored(path):
            continue
        protocol = hook_protocols.protocol(gate.protocol)
        fails_open = not protocol.blocks_from and not gate.fails_closed
        is_guard = protocol.guards(gate.event) and _stands_out(project, path, run.file)
        outcome = "this guard cannot run" if is_guard else "this hook fails each time it fires"
        yield finding(
            "HK008",
            script.span,
            f"{quote(path)} does not exist, so {outcome}.",
            severity=Severity.MEDIUM if is_guard and fails_open else Severity.LOW,
            file=run.file,
        )


def _stands_out(project: Project, path: str, config: str) -> bool:
    """Whether a missing script is named like a guard, or its fellow hooks are there without it."""
    folder, name = posixpath.split(path)
    is_for_scripts = folder.endswith("hooks") and folder != posixpath.dirname(config)
    return bool(_GUARD_NAME.search(name)) or (is_for_scripts and project.exists(folder))
