"""Judges a project's policy files by whether its settings make the agent apply them."""

import posixpath
from collections.abc import Iterator

from yamtam.checks.permissions.powers import assess
from yamtam.checks.permissions.verdicts import grant_finding, standing
from yamtam.checks.registry import join
from yamtam.model.finding import Finding, Related
from yamtam.model.permissions import Decision, DormantPolicy, Grant, Policy, PolicyPath
from yamtam.model.precedence import restrictions
from yamtam.model.project import Project
from yamtam.model.rules import finding
from yamtam.text.display import quote


@join
def named_policies(project: Project) -> Iterator[Finding]:
    named = {(one.agent, one.path): (file, one) for file, one in project.facts(PolicyPath)}
    unread = dict(named)
    for file, (policy,) in project.facts(DormantPolicy):
        keys = [(policy.agent, path) for path in (file, posixpath.dirname(file))]
        for key in keys:
            unread.pop(key, None)
        if naming := next(filter(None, map(named.get, keys)), None):
            cause = (Related(naming[1].span, "This makes the policy apply", naming[0]),)
            yield from (found._replace(file=file, related=cause) for found in _grants(policy))
        else:
            yield from (found._replace(file=file) for found in _lost_restrictions(policy))
    for file, (agent, path, span) in unread.values():
        if project.exists(path):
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
