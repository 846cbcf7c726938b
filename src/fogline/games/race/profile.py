"""A child's record of facts, which outlives a match.

It enters as `Player.profile` and leaves in `Outcome.profiles`, both as the JSON of `Profile`.
"""

from typing import NamedTuple

import msgspec

from fogline.core import Json
from fogline.core.formats import Format
from fogline.games.race.facts import EVERY_FACT, FACTS, Fact
from fogline.games.race.paces import Seconds

PROFILE = Format("race profile", version=1)

AIM = 0.8
"""The share of right answers that the questions and the time allowed are steered toward."""

_EASE_AFTER_A_MISS = 0.2
# Four right answers undo one miss, so the time allowed comes to rest at the aim.
_TIGHTEN_AFTER_A_HIT = _EASE_AFTER_A_MISS * (1 - AIM) / AIM
_NEWEST_TRY_OF_A_FACT = 0.3
_NEWEST_TRY = 0.1
_FLUENT: Seconds = 2.0


class FactRecord(msgspec.Struct, array_like=True, gc=False):
    tries: int
    right: int
    accuracy: float
    """Like `seconds`, a moving average in which recent tries count most."""
    seconds: Seconds
    seen: int
    """`Profile.tries` when the fact last came up."""


class Profile(msgspec.Struct, gc=False):
    version: int = PROFILE.version
    facts: dict[str, FactRecord] = {}
    tries: int = 0
    accuracy: float = AIM
    """Like `seconds`, a moving average over recent tries of any fact."""
    seconds: Seconds = 0.0
    ease: float = 0.2
    """The extra time allowed, from 0 to 1 times the pace's."""


class FactFigures(NamedTuple):
    fact: Fact
    tries: int
    right: int
    accuracy: float
    """From 0 to 1. Here and in `seconds`, recent tries count most."""
    seconds: Seconds
    mastery: float
    """From 0 to 1: right, and quickly."""


def read_profile(stored: Json) -> Profile:
    """A fresh profile for None. Raises `Unreadable` for a damaged or a newer one."""
    return Profile() if stored is None else PROFILE.decode(msgspec.json.encode(stored), Profile)


def stored_profile(profile: Profile) -> Json:
    return msgspec.json.decode(msgspec.json.encode(profile))


def record_try(profile: Profile, key: str, correct: bool, seconds: Seconds) -> None:
    hit = 1.0 if correct else 0.0
    profile.seconds += (seconds - profile.seconds) * (_NEWEST_TRY if profile.tries else 1.0)
    profile.accuracy += (hit - profile.accuracy) * _NEWEST_TRY
    profile.tries += 1
    if not correct:
        profile.ease = min(1.0, profile.ease + _EASE_AFTER_A_MISS)
    elif profile.ease:
        profile.ease = max(0.0, profile.ease - _TIGHTEN_AFTER_A_HIT)

    record = profile.facts.get(key)
    if record is None:
        record = profile.facts[key] = FactRecord(0, 0, 0.0, 0.0, 0)
    record.tries += 1
    record.right += correct
    record.seen = profile.tries
    weight = max(_NEWEST_TRY_OF_A_FACT, 1 / record.tries)
    record.accuracy += (hit - record.accuracy) * weight
    record.seconds += (seconds - record.seconds) * weight


def fact_figures(profile: Profile) -> list[FactFigures]:
    """The facts that the child has met, in the order in which they are taught."""
    return [
        FactFigures(fact, met.tries, met.right, met.accuracy, met.seconds, _mastery(met))
        for fact in EVERY_FACT
        if (met := profile.facts.get(fact.key))
    ]


def level(profile: Profile) -> float:
    """From 0 to 1: the mean mastery of the pairs of 5 and 10, and of any others met."""
    keys = {fact.key for fact in FACTS["mixed"]} | profile.facts.keys()
    return sum(map(_mastery, profile.facts.values())) / len(keys)


def to_practise(profile: Profile, facts: tuple[Fact, ...], most: int = 4) -> list[Fact]:
    """Those of `facts` that the child has lately missed, the weakest first."""
    weak = [each for each in fact_figures(profile) if each.fact in facts and each.accuracy < 0.85]
    return [each.fact for each in sorted(weak, key=lambda each: each.mastery)[:most]]


def _mastery(record: FactRecord) -> float:
    return record.accuracy * (0.5 + 0.5 * _FLUENT / max(_FLUENT, record.seconds))
