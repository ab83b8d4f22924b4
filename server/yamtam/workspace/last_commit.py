"""What the last commit holds, to tell whether git could bring a value back."""

from collections.abc import Iterable
from contextlib import suppress

from yamtam.workspace.errors import WorkspaceError
from yamtam.workspace.git import Repository
from yamtam.workspace.reading import decode


def committed_texts(repository: Repository | None, paths: Iterable[str]) -> dict[str, str]:
    """Each file's text at `HEAD`. Empty where git has none, or cannot say."""
    from yamtam.workspace.objects import read_blobs

    texts = dict.fromkeys(paths, "")
    if repository:
        names = {f"HEAD:{repository.prefix}{path}": path for path in texts if path.isprintable()}
        with suppress(WorkspaceError):
            for name, data in read_blobs(repository, list(names), dispensable=names):
                texts[names[name]] = decode(data or b"")
    return texts
