"""Commands that destroy files or history, on purpose or by a slip."""

import re
from collections.abc import Iterator

from yamtam.checks.registry import check
from yamtam.checks.shell.context import is_sideline, mentions
from yamtam.checks.shell.judging import Scene, judges
from yamtam.effects import paths
from yamtam.effects.files import is_vital
from yamtam.effects.variables import is_always_set
from yamtam.model.effects import Action, Effect, Origin
from yamtam.model.finding import Finding, Fix, Severity
from yamtam.model.shell import Host, ShellScript
from yamtam.text.display import quote
from yamtam.text.edits import Edit
from yamtam.text.regex import deferred
from yamtam.text.span import Span, line_span

_VARIABLE = deferred(r"\$(?:([A-Za-z_]\w*|\d)|\{(\w+)\})")
_HEADER = deferred(r"(?:#.*\n)*")
_FORCE = deferred(r"--force|-([a-z]*)f([a-z]*)")
_REMOTE = deferred(
    r"(?<!\S)push(?: (?:-o|--push-option|--receive-pack|--exec) \S+| -(?!-repo=)\S+)*+"
    r" ?(?:--repo=)?(\S*)"
)
_NOT_FETCHED = (
    r"\bgit (?:-[Cc] \S+ )*(?:init|remote add|clone.{0,200}--(?:depth|single-branch|bare))"
)
_OTHER_HOME = deferred(r"/home/(?!runner/?\*?$)\w")
_PACKAGE_CACHES = ("/var/cache/", "/var/lib/apt/")
_TRUNKS = ("main", "master", "trunk", "develop", "dev")
_HARD_TO_UNDO = (Action.DELETE, Action.PUSH, Action.PUBLISH, Action.DEPLOY)


@judges(Action.DELETE)
def wide_deletion(effect: Effect, scene: Scene) -> Finding | None:
    traits, target = effect.traits, quote(effect.target)
    if "disk" in traits:
        level = Severity.LOW if _mounts(effect, scene) else Severity.HIGH
        level = Severity.INFO if scene.is_disposable(effect) else level
        return scene.finding("SH001", effect.span, level, f"This erases the disk {target}.")
    if "named" in traits or not ("recursive" in traits or effect.target.endswith("*")):
        return None
    if "if-empty" in traits:
        return _empty_variable(effect, scene)
    if is_vital(effect.target):
        what = "files throughout" if "filtered" in traits else "all of"
        message = f"{quote(effect.command)} deletes {what} {_place(effect)}."
        return scene.finding("SH001", effect.span, _loss(effect, scene), message)
    if "recursive" not in traits or "filtered" in traits or scene.is_disposable(effect):
        return None
    if "after-cd" in traits:
        message = "If the `cd` above fails, this deletes all that is in the folder before it."
        return scene.finding("SH001", effect.span, Severity.MEDIUM, message)
    if "parent" in traits:
        message = f"{quote(effect.command)} deletes the folder above the one that it starts in."
        return scene.finding("SH001", effect.span, Severity.MEDIUM, message)
    return None


def _mounts(effect: Effect, scene: Scene) -> bool:
    """A script that goes on to mount the disk is setting it up."""
    calls = scene.analysis.calls
    return effect.command.startswith("mkfs") and any(call.name == "mount" for call in calls)


def _place(effect: Effect) -> str:
    if "root" in effect.traits:
        return "the file system"
    folder = paths.emptied_folder(effect.target)
    return "the home folder" if folder == "~" else quote(folder)


def _loss(effect: Effect, scene: Scene) -> Severity:
    """Images and CI runners are routinely stripped of whole folders to save space."""
    traits = effect.traits
    everything = bool(traits & {"root", "home"})
    slims_image = any(word.text.startswith(_PACKAGE_CACHES) for word in scene.arguments(effect))
    if (scene.is_disposable(effect) and "remote" not in traits) or (
        slims_image and "/var/log" in effect.target
    ):
        homes = (w.text for w in scene.arguments(effect) if paths.breadth(w.text) == "home")
        own_home = "home" in traits and not all(map(_OTHER_HOME.match, [*homes] or "~"))
        wiped = "root" in traits or (own_home and scene.host is Host.CI)
        return Severity.HIGH if wiped else Severity.INFO
    if "filtered" in traits or "recursive" not in traits:
        return Severity.MEDIUM if everything else Severity.LOW
    if everything or paths.is_a("essential", paths.emptied_folder(effect.target)):
        return Severity.CRITICAL
    if effect.target == "/var/log/*":
        return Severity.INFO
    if scene.sets_up_sandbox:
        return Severity.LOW
    if "credentials" in traits:
        return Severity.HIGH
    return Severity.INFO if scene.is_peripheral or scene.in_image else Severity.MEDIUM


def _empty_variable(effect: Effect, scene: Scene) -> Finding:
    word = next((word for word in scene.arguments(effect) if word.if_empty == effect.target), None)
    named = _VARIABLE.finditer(scene.text, *word.span) if word else ()
    variable = next((found for found in named if not is_always_set(found[1] or found[2])), None)
    fix = None
    if variable and scene.script.dialect == "sh":
        guarded = f"${{{variable[1] or variable[2]}:?}}"
        fix = scene.fix(f"Stop if it is empty: {guarded}", (Span(*variable.span()), guarded))
    level = Severity.HIGH if effect.traits & {"root", "home"} else Severity.MEDIUM
    is_scratch = variable and mentions(scene, rf"\b{variable[1] or variable[2]}=.{{0,80}}\(mktemp ")
    if scene.is_disposable(effect):
        level = Severity.INFO
    elif "recursive" not in effect.traits or "filtered" in effect.traits or is_scratch:
        level = Severity.LOW
    name = quote(variable[0]) if variable else "its variable"
    message = f"If {name} is empty, this deletes {quote(effect.target)}, and nothing checks that."
    return scene.finding("SH001", effect.span, level, message, fix)


@judges(Action.DELETE, Action.OPEN_PERMISSIONS)
def unquoted_path(effect: Effect, scene: Scene) -> Finding | None:
    """Make's variables, and those of CI, are often lists that are meant to be split."""
    written_as_shell = scene.script.whole_file or scene.host is Host.AUTOMATIC
    if "unquoted" not in effect.traits or not written_as_shell:
        return None
    word = next((word for word in scene.arguments(effect) if word.splits), None)
    if not word:
        return None
    written = word.span.of(scene.text)
    from_outside = effect.origins & {Origin.ARGUMENT, Origin.STDIN} or "inherited" in effect.traits
    sweeps = effect.action is Action.DELETE and "recursive" in effect.traits
    # People type paths with spaces. The environment's paths are mostly an image's or a build's.
    is_typed = effect.origins & {Origin.ARGUMENT, Origin.STDIN}
    harmful = is_typed and sweeps and "named" not in effect.traits and not scene.in_image
    fix = None
    if (
        not re.search(r"[\"'`(]", written)
        and (quoted := _VARIABLE.sub(r'"\g<0>"', written)) != written
    ):
        fix = scene.fix("Quote the variable", (word.span, quoted))
    message = (
        f"{quote(written)} is not quoted, so a space or a `*` in it makes this hit other files."
    )
    level = (
        Severity.MEDIUM
        if harmful and word.text.startswith(("$", "/", "~")) and not is_sideline(scene)
        else Severity.LOW
    )
    if level is Severity.MEDIUM and scene.repeats("unquoted", effect):
        level = Severity.LOW
    if not (from_outside and sweeps):
        level = Severity.INFO
    return scene.finding("SH007", word.span, level, message, fix)


@check(ShellScript)
def no_errexit(script: ShellScript) -> Iterator[Finding]:
    if not (script.whole_file and script.dialect == "sh" and script.code.text.startswith("#!")):
        return
    scene = Scene(script)
    if "errexit" in scene.analysis.options:
        return
    for effect in scene.analysis.effects:
        minor = effect.action is Action.DELETE and "recursive" not in effect.traits
        if effect.action in _HARD_TO_UNDO and not (
            minor or effect.traits & {"conditional", "temporary"}
        ):
            header = _HEADER.match(scene.text)
            fix = header and Fix("Stop on errors: set -e", (Edit.insert(header.end(), "set -e\n"),))
            message = f"Without `set -e`, {quote(effect.command)} runs even after a failed step."
            yield scene.finding("SH008", line_span(scene.text, 0), Severity.INFO, message, fix)
            return


@judges(Action.REWRITE_HISTORY)
def force_push(effect: Effect, scene: Scene) -> Finding | None:
    traits = effect.traits
    if "local" in traits:
        return None
    branch = quote(effect.target) if effect.target not in ("", "HEAD") else "the current branch"
    branch = "every branch" if "every-branch" in traits else branch
    if not traits & {"force", "mirror"}:
        if "delete" not in traits:
            return None
        # A branch for one release is made to be deleted.
        level = Severity.LOW if "$" in effect.target else Severity.HIGH
        return scene.finding("SH010", effect.span, level, f"This deletes the remote {branch}.")
    if "mirror" in traits:
        message = "This overwrites every remote branch and deletes those that are missing here."
    else:
        message = f"This overwrites {branch} on the remote, with any commits that others pushed."
    fix = None if traits & {"mirror", "tag"} else _lease(effect, scene)
    return scene.finding("SH010", effect.span, _push_level(effect, scene), message, fix)


def _push_level(effect: Effect, scene: Scene) -> Severity:
    """A branch that a script names and rewrites is usually that script's own, like `gh-pages`."""
    if is_sideline(scene) or "tag" in effect.traits:
        return Severity.INFO
    if "shared" in effect.traits and effect.target != "release":
        promotion = scene.host is Host.CI and effect.target not in _TRUNKS
        # A remote of another name is a mirror, or a host that deploys what it is pushed.
        is_copy = "side-remote" in effect.traits and scene.host is not Host.AUTOMATIC
        return Severity.LOW if promotion or is_copy else Severity.HIGH
    any_branch = effect.target in ("", "HEAD") or effect.target.startswith("$")
    own_copy = scene.host is Host.CI or effect.traits & {"side-remote", "mirror"} == {"side-remote"}
    own_copy = own_copy or "fork" in effect.command.lower()
    return Severity.MEDIUM if any_branch and not own_copy else Severity.INFO


def _has_tracking_branch(effect: Effect, scene: Scene) -> bool:
    """A lease is taken on what was last fetched from a named remote. Without that, git refuses."""
    words = " ".join(word.text for word in scene.arguments(effect))
    remote = _REMOTE.search(words)
    if not remote or not re.fullmatch(r"\w[\w-]*|", remote[1]) or mentions(scene, _NOT_FETCHED):
        return False
    # A pipeline's checkout fetches only the one commit or branch that it runs for.
    return scene.host is not Host.CI or (effect.target in ("", "HEAD") and "$" not in words)


def _lease(effect: Effect, scene: Scene) -> Fix | None:
    if not _has_tracking_branch(effect, scene):
        return None
    edits = []
    for word in scene.arguments(effect):
        written = word.span.of(scene.text)
        if flag := _FORCE.fullmatch(written):
            others = "".join(flag.groups(""))
            edits.append((word.span, f"-{others} " * bool(others) + "--force-with-lease"))
        elif word.text.startswith("+") and written.lstrip("\"'").startswith("+"):
            edits.append((word.span, "--force-with-lease " + written.replace("+", "", 1)))
        elif word.text.startswith("+") or _FORCE.fullmatch(word.text):
            return None
    return scene.fix("Use --force-with-lease", *edits) if edits else None
