"""The containers that a job runs in and beside."""

from collections.abc import Iterator

from yamtam.checks.registry import check
from yamtam.effects.containers import parse_container
from yamtam.effects.words import Call, Word
from yamtam.model.ci import Job, Workflow
from yamtam.model.facts import Secret
from yamtam.model.finding import Finding
from yamtam.model.rules import finding
from yamtam.syntax.tree import Node
from yamtam.text.display import quote

_ESCAPES = ("privileged", "mount", "socket")


@check(Workflow)
def job_containers(workflow: Workflow) -> Iterator[Finding | Secret]:
    for job in workflow.jobs:
        for container in (job.node["container"], *job.node["services"].children):
            if container.entries:
                yield from _literal_password(container["credentials"]["password"])
                yield from _escapes(job, container)


def _literal_password(password: Node) -> Iterator[Finding | Secret]:
    """Finds a registry's password. It is real however weak it looks, or the job would fail."""
    if password.text and "${{" not in password.text:
        yield Secret(password.span)
        message = "This registry password is written out. Rotate it, and keep it in a secret."
        yield finding("SE012", password.span, message)


def _escapes(job: Job, container: Node) -> Iterator[Finding]:
    options = container["options"]
    words = [Word(text, options.span) for text in options.text.split()]
    for volume in container["volumes"].scalars:
        words += [Word("-v"), Word(volume.text, volume.span)]
    if not words:
        return
    parsed = parse_container(
        Call("docker", (Word("run"), *words), {}, container.span, None, False, False)
    )
    # A hosted runner is thrown away, and a job without a container would own it anyway.
    lasts = any(label.text.lower() == "self-hosted" for label in job.runners)
    for kind, word, reason in parsed.breaches if parsed else ():
        if kind in _ESCAPES:
            message = f"With {quote(word.text)} the container {reason}."
            yield finding("CI024", word.span, message).given(
                disposable=not lasts, whole_disk=word.text.startswith("/:")
            )
