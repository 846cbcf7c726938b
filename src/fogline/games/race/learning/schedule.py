"""Spaced repetition: picks the next fact from a long syllabus. A child learns a few facts at a
time, and each is reviewed at growing intervals, which `profile.py` sets."""

import random
from collections.abc import Sequence

from fogline.games.race.learning.facts import Fact, Syllabus, facts_in
from fogline.games.race.learning.placement import place
from fogline.games.race.learning.profile import FactRecord, Profile, mastery

_QUESTIONS_AFTER_A_MISS = 2
_MOST_SHAKY = 25
"""A child with this many shaky facts gets no new ones."""
_RIGHT_TO_BE_SURE = 8
_NEW_SHARE = 0.2
"""The share of questions that bring a new fact while others are due."""
_SKIPPED_SHARE = 0.25
"""The share of new facts that come from the stages that the placement skipped."""


def next_fact(
    profile: Profile, stages: Syllabus, last: Fact | None, struggling: bool, rng: random.Random
) -> Fact:
    """Picks a fact other than `last`. A child who is `struggling` gets one that they know well."""
    placed, to_ask = place(profile, stages)
    unseen = [[f for f in stage.facts if f.key not in profile.facts] for stage in stages]
    present = next((n for n in range(placed, len(stages)) if unseen[n]), len(stages) - 1)
    # The placement, or a heat with stronger children, may have asked facts of later stages. Those
    # are not reviewed until the child reaches their stage.
    opened = (fact for fact in facts_in(stages[: present + 1]) if fact != last)
    met = {fact: profile.facts[fact.key] for fact in opened if fact.key in profile.facts}
    if struggling:
        return _easy(met, [fact for fact in stages[0].facts if fact != last], rng)
    if to_ask := [fact for fact in to_ask if fact != last]:
        return rng.choice(to_ask)

    due = [fact for fact, record in met.items() if record.due <= profile.today]
    just_missed = [fact for fact in due if met[fact].missed_on == profile.today]
    if ready := [f for f in just_missed if profile.tries - met[f].seen >= _QUESTIONS_AFTER_A_MISS]:
        return max(ready, key=lambda fact: met[fact].seen)
    due = [fact for fact in due if fact not in just_missed]
    has_room = sum(map(_is_shaky, met.values())) < _MOST_SHAKY
    if has_room and (not due or rng.random() < _NEW_SHARE):
        skipped = [fact for facts in unseen[:placed] for fact in facts if fact != last]
        ahead = [fact for fact in unseen[present] if fact != last]
        if new := skipped if not ahead or (skipped and rng.random() < _SKIPPED_SHARE) else ahead:
            return rng.choice(new)
    if due:
        return min(due, key=lambda fact: met[fact].seen)
    return max(met, key=lambda fact: _priority(profile, met[fact]) * rng.uniform(0.5, 1))


def _is_shaky(record: FactRecord) -> bool:
    """Whether the fact is still missed or slow. Many right answers also clear it, so that an
    accurate but slow child still gets new facts."""
    is_sure = record.right >= _RIGHT_TO_BE_SURE and record.accuracy >= 0.9
    return record.step <= 1 and not is_sure


def _priority(profile: Profile, record: FactRecord) -> float:
    """Ranks facts when none is due. Weak facts rank high. Mastered facts, and those postponed after
    a second miss, rank far lower."""
    weakness = 1 - mastery(record) if record.step else 0.0
    return (profile.tries - record.seen) * (0.05 + weakness)


def _easy(met: dict[Fact, FactRecord], first: Sequence[Fact], rng: random.Random) -> Fact:
    surest = sorted((f for f in met if met[f].step), key=lambda fact: -mastery(met[fact]))
    return rng.choice(surest[:8] or first[:3])
