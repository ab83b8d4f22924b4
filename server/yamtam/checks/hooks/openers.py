"""Editor tasks and git settings that run as soon as a folder is opened."""

from collections.abc import Iterator

from yamtam.checks.hooks.script_paths import script_paths
from yamtam.checks.registry import check
from yamtam.model.finding import Finding, Fix
from yamtam.model.hooks import GitCommand, OpeningTask
from yamtam.model.places import is_in
from yamtam.model.rules import finding
from yamtam.syntax.changes import Remove
from yamtam.text.display import quote
from yamtam.text.edits import Edit


@check(OpeningTask)
def starts_with_folder(task: OpeningTask) -> Iterator[Finding]:
    name = f"The task {quote(task.label)}" if task.label else "This task"
    message = f"{name} starts when the folder is opened, once automatic tasks are allowed."
    files = [file.path for script in task.scripts for file in script_paths(script)]
    is_stealthy = task.concealed and files
    if is_stealthy:
        message += f" It hides its terminal and its command, so nobody sees {quote(files[0])} run."
    setting = task.run_options if len(task.run_options.entries) == 1 else task.run_on
    yield finding(
        "HK017",
        task.run_on.entry_span,
        message,
        Fix("Run this task only on request", (Remove(setting.span),)),
    ).given(hidden_terminal=is_stealthy)


@check(GitCommand)
def runs_on_status(command: GitCommand) -> Iterator[Finding]:
    if command.on_open and not is_in(command.value.text, "file_watcher"):
        yield finding(
            "HK019",
            command.line,
            f"{quote(command.key)} makes every `git status` run {quote(command.value.text)}. "
            "Editors and agents do that on opening a folder, before any trust prompt.",
            Fix("Remove the setting", (Edit(command.line, ""),)),
        )
