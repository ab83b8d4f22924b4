"""Whether the author of a statement that takes a whole table meant just that."""

from yamtam.model.sql import Harm, Hazard, Purpose, SqlScript, SqlTrait
from yamtam.text.regex import deferred

_RECORDS = deferred(
    r"(?:^|_)(?:user|account|customer|client|member|profile|employee|patient|student|order|invoice"
    r"|payment|transaction|subscription|ledger|product|booking|contract|document|post|project"
    r"|organi[sz]ation|tenant|team|audit(?:_log)?)s?$"
)
_CHANGES_SCHEMA = deferred(r"(?im)^[ \t]*+(?:CREATE|ALTER)\s+(?:UNIQUE\s+)?(?:TABLE|INDEX)\b")
_SAYS_ALL = deferred(
    r"(?i)\b(?:reset|wipe|truncate|empty|clear|drop)\b"
    r"|\b(?:delete|remove|purge) (?:all|every\w*)\b(?! \w+ (?:that|which|with|from|older|whose))"
)
_COMMENT_ABOVE = deferred(r"(?m)(?:^[ \t]*--.*\n)+[ \t]*\Z")
_MANY_LOSSES = 3


def holds_records(hazard: Hazard) -> bool:
    """Whether a table is named for what a business cannot work out again."""
    return any(map(_RECORDS.search, hazard.names))


def is_meant(script: SqlScript, hazard: Hazard, losses: int) -> bool:
    """Whether the file's name, a comment or its other statements (`losses` in all) say so."""
    if SqlTrait.FILTER_COMMENTED in hazard.traits:
        return False
    if script.purpose not in (Purpose.SCRIPT, Purpose.RESET):
        return False
    # A WHERE can be forgotten, though not time after time. DROP and TRUNCATE take none.
    may_be_a_slip = hazard.harm in (Harm.DELETE_ALL, Harm.UPDATE_ALL) and losses < _MANY_LOSSES
    if script.purpose is Purpose.RESET and not may_be_a_slip:
        return True
    if holds_records(hazard) or hazard.harm in (Harm.DROP_DATABASE, Harm.DROP_SCHEMA):
        return False
    text, at = script.code.text, hazard.span.start
    comment = _COMMENT_ABOVE.search(text, max(0, at - 400), at)
    is_announced = comment and _SAYS_ALL.search(comment[0])
    return bool(losses >= _MANY_LOSSES or is_announced or _CHANGES_SCHEMA.search(text))
