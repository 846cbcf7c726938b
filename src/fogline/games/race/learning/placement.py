"""Finds a child's starting stage in a few questions.

The placement is not stored. It is recomputed from the child's first tries at each stage's facts, so
it stays correct when a heat is struck out or two records are merged.
"""

from collections.abc import Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

from fogline.games.race.learning.facts import EVERY_TABLE, SUMS, Fact, Op, Stage, Syllabus, facts_in
from fogline.games.race.learning.profile import Profile, mean_mastery

_DECISIVE, _MOST_PROBES = 2, 5
"""A stage is decided once quick answers lead or trail the others by two, or else by the best of
five."""
_STRIDE = 3
"""The search climbs this many stages at a time from the first. A plain binary search would give a
beginner hard questions at once."""


class Placement(NamedTuple):
    stage: int
    """The first stage that the child does not know. While `to_ask` is not empty, it is the stage
    being tested."""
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
    """The mean mastery of these stages, from 0 to 1. A fact that was never asked counts as 0,
    unless the placement skipped its stage. Then it counts as the mean of the facts that were asked
    in the skipped stages."""
    skipped = _skipped(profile)
    behind = facts_in(stage for stage in stages if (stage.op, stage.size) in skipped)
    ahead = facts_in(stage for stage in stages if (stage.op, stage.size) not in skipped)
    asked = [fact for fact in behind if fact.key in profile.facts]
    total = len(behind) * mean_mastery(profile, asked) + len(ahead) * mean_mastery(profile, ahead)
    return total / (len(behind) + len(ahead))


def _skipped(profile: Profile) -> set[tuple[Op, int]]:
    """The stages that the child passed, and any between two passed stages that are at most
    `_STRIDE` apart."""
    stages = SUMS + EVERY_TABLE
    passed = [n for n, stage in enumerate(stages) if _passed(profile, _probes(stage))]
    between = (n for a, b in pairwise(passed) if b - a <= _STRIDE for n in range(a, b))
    return {(stages[n].op, stages[n].size) for n in (*passed, *between)}


@cache
def _probes(stage: Stage) -> tuple[Fact, ...]:
    """The facts that test a stage. Trivial ones, such as adding 1 or multiplying by 10, are left
    out."""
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
