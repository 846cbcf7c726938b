"""Which fact of a long syllabus to ask next: a few are learnt at a time, and each comes back after
a longer rest than the last. `profile.py` sets those rests."""

import random
from collections.abc import Sequence

from fogline.games.race.learning.facts import Fact, Syllabus, facts_in
from fogline.games.race.learning.placement import place
from fogline.games.race.learning.profile import FactRecord, Profile, mastery

_QUESTIONS_AFTER_A_MISS = 2
_MOST_SHAKY = 25
"""A child with this many facts at the lowest two steps gets no new ones."""
_NEW_SHARE = 0.2
"""The share of questions that bring a new fact while others are due."""
_SKIPPED_SHARE = 0.25
"""The share of new facts that come from the stages that the placement skipped."""


def next_fact(
    profile: Profile, stages: Syllabus, last: Fact | None, struggling: bool, chance: random.Random
) -> Fact:
    """Never `last`. A child who is `struggling` gets a fact that they are sure of."""
    records = profile.facts
    met = {f: records[f.key] for f in facts_in(stages) if f.key in records and f != last}
    if struggling:
        return _easy(met, [fact for fact in stages[0].facts if fact != last], chance)
    stage, to_ask = place(profile, stages)
    if to_ask := [fact for fact in to_ask if fact != last]:
        return chance.choice(to_ask)

    missed = [fact for fact, record in met.items() if record.step == 0]
    if ready := [f for f in missed if profile.tries - met[f].seen >= _QUESTIONS_AFTER_A_MISS]:
        return max(ready, key=lambda fact: met[fact].seen)
    due = [fact for fact, record in met.items() if record.step and record.due <= profile.today]
    has_room = sum(record.step <= 1 for record in met.values()) < _MOST_SHAKY
    wants_new = has_room and (not due or chance.random() < _NEW_SHARE)
    if wants_new and (new := _new(profile, stages, stage, last, chance)):
        return chance.choice(new)
    if due:
        return min(due, key=lambda fact: met[fact].seen)
    return max(met, key=lambda fact: _need(profile, met[fact]))


def _need(profile: Profile, record: FactRecord) -> float:
    """For when nothing is due: weak facts take turns, and a mastered one waits far longer."""
    return (profile.tries - record.seen) * (1.05 - mastery(record))


def _easy(met: dict[Fact, FactRecord], first: Sequence[Fact], chance: random.Random) -> Fact:
    surest = sorted((f for f in met if met[f].step), key=lambda fact: -mastery(met[fact]))
    return chance.choice(surest[:8] or first[:3])


def _new(
    profile: Profile, stages: Syllabus, placed: int, last: Fact | None, chance: random.Random
) -> list[Fact]:
    """The facts not yet met in the child's present stage, or now and then in those skipped."""
    unmet = [[f for f in s.facts if f.key not in profile.facts and f != last] for s in stages]
    skipped = [fact for facts in unmet[:placed] for fact in facts]
    ahead = next(filter(None, unmet[placed:]), [])
    return skipped if skipped and (not ahead or chance.random() < _SKIPPED_SHARE) else ahead
