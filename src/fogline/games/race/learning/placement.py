"""Finds the stage at which a child stands, in a few questions.

It keeps no state. A stage is judged by the first tries at the first few of its facts that the child
met, so the result follows the record when a heat is struck out or two records are merged.
"""

from collections.abc import Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

from fogline.games.race.learning.facts import EVERY_TABLE, SUMS, Fact, Op, Stage, Syllabus, facts_in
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
    skipped it: then it counts as the asked facts of the skipped stages do on average."""
    skipped = _skipped(profile)
    behind = facts_in(stage for stage in stages if (stage.op, stage.size) in skipped)
    ahead = facts_in(stage for stage in stages if (stage.op, stage.size) not in skipped)
    asked = [fact for fact in behind if fact.key in profile.facts]
    total = len(behind) * mean_mastery(profile, asked) + len(ahead) * mean_mastery(profile, ahead)
    return total / (len(behind) + len(ahead))


def _skipped(profile: Profile) -> set[tuple[Op, int]]:
    """The stages that the child passed, and those that lie within a stride between two such."""
    stages = SUMS + EVERY_TABLE
    passed = [n for n, stage in enumerate(stages) if _passed(profile, _probes(stage))]
    between = (n for a, b in pairwise(passed) if b - a <= _STRIDE for n in range(a, b))
    return {(stages[n].op, stages[n].size) for n in (*passed, *between)}


@cache
def _probes(stage: Stage) -> tuple[Fact, ...]:
    """The facts that a rule gives away, such as adding 1 or multiplying by 10, tell too little."""
    return tuple(fact for fact in stage.facts if fact.answer not in (1, 10))


def _passed(profile: Profile, probes: tuple[Fact, ...]) -> bool | None:
    met = [profile.facts[fact.key] for fact in probes if fact.key in profile.facts]
    met.sort(key=lambda record: record.first_seen)
    firsts = [record.known_at_once for record in met]
    # A poor start must not hold a child back once they have shown that they know the stage.
    runs = (len(list(run)) for known, run in groupby(firsts) if known)
    has_lasted = len(met) == len(probes) and all(record.best_step > 1 for record in met)
    if has_lasted or max(runs, default=0) >= _MOST_PROBES:
        return True
    lead, most = 0, min(_MOST_PROBES, len(probes))
    for known in firsts[:most]:
        lead += 1 if known else -1
        if abs(lead) == _DECISIVE:
            return lead > 0
    return lead > 0 if len(met) >= most else None
