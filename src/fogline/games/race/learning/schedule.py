"""Which fact of a long syllabus to ask next: a few are learnt at a time, and each comes back after
a longer rest than the last. `profile.py` sets those rests."""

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
    profile: Profile, stages: Syllabus, last: Fact | None, struggling: bool, chance: random.Random
) -> Fact:
    """Never `last`. A child who is `struggling` gets a fact that they are sure of."""
    placed, to_ask = place(profile, stages)
    unmet = [[f for f in stage.facts if f.key not in profile.facts] for stage in stages]
    present = next((n for n in range(placed, len(stages)) if unmet[n]), len(stages) - 1)
    # A placement or a heat with stronger children asks facts of later stages. Those must wait.
    opened = (fact for fact in facts_in(stages[: present + 1]) if fact != last)
    met = {fact: profile.facts[fact.key] for fact in opened if fact.key in profile.facts}
    if struggling:
        return _easy(met, [fact for fact in stages[0].facts if fact != last], chance)
    if to_ask := [fact for fact in to_ask if fact != last]:
        return chance.choice(to_ask)

    due = [fact for fact, record in met.items() if record.due <= profile.today]
    just_missed = [fact for fact in due if met[fact].missed_on == profile.today]
    if ready := [f for f in just_missed if profile.tries - met[f].seen >= _QUESTIONS_AFTER_A_MISS]:
        return max(ready, key=lambda fact: met[fact].seen)
    due = [fact for fact in due if fact not in just_missed]
    has_room = sum(map(_is_shaky, met.values())) < _MOST_SHAKY
    if has_room and (not due or chance.random() < _NEW_SHARE):
        skipped = [fact for facts in unmet[:placed] for fact in facts if fact != last]
        ahead = [fact for fact in unmet[present] if fact != last]
        if new := skipped if not ahead or (skipped and chance.random() < _SKIPPED_SHARE) else ahead:
            return chance.choice(new)
    if due:
        return min(due, key=lambda fact: met[fact].seen)
    return max(met, key=lambda fact: _need(profile, met[fact]) * chance.uniform(0.5, 1))


def _is_shaky(record: FactRecord) -> bool:
    """A child who is sure but never quick still moves on, only later."""
    is_sure = record.right >= _RIGHT_TO_BE_SURE and record.accuracy >= 0.9
    return record.step <= 1 and not is_sure


def _need(profile: Profile, record: FactRecord) -> float:
    """For when nothing is due: weak facts take turns, and a mastered one waits far longer. So does
    one that was put off after a second miss."""
    weakness = 1 - mastery(record) if record.step else 0.0
    return (profile.tries - record.seen) * (0.05 + weakness)


def _easy(met: dict[Fact, FactRecord], first: Sequence[Fact], chance: random.Random) -> Fact:
    surest = sorted((f for f in met if met[f].step), key=lambda fact: -mastery(met[fact]))
    return chance.choice(surest[:8] or first[:3])
