"""Statements that destroy data."""

from collections.abc import Iterator

from yamtam.checks.registry import check
from yamtam.checks.sql.intent import holds_records, is_meant
from yamtam.effects.databases import warning_for
from yamtam.effects.sql import hazards
from yamtam.model.finding import Finding, Severity
from yamtam.model.habits import Habit, as_habit
from yamtam.model.rules import finding
from yamtam.model.sql import Harm, Hazard, Purpose, SqlScript, Stage, Trait
from yamtam.text.display import listed, quote
from yamtam.text.regex import deferred

_LOSSES = {
    Harm.DROP_DATABASE: ("DB009", "drops the database {}, with all that it holds"),
    Harm.DROP_SCHEMA: ("DB009", "drops the schema {}, with its tables"),
    Harm.DROP_TABLE: ("DB009", "drops {}, with its rows"),
    Harm.DROP_COLUMN: ("DB009", "drops a column of {}, with its values"),
    Harm.TRUNCATE: ("DB010", "removes every row of {}"),
    Harm.DELETE_ALL: ("DB011", "deletes every row of {}"),
    Harm.UPDATE_ALL: ("DB012", "changes every row of {}"),
}
_WHOLE = (Harm.DROP_DATABASE, Harm.DROP_SCHEMA)
_PRECIOUS = deferred(r"role|admin|passw|email|balance|price|amount|total|status|active|owner|plan")
_MOST_NAMES = 3


@check(SqlScript)
def lost_data(script: SqlScript) -> Iterator[Finding | Habit]:
    losses = [hazard for hazard in hazards(script.code.text) if hazard.harm in _LOSSES]
    for hazard in losses:
        if (severity := _severity(script, hazard)) is None:
            continue
        is_unaimed = severity is Severity.MEDIUM and script.target.stage is Stage.UNKNOWN
        if is_unaimed and is_meant(script, hazard, len(losses)):
            severity = Severity.LOW
        rule, effect = _LOSSES[hazard.harm]
        if rule == "DB009" and script.purpose is Purpose.CLIENT:
            rule = "SH006"
        names = listed([quote(name) for name in hazard.names[:_MOST_NAMES]])
        message = f"This {effect.format(names)}{_cause(hazard)}.{warning_for(script.target)}"
        found = finding(rule, script.code.locate(hazard.span), message, severity=severity)
        is_slip = hazard.traits & {Trait.FILTER_COMMENTED, Trait.ALWAYS_TRUE}
        yield from as_habit(found) if is_unaimed and not is_slip else (found,)


def _cause(hazard: Hazard) -> str:
    if hazard.harm not in (Harm.DELETE_ALL, Harm.UPDATE_ALL):
        return ""
    if Trait.ALWAYS_TRUE in hazard.traits:
        return ", because its WHERE is always true"
    if Trait.FILTER_COMMENTED in hazard.traits:
        return ", because its WHERE is commented out"
    return ", because it has no WHERE"


def _severity(script: SqlScript, hazard: Hazard) -> Severity | None:
    """None for what is plainly meant and plainly harmless."""
    stage, purpose, traits = script.target.stage, script.purpose, hazard.traits
    whole = hazard.harm in _WHOLE
    if purpose is Purpose.REVERSAL or traits & {Trait.REVERSAL, Trait.ROLLED_BACK}:
        return None
    if Trait.SCRATCH in traits and not (whole and stage is Stage.PRODUCTION):
        return None
    if stage is Stage.UNKNOWN and "{" in hazard.names and Trait.FILTER_COMMENTED not in traits:
        return None  # A macro, such as dbt's, whose caller chooses the table.
    if stage is Stage.DISPOSABLE or purpose is Purpose.QUERIES:
        return Severity.INFO if purpose is Purpose.CLIENT else None
    if purpose is Purpose.MIGRATION:
        severity = _in_migration(hazard)
        if severity and stage is Stage.PRODUCTION:
            return Severity(severity + 1)
        return Severity.INFO if severity is Severity.LOW else severity
    if stage is Stage.PRODUCTION and (whole or Trait.UNDONE not in traits):
        return Severity.CRITICAL if whole else Severity.HIGH
    if stage is Stage.PRODUCTION and hazard.harm is Harm.DROP_TABLE and holds_records(hazard):
        return Severity.MEDIUM  # To create the table again brings no row back.
    if Trait.UNDONE in traits:
        return Severity.LOW if purpose is Purpose.CLIENT or whole else None
    if _is_routine(hazard) or hazard.harm is Harm.DROP_COLUMN:
        return Severity.LOW
    return Severity.HIGH if whole and stage is Stage.REMOTE else Severity.MEDIUM


def _in_migration(hazard: Hazard) -> Severity | None:
    """A migration is reviewed and runs once, and dropping or filling things is its job."""
    harm, traits = hazard.harm, hazard.traits
    if harm is Harm.DROP_DATABASE or (harm is Harm.DROP_SCHEMA and "public" in hazard.names):
        return Severity.MEDIUM if Trait.UNDONE in traits else Severity.HIGH
    if harm in (Harm.DELETE_ALL, Harm.UPDATE_ALL) and Trait.FILTER_COMMENTED in traits:
        return Severity.MEDIUM
    if Trait.UNDONE in traits:
        return None
    if harm is Harm.UPDATE_ALL:
        if Trait.DERIVED in traits or _is_routine(hazard):
            return None
        return Severity.MEDIUM if _sets_precious(hazard) else Severity.LOW
    dropping = harm in (Harm.DROP_SCHEMA, Harm.DROP_TABLE, Harm.DROP_COLUMN)
    is_minor = dropping or not holds_records(hazard) or _is_routine(hazard)
    return Severity.LOW if is_minor else Severity.MEDIUM


def _is_routine(hazard: Hazard) -> bool:
    """A guarded step, a step in changing a table, or a backfill."""
    traits = hazard.traits
    if Trait.FILTER_COMMENTED in traits:
        return False
    if traits & {Trait.CONDITIONAL, Trait.RESHAPED}:
        return True
    return Trait.DERIVED in traits and not _sets_precious(hazard)


def _sets_precious(hazard: Hazard) -> bool:
    return any(map(_PRECIOUS.search, hazard.columns))
