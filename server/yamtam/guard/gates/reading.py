"""L1 and L1.5: reads of secrets, and paths that climb out of the project."""

import re
from collections.abc import Iterator

from yamtam.effects import paths
from yamtam.guard.policy import Objection
from yamtam.guard.project import Project, Zone
from yamtam.model.places import is_in
from yamtam.text.display import quote

_CLIMBS_TO_THE_SYSTEM = (
    r"(?:\.\./){3}(?:etc|var|home|users)/"
    r"|\.\./(?:etc/(?:passwd|shadow|hosts)|(?:root|proc|windows)/)"
)


def of_path(project: Project, path: str) -> Iterator[Objection]:
    """For a tool that hands a file's content to the model."""
    place = project.place(path)
    if holds_secrets(project, path):
        yield Objection("secret-read", f"{quote(place.path)} holds credentials.")
    yield from traversal(project, path)


def traversal(project: Project, path: str) -> Iterator[Objection]:
    if ".." not in path and "%" not in path:
        return
    plain = re.sub(r"%2f|%5c|\\", "/", path.lower()).replace("%2e", ".")
    if re.search(_CLIMBS_TO_THE_SYSTEM, plain) and project.place(plain).zone is not Zone.PROJECT:
        yield Objection("traversal", f"{quote(path)} climbs out of the project.")


def holds_secrets(project: Project, path: str) -> bool:
    """Test fixtures and packages have keys and `.env` files that are nobody's secret."""
    place = project.place(path)
    if not (paths.is_secret_path(path) or paths.is_secret_path(place.path)):
        return False
    return place.zone is not Zone.PROJECT or not is_in(place.path, "made_up")
