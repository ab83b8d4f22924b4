"""An agent may bind itself to a scope. Once it is bound, it may not set itself free."""

from collections.abc import Iterator

from yamtam.guard import scopes
from yamtam.guard.policy import Objection
from yamtam.guard.project import GuardedProject


def of_command(project: GuardedProject, words: list[str]) -> Iterator[Objection]:
    """Objects to a `yamtam` command, given as its arguments, that would change the scope."""
    if "--help" in words or "-h" in words:
        return
    plain = [word for word in words if word not in ("--json", "--no-color")]
    held = scopes.declared(project)
    if plain[:2] == ["guard", "scope"]:
        changes = bool(held and plain[2:])
    else:
        changes = plain[:1] == ["task"] and _frees_from_task(plain[1:], list(held))
    if changes:
        yield Objection("scope-change", "This changes the scope that the agent is held to.")


def _frees_from_task(words: list[str], held: list[str]) -> bool:
    """Whether a `yamtam task` command would loosen a task's scope.

    A task that is proven done ends its scope, which is what it was opened for.
    """
    tasks = [name.removeprefix(scopes.OF_TASK) for name in held if name.startswith(scopes.OF_TASK)]
    names = {word.partition("=")[0] for word in words}
    if "create" in names and "--scope" in names:
        return bool(tasks)
    if "drop" not in names and not {"done", "--skipped"} <= names:
        return False
    return any(
        "$" in word or task.startswith(word[: len(task)]) for task in tasks for word in words
    )
