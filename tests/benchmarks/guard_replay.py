"""Replays real repositories' workflow steps and package scripts as an agent's calls. None is run.

    guard_replay.py FOLDER...    # each FOLDER holds one repository a folder

It lists every stopped command, since some of them do deploy, publish or destroy. The share that
passes is taken over all of them, so it is a floor for the harmless ones.
"""

import json
import os
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

import yaml

from yamtam.guard.events import Event, EventStage
from yamtam.guard.judging import judge
from yamtam.guard.policy import Ruling
from yamtam.guard.project import GuardedProject


def workflow_steps(repository):
    for file in repository.glob(".github/workflows/*.y*ml"):
        try:
            jobs = yaml.safe_load(file.read_bytes())["jobs"].values()
        except (yaml.YAMLError, KeyError, TypeError):
            continue
        for job in jobs:
            on_windows = "windows" in str(job.get("runs-on"))
            for step in job.get("steps") or ():
                shell = step.get("shell", "pwsh" if on_windows else "bash")
                if isinstance(step.get("run"), str) and shell in ("bash", "sh"):
                    yield re.sub(r"(?s)\$\{\{.*?\}\}", "value", step["run"]), repository


def package_scripts(repository):
    for file in repository.rglob("package.json"):
        try:
            scripts = json.loads(file.read_bytes())["scripts"].values()
        except (ValueError, KeyError, TypeError, AttributeError, OSError):
            continue
        if "node_modules" not in file.parts:
            yield from ((text, file.parent) for text in scripts if isinstance(text, str))


def main(*folders):
    repositories = [path for folder in folders for path in sorted(Path(folder).iterdir())]
    total, stopped, by_rule = 0, 0, Counter()
    for repository in filter(Path.is_dir, repositories):
        calls = dict([*workflow_steps(repository), *package_scripts(repository)])
        for command, folder in calls.items():
            project = GuardedProject(str(repository), str(folder))
            event = Event(
                "claude", "", EventStage.BEFORE, project, "", "Bash", {"command": command}
            )
            verdict = judge(event).verdict
            total += 1
            if verdict.decision >= Ruling.ASK:
                stopped += 1
                by_rule[verdict.rules[0]] += 1
                print(f"{repository.name}: {verdict.reason.splitlines()[0]}")
    print(f"{total - stopped:,} of {total:,} passed ({1 - stopped / total:.1%}); {dict(by_rule)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["XDG_STATE_HOME"]:
        main(*sys.argv[1:])
