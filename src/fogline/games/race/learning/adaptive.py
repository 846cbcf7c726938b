"""Which of a few pairs to ask next, and how long to allow for any question."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import accumulate

from fogline.games.race.learning.facts import Fact
from fogline.games.race.learning.profile import AIM, Profile
from fogline.games.race.paces import Pace, Seconds

_UNMET = 3.0
_LEAST_STRESS, _MOST_STRESS = 4.0, 16.0
_SLOWNESS = 0.3
"""A fact that takes twice the child's usual time counts as one that is missed this often."""
_USUAL_FACTS = 9


def time_allowed(profile: Profile, pace: Pace) -> Seconds:
    return pace.limit * (1.0 + profile.ease)


def deal_facts(
    facts: Sequence[Fact], profiles: Sequence[Profile], last: Fact | None, draws: Iterable[float]
) -> list[Fact]:
    """The next facts for one child or for a group: one for each of the `draws` from 0 up to 1."""
    weights = [0.0] * len(facts)
    for profile in profiles:
        _add_needs(weights, facts, profile)
    bounds = [0.0, *accumulate(weights)]
    index, dealt = None if last is None else facts.index(last), []
    for draw in draws:
        # The point steps over the share of the fact before, which must not come twice running.
        point = draw * (bounds[-1] - (0.0 if index is None else weights[index]))
        if index is not None and point >= bounds[index]:
            point += weights[index]
        index = bisect(bounds, point) - 1
        dealt.append(facts[index])
    return dealt


def _add_needs(weights: list[float], facts: Sequence[Fact], profile: Profile) -> None:
    # A child who is below the aim gets more of what they know; one above it, more of the rest.
    stress = min(_MOST_STRESS, max(_LEAST_STRESS, 9 + 50 * (profile.accuracy - AIM)))
    # No fact comes twice running, so among few facts a weak one needs more weight to stand out.
    stress *= max(1.0, _USUAL_FACTS / len(facts)) ** 2
    long_ago = profile.tries - 2 * len(facts)
    usual = max(profile.seconds, 0.5)
    records = profile.facts
    for index, fact in enumerate(facts):
        record = records.get(fact.key)
        if record is None:
            weights[index] += _UNMET
            continue
        weakness = 1.0 - record.accuracy
        if record.seconds > usual:
            weakness += _SLOWNESS * min(1.0, record.seconds / usual - 1)
        need = 1.0 + stress * weakness
        if record.seen < long_ago:
            need += min(2.0, (long_ago - record.seen) / len(facts))
        weights[index] += need
