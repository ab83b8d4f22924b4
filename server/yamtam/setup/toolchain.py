"""The project's package managers, commands and entry files, each traced to a file that is there."""

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from yamtam import knowledge
from yamtam.model import agents
from yamtam.model.facts import Runnable
from yamtam.model.files import resolve
from yamtam.syntax import formats
from yamtam.text.globs import glob_regex
from yamtam.workspace.projects import scanned_paths
from yamtam.workspace.workspace import Workspace

_MOST_OF_A_PURPOSE = 4
_PACKAGE = "package.json"
_PLAIN_NAME = re.compile(r"[\w:.-]{1,40}")
_NPM_PLACEHOLDER = "no test specified"


class Manager(NamedTuple):
    name: str
    file: str


class ProjectCommand(NamedTuple):
    purpose: str
    command: str
    file: str


class Toolchain:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._known = knowledge.load("brief")["project"]
        self._files = scanned_paths(workspace)
        self._package = formats.parse(workspace.source(_PACKAGE).text, "jsonc").root

    @cached_property
    def managers(self) -> list[Manager]:
        """The package managers in use. A lock file counts even if git ignores it."""
        declared = self._package["packageManager"].text.partition("@")[0]
        found = [Manager(declared, _PACKAGE)] if declared in self._known["node_managers"] else []
        for group in self._known["managers"]:
            signs = (Manager(name, file) for name, files in group.items() for file in files)
            present = [sign for sign in signs if self._workspace.discovery.exists(sign.file)]
            found += [] if declared in group else present[:1]
        return found

    def commands(self) -> Iterator[ProjectCommand]:
        tasks = [
            task
            for task in (*self._audited_tasks(), *self._tabled_tasks())
            if _PLAIN_NAME.fullmatch(task.purpose)
            and not re.search(self._known["unfit"], task.purpose)
        ]
        for purpose, pattern in self._known["purposes"].items():
            own = [task for task in tasks if re.fullmatch(pattern, task.purpose)]
            # `test` comes before `test:unit`, and `lint` before `check`.
            own.sort(key=lambda task: (task.purpose != purpose, len(task.purpose)))
            found = own or list(self._by_convention(purpose))
            for command in found[:_MOST_OF_A_PURPOSE]:
                yield command._replace(purpose=purpose)

    def entry_files(self) -> list[str]:
        package = self._package
        named = [package["main"], package["module"], package["bin"], *package["bin"].children]
        found = [resolve("", node.text) or "" for node in named] + list(self._python_scripts())
        found += [path for glob in self._known["entries"] for path in self._matching(glob)]
        return [path for path in dict.fromkeys(found) if path in self._files]

    def guides(self) -> list[str]:
        known = (*self._known["guides"], *agents.paths("guides"))
        return [path for path in known if path in self._files]

    def _audited_tasks(self) -> Iterator[ProjectCommand]:
        """The commands that the project's task files offer, each under its own name."""
        for file in self._known["task_files"]:
            for fact in self._workspace.audit.facts_of(file, Runnable):
                runner, _, name = fact.task.partition(":")
                if runner == "npm":
                    runner = f"{self._manager_among('node_managers') or 'npm'} run"
                    if _NPM_PLACEHOLDER in self._package["scripts"][name].text:
                        continue
                yield ProjectCommand(name, f"{runner} {name}", file)

    def _tabled_tasks(self) -> Iterator[ProjectCommand]:
        for row in self._known["task_tables"]:
            for file in self._matching(row["file"]):
                root = formats.parse(self._workspace.source(file).text, row["syntax"]).root
                for name in root[row["table"]].entries:
                    yield ProjectCommand(name, f"{row['runner']} {name}", file)

    def _by_convention(self, purpose: str) -> Iterator[ProjectCommand]:
        manager = self._manager_among("python_managers")
        for tool in self._known["tools"]:
            for file in self._matching(tool["file"]) if purpose in tool else ():
                if tool.get("holds", "") in self._workspace.source(file).text:
                    prefix = f"{manager} run " if manager and tool.get("python") else ""
                    yield ProjectCommand(purpose, prefix + tool[purpose].format(file=file), file)

    def _python_scripts(self) -> Iterator[str]:
        if "pyproject.toml" not in self._files:
            return
        root = formats.parse(self._workspace.source("pyproject.toml").text, "toml").root
        for script in root.at("project", "scripts").children:
            module = script.text.partition(":")[0].replace(".", "/")
            endings = (f"/{module}.py", posixpath.join("/", module, "__init__.py"))
            found = (path for path in self._files if f"/{path}".endswith(endings))
            yield min(found, key=lambda path: (len(path), path), default="")

    def _manager_among(self, group: str) -> str:
        return next((name for name, _ in self.managers if name in self._known[group]), "")

    def _matching(self, glob: str) -> list[str]:
        return sorted(filter(re.compile(glob_regex(glob)).fullmatch, self._files))
