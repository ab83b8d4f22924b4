"""What is in effect in a project on this machine, and which layer each part comes from."""

import os
from collections.abc import Iterator
from functools import cached_property, lru_cache

from yamtam.analysis.at_home import IGNORED_HERE
from yamtam.analysis.merged_project import MergedProject
from yamtam.analysis.merging import Overruled, ParsedLayer, overruled
from yamtam.analysis.results import NOTHING
from yamtam.model import agents
from yamtam.model.files import kinds_of, syntax_of
from yamtam.model.finding import Finding
from yamtam.model.project import Project
from yamtam.model.unread import unread
from yamtam.syntax.formats import parse
from yamtam.syntax.tree import Node
from yamtam.text.source import Source
from yamtam.text.span import Span
from yamtam.workspace.layers import LayerFile, UnreadLayer
from yamtam.workspace.machine import Machine, read_machine
from yamtam.workspace.workspace import Workspace

_UNKNOWN_FORMAT = "yamtam does not know its format. What it requires is not applied here"


class Effective:
    """A workspace with the machine's layers, whose files go by absolute paths, or without them."""

    def __init__(self, workspace: Workspace, machine: Machine | None = None) -> None:
        self._workspace, self.audit, self.machine = workspace, workspace.audit, machine

    @classmethod
    def read(cls, workspace: Workspace, project_only: bool = False) -> "Effective":
        return cls(workspace, None if project_only else read_machine(workspace.root))

    def source(self, file: str) -> Source:
        return self._holder(file).source(file)

    def layer_of(self, file: str) -> str:
        if self.machine and (outer := self.machine.files.get(file)):
            return outer.label
        return "local" if ".local." in os.path.basename(file) else "project"

    @cached_property
    def project(self) -> Project:
        if not (machine := self.machine):
            return self.audit.project
        dropped = {file: [part.span for part in parts] for file, parts in self.overruled.items()}
        return MergedProject(self.audit.project, machine.facts, dropped, machine.audit.secrets.mask)

    @cached_property
    def overruled(self) -> dict[str, list[Overruled]]:
        """By file, the parts that another layer deprives of their effect."""
        found: dict[str, list[Overruled]] = {}
        for agent, layers in self.machine.layers.items() if self.machine else ():
            parsed = [layer for file in layers.files if (layer := self._parsed(file))]
            found |= overruled(agent, parsed, self._workspace.root)
        return found

    def unread(self) -> Iterator[Finding]:
        """The findings that say that a file of any layer was not read."""
        for holder in filter(None, (self._workspace, self.machine)):
            for path in holder.audit.files_with_findings():
                yield from holder.audit.unread_in(path)
        for real, file in self.machine.files.items() if self.machine else ():
            if file.layer == "managed" and not kinds_of(file.path):
                yield unread(Span(0, 0), "This file", _UNKNOWN_FORMAT, real)

    def out_of_sight(self, title: str) -> list[UnreadLayer]:
        """An agent's sources of settings that are no files."""
        layers = self.machine.layers.get(agents.name_of(title)) if self.machine else None
        return layers.out_of_sight if layers else []

    def _holder(self, file: str) -> Workspace:
        return self.machine if self.machine and os.path.isabs(file) else self._workspace

    def _parsed(self, file: LayerFile) -> ParsedLayer | None:
        is_inside = file.is_projects and file.folder == self._workspace.root
        name = file.path if is_inside else file.real
        holder = self._holder(name)
        if holder.audit.unread_in(name):
            return None
        findings = holder.audit.results.get(name, NOTHING).findings
        ignored = [found.span for found in findings if IGNORED_HERE in found.circumstances]
        root = _root_of(holder.source(name).text, syntax_of(file.path))
        return ParsedLayer(name, file.layer, file.path, root, ignored)


@lru_cache(maxsize=64)
def _root_of(text: str, syntax: str) -> Node:
    """Kept, since an editor asks again after each keystroke."""
    return parse(text, syntax).root
