"""Commands that wipe a database, and SQL that a script hands to a client."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from yamtam.checks.registry import check
from yamtam.effects import urls
from yamtam.effects.databases import target_of, warning_for
from yamtam.effects.scripts import Script, analyse
from yamtam.effects.words import Call
from yamtam.model.effects import Action, Effect, Origin
from yamtam.model.finding import Finding, Fix
from yamtam.model.places import is_in
from yamtam.model.rules import finding
from yamtam.model.shell import Host, ShellScript
from yamtam.model.sql import Database, Purpose, SqlScript, Stage
from yamtam.model.traits import Trait
from yamtam.model.unread import unread
from yamtam.syntax.changes import Rewrite
from yamtam.text.display import quote
from yamtam.text.regex import deferred, first_at
from yamtam.text.span import Span

_HOST_OPTIONS = ("-h", "--host", "-S", "--db-url", "--url", "--uri", "--connection")
_PLACE = deferred(r"[\w+]+://|\$\{?\w*(?:URL|URI|DSN)\b", re.IGNORECASE)
_PLACE_VARIABLE = deferred(r"PGHOST|MYSQL_HOST|DB_HOST|\w*(?:DATABASE|DB|POSTGRES)_UR[LI]")
_STAGE_VARIABLE = deferred(
    r"\w+_ENV|ENV\w*|STAGE|CI_ENVIRONMENT_NAME|DJANGO_SETTINGS_MODULE|PGDATABASE"
)
_SAYS_SO = deferred(
    r"reset|drop|clea[nr]|wipe|nuke|fresh|set-?up|seed|init|bootstrap|rebuild|create|flush|restore"
    r"|destroy|teardown|purge|rollback|undo|revert|truncate|push|sync|load|import|(?<![a-z])down",
    re.IGNORECASE,
)
_RUNS_ON_DEPLOYING = deferred(r"npm:(?:pre|post)?(?:start|build|vercel-build|heroku-postbuild)\b")
_ASKS = deferred(r"(?i)\bread\s+(?:-\w+\s+)*(?:-\w*p|[a-z_]*(?:confirm|answer|reply|yn))")
_REFUSES = deferred(r"(?is)(?:\[|case |grep )[^\n]{0,120}?(?:prod|local|_test).{0,250}?exit [1-9]")
_WIPE = deferred(
    r"(?im:^\s*+FLUSH(?:ALL|DB)\b)|\.(?:drop|dropDatabase|deleteMany|remove)\(\s*+(?:\{\s*\}\s*)?\)"
)
_LOSSY_SWITCH = deferred(r" +(--accept-data-loss|--force)(?!\S)")
_TUNNEL = deferred(r"(?:ssh .{0,100}?-\w*L ?|port-forward .{0,100}? )(?P<port>\d+):.*")
"""A forwarded port, behind which `localhost` is another machine."""
_RESTORERS = ("pg_restore", "mongorestore")
_CLIENTS = ("psql", "mysql", "mariadb")
_MOST_COMPARISONS = 2_000_000
"""A limit on work: to find its database, each database command is compared with every call."""


@check(ShellScript)
def sql_for_clients(script: ShellScript) -> Iterator[SqlScript | Finding]:
    code, analysed = script.code, analyse(script.code.text, script.variables, script.dialect)
    if not analysed.sql:
        return
    from yamtam.effects.sql import hazards

    harmful, most = [pair for pair in analysed.sql if hazards(pair[1].text)], _most(analysed)
    if harmful[most:]:
        yield _too_many(script, harmful[most][0])
    for effect, sql in harmful[:most]:
        target = _target(script, analysed, effect)
        yield SqlScript(code.inner(sql.snippet), Purpose.CLIENT, target, script.host.is_by_hand)


@check(ShellScript)
def database_commands(script: ShellScript) -> Iterator[Finding]:
    analysed = analyse(script.code.text, script.variables, script.dialect)
    changing = (Action.RESET_DATABASE, Action.CHANGE_DATABASE)
    effects, most = [e for e in analysed.effects if e.action in changing], _most(analysed)
    if effects[most:]:
        yield _too_many(script, effects[most])
    for effect in effects[:most]:
        fed_a_wipe = Trait.INPUT in effect.traits and _WIPE.search(effect.target)
        resets = effect.action is Action.RESET_DATABASE or fed_a_wipe
        if resets:
            found = _reset(script, effect, _target(script, analysed, effect))
            yield found.given(restores_backup=_loads_backup(script.path, analysed, effect))
        elif Trait.LOSSY in effect.traits:
            yield _lossy_push(script, effect, _target(script, analysed, effect))
        elif effect.traits & {Trait.DIRECT, Trait.PUSH}:
            yield from _push(script, effect, _target(script, analysed, effect))


def _most(analysed: Script) -> int:
    return max(200, _MOST_COMPARISONS // (len(analysed.calls) + 1))


def _too_many(script: ShellScript, first: Effect) -> Finding:
    what = "What this command and later ones do to a database"
    return unread(script.code.locate(first.span), what, "the script has too many of them")


def _reset(script: ShellScript, effect: Effect, target: Database) -> Finding:
    message = f"{quote(effect.command)} wipes the data of its database.{warning_for(target)}"
    return finding("DB016", script.code.locate(effect.span), message).given(target.circumstance)


def _loads_backup(path: str, analysed: Script, wipe: Effect) -> bool:
    """Whether the script is a restore: by its name, and by a later command that loads a dump."""
    return is_in(path, "restore") and any(
        call.name in _RESTORERS or (call.name in _CLIENTS and call.stdin and not call.stdin.known)
        for call in analysed.calls
        if call.span.start > wipe.span.end
    )


def _lossy_push(script: ShellScript, effect: Effect, target: Database) -> Finding:
    code, fix = script.code, None
    if switch := _LOSSY_SWITCH.search(code.text, *effect.span):
        # White space may be folded in the file, so the command's last letter anchors the edit.
        written = code.locate(Span(switch.start() - 1, switch.end()))
        fix = Fix(f"Remove {quote(switch[1])}", (Rewrite(written, code.text[switch.start() - 1]),))
    message = f"{quote(effect.command)} drops whatever the schema no longer names, without asking."
    found = finding("DB017", code.locate(effect.span), message + warning_for(target), fix)
    return found.given("loses_data", target.circumstance)


def _push(script: ShellScript, effect: Effect, target: Database) -> Iterator[Finding]:
    """Reports a schema or migrations pushed to a database that is not the developer's own."""
    span, command = script.code.locate(effect.span), quote(effect.command)
    if Trait.DIRECT in effect.traits and target.stage is Stage.PRODUCTION:
        message = f"{command} reshapes the database with no reviewed migration."
        yield finding("DB017", span, message + warning_for(target))
    elif (
        Trait.PUSH in effect.traits and target.stage >= Stage.REMOTE and script.host is not Host.CI
    ):
        message = f"{command} applies this checkout's migrations, merged or not."
        aimed = target.stage is Stage.PRODUCTION or re.search("--linked|--db-url", effect.command)
        found = finding("DB017", span, message + warning_for(target))
        yield found.given(usual_deployment=not aimed and script.host.is_by_hand)


def _target(script: ShellScript, analysed: Script, effect: Effect) -> Database:
    """Which database a command acts on, going by the command, then by its task and its file."""
    text, start = script.code.text, effect.span.start
    tunnel = _TUNNEL.search(text, first_at(_TUNNEL, text), start)
    if Trait.LOCAL in effect.traits and not (
        tunnel or effect.traits & {Trait.REMOTE, Trait.PRODUCTION}
    ):
        return Database(Stage.DISPOSABLE)
    calls = [call for call in reversed(analysed.calls) if call.span.contains(effect.span)]
    places = [place for call in calls for place in _places(call)]
    labels = [label for call in calls for label in _labels(call, effect)]
    if tunnel and any(map(urls.is_local, places)) and tunnel["port"] in effect.command:
        places, labels = [], [tunnel[0], *labels]
    target = target_of(places, [*labels, script.task, *reversed(script.path.split("/"))])
    if Trait.HOSTED in effect.traits and target.stage < Stage.REMOTE:
        return Database(
            Stage.REMOTE, next((w for w in labels if w in ("--linked", "--remote")), "")
        )
    # Whether the script has asked the user by then, or stopped if its database is the wrong one.
    asks, refuses = (first_at(one, text) < start for one in (_ASKS, _REFUSES))
    if target.stage is Stage.PRODUCTION:
        return Database(Stage.UNKNOWN) if asks else target
    if asks or refuses:
        return Database(Stage.DISPOSABLE)
    if target.stage is Stage.UNKNOWN and any("SERVICE_ROLE" in n for c in calls for n in c.env):
        return Database(Stage.REMOTE, "SERVICE_ROLE")
    if target.stage is Stage.UNKNOWN and _RUNS_ON_DEPLOYING.match(script.task):
        return Database(Stage.REMOTE)
    if target.stage is Stage.UNKNOWN and _is_everyday(script, effect, places):
        return Database(Stage.DISPOSABLE)
    return target


def _is_everyday(script: ShellScript, effect: Effect, places: Sequence[str]) -> bool:
    """Whether an unnamed database is likely disposable, as a CI job's or a "reset" task's is."""
    if script.host is Host.CI:
        secrets = [one.name for one in script.variables if Origin.SECRET in one.origins]
        return not any(_PLACE_VARIABLE.fullmatch(s) or s in " ".join(places) for s in secrets)
    if script.host is Host.IMAGE or (
        Trait.CONTAINER in effect.traits and Trait.REMOTE not in effect.traits
    ):
        return True
    name = script.task or script.path.rpartition("/")[2]
    return script.host is not Host.AUTOMATIC and not places and bool(_SAYS_SO.search(name))


def _places(call: Call) -> Iterator[str]:
    """The hosts and connection strings that a call is given."""
    for option, value in pairwise(["", *(word.text for word in call.args)]):
        name, _, attached = value.partition("=")
        if option in _HOST_OPTIONS or _PLACE.match(value):
            yield value
        elif attached and (name in _HOST_OPTIONS or _PLACE.match(attached)):
            yield attached
    yield from (word.text for name, word in call.env.items() if _PLACE_VARIABLE.fullmatch(name))


def _labels(call: Call, effect: Effect) -> Iterator[str]:
    """The words of a call that may name its database. Arguments with spaces are code."""
    yield from (word.text for name, word in call.env.items() if _STAGE_VARIABLE.fullmatch(name))
    for word in call.args:
        is_sql = effect.action is Action.RUN_SQL and word.text == effect.target
        names_code = word.text.startswith(("--seeder", "--class"))
        if " " not in word.text and not (is_sql or names_code) and not _PLACE.match(word.text):
            yield word.text
