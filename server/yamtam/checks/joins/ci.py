"""What only two workflow files together show."""

from collections.abc import Iterator

from yamtam.checks.registry import join
from yamtam.model.ci import MembersOnly, PassedText, PastedInput
from yamtam.model.finding import Finding, Related
from yamtam.model.project import Project
from yamtam.model.rules import finding
from yamtam.text.display import quote


@join
def text_pasted_by_callee(project: Project) -> Iterator[Finding]:
    for file, passed in project.facts(PassedText):
        callees = (passed.callee, f"{passed.callee}/action.yml", f"{passed.callee}/action.yaml")
        pastes = [
            Related(pasted.span, "Pasted into a script here", callee.removeprefix("./"))
            for callee in callees
            for pasted in project.facts_in(callee.removeprefix("./"), PastedInput)
            if pasted.name == passed.name
        ]
        if pastes:
            message = (
                f"{quote(passed.source)} goes to the input {quote(passed.name)}, which "
                f"{quote(pastes[0].file)} pastes into a script, so whoever writes it runs code."
            )
            found = finding("CI011", passed.span, message, related=pastes, file=file)
            yield found.given(*passed.circumstances)


@join
def after_a_members_run(project: Project) -> Iterator[Finding]:
    """Marks the flaws of a job that follows only workflows which no fork can start."""
    closed = {workflow.name for _, workflow in project.facts(MembersOnly)}
    for _, found in project.facts(Finding) if closed else ():
        if found.rule in ("CI002", "CI012") and closed.issuperset(found.about):
            yield found.given("follows_members")
