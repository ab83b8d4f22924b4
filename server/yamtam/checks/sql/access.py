"""Statements that open data to more people than can be meant."""

from collections.abc import Iterator

from yamtam.checks.registry import check
from yamtam.effects.databases import warning_for
from yamtam.effects.sql import hazards
from yamtam.model.finding import Finding, Fix, Severity
from yamtam.model.rules import finding
from yamtam.model.sql import Harm, Hazard, Purpose, SqlScript, Stage, Trait
from yamtam.syntax.changes import Rewrite
from yamtam.text.display import listed, quote
from yamtam.text.regex import deferred

Verdict = tuple[str, Severity, str]
_TAKEN_BACK = {Trait.REVERSAL, Trait.ROLLED_BACK, Trait.UNDONE}
_ADMINISTRATORS = ("admin", "root", "postgres", "dba", "super")
# Supabase grants everything to its three roles alike, and leaves the rest to policies.
_POLICIES_IN_USE = deferred(r"service_role|ENABLE ROW LEVEL|enable row level")
# A schema apart from the application's data is how a catalogue or a set of views is shown to all.
_PUBLISHES_A_SCHEMA = deferred(
    r'(?i)GRANT\s+SELECT\s+ON\s+ALL\s+TABLES\s+IN\s+SCHEMA\s+"?(?!public|private|app|prod|auth'
    r'|billing|financ|pay|sales|crm|hr\b|customer|user|account)\w+"?\s+TO'
)
_OPPOSITES = {"DISABLE": "ENABLE", "SUPERUSER": "NOSUPERUSER", "BYPASSRLS": "NOBYPASSRLS"}


@check(SqlScript)
def opened_data(script: SqlScript) -> Iterator[Finding]:
    stage = script.target.stage
    if stage is Stage.DISPOSABLE or script.purpose is Purpose.REVERSAL:
        return
    left_to_policies = _POLICIES_IN_USE.search(script.code.text) is not None
    for hazard in hazards(script.code.text):
        verdict = None if hazard.traits & _TAKEN_BACK else _verdict(hazard, left_to_policies)
        if verdict:
            rule, severity, message = verdict
            if _PUBLISHES_A_SCHEMA.match(script.code.text, *hazard.span):
                severity = Severity.INFO
            raised = stage is Stage.PRODUCTION and severity >= Severity.MEDIUM
            yield finding(
                rule,
                script.code.locate(hazard.span),
                message + warning_for(script.target),
                _opposite(script, hazard),
                severity=Severity(severity + raised),
            )


def _verdict(hazard: Hazard, left_to_policies: bool) -> Verdict | None:
    names = listed([quote(name) for name in hazard.names])
    if hazard.harm is Harm.ROW_SECURITY_OFF:
        message = f"No policy guards {names} after this: each role with a grant reaches every row."
        return "DB014", Severity.MEDIUM, message
    if hazard.harm is Harm.OPEN_POLICY:
        message = f"This lets anyone with a grant, signed in or not, change every row of {names}."
        return "DB015", Severity.MEDIUM, message
    if hazard.harm is Harm.SUPERUSER:
        return "DB013", _for_one_login(hazard), f"This puts {names} above the database's checks."
    return _grant(hazard, names, left_to_policies) if hazard.harm is Harm.GRANT else None


def _grant(hazard: Hazard, roles: str, left_to_policies: bool) -> Verdict | None:
    traits = hazard.traits
    writes, wide = Trait.WRITES in traits, bool(traits & {Trait.EVERY_TABLE, Trait.EVERY_DATABASE})
    access = f"{'change' if writes else 'read'} {'every table' if wide else 'this'}"
    if Trait.EVERYONE in traits and (writes or wide):
        severity = Severity.HIGH if writes and wide else Severity.MEDIUM
        return "DB013", severity, f"This lets every role, present and future, {access}."
    if Trait.ANONYMOUS in traits and writes and not left_to_policies:
        severity = Severity.MEDIUM if wide or Trait.ALL_RIGHTS in traits else Severity.LOW
        message = f"This lets visitors who have not signed in {access}, unless a policy stops them."
        return "DB013", severity, message
    if Trait.EVERY_DATABASE in traits and writes:
        message = f"This lets {roles} change every database on the server."
        return "DB013", _for_one_login(hazard), message
    return None


def _for_one_login(hazard: Hazard) -> Severity:
    """Some roles exist to have every right."""
    meant = all(any(word in name for word in _ADMINISTRATORS) for name in hazard.names)
    return Severity.INFO if meant or hazard.names == ("service_role",) else Severity.MEDIUM


def _opposite(script: SqlScript, hazard: Hazard) -> Fix | None:
    if hazard.word is None:
        return None
    written = hazard.word.of(script.code.text)
    word = _OPPOSITES[written.upper()]
    change = Rewrite(script.code.locate(hazard.word), word if written.isupper() else word.lower())
    return Fix(f"Change to {word}", (change,))
