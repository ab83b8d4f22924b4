"""Whether a database is in production or can be thrown away, going by what it is called."""

import re
from collections.abc import Sequence

from yamtam.effects import urls
from yamtam.model.places import is_in
from yamtam.model.sql import Database, Stage
from yamtam.text.display import quote
from yamtam.text.regex import deferred

_LOGIN = deferred(r"(?<=://)[^/\s]*@")
_NAME = deferred(r"[\w$.:-]+")
_WORD = deferred(r"[A-Z]?[a-z]+(?:2e)?|[A-Z]+(?:2E)?(?![a-z])")
_NO_SIGN = deferred(r"(?i)\.(?:dev|local)(?=[:/]|$)|/dev/")
_STAGES = {
    "throwaway_name": Stage.DISPOSABLE,
    "production": Stage.PRODUCTION,
    "shared_name": Stage.REMOTE,
}
_FILE_DATABASE = deferred(r"sqlite|duckdb|file:|:memory:|[./]|.*\.(?:db|sqlite3?)$")


def target_of(places: Sequence[str], labels: Sequence[str] = ()) -> Database:
    """The database meant by these hosts and connection strings, or else by the nearest label."""
    places = [_LOGIN.sub("", place) for place in places if place]
    for place in places:
        if urls.is_local(place):
            return Database(Stage.DISPOSABLE, urls.host(place))
    signs = [sign for text in (*places, *labels) if (sign := _sign_in(_LOGIN.sub("", text)))]
    if certain := next((sign for sign in signs if sign.stage is not Stage.REMOTE), None):
        return certain
    for place in places:
        host = urls.host(place)
        if not {"$", "{"}.intersection(host):
            nearby = _FILE_DATABASE.match(place) or "." not in host
            return Database(Stage.DISPOSABLE if nearby else Stage.REMOTE, host)
    return signs[0] if signs else Database()


def warning_for(target: Database) -> str:
    """A sentence to add where the target is what makes it serious."""
    if target.stage is Stage.PRODUCTION:
        return f" {quote(target.sign)} points to production."
    if target.stage is Stage.REMOTE and target.sign:
        return f" {quote(target.sign)} points to a shared database."
    return ""


def login_of(place: str) -> str:
    """The user in a connection string."""
    found = _LOGIN.search(place)
    return re.split("[:@]", found[0])[0] if found else ""


def _sign_in(text: str) -> Database | None:
    """The stage that a text names. One with two, like `copy-prod-to-local`, spares production."""
    names = _NAME.findall(_NO_SIGN.sub(" ", text))
    for place, stage in _STAGES.items():
        for name in names:
            if is_in("_".join(_WORD.findall(name)), place):
                return Database(stage, name.strip(":"))
    return None
