"""Lets one process at a time do something."""

import os
import sys
from typing import BinaryIO

_FLAGS = os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_BINARY", 0)


def locked(path: str) -> BinaryIO:
    """Waits for a lock on a file. It is released when the file is closed or the process dies."""
    file = os.fdopen(os.open(path, _FLAGS, 0o600), "r+b")
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX)
    return file
