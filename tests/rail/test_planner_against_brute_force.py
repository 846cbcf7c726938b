import math
import random
from itertools import pairwise

import pytest

from fogline.rail import planner
from fogline.rail.journey import Aboard
from fogline.rail.units import TRAIN_CLASSES
from tests.support.random_railways import brute_force, random_running


def cases(batch, count=100):
    for seed in range(batch * count, (batch + 1) * count):
        rng = random.Random(seed)
        running = random_running(rng)
        classes = TRAIN_CLASSES if rng.random() < 0.7 else rng.sample(TRAIN_CLASSES, 2)
        yield running, rng.choice(running.map.stations).id, rng.randint(0, 8), classes


def assert_can_be_made(running, journey, origin, destination, depart):
    railmap, table = running.map, running.map.timetable
    here, now, previous = origin, depart, None
    for leg in journey.legs:
        assert leg.from_station == here
        if leg.mode == "walk":
            assert previous != "walk"
            walks = dict(table.walks_from(railmap.index[here]))
            assert leg.depart == now
            assert leg.arrive - leg.depart == walks[railmap.index[leg.to_station]] / 60
        else:
            on, off = (running.calls(leg.run)[stop] for stop in (leg.board, leg.alight))
            change = table.change_seconds[railmap.index[here]] / 60 if previous == "train" else 0
            assert leg.board < leg.alight
            assert (on.station_id, on.depart, on.can_board) == (here, leg.depart, True)
            assert (off.station_id, off.arrive) == (leg.to_station, leg.arrive)
            assert off.can_alight
            assert leg.depart >= now + change
        here, now, previous = leg.to_station, leg.arrive, leg.mode
    assert (here, now) == (destination, journey.arrive)


def trains(journey):
    return sum(leg.mode == "train" for leg in journey.legs)


@pytest.mark.parametrize("batch", range(6))
def test_a_plan_is_the_earliest_arrival_by_the_fewest_trains(batch):
    with_changes = 0
    for running, origin, depart, classes in cases(batch):
        for destination, ways in brute_force(running, origin, depart, classes=classes).items():
            journey = planner.plan(running, origin, destination, depart, classes=classes)
            if not ways:
                assert journey is None
                continue
            assert (journey.arrive, trains(journey)) == min(ways)
            assert_can_be_made(running, journey, origin, destination, depart)
            with_changes += journey.changes > 0
    assert with_changes > 20


@pytest.mark.parametrize("chain_walks", [False, True])
@pytest.mark.parametrize("until", [12, math.inf])
def test_reach_is_the_earliest_arrival_everywhere(chain_walks, until):
    for running, origin, depart, classes in cases(0, 300):
        rules = {"classes": classes, "chain_walks": chain_walks}
        expected = [
            min((arrive for arrive, _ in ways if arrive <= until), default=math.inf)
            for ways in brute_force(running, origin, depart, **rules).values()
        ]
        assert planner.reach(running, origin, depart, until=until, **rules).tolist() == expected
        once = planner.reach(running, origin, depart, until=until, only_query=True, **rules)
        assert once.tolist() == expected


def test_reach_from_many_origins_is_reach_from_each():
    for running, _, depart, classes in cases(0, 400):
        origins = [station.id for station in running.map.stations]
        rules = {"classes": classes, "changing": depart % 2 == 0, "until": 15 + depart * 3}
        expected = [planner.reach(running, o, depart, **rules).tolist() for o in origins]
        assert planner.reach_many(running, origins, depart, **rules).tolist() == expected


def test_options_can_be_made_and_include_the_fewest_changes_and_none_is_pointless():
    alternatives = 0
    for running, origin, depart, classes in cases(0, 200):
        for destination, ways in brute_force(running, origin, depart, classes=classes).items():
            found = planner.options(running, origin, destination, depart, classes=classes)
            if not ways:
                assert found == []
                continue
            assert found[0] == planner.plan(running, origin, destination, depart, classes=classes)
            assert min(j.changes for j in found) == max(0, min(count for _, count in ways) - 1)
            for journey in found:
                assert_can_be_made(running, journey, origin, destination, depart)
            for sooner, later in pairwise(found):
                assert sooner.arrive <= later.arrive
                assert later.changes < sooner.changes or later.cost < sooner.cost
                alternatives += 1
    assert alternatives > 20


def test_planning_again_on_the_way_arrives_at_the_same_time():
    checked = 0
    for running, origin, depart, _ in cases(0, 200):
        for station in running.map.stations:
            journey = planner.plan(running, origin, station.id, depart)
            for leg in journey.legs if journey else ():
                if leg.mode == "train" and leg.depart < leg.arrive:
                    now = (leg.depart + leg.arrive) / 2
                    again = planner.plan(running, Aboard(leg.run), station.id, now)
                    assert again.arrive == journey.arrive
                    checked += 1
    assert checked > 200
