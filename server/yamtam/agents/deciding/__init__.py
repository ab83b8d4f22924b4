"""How each agent decides a call. All here works on texts, and touches no disk."""

from collections.abc import Sequence
from importlib import import_module

from yamtam.agents.deciding.decider import Decider
from yamtam.model.agent_settings import deciding
from yamtam.model.questions import AgentAnswer, Question, SettingsText, Whereabouts

_ANYWHERE = Whereabouts()


def decider(agent: str, files: Sequence[SettingsText], where: Whereabouts = _ANYWHERE) -> Decider:
    """Reads an agent's files once, for many questions. The strongest file comes first."""
    module, _, name = deciding()[agent].by.partition(":")
    kind: type[Decider] = getattr(import_module(f"{__name__}.{module}"), name)
    return kind(agent, files, where)


def decide(
    agent: str, question: Question, files: Sequence[SettingsText], where: Whereabouts = _ANYWHERE
) -> AgentAnswer:
    return decider(agent, files, where).answer(question)
