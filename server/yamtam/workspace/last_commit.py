"""What the last commit holds, to tell whether git could bring a value back."""

from collections.abc import Iterable
from contextlib import suppress

from yamtam.workspace.errors import WorkspaceError
from yamtam.workspace.git import Repository
from yamtam.workspace.objects import texts_named


def committed_texts(repository: Repository | None, paths: Iterable[str]) -> dict[str, str]:
    """Each file's text at `HEAD`. Empty where git has none, or cannot say."""
    names = {path: f"HEAD:{repository.prefix if repository else ''}{path}" for path in paths}
    texts = {}
    if repository:
        with suppress(WorkspaceError):
            texts = texts_named(repository, names.values())
    return {path: texts.get(name) or "" for path, name in names.items()}
