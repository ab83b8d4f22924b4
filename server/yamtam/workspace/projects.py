"""Which folders can be a project, and which files a scanned one has."""

import os

from yamtam.workspace.workspace import Workspace


def is_project(folder: str) -> bool:
    """Whether a folder can be a project: the home folder and those above it cannot."""
    home, real = (os.path.realpath(path) for path in (os.path.expanduser("~"), folder))
    return not os.path.join(home, "").startswith(os.path.join(real, ""))


def scanned_paths(workspace: Workspace) -> set[str]:
    return {path for folder in workspace.folders.values() for path in folder.files}
