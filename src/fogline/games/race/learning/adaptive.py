"""Picks number pairs at random, weighted towards a child's weak ones, and sets the time limit for
each question."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import accumulate

from fogline.games.race.learning.facts import Fact
from fogline.games.race.learning.profile import TARGET_ACCURACY, Profile
from fogline.games.race.paces import Pace, Seconds

_UNSEEN_WEIGHT = 3.0
_MIN_EMPHASIS, _MAX_EMPHASIS = 4.0, 16.0
_SLOWNESS = 0.3
"""A fact that takes twice the child's usual time counts as one that is missed this often."""
_USUAL_FACTS = 9


def time_allowed(profile: Profile, pace: Pace) -> Seconds:
    return pace.limit * (1.0 + profile.ease)


def pick_facts(
    facts: Sequence[Fact], profiles: Sequence[Profile], last: Fact | None, draws: Iterable[float]
) -> list[Fact]:
    """Picks the next facts for one child or a group, one for each random number (0 to 1) in
    `draws`. The same fact never comes twice in a row."""
    weights = [0.0] * len(facts)
    for profile in profiles:
        _add_weights(weights, facts, profile)
    bounds = [0.0, *accumulate(weights)]
    index, dealt = None if last is None else facts.index(last), []
    for draw in draws:
        # Skip the previous fact's slice of the weights, so that it cannot be picked again.
        point = draw * (bounds[-1] - (0.0 if index is None else weights[index]))
        if index is not None and point >= bounds[index]:
            point += weights[index]
        index = bisect(bounds, point) - 1
        dealt.append(facts[index])
    return dealt


def _add_weights(weights: list[float], facts: Sequence[Fact], profile: Profile) -> None:
    # A child below the target accuracy gets more known facts, and one above it more weak facts.
    emphasis = min(_MAX_EMPHASIS, max(_MIN_EMPHASIS, 9 + 50 * (profile.accuracy - TARGET_ACCURACY)))
    # Repeats are forbidden, so in a small set a weak fact needs extra weight to come up more often
    # than the others.
    emphasis *= max(1.0, _USUAL_FACTS / len(facts)) ** 2
    long_ago = profile.tries - 2 * len(facts)
    usual = max(profile.seconds, 0.5)
    records = profile.facts
    for index, fact in enumerate(facts):
        record = records.get(fact.key)
        if record is None:
            weights[index] += _UNSEEN_WEIGHT
            continue
        weakness = 1.0 - record.accuracy
        if record.seconds > usual:
            weakness += _SLOWNESS * min(1.0, record.seconds / usual - 1)
        need = 1.0 + emphasis * weakness
        if record.seen < long_ago:
            need += min(2.0, (long_ago - record.seen) / len(facts))
        weights[index] += need
