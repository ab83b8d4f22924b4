"""Tells whether a file outside the project is one of an agent's layers of settings."""

import os

from yamtam.guard.project import GuardedProject, ResolvedPath
from yamtam.workspace.layers import LayerFile, layer_file_at


def file_at(project: GuardedProject, place: ResolvedPath) -> LayerFile | None:
    return layer_file_at(os.path.normpath(project.absolute(place)))
