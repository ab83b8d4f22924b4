"""Times are UTC, to the second, and written so that they sort as text."""

import re
from datetime import UTC, datetime, timedelta

from yamtam.workspace.errors import WorkspaceError

_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 604800}
_DURATION = re.compile(r"(\d{1,12})([smhdw])")


def timestamp(text: str, direction: int = 1) -> str:
    """A UTC time from an ISO date or time, or from a duration such as `7d` before or after now."""
    try:
        if duration := _DURATION.fullmatch(text):
            seconds = direction * int(duration[1]) * _SECONDS[duration[2]]
            moment = datetime.now(UTC) + timedelta(seconds=seconds)
        else:
            moment = datetime.fromisoformat(text)
        utc = moment.astimezone(UTC) if moment.tzinfo else moment
    except (ValueError, OverflowError) as error:
        wanted = "a date such as 2030-01-31, or a duration such as 12h or 7d"
        raise WorkspaceError(f"a time must be {wanted}") from error
    return f"{utc.replace(tzinfo=None).isoformat(timespec='seconds')}Z"
