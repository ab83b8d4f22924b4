"""Hands each effect of a script to the rules that care about its action."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from yamtam.checks.fixtures import is_fixture
from yamtam.checks.registry import check
from yamtam.effects.scripts import analyse
from yamtam.effects.words import Word
from yamtam.model.effects import Action, Effect
from yamtam.model.facts import Runnable
from yamtam.model.finding import Finding, Fix, Severity
from yamtam.model.habits import Habit, as_habit
from yamtam.model.owners import TrustInOwner
from yamtam.model.rules import finding
from yamtam.model.shell import Host, ShellScript
from yamtam.model.unread import unread
from yamtam.syntax.changes import Rewrite
from yamtam.text.regex import deferred
from yamtam.text.span import Span

_FIRST_LINES = deferred(r"(?:[^\n]*\n){0,7}[^\n]*")
_PERIPHERY = deferred(
    r"(?:^|[/_.-])(?:tests?|e2e|fixtures?|testdata|testing|smoke)(?:[/_.-]|$)"
    r"|(?:^|/)(?:samples?|examples?|benchmarks?)/|(?:^|/)(?:gradlew|mvnw)$"
)
_SANDBOX_SET_UP = deferred(
    r"(?:^|/)(?:(?:\.devcontainer|vagrant|packer|provision(?:ing)?|images|\.?ci(?:-scripts)?|\.buildkite|\.circleci)/"
    r"|\.github/(?:workflows|actions|scripts)/|\.(?:cursor|codex)/(?:install|setup)"
    r"|provision[\w-]*\.sh$|Dockerfile\.dev$)"
)
_HABITS = ("SH003", "SH005", "SH007", "SH009", "SH010", "SH014", "SH016", "SH017")
_LIVE = deferred(r"deploy|prod|server")
_PART_OF_IMAGE = deferred(r"entrypoint|rootfs/|\.docker/|(?:docker|container|image)s?/.*files/")


class Scene:
    """A script, with what it does."""

    def __init__(self, script: ShellScript) -> None:
        self.script = script
        self.host = script.host
        self.text = script.code.text
        self.analysis = analyse(self.text, script.variables, script.dialect)
        self._warned: dict[str, Span] = {}

    def repeats(self, cause: str, effect: Effect) -> bool:
        """Whether an earlier command of the script drew a warning for the same cause."""
        return self._warned.setdefault(cause, effect.span) != effect.span

    @property
    def is_peripheral(self) -> bool:
        """Whether it is a test, a sample, a benchmark or a build tool's generated wrapper."""
        return self.host is not Host.AUTOMATIC and bool(
            _PERIPHERY.search(self.script.path or self.script.folder)
        )

    @property
    def sets_up_sandbox(self) -> bool:
        """Whether it prepares a machine that has one user and a short life."""
        path = self.script.path
        return self.host is Host.CI or bool(_SANDBOX_SET_UP.search(path) and not _LIVE.search(path))

    @property
    def in_image(self) -> bool:
        return self.host is Host.IMAGE or bool(_PART_OF_IMAGE.search(self.script.path))

    def is_disposable(self, effect: Effect) -> bool:
        """Whether the effect is on a machine that is made for the occasion."""
        return self.host in (Host.IMAGE, Host.CI) or "container" in effect.traits

    def arguments(self, effect: Effect) -> Sequence[Word]:
        return self._arguments.get(effect.span, ())

    def finding(
        self, rule: str, span: Span, severity: Severity, message: str, fix: Fix | None = None
    ) -> Finding:
        shown = _FIRST_LINES.match(self.text, span.start, span.end)
        place = self.script.code.locate(Span(*shown.span()) if shown else span)
        if self.is_peripheral and severity is Severity.LOW:
            severity = Severity.INFO
        elif self.is_peripheral and is_fixture(self.script.path):
            severity = min(severity, Severity.LOW)
        return finding(rule, place, message, fix, severity=severity)

    def fix(self, title: str, *edits: tuple[Span, str]) -> Fix | None:
        """None unless all of the text to change stands in the file as it does in the script."""
        locate = self.script.code.locate
        for span, _ in edits:
            whole, first = locate(span), locate(Span(span.start, span.start + 1))
            if whole.end - whole.start != span.end - span.start or first.end - first.start != 1:
                return None
        return Fix(title, tuple(Rewrite(locate(span), text) for span, text in edits))

    @cached_property
    def _arguments(self) -> dict[Span, Sequence[Word]]:
        return {call.span: call.args for call in self.analysis.calls}


Judge = Callable[[Effect, Scene], Finding | TrustInOwner | None]
_judges: dict[Action, list[Judge]] = defaultdict(list)


def judges(*actions: Action) -> Callable[[Judge], Judge]:
    """Marks a function that decides whether an effect is worth a finding."""

    def register(judge: Judge) -> Judge:
        for action in actions:
            _judges[action].append(judge)
        return judge

    return register


@check(ShellScript)
def effects(script: ShellScript) -> Iterator[Finding | TrustInOwner | Habit | Runnable]:
    scene = Scene(script)
    if reason := scene.analysis.unread:
        yield unread(script.code.locate(Span(0, 0)), "Some of this script", reason)
    for effect in scene.analysis.effects:
        for judge in _judges.get(effect.action, ()):
            found = judge(effect, scene)
            if isinstance(found, Finding) and _is_habit(found, effect, scene):
                yield from as_habit(found)
            elif found:
                yield found
    if script.task or script.whole_file:
        kept = filter(_matters, scene.analysis.effects)
        located = (effect._replace(span=script.code.locate(effect.span)) for effect in kept)
        yield Runnable(script.task, script.name_span or Span(0, 0), tuple(located), script.needs)


def _is_habit(found: Finding, effect: Effect, scene: Scene) -> bool:
    """A traced secret is printed by accident, and what starts by itself gets no benefit."""
    by_hand = scene.host not in (Host.AUTOMATIC, Host.CI)
    return found.rule in _HABITS and by_hand and "traced" not in effect.traits


def _matters(effect: Effect) -> bool:
    """Whether someone who lets the script run would want to know."""
    if effect.action in (Action.WRITE, Action.DELETE):
        return not effect.traits & {"project", "temporary"}
    if effect.action is Action.EVALUATE:
        return bool(effect.origins)
    return effect.action is not Action.RUN_FILE or "$" not in effect.target
