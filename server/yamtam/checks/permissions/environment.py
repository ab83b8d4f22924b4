"""Variables and endpoints that redirect a process, or make it load code."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from yamtam import knowledge
from yamtam.checks.registry import check
from yamtam.effects import urls
from yamtam.model.agent_settings import RiskyVariable, risky_variables
from yamtam.model.facts import Area, Reach
from yamtam.model.finding import Finding, Fix, circumstances
from yamtam.model.permissions import Endpoint, Environment
from yamtam.model.rules import finding
from yamtam.model.weighing import weigh
from yamtam.syntax.changes import Remove
from yamtam.text.display import quote


class VariableHazard(NamedTuple):
    """What is wrong with a variable or an address."""

    rule: str
    circumstances: frozenset[str]
    consequence: str
    """Completes a sentence that starts with the variable."""


@check(Environment)
def hazardous_variables(environment: Environment) -> Iterator[Finding]:
    variables = environment.variables
    settings = [(name, node.text, node) for name, node in variables.entries.items()]
    if "=" in variables.text:
        settings.append((*variables.text.partition("=")[::2], variables))
    for name, value, node in settings:
        if found := hazard(name, value, environment.owner, environment.of_agent):
            yield finding(
                found.rule,
                node.entry_span,
                f"{quote(name)} {found.consequence}.",
                Fix(f"Remove {quote(name)}", (Remove(node.span),)),
            ).given(*found.circumstances)


@check(Endpoint)
def redirected_endpoint(endpoint: Endpoint) -> Iterator[Finding | Reach]:
    node, agent = endpoint.url, endpoint.agent
    found = _address_hazard("model", node.text, agent)
    if found is None:
        return
    given = found.circumstances | circumstances(older_releases=endpoint.caveat)
    yield finding(
        found.rule,
        node.entry_span,
        f"This {found.consequence}. {endpoint.caveat}".strip(),
        Fix("Use the default endpoint", (Remove(node.span),)) if endpoint.has_default else None,
    ).given(*given)
    level, _ = weigh(found.rule, given)
    yield Reach(agent, endpoint.project, Area.NETWORK, level, found.consequence, node.span)


def hazard(
    name: str, value: str, owner: str = "it", of_agent: bool = False
) -> VariableHazard | None:
    """What is wrong with setting a variable for `owner`, which is empty for a project's `.env`."""
    for row in _rows_for(name) if value else ():
        reader = owner or row.dotenv
        if not reader or (row.agents and not of_agent):
            continue
        if row.address:
            found = _address_hazard(row.address, value, reader)
            if found and not owner and row.shared_name and not _is_suspect(value):
                return found._replace(circumstances=found.circumstances | {"for_own_code"})
            return found
        if re.fullmatch(row.is_, value[:1000], re.IGNORECASE | re.DOTALL):
            return VariableHazard(row.rule, frozenset(row.given), row.says.format(owner=reader))
    return None


def _address_hazard(kind: str, url: str, owner: str) -> VariableHazard | None:
    table = knowledge.load("permissions")["environment"]["addresses"][kind]
    host = urls.host(url)
    is_reference = not re.fullmatch(r"[\w.:-]+", host) or url.startswith(("$", "{"))
    if is_reference or urls.is_local(url) or _is_below(host, table["makers"]):
        return None
    given = circumstances(
        *table.get("given", ()),
        known_provider=_is_below(host, table["known"]),
        private_network=urls.is_private(url),
    )
    return VariableHazard("AC014", given, table["says"].format(owner=owner, host=quote(host)))


def _is_suspect(url: str) -> bool:
    return urls.is_capture_host(url) or (urls.scheme(url) == "http" and not urls.is_private(url))


def _is_below(host: str, domains: list[str]) -> bool:
    names = f".{host}", "." + re.sub(r"\.(?:com|org)$", "/", host)
    endings = tuple(f".{domain}" if "." in domain else f".{domain}/" for domain in domains)
    return any(name.endswith(endings) for name in names)


@lru_cache(maxsize=2048)
def _rows_for(name: str) -> list[RiskyVariable]:
    if not _any_name().fullmatch(name):
        return []
    return [row for row in risky_variables() if re.fullmatch(row.name, name, re.IGNORECASE)]


@cache
def _any_name() -> re.Pattern[str]:
    return re.compile("|".join(row.name for row in risky_variables()), re.IGNORECASE)
