"""Judges a project's policy files by whether its settings make the agent apply them."""

import posixpath
from collections.abc import Iterator

from yamtam.checks.permissions.grants import judged
from yamtam.checks.permissions.powers import assess
from yamtam.checks.permissions.verdicts import grant_finding, standing
from yamtam.checks.registry import join
from yamtam.model.facts import Area, Reach
from yamtam.model.files import kinds_of
from yamtam.model.finding import Finding, Related, Severity
from yamtam.model.permissions import Decision, DormantPolicy, Grant, Policy, PolicyPath
from yamtam.model.precedence import restrictions
from yamtam.model.project import Project
from yamtam.model.rules import finding
from yamtam.text.display import quote

_Naming = tuple[str, PolicyPath]


def _sorted_out(project: Project) -> tuple[list[tuple[str, Policy, _Naming | None]], list[_Naming]]:
    """Each policy file with the setting that names it, and the settings that name other files."""
    named = {(one.agent, one.path): (file, one) for file, one in project.facts(PolicyPath)}
    unread, policies = dict(named), []
    for file, (policy,) in project.facts(DormantPolicy):
        keys = [(policy.agent, path) for path in (file, posixpath.dirname(file))]
        for key in keys:
            unread.pop(key, None)
        policies.append((file, policy, next(filter(None, map(named.get, keys)), None)))
    return policies, [(file, one) for file, one in unread.values() if project.exists(one.path)]


def named_reach(project: Project) -> Iterator[tuple[str, Reach]]:
    """What the named policies grant. One that was not read may grant any command."""
    policies, unread = _sorted_out(project)
    for file, policy, naming in policies:
        yield from ((file, one) for one in (judged(policy) if naming else ()) if type(one) is Reach)
    for file, (agent, path, span) in unread:
        detail = f"run what the policies in {quote(path or '.')} approve, which were not read"
        for _, folder in kinds_of(file)[:1]:
            reach = Reach(
                agent=agent,
                project=folder,
                span=span,
                area=Area.SHELL,
                level=Severity.MEDIUM,
                unprompted=True,
                detail=detail,
            )
            yield file, reach


@join
def named_policies(project: Project) -> Iterator[Finding]:
    policies, unread = _sorted_out(project)
    for file, policy, naming in policies:
        if naming:
            cause = (Related(naming[1].span, "This makes the policy apply", naming[0]),)
            yield from (found._replace(file=file, related=cause) for found in _grants(policy))
        else:
            yield from (found._replace(file=file) for found in _lost_restrictions(policy))
    for file, (agent, path, span) in unread:
        message = (
            f"{agent} applies the policies in {quote(path or '.')}, which can approve any "
            "command. yamtam judges policy files only in the agent's own folder."
        )
        yield finding("AC004", span, message)._replace(file=file)


def _grants(policy: Policy) -> Iterator[Finding]:
    stricter = restrictions(policy.permissions)
    for rule in policy.permissions:
        if rule.decision is Decision.ALLOW and not stricter.shadowing(rule):
            powers = standing(Grant(rule, *assess(rule.target)), stricter)
            yield from filter(None, [grant_finding(policy, rule, powers)])


def _lost_restrictions(policy: Policy) -> Iterator[Finding]:
    lost = {rule.span: rule.text for rule in policy.permissions if rule.decision}
    for span, text in lost.items():
        message = (
            f"{quote(text)} protects nothing, because {policy.agent} does not apply a project's "
            "policy file unless the settings name it."
        )
        yield finding("AC027", span, message).given("lost_protection")
