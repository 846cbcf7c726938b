"""A child's record of facts, which outlives a match.

It enters as `Player.profile` and leaves in `Outcome.profiles`, both as the JSON of `Profile`.
"""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple, TypeAlias

import msgspec

from fogline.core import Format, Json
from fogline.games.race.learning.facts import EVERY_PAIR, PAIRS, Fact
from fogline.games.race.paces import Seconds

Day: TypeAlias = int
"""A date as `date.toordinal` gives it, in the class's time zone. Outside a class it is always 0."""
Grade = Literal["missed", "slow", "quick"]

TARGET_ACCURACY = 0.8
"""The accuracy that the choice of questions and the time limit aim for."""
FLUENT = 80
"""The mastery, in percent, from which a fact counts as fluent."""
REVIEW_INTERVAL_DAYS = (0, 1, 3, 7, 16, 35, 75)
"""The days until a fact is asked again, indexed by `FactRecord.step`."""

_VERSION = 2
_EASE_AFTER_A_MISS = 0.2
# Four right answers undo one miss, so the time limit settles at the target accuracy.
_TIGHTEN_AFTER_A_HIT = _EASE_AFTER_A_MISS * (1 - TARGET_ACCURACY) / TARGET_ACCURACY
_FACT_SMOOTHING = 0.3
_OVERALL_SMOOTHING = 0.1
_INSTANT: Seconds = 2.0
_STEP_IF_KNOWN_AT_ONCE, _STEP_AFTER_A_SLIP = 5, 2


class FactRecord(msgspec.Struct, array_like=True, gc=False):
    tries: int
    right: int
    accuracy: float
    """`accuracy` and `seconds` are moving averages in which recent tries count most."""
    seconds: Seconds
    seen: int
    """The value of `Profile.tries` when the fact was last asked."""
    first_seen: int = 0
    known_at_once: bool = False
    """Whether the first try was right and quick."""
    step: int = 0
    """The spaced-repetition step: 0 after a miss, and 1 after a slow answer. Higher steps have
    longer review intervals."""
    best_step: int = 0
    due: Day = 0
    missed_on: Day | None = None


class Week(msgspec.Struct, array_like=True, gc=False):
    monday: Day
    tries: int
    right: int
    fluent: int
    """How many facts were fluent at the end of the week."""


class Profile(msgspec.Struct, gc=False):
    version: int = _VERSION
    facts: dict[str, FactRecord] = {}
    tries: int = 0
    accuracy: float = TARGET_ACCURACY
    """`accuracy` and `seconds` are moving averages over recent tries of all facts."""
    seconds: Seconds = 0.0
    ease: float = 0.2
    """Extra time for each question, as a fraction (0 to 1) of the pace's limit."""
    today: Day = 0
    weeks: list[Week] = []
    """The weeks in which the child answered anything, oldest first."""


class Try(NamedTuple):
    key: str
    grade: Grade
    seconds: Seconds


def _from_version_1(profile: Json) -> Json:
    """Version 1 had no schedule. Every fact is due, and one that was fluent counts as known."""
    facts = msgspec.convert(profile.get("facts", {}), dict[str, FactRecord])
    for record in facts.values():
        record.first_seen, record.known_at_once = record.seen, is_fluent(record)
        record.step = record.best_step = 2 if record.known_at_once else 1
    return profile | {"version": 2, "facts": facts}


PROFILE = Format("race profile", version=_VERSION, migrations={1: _from_version_1})


def read_profile(stored: Json) -> Profile:
    """A fresh profile for None. Raises `Unreadable` for a damaged or a newer one."""
    return Profile() if stored is None else PROFILE.decode(msgspec.json.encode(stored), Profile)


def stored_profile(profile: Profile) -> Json:
    return msgspec.json.decode(msgspec.json.encode(profile))


def adjust_ease(profile: Profile, correct: bool) -> None:
    if not correct:
        profile.ease = min(1.0, profile.ease + _EASE_AFTER_A_MISS)
    elif profile.ease:
        profile.ease = max(0.0, profile.ease - _TIGHTEN_AFTER_A_HIT)


def record_try(profile: Profile, attempt: Try) -> None:
    key, grade, seconds = attempt
    hit = 0.0 if grade == "missed" else 1.0
    profile.seconds += (seconds - profile.seconds) * (_OVERALL_SMOOTHING if profile.tries else 1.0)
    profile.accuracy += (hit - profile.accuracy) * _OVERALL_SMOOTHING
    profile.tries += 1

    record = profile.facts.get(key)
    if record is None:
        record = profile.facts[key] = FactRecord(0, 0, 0.0, 0.0, 0, profile.tries, grade == "quick")
    record.tries += 1
    record.right += grade != "missed"
    record.seen = profile.tries
    weight = max(_FACT_SMOOTHING, 1 / record.tries)
    record.accuracy += (hit - record.accuracy) * weight
    record.seconds += (seconds - record.seconds) * weight
    _reschedule(record, grade, profile.today)


def _reschedule(record: FactRecord, grade: Grade, today: Day) -> None:
    if grade != "quick":
        record.step = 0 if grade == "missed" else 1
    elif record.known_at_once and record.step == 0:
        record.step = _STEP_IF_KNOWN_AT_ONCE if record.tries == 1 else _STEP_AFTER_A_SLIP
    elif record.due <= today:
        record.step = min(len(REVIEW_INTERVAL_DAYS) - 1, record.step + 1)
    else:
        # The fact was not due yet, so a quick answer does not prove a longer memory.
        return
    record.best_step = max(record.best_step, record.step)
    record.due = today + REVIEW_INTERVAL_DAYS[record.step]
    if grade == "missed":
        # After a second miss on the same day, postpone the fact to tomorrow, so that the child is
        # not asked it over and over.
        record.due += record.missed_on == today
        record.missed_on = today


def mastery(record: FactRecord) -> float:
    return record.accuracy * (0.5 + 0.5 * _INSTANT / max(_INSTANT, record.seconds))


def percent(share: float) -> int:
    """The heat map, the export and the plots all round with this, so that they agree."""
    return round(100 * share)


def is_fluent(record: FactRecord) -> bool:
    return percent(mastery(record)) >= FLUENT


def mean_mastery(profile: Profile, facts: Collection[Fact]) -> float:
    """The mean mastery from 0 to 1. A fact that was never asked counts as 0."""
    met = [profile.facts[fact.key] for fact in facts if fact.key in profile.facts]
    return sum(map(mastery, met)) / len(facts) if facts else 0.0


def level(profile: Profile) -> float:
    """The mean mastery of the pairs of 5 and 10, and of any other pairs that the child was
    asked."""
    met = (fact for fact in EVERY_PAIR if fact.key in profile.facts)
    return mean_mastery(profile, dict.fromkeys([*PAIRS["mixed"], *met]))


def to_practise(profile: Profile, facts: Iterable[Fact], most: int = 4) -> list[Fact]:
    """The facts among `facts` that the child has recently missed, weakest first."""
    records = profile.facts
    weak = [fact for fact in facts if fact.key in records and records[fact.key].accuracy < 0.85]
    return sorted(weak, key=lambda fact: mastery(records[fact.key]))[:most]
