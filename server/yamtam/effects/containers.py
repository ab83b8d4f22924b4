"""The options of `docker run` and its kin, and which of them break a container's isolation."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from yamtam.effects.arguments import Arguments
from yamtam.effects.paths import breadth, is_secret_path
from yamtam.effects.table import lookup
from yamtam.effects.words import Call, Word
from yamtam.model.traits import Trait
from yamtam.text.regex import deferred

_ENGINE_SOCKET = deferred(r"(?:docker|podman|containerd|crio)\.sock$|docker_engine$")
_WIDE = (Trait.ROOT, Trait.HOME, Trait.CREDENTIALS)
_SYSTEM_MOUNTS = ("/etc", "/proc", "/sys", "/dev", "/var", "/var/run", "/run", "/usr", "/boot")


class Mount(NamedTuple):
    source: str
    destination: str
    read_only: bool
    word: Word


class Breach(NamedTuple):
    kind: Trait
    """`socket`, `mount`, or a kind in `rules/commands/services.yml`, such as `privileged`."""
    word: Word
    reason: str
    """Completes "The container ..."."""


class StartedContainer(NamedTuple):
    image: Word | None
    command: tuple[Word, ...]
    env: tuple[Word, ...]
    """Each is `NAME` or `NAME=value`."""
    mounts: tuple[Mount, ...]
    breaches: tuple[Breach, ...]


def parse_container(call: Call) -> StartedContainer | None:
    """The container that a call starts, if it starts one."""
    entry = lookup(call.name)
    arguments = Arguments(entry, call.args) if entry else None
    return container_of(arguments) if arguments and "breaches" in arguments.entry.written else None


def container_of(arguments: Arguments) -> StartedContainer:
    mounts = (
        *map(_volume, arguments.select(("-v", "--volume"))),
        *map(_mount, arguments.select(("--mount",))),
    )
    return StartedContainer(
        next(iter(arguments.operands), None),
        tuple(arguments.operands[1:]),
        tuple(arguments.select(("-e", "--env"))),
        mounts,
        (*_option_breaches(arguments), *_mount_breaches(mounts)),
    )


def _volume(word: Word) -> Mount:
    source, *rest = re.split(r"(?<!^[A-Za-z])(?<!\{env):(?![\\-])", word.text)
    read_only = len(rest) > 1 and "ro" in rest[-1].split(",")
    return Mount(source if rest else "", rest[0] if rest else source, read_only, word)


def _mount(word: Word) -> Mount:
    fields = dict(field.partition("=")[::2] for field in word.text.split(","))
    source = fields.get("source") or fields.get("src", "")
    destination = fields.get("target") or fields.get("dst") or fields.get("destination", "")
    read_only = fields.get("readonly", fields.get("ro", "false")) not in ("false", "0")
    return Mount(source, destination, read_only, word)


def _option_breaches(arguments: Arguments) -> Iterator[Breach]:
    for breach in arguments.entry.written["breaches"]:
        for option in breach["options"]:
            for word in arguments.options.get(option, ()):
                if re.fullmatch(breach["value"], word.text, re.IGNORECASE):
                    yield Breach(Trait(breach["kind"]), word, breach["reason"])


def _mount_breaches(mounts: Sequence[Mount]) -> Iterator[Breach]:
    for source, _, read_only, word in mounts:
        verb = "read" if read_only else "change"
        if _ENGINE_SOCKET.search(source):
            yield Breach(Trait.SOCKET, word, "controls the container engine, and so the host")
        elif breadth(source) in _WIDE or source.rstrip("/") in _SYSTEM_MOUNTS:
            yield Breach(Trait.MOUNT, word, f"can {verb} the host's {source}")
        elif source.startswith(("~", "$HOME", "${HOME}")) and is_secret_path(source):
            yield Breach(Trait.MOUNT, word, f"can {verb} the credentials in {source}")
