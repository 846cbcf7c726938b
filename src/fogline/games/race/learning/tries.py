"""Decides which questions count in a child's record.

An answer always counts. A timeout counts only once a later answer shows that the child was still
there, and only if their screen showed the question from its start.
"""

from fogline.core import Time
from fogline.games.race.learning.facts import Fact
from fogline.games.race.learning.profile import Grade, Try, adjust_ease, record_try
from fogline.games.race.paces import Seconds, round_time
from fogline.games.race.state import Racer, Timeout

STRUGGLING = 2
"""After this many misses in a row, the next question is an easy one. If more questions than this
time out in a row, the child is assumed to be away, and none of those timeouts counts."""

_QUICK: Seconds = 3.0
"""An answer within this time, or within the child's interval if that is longer, counts as recalled
from memory."""
_MIN_RECORDED: Seconds = 1.0
_MAX_RECORDED: Seconds = 40.0
"""Recorded times are capped at the longest limit of any pace. Calm practice has no limit, and a
longer time there usually means that the child looked away."""


def count_timeout(racer: Racer, fact: Fact, now: Time) -> None:
    adjust_ease(racer.profile, correct=False)
    racer.misses += 1
    if len(racer.timeouts) <= STRUGGLING:
        racer.timeouts.append(Timeout(fact.key, racer.asked_at, now))


def count_answer(
    racer: Racer, fact: Fact, now: Time, correct: bool, watching_since: Time | None
) -> None:
    if watching_since is None:
        watching_since = 0.0 if racer.answered else now
        seen_at = racer.asked_at
    else:
        seen_at = max(racer.asked_at, min(watching_since, now - _MIN_RECORDED))
    if racer.timeouts:
        for key, asked_at, ended_at in racer.timeouts if len(racer.timeouts) <= STRUGGLING else ():
            if asked_at >= watching_since:
                _count(racer, key, "missed", ended_at - asked_at)
        racer.timeouts = []
    seconds = now - seen_at
    quick = seconds <= max(_QUICK, racer.pace.interval)
    _count(racer, fact.key, "missed" if not correct else "quick" if quick else "slow", seconds)
    adjust_ease(racer.profile, correct)
    racer.answered, racer.ease = True, racer.profile.ease
    racer.misses = 0 if correct else racer.misses + 1


def _count(racer: Racer, key: str, grade: Grade, seconds: Seconds) -> None:
    attempt = Try(key, grade, round_time(min(seconds, _MAX_RECORDED)))
    record_try(racer.profile, attempt)
    racer.tries += 1
    if racer.in_class:
        racer.counted.append(attempt)
