"""Statements that destroy data."""

from collections.abc import Iterator

from yamtam.checks.registry import check
from yamtam.checks.sql.intent import holds_records, is_meant
from yamtam.effects.databases import warning_for
from yamtam.effects.sql import hazards
from yamtam.model.finding import Finding
from yamtam.model.owners import run_by_hand
from yamtam.model.rules import finding
from yamtam.model.sql import Harm, Hazard, Purpose, SqlScript, SqlTrait, Stage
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
def lost_data(script: SqlScript) -> Iterator[Finding]:
    losses = [hazard for hazard in hazards(script.code.text) if hazard.harm in _LOSSES]
    for hazard in losses:
        if _is_harmless(script, hazard):
            continue
        rule, effect = _LOSSES[hazard.harm]
        if rule == "DB009" and script.purpose is Purpose.CLIENT:
            rule = "SH006"
        names = listed([quote(name) for name in hazard.names[:_MOST_NAMES]])
        message = f"This {effect.format(names)}{_cause(hazard)}.{warning_for(script.target)}"
        found = finding(rule, script.code.locate(hazard.span), message).given(
            script.target.circumstance,
            whole_database=_takes_everything(script, hazard),
            recreated=SqlTrait.UNDONE in hazard.traits,
        )
        if script.purpose is Purpose.MIGRATION:
            yield found.given("migration", schema_change=_is_schema_change(script, hazard))
            continue
        found = found.given(
            routine_step=_is_routine(hazard) or hazard.harm is Harm.DROP_COLUMN,
            announced=script.target.stage is Stage.UNKNOWN
            and is_meant(script, hazard, len(losses)),
            slip=hazard.traits & {SqlTrait.FILTER_COMMENTED, SqlTrait.ALWAYS_TRUE},
        )
        yield run_by_hand(found) if script.by_hand else found


def _cause(hazard: Hazard) -> str:
    if hazard.harm not in (Harm.DELETE_ALL, Harm.UPDATE_ALL):
        return ""
    if SqlTrait.ALWAYS_TRUE in hazard.traits:
        return ", because its WHERE is always true"
    if SqlTrait.FILTER_COMMENTED in hazard.traits:
        return ", because its WHERE is commented out"
    return ", because it has no WHERE"


def _is_harmless(script: SqlScript, hazard: Hazard) -> bool:
    """Whether the statement is plainly meant, and loses nothing that anyone wants."""
    stage, purpose, traits = script.target.stage, script.purpose, hazard.traits
    whole, in_production = _takes_everything(script, hazard), stage is Stage.PRODUCTION
    if purpose in (Purpose.REVERSAL, Purpose.QUERIES):
        return True
    if traits & {SqlTrait.REVERSAL, SqlTrait.ROLLED_BACK}:
        return True
    if SqlTrait.SCRATCH in traits and not (hazard.harm in _WHOLE and in_production):
        return True
    if stage is Stage.UNKNOWN and "{" in hazard.names and SqlTrait.FILTER_COMMENTED not in traits:
        return True  # A macro, such as dbt's, whose caller chooses the table.
    if stage is Stage.DISPOSABLE or purpose is Purpose.CLIENT:
        return purpose is not Purpose.CLIENT
    if purpose is Purpose.MIGRATION:
        fills = hazard.harm is Harm.UPDATE_ALL and (
            SqlTrait.DERIVED in traits or _is_routine(hazard)
        )
        return not (whole or SqlTrait.FILTER_COMMENTED in traits) and (
            SqlTrait.UNDONE in traits or fills
        )
    # To create a table again brings no row back.
    loses_records = in_production and hazard.harm is Harm.DROP_TABLE and holds_records(hazard)
    return SqlTrait.UNDONE in traits and not (whole or loses_records)


def _takes_everything(script: SqlScript, hazard: Hazard) -> bool:
    """Whether it drops a database or a schema. A migration may drop schemas other than `public`."""
    if hazard.harm is Harm.DROP_SCHEMA and script.purpose is Purpose.MIGRATION:
        return "public" in hazard.names
    return hazard.harm in _WHOLE


def _is_schema_change(script: SqlScript, hazard: Hazard) -> bool:
    """Whether a migration's statement drops or fills things in the way that migrations do."""
    if _takes_everything(script, hazard) or SqlTrait.FILTER_COMMENTED in hazard.traits:
        return False
    if hazard.harm is Harm.UPDATE_ALL:
        return not _sets_precious(hazard)
    empties = hazard.harm in (Harm.TRUNCATE, Harm.DELETE_ALL)
    return not (empties and holds_records(hazard)) or _is_routine(hazard)


def _is_routine(hazard: Hazard) -> bool:
    """Whether it is a guarded step, a step in changing a table, or a backfill."""
    traits = hazard.traits
    if SqlTrait.FILTER_COMMENTED in traits:
        return False
    if traits & {SqlTrait.CONDITIONAL, SqlTrait.RESHAPED}:
        return True
    return SqlTrait.DERIVED in traits and not _sets_precious(hazard)


def _sets_precious(hazard: Hazard) -> bool:
    return any(map(_PRECIOUS.search, hazard.columns))
