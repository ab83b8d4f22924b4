"""To run the project's own installer, or its owner's action, is to trust nobody new."""

from collections.abc import Iterator

from yamtam.checks.registry import join
from yamtam.model.finding import Finding, Severity
from yamtam.model.owners import Home, TrustInOwner
from yamtam.model.project import Project
from yamtam.model.rules import finding
from yamtam.text.regex import deferred

_WORKFLOWS = ".github/workflows"
_DRESSING = deferred(r"^(?:get|use|try)|-?(?:labs?|hq|app|inc|org|io|ai|dev)$")


@join
def trust_in_owners(project: Project) -> Iterator[Finding]:
    trusts = project.facts(TrustInOwner)
    homes = {home for _, home in project.facts(Home)} if trusts else set()
    first_files: dict[tuple[str, str, Severity], str] = {}
    for file, trust in trusts:
        is_own = any(_belongs_to(trust.owner, home) for home in homes)
        # It is one decision to trust an owner in one way, however many files do.
        decision = trust.owner, trust.rule, trust.severity
        severity = trust.severity
        if is_own or _never_runs(file, project):
            severity = Severity.INFO
        elif first_files.setdefault(decision, file) != file:
            severity = Severity.LOW
        yield finding(trust.rule, trust.span, trust.message, severity=severity, file=file)


def _never_runs(file: str, project: Project) -> bool:
    """GitHub runs only the workflows at the top of a repository."""
    folder, nested, _ = file.partition(f"/{_WORKFLOWS}/")
    return bool(nested) and project.exists(_WORKFLOWS) and not project.exists(f"{folder}/.git")


def _belongs_to(owner: str, home: Home) -> bool:
    """An account or a domain counts if it is named after the repository or its owner."""
    names = {_letters(name) for name in home if name}
    labels = owner.split(".")
    if len(labels) == 1:
        is_kin = owner.startswith(f"{home.owner}-") or home.owner.startswith(f"{owner}-")
        return is_kin or _letters(owner) in names
    domain = _letters(labels[-2])
    # `getdbt.com` for `dbt-labs`: the plain name is often taken, on either side.
    stems = {_letters(_DRESSING.sub("", name)) for name in home if name}
    is_alike = len(stem := _DRESSING.sub("", domain)) > 2 and stem in stems
    return is_alike or not names.isdisjoint((domain, _letters("".join(labels[-2:]))))


def _letters(name: str) -> str:
    return name.replace("-", "").replace("_", "")
