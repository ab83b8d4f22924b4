"""What a stranger gains by taking over a step."""

from yamtam.checks.identifiers import is_identifier
from yamtam.model.ci import ALL_SECRETS, Job, Step
from yamtam.model.finding import Severity
from yamtam.text.display import listed, quote
from yamtam.text.regex import deferred

# Write access that changes code or releases, or that other systems trust.
_STRONG_SCOPES = ("contents", "packages", "actions", "deployments", "pages", "id-token")
_NOTIFIER = deferred(
    r"(?:slack|discord|teams|telegram|matrix).*(?:hook|url)|hook.*(?:slack|discord)"
)


def credentials(secrets: frozenset[str]) -> set[str]:
    """Without mere names, and the webhooks that can only post a message to a chat."""
    return {name for name in secrets if not (is_identifier(name) or _NOTIFIER.search(name))}


def strong_writes(job: Job) -> list[str]:
    return [scope for scope in job.writes if scope in _STRONG_SCOPES]


def holdings(job: Job) -> str:
    """Completes "with ...". Empty if the job is not known to hold anything."""
    names = sorted(job.secrets)
    held = []
    if names:
        first = "an app token" if "." in names[0] else quote(names[0].upper())
        more = f" and {len(names) - 1} more" * (len(names) > 1)
        held.append("every secret" if ALL_SECRETS in names else first + more + " at hand")
    if writes := strong_writes(job) or job.writes:
        held.append(f"a token that writes to {listed(writes[:3])}")
    return ", and ".join(held)


def takeover_severity(job: Job, step: Step) -> Severity:
    """Of a flaw through which a stranger's code runs in the step."""
    if not step.audience.open_event or job.needs_approval:
        return Severity.MEDIUM
    return Severity.CRITICAL if job.secrets or strong_writes(job) else Severity.HIGH
