"""A download that a pipeline runs."""

from collections.abc import Iterator

from yamtam.checks.ci.stakes import is_lowered
from yamtam.checks.registry import check
from yamtam.checks.shell.code import download_risk
from yamtam.effects import urls
from yamtam.model.ci import Pipeline
from yamtam.model.effects import Action
from yamtam.model.finding import Finding
from yamtam.model.owners import trusting
from yamtam.model.rules import finding
from yamtam.model.shell import Host


@check(Pipeline)
def downloads_run(pipeline: Pipeline) -> Iterator[Finding]:
    warned = set()
    for _, _, effect in pipeline.effects(Action.RUN_DOWNLOAD):
        if risk := download_risk(effect, Host.CI):
            found = finding("CI005", effect.span, risk[1])
            found = found.given(*risk[0], repeated=effect.target in warned)
            if not is_lowered(found) and effect.target:
                warned.add(effect.target)
                found = trusting(found, urls.publisher(effect.target))
            yield found
