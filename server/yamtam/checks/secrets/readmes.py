"""Whether a README says that the code beside it is there to be learnt from."""

from yamtam.model.secrets import TextFile
from yamtam.text.regex import deferred

_NAMES = ("README.md", "readme.md", "Readme.md", "README.adoc", "README.rst")
_KIND = r"(?:samples?|examples?|demos?|tutorials?|quickstarts?|workshops?)\b"
_TITLE = deferred(rf"(?i)[#=] .*\b{_KIND}(?![\]:])")
_OPENING = deferred(rf"(?i)(?:this (?:\w+ )?(?:is|contains) )?(?:an? )?(?:\w+ )?{_KIND} \w")
_WORDS = deferred(r"(?m)^(?:[#=] |(?!image:)[A-Z]).{0,200}")
_LONGEST_HEAD = 1500


def introduces_a_sample(file: TextFile) -> bool:
    """By its title or its first words. Further down, any project speaks of examples."""
    if not file.path.endswith(_NAMES):
        return False
    lines = _WORDS.findall(file.text, 0, _LONGEST_HEAD)[:2]
    return bool(lines) and bool(_TITLE.match(lines[0]) or any(map(_OPENING.match, lines)))
