"""Finds the stage at which a child stands, in a few questions.

It keeps no state. A stage is judged by the first tries at the first few of its facts that the child
met, so the result follows the record when a heat is struck out or two records are merged.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from fogline.games.race.learning.facts import Fact, Stage, Syllabus, facts_in
from fogline.games.race.learning.profile import Profile, mean_mastery

_DECISIVE, _MOST_PROBES = 2, 5
"""A stage is passed or failed by a lead of two, or else by the best of five."""
_STRIDE = 3
"""The search climbs from the first stage, so that a beginner never meets the hardest."""


class Placement(NamedTuple):
    stage: int
    """The first that the child does not know or, while `to_ask` has facts, the one being tried."""
    to_ask: list[Fact]


def place(profile: Profile, stages: Syllabus) -> Placement:
    known, unknown = -1, len(stages)
    while known + 1 < unknown:
        if unknown < len(stages):
            tried = (known + unknown) // 2
        else:
            tried = 0 if known < 0 else min(known + _STRIDE, len(stages) - 1)
        probes = _probes(stages[tried])
        passed = _passed(profile, probes)
        if passed is None:
            return Placement(tried, [fact for fact in probes if fact.key not in profile.facts])
        known, unknown = (tried, unknown) if passed else (known, tried)
    return Placement(unknown, [])


def level_in(profile: Profile, stages: Sequence[Stage]) -> float:
    """The mean mastery, from 0 to 1. A fact that was never asked counts as 0, unless the placement
    skipped it: then it counts as the others of the skipped stages do on average."""
    passed = [n + 1 for n, stage in enumerate(stages) if _passed(profile, _probes(stage))]
    reached = max(passed, default=0)
    behind, ahead = facts_in(stages[:reached]), facts_in(stages[reached:])
    asked = [fact for fact in behind if fact.key in profile.facts]
    total = len(behind) * mean_mastery(profile, asked) + len(ahead) * mean_mastery(profile, ahead)
    return total / (len(behind) + len(ahead))


@cache
def _probes(stage: Stage) -> tuple[Fact, ...]:
    """The facts that a rule gives away, such as adding 1 or multiplying by 10, tell too little."""
    return tuple(fact for fact in stage.facts if fact.answer not in (1, 10))


def _passed(profile: Profile, probes: tuple[Fact, ...]) -> bool | None:
    met = [profile.facts[fact.key] for fact in probes if fact.key in profile.facts]
    lead, most = 0, min(_MOST_PROBES, len(probes))
    for record in sorted(met, key=lambda record: record.first_seen)[:most]:
        lead += 1 if record.known_at_once else -1
        if abs(lead) == _DECISIVE:
            return lead > 0
    return lead > 0 if len(met) >= most else None
