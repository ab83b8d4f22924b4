"""Reports options that let a dev container, and so an agent inside it, reach the host."""

from collections.abc import Iterator

from yamtam.checks.registry import check
from yamtam.effects.containers import parse_container
from yamtam.effects.words import Call, Word
from yamtam.model.facts import Area, Reach
from yamtam.model.finding import Finding, Fix, circumstances
from yamtam.model.permissions import Container
from yamtam.model.rules import finding
from yamtam.model.weighing import weigh
from yamtam.syntax.changes import Change, Remove, SetValue
from yamtam.syntax.tree import Node
from yamtam.text.display import quote
from yamtam.text.edits import Edit
from yamtam.text.span import Span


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
        given = breach_circumstances(kind)
        yield finding(
            "AC022",
            node.entry_span,
            f"With {quote(text)} the container {reason}. An agent inside it is not confined.",
            Fix(f"Drop {quote(text)}", _dropped(container, word.span.end, node)),
        ).given(*given)
        area = Area.NETWORK if kind == "network" else Area.SHELL
        detail = f"the container {reason}"
        level, _ = weigh("AC022", given)
        yield Reach(container.agent, container.project, area, level, detail, node.span)


def breach_circumstances(kind: str) -> frozenset[str]:
    """What a kind of hole in a container's isolation means for the weight of its finding."""
    return circumstances(
        no_host_folder=kind != "mount",
        host_network=kind == "network",
        relaxed_profile=kind == "unconfined",
        debugging=kind == "debugging",
    )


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
