"""How Cursor decides: the strictest rule, unless the user has switched approvals off."""

from collections.abc import Iterable

from yamtam.agents.deciding.decider import Decider
from yamtam.model.permissions import Decision
from yamtam.model.questions import Ground, Question


class CursorDecider(Decider):
    def grounds(self, question: Question) -> Iterable[Ground]:
        return map(self._in_mode, super().grounds(question))

    def _in_mode(self, ground: Ground) -> Ground:
        if ground.decision is not Decision.ASK or ground.rule:
            return ground
        for file, mode in self.settings("approvalMode"):
            if file.layer == "user" and mode.text == "unrestricted":
                rule, why = f"approvalMode: {mode.text}", "its CLI's approvals are off"
                return file.ground(Decision.ALLOW, rule, mode.span, why)._replace(part=ground.part)
        return ground
