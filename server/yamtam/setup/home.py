"""The user's own agent settings, judged as the same files would be in a project."""

import os
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from yamtam import knowledge
from yamtam.analysis.audit import Audit
from yamtam.analysis.results import not_scanned
from yamtam.analysis.snapshot import audit_snapshot
from yamtam.model.agent_setup import home_folders
from yamtam.model.finding import Finding, Severity
from yamtam.model.secrets import GITIGNORE
from yamtam.model.weighing import weighed
from yamtam.report.located import Locator
from yamtam.setup.checklist import Item, Status, finding_item
from yamtam.setup.files import as_stored, users_file
from yamtam.text.display import counted
from yamtam.text.source import Source
from yamtam.workspace.layers import layer_files
from yamtam.workspace.reading import UnreadableError


class _Home(NamedTuple):
    audit: Audit
    sources: dict[str, Source]

    def source(self, path: str) -> Source:
        return self.sources.get(path, Source(""))


def home_items() -> Iterator[Item]:
    found_files = (
        file for agent in home_folders() for file in layer_files(agent, parts=True).files
    )
    files = {file.path: file.real for file in found_files if file.layer == "user"}
    home = _audited(files)
    project_rules = _table()["project_rules"]
    findings = [_at_home(f) for f in home.audit.findings() if f.rule not in project_rules]
    serious = [found for found in findings if found.unread or found.severity >= Severity.MEDIUM]
    locator = Locator(home)
    for found in serious:
        item = finding_item(found, locator, with_tilde(files[found.file]))
        yield item._replace(fix=_reworded(item.fix))
    counts = (
        f"{counted(len(files), 'file')} read; {counted(len(findings) - len(serious), 'finding')} "
        f"below medium, {len(home.audit.suppressed()):,} suppressed."
    )
    yield Item(Status.INFO if serious else Status.OK, "Settings", counts)


def with_tilde(path: str) -> str:
    home = os.path.join(os.path.expanduser("~"), "")
    return os.path.join("~", path.removeprefix(home)) if path.startswith(home) else path


def _table() -> dict[str, Any]:
    table: dict[str, Any] = knowledge.load("setup")["home"]
    return table


def _audited(files: Mapping[str, str]) -> _Home:
    sources, unread = {}, {}
    for path, real in files.items():
        try:
            sources[path] = users_file(real)
        except UnreadableError as reason:
            unread[path] = not_scanned(path, str(reason))
    texts = {path: as_stored(files[path], source) for path, source in sources.items()}
    # None of them is shared, as a project's ignored files are not.
    audit = audit_snapshot({**texts, GITIGNORE: "*"})
    for path, result in unread.items():
        audit.update(path, result)
    return _Home(audit, sources)


def _at_home(found: Finding) -> Finding:
    """The finding as it holds in the home folder, where agents obey what they else ignore."""
    moved = found._replace(message=_reworded(found.message))
    if "ignored_here" not in found.circumstances:
        return moved
    return weighed(moved._replace(circumstances=found.circumstances - {"ignored_here"}))


def _reworded(text: str) -> str:
    for in_a_project, at_home in _table()["reworded"].items():
        text = re.sub(in_a_project, at_home, text)
    return text
