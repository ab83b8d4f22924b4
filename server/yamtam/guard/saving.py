"""Writes one of the guard's state files, whole or not at all."""

import json
import os

from yamtam.guard.state import FORMAT
from yamtam.workspace.writing import write_atomically


def store(path: str, **fields: object) -> None:
    os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
    write_atomically(path, json.dumps({"format": FORMAT, **fields}).encode())
