"""Secrets that leave the machine or reach a log, and connections that anyone could intercept."""

import re

from yamtam.checks.identifiers import is_identifier
from yamtam.checks.shell.context import is_sideline, mentions
from yamtam.checks.shell.judging import Scene, judges
from yamtam.effects import urls
from yamtam.model.effects import Action, Effect, Origin
from yamtam.model.finding import Finding, Fix, Severity
from yamtam.model.shell import Host
from yamtam.text.display import quote
from yamtam.text.regex import deferred
from yamtam.text.span import Span, line_span

_TLS_SWITCH = deferred(r"-k|--(?:insecure[\w-]*|no-check-certificate|no-verify-ssl|no-strict-ssl)")
_CLUSTER_WITH_K = deferred(r"-[fsSLvIiO]*k[fsSLvIiOo]*")
_DISCARDS = deferred(r"(?:-\w*o|--output) ?/dev/null|--spider|--head\b")
_VARIABLE = deferred(r"\$\{?(\w+)")
_SECRET_WORD = deferred(r"(?i)token|secret|pass|key|cred|auth|^\d$|^m(?:sg|essage)$")
_PROBE = deferred(r"(?i)(?:probe|health|ready|readiness|liveness|wait|status)[^/]*$")
_TESTS = deferred(r"(?i)(?<![a-z])(?:tests?|e2e)(?![a-z])")
_THIS_MACHINE = deferred(r"\blocalhost\b|\b127\.0\.0\.1\b")
_KEEPS = deferred(r"\bwget\b| (?:-[a-zA-Z]*[oO]|--output)\b(?! /dev/null)|\| *(?:sudo|\w*sh\b|tar)")
_REACH = 1000
_SENDS = deferred(r" (?:-\w*[HudFTb]\b|--(?:header|user|data|form|json|upload|cookie|post))|@")


@judges(Action.UPLOAD)
def secret_sent(effect: Effect, scene: Scene) -> Finding | None:
    traits = effect.traits
    if Origin.SECRET not in effect.origins or "local" in traits:
        return None
    if not traits & {"credential-file", "environment", "foreign", "capture-host"}:
        return None
    level = Severity.CRITICAL
    if "login" in traits:
        # Copying a project's own `.env` or key to its server is how many people deploy.
        personal = effect.source.startswith("~") or "environment" in traits
        level = Severity.HIGH if personal else Severity.LOW
    elif "capture-host" not in traits and ("foreign" in traits or effect.target.startswith("$")):
        level = Severity.HIGH
    server = urls.host(effect.target) or effect.target
    message = f"This sends {_secret(effect)} to {quote(server) if server else 'another machine'}."
    return scene.finding("SH013", effect.span, level, message)


@judges(Action.LOG_SECRET)
def secret_printed(effect: Effect, scene: Scene) -> Finding | None:
    """A script that prints a bare value is often a helper whose caller wants just that."""
    if scene.host is Host.CI:
        return None
    traits = effect.traits
    if "traced" in traits:
        message = f"`set -x` is on, so this prints {_secret(effect)} along with the command."
        level = Severity.LOW if is_sideline(scene) else Severity.MEDIUM
        return scene.finding("SH017", effect.span, level, message)
    shown = ("labelled" in traits and "encoded" not in traits) or (
        "credential-file" in traits
        and "conditional" not in traits
        and not effect.command.startswith("tar ")
    )
    shown = shown and not is_sideline(scene) and not _prints_something_else(effect, scene)
    first = shown and not scene.repeats(f"print {effect.source}", effect)
    level = Severity.MEDIUM if first else Severity.LOW
    message = f"This prints {_secret(effect)}, so it ends up in logs and in an agent's transcript."
    return scene.finding("SH017", effect.span, level, message)


def _prints_something_else(effect: Effect, scene: Scene) -> bool:
    """A name, the path of a secret's file, or whichever setting a branch of a logger is given."""
    names = _VARIABLE.findall(effect.command) if "labelled" in effect.traits else []
    if not names:
        return False
    secret = effect.source.removeprefix("$")
    if secret in names:
        return mentions(scene, rf'\[ -[efrs] "?\$\{{?{secret}\b')
    is_logger = "conditional" in effect.traits and not any(map(_SECRET_WORD.search, names))
    return is_logger or all(map(is_identifier, names))


def _secret(effect: Effect) -> str:
    return "every environment variable" if "environment" in effect.traits else quote(effect.source)


@judges(Action.SKIP_TLS)
def unchecked_certificate(effect: Effect, scene: Scene) -> Finding | None:
    traits, server = effect.traits, urls.host(effect.target)
    if "local" in traits:
        return None
    base = "$" if server.startswith("$") else server
    lowered = _risks_little(effect, scene, server) or (base and scene.repeats(base, effect))
    level = Severity.LOW if lowered else Severity.MEDIUM
    check = "host key" if "host-key" in traits else "certificate"
    peer = quote(server) if server and "$" not in server else "the server"
    message = (
        f"{quote(effect.command)} skips the {check} check, so anyone on the way can pose as {peer}."
    )
    return scene.finding("SH009", effect.span, level, message, _without_switch(effect.span, scene))


def _risks_little(effect: Effect, scene: Scene, server: str) -> bool:
    traits = effect.traits
    if "host-key" in traits or is_sideline(scene):
        return True
    if "setting" in traits:
        return ("conditional" in traits and scene.script.whole_file) or _runs_tests(scene)
    if (server and urls.is_private(effect.target)) or urls.scheme(effect.target) == "http":
        return True
    return _is_probe(effect, scene) or (_is_unnamed(server) and _calls_own_service(effect, scene))


def _runs_tests(scene: Scene) -> bool:
    """Tests meet the certificates that they have made themselves."""
    is_step = scene.host in (Host.CI, Host.TASK)
    return is_step and (bool(_TESTS.search(scene.script.task)) or mentions(scene, _TESTS))


def _is_unnamed(server: str) -> bool:
    return not re.search(r"\.(?:[a-z]{2,}|\d+)$", server)


def _calls_own_service(effect: Effect, scene: Scene) -> bool:
    """On its own network a script meets certificates that its services made themselves."""
    line = _whole_line(scene.text, effect.span.start)
    if "--noproxy" in line or _THIS_MACHINE.search(line):
        return True
    is_nearby = mentions(scene, _THIS_MACHINE) or _PROBE.search(scene.script.path)
    return bool(is_nearby) and not _KEEPS.search(line)


def _is_probe(effect: Effect, scene: Scene) -> bool:
    """A request that sends nothing, and whose answer is thrown away, has nothing to lose."""
    line = _whole_line(scene.text, effect.span.start)
    return bool(_DISCARDS.search(line)) and not _SENDS.search(line)


def _whole_line(text: str, offset: int) -> str:
    """With the lines that it continues, or is continued by."""
    start = max(0, offset - _REACH)
    nearby = text[start : offset + _REACH].replace("\\\n", "  ")
    return line_span(nearby, offset - start).of(nearby)


def _without_switch(span: Span, scene: Scene) -> Fix | None:
    written, title = span.of(scene.text), "Check the certificate"
    if _TLS_SWITCH.fullmatch(written):
        spaced = scene.text[span.start - 1 : span.start] == " "
        return scene.fix(title, (Span(span.start - spaced, span.end), ""))
    if _CLUSTER_WITH_K.fullmatch(written):
        return scene.fix(title, (span, written.replace("k", "")))
    return None
