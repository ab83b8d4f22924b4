"""Reads the files that a call runs or changes. Unlike an audit, it follows links anywhere."""

import os

from yamtam.guard.errors import UnreadError
from yamtam.model.read_limits import MAX_FILE_SIZE
from yamtam.text.source import Source
from yamtam.workspace.reading import UnreadableError, decode, read_bytes


def text_at(path: str) -> str | None:
    """The text of an ordinary, readable file, else None. One that is too large is refused."""
    require_small(path)
    return start_of(path)


def require_small(path: str) -> None:
    if os.path.isfile(path) and os.path.getsize(path) > MAX_FILE_SIZE:
        raise UnreadError(f"{os.path.basename(path)} is larger than {MAX_FILE_SIZE >> 20} MiB")


def start_of(path: str, size: int = MAX_FILE_SIZE) -> str | None:
    """The text of a file's first `size` bytes, which is enough to tell what kind it is."""
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):
        return None
    folder, name = os.path.split(os.path.realpath(path))
    try:
        return Source(decode(read_bytes(folder, name, size, cut=True))).text
    except UnreadableError as error:
        raise UnreadError(f"{name} was not read: {error}") from error
