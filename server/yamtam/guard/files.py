"""Reads the files that a call runs or changes."""

import codecs
import os

from yamtam.workspace.errors import WorkspaceError

LARGEST = 4 * 1024 * 1024


class UnreadError(WorkspaceError):
    """Something that a call depends on was not read. The text says why, and quotes no content."""


def text_at(path: str) -> str | None:
    """None unless it is an ordinary file. `workspace.reading` would load the whole analysis."""
    require_small(path)
    return start_of(path)


def require_small(path: str) -> None:
    if os.path.isfile(path) and os.path.getsize(path) > LARGEST:
        raise UnreadError(f"{os.path.basename(path)} is larger than {LARGEST >> 20} MiB")


def start_of(path: str, size: int = LARGEST) -> str | None:
    """Enough of a file to tell what kind it is. With a size of -1, all of it."""
    if not os.path.isfile(path):
        return None
    try:
        with open(path, "rb") as file:
            return decoded(file.read(size))
    except PermissionError:
        return None


def decoded(data: bytes) -> str:
    """Windows PowerShell saves its files as UTF-16."""
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if is_wide else "utf-8-sig", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
