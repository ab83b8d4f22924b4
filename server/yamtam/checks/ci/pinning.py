"""Actions, images and pieces of pipeline that can change without a commit here."""

import re
from collections.abc import Iterator
from functools import lru_cache

from yamtam.checks.ci.stakes import credentials
from yamtam.checks.registry import check
from yamtam.effects.packages import parse_package
from yamtam.model.ci import ALL_SECRETS, DEFAULT_TOKEN, Import, Job, Pipeline, Step, Workflow, table
from yamtam.model.finding import Finding, Severity
from yamtam.model.owners import Home, TrustInOwner, unless_own
from yamtam.model.rules import finding
from yamtam.text.display import quote
from yamtam.text.regex import deferred

_COMMIT = r"[\da-f]{40}|sha256:[\da-f]{64}"
_OWN_REPOSITORY = deferred(r"github\.repository(?:_owner)? *[!=]= *'+([\w-]+)/?([\w-]*)")
_TAG = r"(?:[\w./-]*[/-])?v?\d.*"


@check(Workflow)
def unpinned_actions(workflow: Workflow) -> Iterator[Finding | TrustInOwner]:
    warned = set()
    for job in workflow.jobs:
        for step in job.steps:
            if not step.action or _is_fixed(step.action, step.version):
                continue
            secret = _handed_secret(step) if step.secrets else ""
            severity, message = _judge(step.action, step.version, secret, step.node is job.node)
            # It is one decision to trust an owner, however often the file does.
            owner = _owner(step.action) if severity > Severity.LOW else ""
            if owner in warned or (owner and _holds_nothing(job)):
                severity = min(severity, Severity.LOW)
            elif severity > Severity.LOW:
                warned.add(owner)
            yield unless_own(finding("CI006", step.span, message, severity=severity), owner)


@check(Workflow)
def own_repository(workflow: Workflow) -> Iterator[Home]:
    """Workflows name their repository to keep forks from running them."""
    if not workflow.project and "github.repository" in workflow.text:
        named = _OWN_REPOSITORY.findall(workflow.text)
        yield from (Home(*home) for home in sorted({(o.lower(), n.lower()) for o, n in named}))


def _owner(action: str) -> str:
    """An image's name may start with its registry."""
    parts = action.removeprefix("docker://").split("/")
    return parts[1] if "." in parts[0] and len(parts) > 2 else parts[0]


def _holds_nothing(job: Job) -> bool:
    """A job that only checks: it has no credential, cannot write, and hands nothing on."""
    if not job.permissions or job.writes or credentials(job.secrets) or job.node["outputs"]:
        return False
    checks_changes = not {"pull_request", "merge_group", "schedule"}.isdisjoint(job.audience.events)
    return checks_changes and not any("upload-" in step.action for step in job.steps)


def _handed_secret(step: Step) -> str:
    """One that the step itself names. What a whole job inherits says nothing about this action."""
    own_env = (field for field in step.env.values() if step.node.span.contains(field.node.span))
    handed = (name for _, value in (*step.inputs.values(), *own_env) for name in value.secrets)
    others = credentials(frozenset(handed)) - {DEFAULT_TOKEN}
    return min((name for name in others if not _is_issuer(step.action, name)), default="")


def _is_issuer(action: str, secret: str) -> bool:
    """A service's own action learns nothing from that service's credential."""
    service = secret.partition("_")[0]
    return len(service) > 3 and action.partition("/")[0].removesuffix("-dev") in (
        service + ending for ending in ("", "hq", "io", "sh", "app", "inc", "labs")
    )


@lru_cache(maxsize=512)
def _is_fixed(action: str, version: str) -> bool:
    return action.startswith((".", "$")) or bool(re.fullmatch(_COMMIT, version.lower()))


@lru_cache(maxsize=512)
def _judge(action: str, version: str, secret: str, is_call: bool) -> tuple[Severity, str]:
    known, (owner, _, repository) = table("actions"), action.partition("/")
    if action.startswith("docker://"):
        image = parse_package("image", action.removeprefix("docker://"))
        moves, named = image.version in ("", "latest"), f"The image {quote(image.name)}"
        what = "whatever was pushed last" if moves else f"the tag {quote(image.version)}"
    else:
        is_argument = action in known["ref_is_an_argument"]
        moves, named = not re.fullmatch(_TAG, version) and not is_argument, quote(action)
        what = f"the {'moving name' if moves or is_argument else 'tag'} {quote(version)}"
    message = f"{named} is taken from {what}, so its owner can change what runs here"
    if owner in known["first_party"] and not moves:
        return Severity.INFO, f"{message}."
    if repository.startswith(".github/") or owner in known["first_party"] + known["vendors"]:
        return Severity.LOW, f"{message}."
    if secret:
        handed = "every secret" if secret == ALL_SECRETS else quote(secret.upper())
        handed = "an app token" if "." in secret else handed
        return Severity.MEDIUM, f"{message}, and it is handed {handed}."
    # A shared workflow is nearly always the organisation's own.
    return Severity.MEDIUM if moves and not is_call else Severity.LOW, f"{message}."


@check(Pipeline)
def unpinned_imports(pipeline: Pipeline) -> Iterator[Finding]:
    for one in pipeline.imports:
        if "$" not in one.name and "<<" not in one.name and (verdict := _judge_import(one)):
            yield finding("CI018", one.node.span, verdict[1], severity=verdict[0])


def _judge_import(one: Import) -> tuple[Severity, str] | None:
    name = quote(one.name)
    if one.kind == "image" and parse_package("image", one.name).version in ("", "latest"):
        return Severity.LOW, f"{name} names no version, so each run may get another image."
    if one.kind == "orb" and re.search("@(?:volatile|dev:)", one.name):
        return Severity.MEDIUM, f"{name} runs whatever the orb's owner published last."
    if one.kind == "include" and not re.search(r"[\da-f]{40}", one.name):
        if one.node.key and one.node.key.text == "remote" and re.search(r"/v?\d+\.\d", one.name):
            return Severity.LOW, f"{name} is fetched on each run, and its tag can be moved."
        return Severity.MEDIUM, f"Whoever controls {name} writes part of this pipeline on each run."
    return None
