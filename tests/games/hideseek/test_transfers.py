import contextlib
import dataclasses
import itertools
import random

import pytest

from fogline.core import Refusal
from fogline.games.hideseek.disruptions.incidents import Incident
from fogline.games.hideseek.travel import riding
from fogline.rail import planner
from fogline.rail.live import Deviation, Hold, LiveTimetable
from fogline.rail.network import Scale
from fogline.rail.transfers import BAN_EXPIRES_AFTER
from tests.support.brute_force import Railway
from tests.support.hideseek import ANN, HIDER, Stage, go
from tests.support.random_railways import random_live_timetable
from tests.support.timetables import at, drawn_map

JUNCTION = """
    RE 1: a 10:00, b 10:30
    RE 2: b 10:30, c 11:00
    RE 3: b 10:40, c 11:10
    RE 4: b 11:20, c 11:50
    RE 5: b 10:36, d 10:50
    RE 6: x 10:45, e 11:00
    RE 7 every 60 until 20:00: a 6:10, z 6:40
"""

# Days are cached by their seed, so one that a test tampers with needs a seed of its own.
_unused_seeds = itertools.count(9000)


@pytest.fixture
def junction(drawn_maps):
    """At 10:00, with the seekers at a and the hider out of their way."""

    def staged(notes):
        drawn_maps["junction"] = drawn_map(JUNCTION + notes, name="junction")
        return Stage(next(_unused_seeds), map="junction").hide("z")

    return staged


def trains(trip):
    return [leg.get("train_id") for leg in trip["legs"]]


def seekers(stage):
    return stage.view()["seekers"]


def refusal(stage, action):
    with pytest.raises(Refusal) as refused:
        stage.do(action)
    assert refused.value.code == "may_not_board"
    return str(refused.value)


def test_riders_make_a_timed_transfer_of_no_seconds(junction):
    stage = junction("transfer b/RE_1 b/RE_2 0")
    stage.do(go("c"))
    assert seekers(stage.until("10:31"))["aboard"] == "RE 2"


def test_those_who_got_off_may_name_a_train_that_is_held_for_them_and_no_other(junction):
    stage = junction("change b 20\ntransfer b/RE_1 b/RE_3 2").reach("b").until("10:31")
    assert seekers(stage)["can_board_from"] == at("10:32")
    assert "from RE 1 to RE 5 at B takes 20 min" in refusal(stage, go("d", "RE 5"))
    [route, *_] = stage.call(ANN, "plan_route", to_station="c")["routes"]
    assert (trains(route), route["travel_with"]) == (["RE 3"], {"destination_id": "c"})
    stage.do(go("c", "RE 3"))
    assert seekers(stage.until("10:41"))["aboard"] == "RE 3"


@pytest.mark.parametrize("time", ["10:10", "10:30", "10:38"])
def test_a_forbidden_change_is_refused_and_not_planned_until_the_ban_lapses(junction, time):
    stage = junction("transfer b/RE_1 b/RE_3 never")
    stage.do(go("b"))
    reason = refusal(stage.until(time), go("c", "RE 3"))
    assert "forbids the change from RE 1 to RE 3 at B" in reason
    assert "11:00" in reason
    routes = stage.call(ANN, "plan_route", to_station="c")["routes"]
    assert {trains(route)[-1] for route in routes} == {"RE 4"}


def test_nobody_is_stranded_where_every_change_is_forbidden(junction):
    stage = junction("transfer b b never").reach("b")
    assert seekers(stage)["can_board_from"] == at("11:00")
    assert stage.reach("c").view()["now"] == at("11:50")


def test_a_ban_is_not_dodged_by_walking_there_and_back(junction):
    stage = junction("walk b x 1\ntransfer b/RE_1 b/RE_3 never").reach("b").reach("x").reach("b")
    assert "forbids" in refusal(stage, go("c", "RE 3"))


def test_a_ban_is_not_dodged_by_boarding_another_train_and_getting_off_at_once(junction):
    stage = junction("transfer b/RE_1 b/RE_3 never").reach("b")
    stage.do(go("d"))
    assert seekers(stage.until("10:36"))["aboard"] == "RE 5"
    assert stage.cannot(go("c")) == stage.cannot(go("b")) == "no_route"


@pytest.mark.parametrize(("onward", "to"), [("RE 3", "c"), ("RE 6", "e")])
def test_riders_are_told_to_stay_aboard_and_it_is_no_change(junction, onward, to):
    stage = junction(f"transfer b b never\nstay RE_1 {onward.replace(' ', '_')}")
    [route] = stage.call(ANN, "plan_route", to_station=to)["routes"]
    assert route["changes"] == 0
    assert [leg.get("stay_aboard") for leg in route["legs"]] == [None, True]
    stage.do(go(to))
    stage.until("10:35").do(go(to))
    assert stage.heard(ANN, "arrived") == [f"Stay aboard at B: RE 1 goes on as {onward}."]
    assert seekers(stage.until("10:46"))["aboard"] == onward


def test_riders_whose_train_is_too_late_to_go_on_change_instead(junction):
    stage, second = junction("stay RE_1 RE_3"), round(at("10:10") * 60)
    stage.add_incidents(Incident(second, 0, "delay", 900, Deviation((Hold(second, 900),))))
    stage.do(go("c"))
    assert trains(seekers(stage.until("10:11"))["trip"]) == ["RE 1", "RE 4"]


@pytest.mark.parametrize("seed", range(30))
def test_a_wandering_hider_keeps_the_rules_and_is_never_ruled_out(drawn_maps, monkeypatch, seed):
    rng = random.Random(seed)
    railmaps = (random_live_timetable(rng).map for _ in itertools.count())
    railmap = next(each for each in railmaps if len(each.timetable.transfers.rule_seconds) > 9)
    drawn_maps["tangle"] = dataclasses.replace(railmap, scale=Scale(start_minute=0, time=0.05))
    stage = Stage(seed, map="tangle", start_station="s0", hiding_minutes=45)
    legs, end_leg = [], riding._end_leg

    def recorded(live, party, trip, now):
        legs.append((trip.legs[0], now))
        return end_leg(live, party, trip, now)

    monkeypatch.setattr(riding, "_end_leg", recorded)
    for half_minute in range(90):
        stage.until(half_minute / 2)
        for train in rng.choices([None, *railmap.timetable.numbers], k=3):
            with contextlib.suppress(Refusal):
                to = rng.choice(railmap.stations).id
                stage.call(HIDER, "travel", destination_id=to, train_id=train)

    round_, live = stage.until(45).state.round, LiveTimetable.on_time(railmap)
    assert round_.hider.station_id in round_.candidates
    # The candidates of a head start of any other length would be right too.
    soonest = planner.earliest_arrivals(live, "s0", 0, multiple_journeys=True)
    assert all(soonest[railmap.index[leg.to_station]] <= now for leg, now in legs)
    rail, rides = Railway(live), [each for each in legs if each[0].mode == "train"]
    for (ride, got_off), (following, _) in itertools.pairwise(rides):
        left = rail.first_call[ride.run] + ride.alight
        board = rail.first_call[following.run] + following.board
        if following.stay_aboard:
            assert board in rail.onward[left]
        elif rule := rail.rule(left, board):
            assert following.depart >= got_off + min(rule, BAN_EXPIRES_AFTER) / 60
