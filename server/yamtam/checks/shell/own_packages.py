"""Notes the packages that a script may take from the project rather than from a registry."""

from collections.abc import Iterator

from yamtam.checks.registry import check
from yamtam.effects.scripts import analyse
from yamtam.model.mcp import PackageRun
from yamtam.model.shell import Host, ShellScript
from yamtam.model.traits import Trait

_FETCHED_IF_MISSING = {Trait.UNPINNED, Trait.PREFERS_LOCAL, Trait.NO_PROMPT}


@check(ShellScript)
def package_runs(script: ShellScript) -> Iterator[PackageRun]:
    if script.host is not Host.AUTOMATIC or script.starts_server:
        return
    for effect in analyse(script.code.text, script.variables, script.dialect).effects:
        if effect.traits >= _FETCHED_IF_MISSING:
            yield PackageRun(effect.target, script.code.locate(effect.span))
