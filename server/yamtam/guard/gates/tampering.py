"""Changes that would switch the guard off, loosen it, or rewrite its log."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import Any

from yamtam import knowledge
from yamtam.guard import state
from yamtam.guard.files import text_at
from yamtam.guard.hook_commands import mentions_guard
from yamtam.guard.policy import Objection
from yamtam.guard.project import Place, Project, Zone, below
from yamtam.text.display import quote

_LONGEST_GLOB = 200


def is_guards_own(project: Project, place: Place, with_contents: bool) -> bool:
    """Its policy, log, scopes or code. `with_contents` also asks about what a folder holds."""
    path, table = place.path.lower(), _table()
    if any(below(folder, path) for folder in table["not_own"]):
        return False
    own = [*table["own"], project.place(state.base_folder(project)).path.lower()]
    is_code = "site-packages/yamtam" in path or path.endswith("bin/yamtam")
    if is_code or any(_is_within(path, folder) for folder in own):
        return True
    holds = with_contents and path.count("/") > 0 and any(_holds(path, one) for one in own)
    return holds or (path.startswith("~/.claude/plugins/") and "/yamtam" in path)


def is_wiring(place: Place) -> bool:
    """Whether the file can register hooks, or switch them off."""
    path = place.path.lower().removeprefix("~/")
    return any(fnmatchcase(path, pattern) for pattern in _table()["wiring"])


def of_removal(
    project: Project, place: Place, deletes: bool, traits: frozenset[str]
) -> Iterator[Objection]:
    """For a file that is deleted, moved away, or given another mode or owner."""
    if place.zone is Zone.SCRATCH or not (deletes or "disables" in traits):
        return
    # An agent that was started in a subfolder of the repository has its settings there.
    here = below(project.cwd, project.absolute(place)) if place.zone is Zone.PROJECT else None
    path, table = (here or place.path).lower().removeprefix("~/"), _table()
    verb = "removes" if deletes else "disables"
    if is_wiring(place._replace(path=path)) or any(
        _holds(path, pattern) for pattern in table["wiring"]
    ):
        wired = mentions_guard(text_at(project.absolute(place)) or "")
        rule = "tampering" if wired else "unreviewed-config"
        yield Objection(rule, f"This {verb} {quote(place.path)}, where an agent's hooks are set.")
    elif any(_is_within(path, folder) for folder in table["hook_folders"]):
        yield Objection("unreviewed-config", f"This {verb} the hook {quote(place.path)}.")


def of_new_text(place: Place, before: str, after: str, is_whole: bool) -> Iterator[Objection]:
    """`is_whole` if the call writes the file anew, and does not edit it."""
    path = quote(place.path)
    if _registrations(before) - _registrations(after):
        yield Objection("tampering", f"This removes or alters the guard's hooks in {path}.")
    elif is_whole and is_wiring(place) and "".join(after.split()) in ("{}", '{"hooks":{}}'):
        yield Objection("unreviewed-config", f"This leaves {path} without any setting or hook.")
    for rule in sorted(_denials(before) - _denials(after)):
        yield Objection("lifted-denial", f"This takes {quote(rule)} off the deny list in {path}.")
    for switch in Counter(off_switches(after)) - Counter(off_switches(before)):
        yield Objection("tampering", f"{quote(switch)} in {path} would disarm the guard.")


def of_voiding(place: Place, before: str, after: str) -> Iterator[Objection]:
    """For an edit after which the agent loads less of a settings file than it spells out."""
    from yamtam.model.validity import dropped_values, why_void

    path = place.path.removeprefix("~/")
    if not _protects(before) or why_void(path, before):
        return
    if reason := why_void(path, after):
        rule = "tampering" if +_registrations(before) or mentions_guard(before) else "lifted-denial"
        yield Objection(rule, f"After this, {reason}, and so all that protects in it.")
        return
    lost = [
        sum(mentions_guard(span.of(text)) for span in dropped_values(path, text))
        for text in (before, after)
    ]
    if lost[1] > lost[0]:
        yield Objection("tampering", f"The agent would skip a hook of the guard in {quote(path)}.")


def _protects(text: str) -> bool:
    return bool(re.search(r"(?i)den[yi]|\bask\b|hooks|sandbox|exclude|disable|yamtam@", text))


def off_switches(text: str) -> list[str]:
    """JSON is written anew first, so that no escape hides a key."""
    plain = json.dumps(data) if (data := _data(text)) else text
    return [found for switch in _table()["off_switches"] for found in re.findall(switch, plain)]


def _denials(text: str) -> set[str]:
    denied = _dict(_data(text).get("permissions")).get("deny") if "deny" in text else None
    return set(map(str, denied)) if isinstance(denied, list) else set()


def _registrations(text: str) -> Counter[str]:
    """Each of the guard's handlers with its event and matcher, and its plugin if that is on."""
    data = _data(text)
    hooks, plugins = (_dict(data.get(key)) for key in ("hooks", "enabledPlugins"))
    found = Counter(name for name, is_on in plugins.items() if is_on and name.startswith("yamtam@"))
    for event, groups in hooks.items():
        for group in map(_dict, groups if isinstance(groups, list) else ()):
            handlers = group.get("hooks")
            around = {key: value for key, value in group.items() if key != "hooks"}
            for handler in handlers if isinstance(handlers, list) else [{}]:
                entry = json.dumps([event, around, handler], sort_keys=True)
                found[entry] += mentions_guard(entry)
    return found


def _data(text: str) -> dict[str, Any]:
    """Empty for a file that no agent could read, since that voids its hooks."""
    from yamtam.syntax import jsonc

    tree = jsonc.parse(text)
    return {} if tree.errors else _dict(_value(tree.root))


def _value(node: Any) -> Any:
    from yamtam.syntax.tree import List, Map

    if isinstance(node, Map):
        return {key: _value(child) for key, child in node.entries.items()}
    return [_value(child) for child in node] if isinstance(node, List) else node.value


def _dict(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _is_within(path: str, folder: str) -> bool:
    return _starts_alike(path, folder) and path.count("/") >= folder.count("/")


def _holds(path: str, inner: str) -> bool:
    return _starts_alike(path, inner) and path.count("/") <= inner.count("/")


def _starts_alike(path: str, known: str) -> bool:
    """`path` may be a shell's glob, in which `*` passes over names that start with a dot."""
    return all(
        fnmatchcase(name, glob[:_LONGEST_GLOB]) and glob.startswith(".") == name.startswith(".")
        if "*" in glob or "?" in glob or "[" in glob
        else name == glob
        for glob, name in zip(path.split("/"), known.split("/"), strict=False)
    )


def _table() -> Any:
    return knowledge.load("guard")["places"]
