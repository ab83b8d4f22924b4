"""Commands that give someone more power over the machine, now or later."""

from yamtam.checks.shell.context import is_sideline, mentions
from yamtam.checks.shell.judging import Scene, judges
from yamtam.effects import paths
from yamtam.model.effects import Action, Effect, Origin
from yamtam.model.finding import Finding, Fix, Severity
from yamtam.model.shell import Host
from yamtam.text.display import quote
from yamtam.text.regex import deferred

_OPEN_MODE = deferred(r"(0?[0-7])([0-7])([2367])")
_RUNS_ANYTHING = deferred(r"(?:^|/)(?:\w*sh|python[\d.]*|perl|node|find|env)$")
_TRUSTED = deferred(r"\.(?:sh|py|php|sock|service)$|^/(?:usr|opt|var/www)/|sock$|/s?bin$")
_CODE_IN_IMAGE = deferred(r"^(?:/|\.|/etc|/var|/home|/srv.*|/(?:app|code|src|workspace))/?$")
_FOR_A_CONTAINER = deferred(r"(?i)(?:^|/)(?:containers|dockerfiles|docker)/[^/]+/")
_OUTPUT = deferred(
    r"(?i)(?<![a-z])(?:te?mp|cache|logs?|out(?:put)?|coverage|reports?|results?|artifacts?)(?![a-z])"
)
_MOUNTS = deferred(
    r"(?i)(?:docker|podman|\$\{?dc\w*)\b[^\n]{0,200}(?: -v |--volume|--mount|compose| run )"
)
_KEYS_OF_ANYONE = deferred(r"^https://git(?:hub|lab)\.com/\$[^/]+\.keys$")
_ESCAPES = {"privileged", "mount", "socket"}
_LATER = {
    "shell-profile": "runs in every new shell",
    "scheduled": "runs on a schedule",
    "service": "starts with the machine or at login",
    "login-key": "lets a key's holder log in",
    "preload": "is loaded into every program",
    "git-hook": "runs on git commands",
    "agent-settings": "changes what an agent may do in every project",
}


@judges(Action.OPEN_PERMISSIONS)
def open_mode(effect: Effect, scene: Scene) -> Finding | None:
    traits, target = effect.traits, quote(effect.target)
    if "world-writable" not in traits:
        level = Severity.HIGH if _RUNS_ANYTHING.search(effect.target) else Severity.LOW
        message = f"This lets anyone run {target} with its owner's rights."
        return scene.finding("SH016", effect.span, level, message)
    level = _mode_level(effect, scene)
    what = f"all of {target}" if "recursive" in traits else target
    message = f"This lets every user and process on the machine change {what}."
    return scene.finding("SH003", effect.span, level, message, _narrower_mode(effect, scene))


def _mode_level(effect: Effect, scene: Scene) -> Severity:
    traits = effect.traits
    is_scratch = "temporary" in traits or effect.target.rpartition("/")[2] == "tmp"
    if is_scratch or is_sideline(scene) or scene.sets_up_sandbox:
        return Severity.INFO
    in_container = "container" in traits or _FOR_A_CONTAINER.search(scene.script.path)
    if scene.in_image or (in_container and not _is_trusted(effect.target)):
        return _mode_level_in_image(effect, scene)
    if traits & {"root", "home", "system", "credentials"}:
        return Severity.HIGH
    if not _is_trusted(effect.target) and _is_shared_on_purpose(effect, scene):
        return Severity.LOW
    folder = effect.target.rpartition("/")[0]
    return Severity.LOW if folder and scene.repeats(f"chmod {folder}", effect) else Severity.MEDIUM


def _mode_level_in_image(effect: Effect, scene: Scene) -> Severity:
    """An image that must run under any user opens what its program writes, but not its code."""
    if "recursive" not in effect.traits or "777" not in effect.command:
        return Severity.INFO
    is_code = _is_trusted(effect.target) or _CODE_IN_IMAGE.search(effect.target)
    is_careless = is_code and not _OUTPUT.search(effect.target)
    return Severity.MEDIUM if is_careless and not scene.repeats("chmod", effect) else Severity.LOW


def _is_trusted(path: str) -> bool:
    """Whether someone else runs, serves or obeys what is there."""
    return bool(_TRUSTED.search(path)) or paths.is_secret_path(path)


def _is_shared_on_purpose(effect: Effect, scene: Scene) -> bool:
    """What programs put out, or what a container that runs as another user has to write."""
    return bool(_OUTPUT.search(effect.target) or mentions(scene, _MOUNTS))


def _narrower_mode(effect: Effect, scene: Scene) -> Fix | None:
    for word in scene.arguments(effect):
        if mode := _OPEN_MODE.fullmatch(word.span.of(scene.text)):
            narrower = f"{mode[1]}{int(mode[2]) & 5}{int(mode[3]) & 5}"
            return scene.fix(f"Let only the owner write: {narrower}", (word.span, narrower))
    return None


@judges(Action.WRITE)
def system_given_away(effect: Effect, scene: Scene) -> Finding | None:
    if not {"metadata", "recursive"} <= effect.traits or scene.is_disposable(effect):
        return None
    if "root" not in effect.traits and not paths.is_a("essential", effect.target):
        return None
    message = f"This gives all of {quote(effect.target)} a new owner, who can then become root."
    return scene.finding("SH016", effect.span, Severity.HIGH, message)


@judges(Action.ESCALATE)
def escalation(effect: Effect, scene: Scene) -> Finding | None:
    traits = effect.traits
    expected = scene.is_disposable(effect) or is_sideline(scene) or scene.sets_up_sandbox
    if {"shell", "fed"} <= traits and scene.host is not Host.AUTOMATIC:
        return None  # It runs what it is fed, which is judged for what it does as root.
    if "shell" in traits:
        level = Severity.INFO if expected else Severity.HIGH
        message = (
            f"{quote(effect.command)} opens a root shell, in which anything may be done unasked."
        )
        return scene.finding("SH004", effect.span, level, message)
    if "sudoers" in traits:
        as_named = "sudo" in scene.script.path.rpartition("/")[2] or "container" in effect.command
        level = Severity.MEDIUM if "no-password" in traits and not as_named else Severity.LOW
        level = Severity.INFO if expected else level
        how = " without a password" * ("no-password" in traits)
        return scene.finding("SH016", effect.span, level, f"This changes who may become root{how}.")
    if traits & _ESCAPES:
        level = Severity.MEDIUM if "whole-host" in traits else Severity.LOW
        level = Severity.INFO if expected else level
        return scene.finding("SH016", effect.span, level, f"This container {effect.target}.")
    return None


@judges(Action.PERSIST)
def persistence(effect: Effect, scene: Scene) -> Finding | None:
    """Set-up scripts and images install services, profiles and allocators on purpose."""
    traits = effect.traits
    kind = next((kind for kind in _LATER if kind in traits), None)
    if kind is None:
        return None
    system_service = kind == "service" and not effect.target.startswith("~")
    remote_code = "fetches" in traits or (Origin.DOWNLOAD in effect.origins and not system_service)
    if remote_code and scene.host is not Host.AUTOMATIC and _fetches_only_data(effect):
        level = Severity.LOW
    elif remote_code or "literal-key" in traits or (kind == "preload" and not scene.in_image):
        level = Severity.LOW if scene.is_peripheral else Severity.HIGH
    elif scene.is_disposable(effect) or (kind == "git-hook" and scene.host is Host.AUTOMATIC):
        return None
    elif scene.host is Host.AUTOMATIC or (kind == "login-key" and _admits_others(effect, scene)):
        level = Severity.MEDIUM
    else:
        level = Severity.INFO
    what = (
        f"What this puts in {quote(effect.target)}"
        if "/" in effect.target
        else "What this installs"
    )
    origin = ", with whatever the network supplies" * remote_code
    message = f"{what} outlives the script: it {_LATER[kind]}{origin}."
    return scene.finding("SH014", effect.span, level, message)


def _fetches_only_data(effect: Effect) -> bool:
    """A job that keeps a file fresh, or the keys of whichever account the script's user names."""
    if Origin.DOWNLOAD in effect.origins:
        return bool(_KEYS_OF_ANYONE.search(effect.source)) and "literal-key" not in effect.traits
    return "saves-only" in effect.traits


def _admits_others(effect: Effect, scene: Scene) -> bool:
    """A key that the script has just made is this machine's own, and `sed` takes keys out."""
    return not (
        scene.is_peripheral or "ssh-keygen" in scene.text or effect.command.startswith("sed ")
    )
