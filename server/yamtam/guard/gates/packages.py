"""L4.5: a package whose name is one slip away from a popular one's."""

from collections.abc import Iterator
from itertools import takewhile
from operator import eq

from yamtam import knowledge
from yamtam.effects.packages import parse_package
from yamtam.guard.policy import Objection
from yamtam.model.effects import Effect
from yamtam.text.display import quote

_SHORTEST_WITH_SLIPS = 5


def look_alikes(effect: Effect) -> Iterator[Objection]:
    tables = knowledge.load("guard")["packages"]
    for ecosystem in tables.keys() & effect.traits:
        package, table = parse_package(ecosystem, effect.target), tables[ecosystem]
        name, popular = package.name.lower(), table["popular"].split()
        if package.ecosystem != ecosystem or name in popular or name in table["distinct"].split():
            continue
        meant = table["mistaken"].get(name) or next((p for p in popular if _is_slip(name, p)), "")
        if meant:
            text = f"{quote(name)} is not {quote(meant)}, and names like it are used for malware."
            yield Objection("look-alike", text)


def _is_slip(name: str, popular: str) -> bool:
    """Whether two names differ only in separators, or by one slip of a letter."""
    if name.startswith("@") or abs(len(name) - len(popular)) > 2:
        return False
    if _bare(name) == _bare(popular):
        return True
    same = sum(takewhile(bool, map(eq, name, popular)))
    ours, theirs = name[same:], popular[same:]
    if ours[:2] == theirs[1::-1] and ours[2:] == theirs[2:] and len(popular) > 3:
        return True
    # `sqlite3` and `jinja2` have siblings that differ in a digit at the end.
    if len(popular) < _SHORTEST_WITH_SLIPS or (ours + theirs).isdigit():
        return False
    return ours[1:] in (theirs, theirs[1:]) or ours == theirs[1:]


def _bare(name: str) -> str:
    return name.replace("-", "").replace("_", "").replace(".", "")
