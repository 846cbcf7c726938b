"""Which fact of a long syllabus to ask next: a few are learnt at a time, and each comes back after
a longer rest than the last. `profile.py` sets those rests."""

import random
from collections.abc import Sequence

from fogline.games.race.learning.facts import Fact, Syllabus, facts_in
from fogline.games.race.learning.placement import place
from fogline.games.race.learning.profile import FactRecord, Profile, mastery

_LEARNT_AT_ONCE = 4
_QUESTIONS_BETWEEN = (2, 5)
"""How many others come before a fact that is being learnt: after a miss, and after a hit."""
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

    learning = [fact for fact, record in met.items() if record.step == 0]
    if ready := [fact for fact in learning if _has_waited(profile, met[fact])]:
        return max(ready, key=lambda fact: met[fact].seen)
    if due := [f for f, record in met.items() if record.step and record.due <= profile.today]:
        lowest = min(met[fact].step for fact in due)
        return chance.choice([fact for fact in due if met[fact].step == lowest])
    if len(learning) < _LEARNT_AT_ONCE and (new := _new(profile, stages, stage, last, chance)):
        return chance.choice(new)
    # Nothing is needed today, so the least secure facts take turns.
    return min(met, key=lambda fact: met[fact].seen + 10 * met[fact].step)


def _easy(met: dict[Fact, FactRecord], first: Sequence[Fact], chance: random.Random) -> Fact:
    surest = sorted((f for f in met if met[f].step), key=lambda fact: -mastery(met[fact]))
    return chance.choice(surest[:8] or first[:3])


def _has_waited(profile: Profile, record: FactRecord) -> bool:
    return profile.tries - record.seen >= _QUESTIONS_BETWEEN[record.right_in_a_row > 0]


def _new(
    profile: Profile, stages: Syllabus, placed: int, last: Fact | None, chance: random.Random
) -> list[Fact]:
    """The facts not yet met in the child's present stage, or now and then in those skipped."""
    unmet = [[f for f in s.facts if f.key not in profile.facts and f != last] for s in stages]
    skipped = [fact for facts in unmet[:placed] for fact in facts]
    ahead = next(filter(None, unmet[placed:]), [])
    return skipped if skipped and (not ahead or chance.random() < _SKIPPED_SHARE) else ahead
