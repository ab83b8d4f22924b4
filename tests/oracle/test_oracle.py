"""Holds `yamtam can` against the real agents. docs/can.md says how to measure with it."""

import os
import random

import pytest

from support.disk import write
from support.oracle_pairs import PAIRS, Place
from support.oracle_sessions import SESSIONS
from support.real_agents import needs
from yamtam.model.permissions import Capability
from yamtam.model.questions import Question
from yamtam.workspace.asking import decider_in

SEED = int(os.environ.get("YAMTAM_TEST_SEED", "0"))
COUNT = int(os.environ.get("YAMTAM_TEST_SESSIONS", "5"))
CALLS = 15


@pytest.mark.parametrize("agent", [pytest.param(name, marks=needs(name)) for name in PAIRS])
def test_the_answers_are_the_real_agents(agent, tmp_path, monkeypatch):
    wrong = []
    for seed in range(SEED, SEED + COUNT):
        place = Place.made_in(tmp_path.resolve() / str(seed))
        files, calls = PAIRS[agent](random.Random(seed), place, CALLS)
        write(place.root, files)
        monkeypatch.setenv("HOME", str(place.home))
        ours = decider_in(str(place.root), agent)
        for (kind, subject), (real, _) in zip(calls, SESSIONS[agent](place, calls), strict=True):
            ground = ours.answer(Question(Capability(kind), subject)).ground
            if ground.decision.name.lower() != real:
                wrong.append(f"seed {seed}: {kind} {subject!r} is {real}, not {ground[:6]}")
    print(f"\n{agent}: {COUNT * CALLS - len(wrong)} of {COUNT * CALLS} agree", *wrong, sep="\n")
    assert len(wrong) <= COUNT * CALLS // 100
