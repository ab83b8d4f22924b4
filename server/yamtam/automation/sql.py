"""SQL files. Their paths say what they are for."""

import re
from collections.abc import Iterator

from yamtam.effects.databases import target_of
from yamtam.model.files import Document
from yamtam.model.sql import Purpose, SqlScript, Stage, Target
from yamtam.text.regex import deferred
from yamtam.text.snippet import Snippet

_KEYWORDS = ("drop", "truncate", "delete", "update", "grant", "disable", "policy", "role", "user")
_MIGRATION = deferred(
    r"migrat|upgrade|changelog|changeset|evolutions|(?:^|/)(?:drizzle|flyway|deltas?|patches|updates"
    r"|versions|deploy)/|[._/]up\.sql$|(?:^|/)(?:v?\d[\d._]*|r_)[_-][^/]*$|\d--\d"
    r"|(?:^|/)\d{6,}\.sql$"
)
_REVERSAL = deferred(
    r"(?:^|[/._-])(?:down|downgrades?|undo|rollbacks?|revert|uninstall)(?:[/.]|[_-](?![^/]*/))"
    r"|(?:^|/)u\d[\d._]*__"
)
_SET_UP = deferred(
    r"(?:^|[/._-])(?:seeds?|seeders?|samples?|examples?|mocks?|docs?|tutorials?|regress|init|initdb"
    r"|docker|benchmarks?|teardown|snapshots?|corpus)[/._-]"
)
_RESET = deferred(r"(?:reset|drop|truncate|wipe|clear)[^/]*$")
_NAMED_QUERY = deferred(r"^-- ?:?name:? ", re.MULTILINE)
_CONNECTS_TO = deferred(r"^(?:\\c(?:onnect)?|USE|use) +(\S+)", re.MULTILINE)


def read(document: Document) -> Iterator[SqlScript]:
    text, path = document.text, document.path.lower()
    lowered = text.lower()
    if not any(keyword in lowered for keyword in _KEYWORDS):
        return
    purpose = Purpose.MIGRATION if _MIGRATION.search(path) else Purpose.SCRIPT
    if _REVERSAL.search(path):
        purpose = Purpose.REVERSAL
    elif _NAMED_QUERY.search(text):
        purpose = Purpose.QUERIES
    elif purpose is Purpose.SCRIPT and _RESET.search(path):
        purpose = Purpose.RESET
    # A migration's own name tells what it changes, not where it runs.
    place = document.path.rpartition("/")[0] if purpose is Purpose.MIGRATION else document.path
    connected = _CONNECTS_TO.search(text)
    target = target_of((), [connected[1] if connected else "", *reversed(place.split("/"))])
    if target.stage is not Stage.PRODUCTION and _SET_UP.search(f"{place.lower()}/"):
        target = Target(Stage.DISPOSABLE)
    yield SqlScript(Snippet.verbatim(text), purpose, target)
