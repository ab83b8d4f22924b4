"""What a script's place, and the rest of its text, say about one of its commands."""

import re

from yamtam.checks.shell.judging import Scene
from yamtam.model.shell import Host
from yamtam.text.regex import deferred, occurs

_COPY = deferred(
    r"(?:^|/)(?:_?vendor(?:ed)?|(?:third|3rd)[_-]?party|extern(?:al)?s?|[\w-]+-\d+\.\d+\.\d+)/"
)


def is_sideline(scene: Scene) -> bool:
    """A test or a sample, or the upkeep of a project that was copied into this one.

    Only for habits: a copy that downloads code or plants something counts in full.
    """
    place = scene.script.path or f"{scene.script.folder}/"
    return scene.is_peripheral or (scene.host is not Host.AUTOMATIC and bool(_COPY.search(place)))


def mentions(scene: Scene, pattern: re.Pattern[str] | str) -> bool:
    return occurs(pattern, scene.text)
