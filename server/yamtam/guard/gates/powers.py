"""Asks the scanner's permission checks what an effect lets happen."""

from yamtam.checks.permissions.verdicts import power_of
from yamtam.model.effects import Effect
from yamtam.model.finding import Severity


def deed_of(effect: Effect, in_script: bool) -> str:
    """What the effect lets happen, if the scanner would warn of a rule that approves it."""
    power = power_of(effect, in_script=in_script)
    return power.deed if power and power.severity >= Severity.MEDIUM else ""
