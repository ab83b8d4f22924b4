"""Asks the scanner's SQL checks what data some statements would lose."""

from collections.abc import Iterator

from yamtam.checks.sql.losses import lost_data
from yamtam.effects.databases import warning_for
from yamtam.model.finding import Finding
from yamtam.model.sql import Database, Purpose, SqlScript, Stage
from yamtam.text.snippet import Snippet


def losses(sql: str) -> Iterator[Finding]:
    """The findings as for a production database, without the sentence that says it is one."""
    target = Database(Stage.PRODUCTION)
    for found in lost_data(SqlScript(Snippet.verbatim(sql), Purpose.CLIENT, target)):
        assert isinstance(found, Finding)
        yield found._replace(message=found.message.removesuffix(warning_for(target)))
