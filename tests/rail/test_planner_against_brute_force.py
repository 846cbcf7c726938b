import math
import random
from itertools import pairwise

import pytest

from fogline.rail import planner
from fogline.rail.journey import Aboard, Alighted
from fogline.rail.units import NEVER, TRAIN_CLASSES
from tests.support.brute_force import brute_force, railway_of
from tests.support.random_railways import random_live_timetable


def cases(batch, count=100):
    for seed in range(batch * count, (batch + 1) * count):
        rng = random.Random(seed)
        live = random_live_timetable(rng)
        classes = TRAIN_CLASSES if rng.random() < 0.7 else rng.sample(TRAIN_CLASSES, 2)
        yield live, rng.choice(live.map.stations).id, rng.randint(0, 8), classes


def assert_can_be_made(live, journey, origin, destination, depart):
    rail, index = railway_of(live), live.map.index
    here, now, walked, left, got_off = origin, depart, False, None, None
    for leg, following in pairwise([*journey.legs, None]):
        assert leg.stay_aboard or leg.from_station == here
        if leg.mode == "walk":
            assert not walked
            assert left is None or rail.can_alight[left]
            seconds = rail.walks[index[here]].get(index[leg.to_station], math.inf)
            if following and left is not None:
                board = rail.first_call[following.run] + following.board
                seconds = min(seconds, rail.change_seconds(left, board))
            assert (leg.depart, leg.arrive) == (now, now + seconds / 60)
        else:
            on, off = (live.calls(leg.run)[stop] for stop in (leg.board, leg.alight))
            board = rail.first_call[leg.run] + leg.board
            assert leg.board < leg.alight
            assert (on.station_id, on.depart) == (leg.from_station, leg.depart)
            assert (off.station_id, off.arrive) == (leg.to_station, leg.arrive)
            assert leg.depart >= now
            if leg.stay_aboard:
                assert board in rail.onward[left]
            else:
                assert on.can_board
                if left is not None:
                    assert rail.can_alight[left]
                    assert leg.depart >= got_off + rail.change_seconds(left, board) / 60
            left, got_off = rail.first_call[leg.run] + leg.alight, leg.arrive
        here, now, walked = leg.to_station, leg.arrive, leg.mode == "walk"
    assert left is None or rail.can_alight[left]
    assert (here, now) == (destination, journey.arrive)


def trains(journey):
    rides = any(leg.mode == "train" for leg in journey.legs)
    return rides + journey.changes


@pytest.mark.parametrize("batch", range(6))
def test_a_plan_is_the_earliest_arrival_by_the_fewest_trains(batch):
    with_changes = staying = 0
    for live, origin, depart, classes in cases(batch):
        for destination, ways in brute_force(live, origin, depart, classes=classes).items():
            journey = planner.plan_journey(live, origin, destination, depart, classes=classes)
            if not ways:
                assert journey is None
                continue
            assert (journey.arrive, trains(journey)) == min(ways)
            assert_can_be_made(live, journey, origin, destination, depart)
            with_changes += journey.changes > 0
            staying += any(leg.stay_aboard for leg in journey.legs)
    assert with_changes > 20
    assert staying > 5


@pytest.mark.parametrize("multiple_journeys", [False, True])
@pytest.mark.parametrize("until", [12, math.inf])
def test_earliest_arrivals_match_the_brute_force_search(multiple_journeys, until):
    for live, origin, depart, classes in cases(0, 300):
        rules = {"classes": classes, "multiple_journeys": multiple_journeys}
        expected = [
            min((arrive for arrive, _ in ways if arrive <= until), default=math.inf)
            for ways in brute_force(live, origin, depart, **rules).values()
        ]
        assert (
            planner.earliest_arrivals(live, origin, depart, until=until, **rules).tolist()
            == expected
        )
        once = planner.earliest_arrivals(
            live, origin, depart, until=until, single_use=True, **rules
        )
        assert once.tolist() == expected


def test_arrivals_from_many_origins_equal_those_from_each():
    for live, _, depart, classes in cases(0, 400):
        origins = [station.id for station in live.map.stations]
        rules = {"classes": classes, "changing": depart % 2 == 0, "until": 15 + depart * 3}
        expected = [planner.earliest_arrivals(live, o, depart, **rules).tolist() for o in origins]
        assert (
            planner.earliest_arrivals_from_many(live, origins, depart, **rules).tolist() == expected
        )


def test_options_can_be_made_and_include_the_fewest_changes_and_none_is_pointless():
    alternatives = 0
    for live, origin, depart, classes in cases(0, 200):
        for destination, ways in brute_force(live, origin, depart, classes=classes).items():
            found = planner.journey_options(live, origin, destination, depart, classes=classes)
            if not ways:
                assert found == []
                continue
            assert found[0] == planner.plan_journey(
                live, origin, destination, depart, classes=classes
            )
            assert min(j.changes for j in found) == max(0, min(count for _, count in ways) - 1)
            for journey in found:
                assert_can_be_made(live, journey, origin, destination, depart)
            for sooner, later in pairwise(found):
                assert sooner.arrive <= later.arrive
                assert later.changes < sooner.changes or later.cost < sooner.cost
                alternatives += 1
    assert alternatives > 20


def test_planning_again_on_the_way_arrives_at_the_same_time():
    checked = 0
    for live, origin, depart, _ in cases(0, 200):
        for station in live.map.stations:
            journey = planner.plan_journey(live, origin, station.id, depart)
            for leg in journey.legs if journey else ():
                if leg.mode == "train" and leg.depart < leg.arrive:
                    now = (leg.depart + leg.arrive) / 2
                    aboard = Aboard(leg.run, off_from=leg.board + 1)
                    again = planner.plan_journey(live, aboard, station.id, now)
                    assert again.arrive == journey.arrive
                    checked += 1
    assert checked > 200


def test_a_traveller_who_has_got_off_follows_that_trains_transfer_rules():
    for live, *_, classes in cases(0, 150):
        table, arrive = live.map.timetable, live.times[0]
        for call in (table.can_alight & (arrive != NEVER)).nonzero()[0][::4].tolist():
            run, now = table.run.item(call), arrive.item(call) / 60
            origin = Alighted(run, call - table.first_call.item(run), now)
            found = brute_force(live, origin, now, classes=classes)
            best = [min(ways, default=None) for ways in found.values()]
            planned = [planner.plan_journey(live, origin, to, now, classes=classes) for to in found]
            assert [j and (j.arrive, trains(j)) for j in planned] == best
            reached = planner.earliest_arrivals(live, origin, now, classes=classes).tolist()
            assert reached == [way[0] if way else math.inf for way in best]
