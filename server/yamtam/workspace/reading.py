"""Reads one file of a workspace, whatever it turns out to be."""

import os
import stat

import webencodings

from yamtam.analysis.phase_one import (
    LEADS_NOWHERE,
    LEADS_OUT,
    LEADS_TO_NAMESAKE,
    MAX_FILE_SIZE,
    TOO_LARGE,
)
from yamtam.text.source import Source

# Opening a FIFO must not wait for a writer.
_FLAGS = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)
_NO_FOLLOW = getattr(os, "O_NOFOLLOW", 0)
CANNOT_BE_READ = "it cannot be read"


class UnreadableError(Exception):
    """Its text completes "not scanned, because ..."."""


def link_target(root: str, path: str) -> str | None:
    """Where a path really leads, as a path of the workspace. None if that is outside."""
    real = os.path.realpath(os.path.join(root, path))
    inside = os.path.join(root, "")
    return real.removeprefix(inside).replace(os.sep, "/") if real.startswith(inside) else None


def read_bytes(root: str, path: str) -> bytes:
    is_link = os.path.islink(os.path.join(root, path))
    try:
        if is_link:
            if (target := link_target(root, path)) is None:
                named = os.path.basename(os.path.realpath(os.path.join(root, path)))
                is_shared = named == os.path.basename(path)
                raise UnreadableError(LEADS_TO_NAMESAKE if is_shared else LEADS_OUT)
            path = target
        descriptor = os.open(os.path.join(root, path), _FLAGS | _NO_FOLLOW)
        try:
            status = os.fstat(descriptor)
            if not stat.S_ISREG(status.st_mode):
                raise UnreadableError("it is not a regular file")
            if status.st_size > MAX_FILE_SIZE:
                raise UnreadableError(TOO_LARGE)
            return os.read(descriptor, status.st_size)
        finally:
            os.close(descriptor)
    except OSError as error:
        if is_link and isinstance(error, FileNotFoundError):
            raise UnreadableError(LEADS_NOWHERE) from error
        raise UnreadableError(f"{CANNOT_BE_READ} ({error.strerror})") from error


def decode(data: bytes) -> str:
    """UTF-8, unless a byte order mark says otherwise."""
    text: str = webencodings.decode(data, webencodings.UTF8)[0]
    return text


def read_text(root: str, path: str) -> str:
    return decode(read_bytes(root, path))


def read_source(root: str, path: str) -> Source:
    """Empty if the file cannot be read."""
    try:
        return Source(read_text(root, path))
    except UnreadableError:
        return Source("")
