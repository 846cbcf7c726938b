import pytest

from fogline.core.records.formats import Unreadable
from fogline.games.race.learning.profile import level, mastery, read_profile
from scripts.race_children import Child, race
from tests.support.races import EVERY_FACT

SURVIVAL = {"style": "survival"}


def profile_after(child, seed=1):
    return race([child], seed, SURVIVAL).match.outcome.profiles[0]


def test_a_profile_is_returned_in_the_outcome_and_used_in_the_next_race():
    first = race([Child()], 1, SURVIVAL).match.outcome
    second = race([Child(profile=first.profiles[0])], 2, SURVIVAL).match.outcome
    tries = [outcome.details["racers"][0]["tries"] for outcome in (first, second)]
    assert sum(each.tries for each in read_profile(second.profiles[0]).facts.values()) == sum(tries)
    assert first.profiles[1:] == [None, None]


def test_a_weak_fact_is_remembered_from_race_to_race():
    stored = profile_after(Child(weak={(7, 10): 0}))
    openers = [
        race([Child(profile=stored)], seed, {"race_goal": 1}).asked[0][0] for seed in range(100)
    ]
    assert sum((each["number"], each["target"]) == (7, 10) for each in openers) > 100 / 13 * 2


def test_the_results_name_ones_own_facts_to_practise():
    raced = race([Child(accuracy=1, weak={(7, 10): 0}), Child(accuracy=1)], 1, SURVIVAL)
    assert [raced.match.view(seat)["to_practise"] for seat in (0, 1)] == [[[7, 10]], []]


def test_the_level_rises_with_accuracy_and_speed():
    children = [Child(accuracy=0.5), Child(accuracy=1), Child(accuracy=1, time=0.5)]
    levels = [level(read_profile(stored)) for stored in (None, *map(profile_after, children))]
    assert levels == sorted(set(levels))
    assert (levels[0], levels[-1]) == (0, 1)


def test_a_version_1_profile_reads():
    stored = {"version": 1, "facts": {"7+3": [4, 3, 0.75, 4.0, 4]}, "tries": 4}
    [(key, met)] = read_profile(stored).facts.items()
    [fact] = [fact for fact in EVERY_FACT if fact.key == key]
    figures = (fact, met.tries, met.right, met.accuracy, met.seconds, mastery(met))
    assert figures == (("7+3", 7, 10, "+"), 4, 3, 0.75, 4.0, 0.5625)


@pytest.mark.parametrize(
    ("stored", "cause"), [({"version": 3}, "newer"), ({"version": 1, "facts": 3}, "damaged")]
)
def test_a_newer_or_damaged_profile_is_reported(stored, cause):
    with pytest.raises(Unreadable, match=cause):
        read_profile(stored)
