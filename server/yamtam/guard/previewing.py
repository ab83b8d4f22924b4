"""Says what each agent and the guard would do with a call. Nothing runs, and nothing is logged."""

from collections.abc import Sequence

from yamtam.guard import judging
from yamtam.guard.answers import enforceable
from yamtam.guard.events import Event, EventStage
from yamtam.guard.masking import without_secrets
from yamtam.guard.policy import CallVerdict
from yamtam.guard.project import GuardedProject
from yamtam.model.agent_settings import deciding
from yamtam.model.permissions import Capability
from yamtam.model.questions import AgentAnswer, Ground, Preview, Question
from yamtam.workspace.asking import decider_in

_TOOLS = {
    Capability.SHELL: ("Bash", "command"),
    Capability.READ: ("Read", "file_path"),
    Capability.WRITE: ("Write", "file_path"),
    Capability.FETCH: ("WebFetch", "url"),
}


def previews(
    root: str, question: Question, agents: Sequence[str] = (), project_only: bool = False
) -> list[Preview]:
    event = _event(root, question)
    try:
        verdict: CallVerdict | None = judging.judge(event).verdict
    except Exception:  # The agents' answers stand without the guard's.
        verdict = None
    found = []
    for agent in agents or deciding():
        answer = _masked(decider_in(root, agent, project_only).answer(question))
        if verdict is None:
            found.append(Preview(answer, "unknown", "The guard could not finish."))
        else:
            enforced = enforceable(event._replace(host=agent), verdict)
            reason = without_secrets(question.subject, enforced.reason)[1]
            found.append(
                Preview(answer, enforced.decision.name.lower(), without_secrets(reason)[0])
            )
    return found


def _event(root: str, question: Question) -> Event:
    capability, subject = question
    tool, given = subject, {}
    if capability:
        tool, key = _TOOLS[capability]
        given = {key: subject} | ({"content": ""} if capability is Capability.WRITE else {})
    # The name is that of the only event of Cursor's on which the guard can ask about a command.
    name = "beforeShellExecution" if capability is Capability.SHELL else "PreToolUse"
    return Event("", name, EventStage.BEFORE, GuardedProject(root), tool=tool, input=given)


def _masked(answer: AgentAnswer) -> AgentAnswer:
    return answer._replace(ground=_hidden(answer.ground), parts=tuple(map(_hidden, answer.parts)))


def _hidden(ground: Ground) -> Ground:
    (rule,), (part,) = without_secrets(ground.rule), without_secrets(ground.part)
    return ground._replace(rule=rule, part=part, lost=tuple(map(_hidden, ground.lost)))
