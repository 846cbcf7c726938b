"""Finds the stage at which a child stands, in a few questions.

It keeps no state. A stage is judged by the first tries at the first few of its facts that the child
met, so the result follows the record when a heat is struck out or two records are merged.
"""

from functools import cache
from typing import NamedTuple

from fogline.games.race.learning.facts import Fact, Stage, Syllabus
from fogline.games.race.learning.profile import Profile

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
