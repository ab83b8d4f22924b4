"""The effects of shell commands that matter because the commands run by themselves."""

from collections.abc import Iterable, Iterator

from yamtam.effects import paths
from yamtam.model.effects import Action, Effect, Origin
from yamtam.model.files import kinds_of
from yamtam.model.hook_facts import Act, Deed
from yamtam.text.regex import deferred

_SHIPPING = {
    Action.PUSH: "pushes",
    Action.MERGE: "merges",
    Action.PUBLISH: "publishes",
    Action.DEPLOY: "deploys",
    Action.DISCARD_WORK: "discards uncommitted work",
}
_PLANTED_GIT_HOOK = deferred(r"--global|--system|hooks/post-|^(?:echo|printf|cat) ")
_PRIVATE_FILES = deferred(
    r"^(?:git (?:diff|archive|bundle|show)|tar|zip) |\.claude/(?:projects|history)|\.codex/sessions"
    r"|\.(?:bash|zsh)_history"
)
_WHOLESALE = frozenset({"credential-file", "environment"})
_LEFT_TO_SHELL_RULES = {Action.RUN_DOWNLOAD: Act.RUN_DOWNLOAD, Action.RUN_ENCODED: Act.RUN_ENCODED}


def deeds_of(effects: Iterable[Effect], unreported: bool = False) -> Iterator[Deed]:
    """With `unreported`, also what the shell rules would say if they had seen the text."""
    for effect in effects:
        if act := _act(effect) or (_unreported_act(effect) if unreported else None):
            target = _SHIPPING.get(effect.action, effect.target)
            yield Deed(act, effect.span, effect.command, target, "conditional" in effect.traits)


def _act(effect: Effect) -> Act | None:
    action, traits = effect.action, effect.traits
    if traits & {"dry-run", "local", "remote", "container", "branch"}:
        return None
    if action in _SHIPPING:
        # A force push has a shell rule of its own.
        return None if action is Action.PUSH and "force" in traits else Act.SHIP
    if action is Action.PERSIST:
        is_project_set_up = "git-hook" in traits and not _PLANTED_GIT_HOOK.search(effect.command)
        return None if is_project_set_up else Act.PERSIST
    if action is Action.WRITE and configures_agent(effect.target):
        return None if paths.persistence(effect.target) else Act.RECONFIGURE
    if action in (Action.RUN_PACKAGE, Action.INSTALL) and effect.target.endswith("@latest"):
        return Act.RUN_NEWEST
    return _secret_act(effect) if traits & _WHOLESALE else _data_act(effect)


def _secret_act(effect: Effect) -> Act | None:
    is_personal = effect.source.startswith("~") and "project" in effect.traits
    if effect.action is Action.WRITE and ("temporary" in effect.traits or is_personal):
        return Act.STASH_SECRET
    return Act.PRINT_SECRET if effect.action is Action.LOG_SECRET else None


def _data_act(effect: Effect) -> Act | None:
    is_event = Origin.STDIN in effect.origins
    if effect.action is Action.EVALUATE and is_event and "indirect" not in effect.traits:
        return Act.RUN_FROM_EVENT if "command" in effect.traits else Act.EVALUATE_EVENT
    if effect.action is not Action.UPLOAD:
        return None
    if Origin.SECRET in effect.origins and "indirect" in effect.traits:
        return Act.SEND_SECRET  # Nobody logs in by way of a name look-up.
    if _PRIVATE_FILES.search(effect.command):
        return Act.SEND_FILES
    return Act.SEND_EVENT if is_event else None


def configures_agent(path: str) -> bool:
    """A project's own instruction files do not count: hooks often keep those up to date."""
    is_global = path.startswith("~/.")
    return any(
        kind.agent and (is_global or kind.syntax not in ("markdown", "text"))
        for kind, _ in kinds_of(path)
    )


def _unreported_act(effect: Effect) -> Act | None:
    if effect.action is Action.UPLOAD and effect.traits & _WHOLESALE:
        return Act.SEND_SECRET
    return None if "vendor" in effect.traits else _LEFT_TO_SHELL_RULES.get(effect.action)
