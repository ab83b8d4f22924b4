"""A dev container that can reach its host confines no agent."""

from collections.abc import Iterator

from yamtam.checks.registry import check
from yamtam.effects.containers import parse_container
from yamtam.effects.words import Call, Word
from yamtam.model.facts import Area, Reach
from yamtam.model.finding import Finding, Fix, Severity
from yamtam.model.permissions import Container
from yamtam.model.rules import finding
from yamtam.syntax.changes import Change, Remove, SetValue
from yamtam.syntax.tree import Node
from yamtam.text.display import quote
from yamtam.text.edits import Edit
from yamtam.text.span import Span

# Docker within a container needs privilege or the socket, so those are a trade, not a slip.
# Debuggers need `SYS_PTRACE` and `seccomp=unconfined`, and the official templates set it.
_SEVERITIES = {
    "privileged": Severity.MEDIUM,
    "mount": Severity.HIGH,
    "socket": Severity.MEDIUM,
    "network": Severity.LOW,
    "unconfined": Severity.LOW,
    "debugging": Severity.LOW,
}


@check(Container)
def broken_isolation(container: Container) -> Iterator[Finding | Reach]:
    if not container.arguments:
        return
    # A word's span holds its place in the list, which survives the splitting of `--option=value`.
    words = (Word(text, Span(at, at)) for at, (text, _) in enumerate(container.arguments))
    call = Call("docker", (Word("run"), *words), {}, Span(0, 0), None, False, False)
    parsed = parse_container(call)
    for kind, word, reason in parsed.breaches if parsed else ():
        text, node = container.arguments[word.span.end]
        severity = _SEVERITIES.get(kind, Severity.MEDIUM)
        yield finding(
            "AC022",
            node.entry_span,
            f"With {quote(text)} the container {reason}. An agent inside it is not confined.",
            Fix(f"Drop {quote(text)}", _dropped(container, word.span.end, node)),
            severity=severity,
        )
        area = Area.NETWORK if kind == "network" else Area.SHELL
        detail = f"the container {reason}"
        yield Reach(container.agent, container.project, area, severity, detail, node.span)


def _dropped(container: Container, at: int, node: Node) -> tuple[Change, ...]:
    if node.value is True:
        return (SetValue(node.span, False),)
    if container.arguments[at][0].startswith("-"):
        return (Remove(node.span),)
    # The value of the option before it: both go, with one comma.
    first, spans = at - 1, [argument.span for argument in container.run_arguments]
    if spans[at + 1 :]:
        return (Edit(Span(spans[first].start, spans[at + 1].start), ""),)
    return (Edit(Span(spans[first - 1].end if first else spans[0].start, node.end), ""),)
