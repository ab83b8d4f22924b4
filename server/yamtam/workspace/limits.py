"""Bounds the time and memory that one file can take. `docs/limits.md` has the numbers."""

import os
import signal
import sys
from contextlib import suppress

MOST_SECONDS = 20
"""Of processor time, so that a busy machine gives the same results as an idle one."""
MOST_BYTES = 2 * 1024**3
_GRACE_SECONDS = 5


def end_process_if_stuck() -> None:
    """Has the kernel end this worker if its next file hangs where no deadline can interrupt."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS + _GRACE_SECONDS)


def confine_worker(gives_way: bool) -> None:
    """Limits this worker's memory, and lowers its priority if it `gives_way`."""
    if sys.platform == "win32":
        return
    import resource

    # A core file would hold secrets, and land in the audited folder.
    for kind, most in ((resource.RLIMIT_DATA, MOST_BYTES), (resource.RLIMIT_CORE, 0)):
        with suppress(ValueError, OSError):  # A lower limit stands.
            resource.setrlimit(kind, (most, most))
    if gives_way:
        os.nice(10)
