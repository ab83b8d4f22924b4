"""Finds workflows that sign in to Google Cloud with a stored key."""

from collections.abc import Iterator

from yamtam.checks.registry import check
from yamtam.model.ci import Workflow
from yamtam.model.finding import Finding
from yamtam.model.rules import finding

_KEY_INPUTS = {
    "google-github-actions/auth": "credentials_json",
    "google-github-actions/setup-gcloud": "service_account_key",
}


@check(Workflow)
def stored_key(workflow: Workflow) -> Iterator[Finding]:
    for step in (step for job in workflow.jobs for step in job.steps):
        key = step.input(_KEY_INPUTS.get(step.action, ""))
        # Beside a provider, the key is only a fallback that callers may leave empty.
        if key.text and not step.input("workload_identity_provider"):
            yield finding(
                "AU005",
                key.key_span,
                "This step signs in with a service-account key, which keeps working for anyone "
                "who copies it out of a run.",
            )
