import math
import subprocess
import sys

import msgspec
import pytest

from fogline.rail import planner
from fogline.rail.journey import Aboard, Journey
from fogline.rail.live import Deviation, Hold, LiveTimetable
from tests.support.timetables import at, drawn_map

FORK = """
    ICE 1: a 8:00, b 8:30-8:32, c 9:00
    RE 2: b 8:35, d 9:00
    RE 3: b 9:35, d 10:00
    RE 4: a 8:10, d 10:30
"""


def live_timetable(drawing):
    return LiveTimetable.on_time(drawn_map(drawing))


def trains(journey):
    return [leg.train_id or "walk" for leg in journey.legs]


def test_a_journey_has_legs_times_changes_and_a_cost():
    journey = planner.plan_journey(live_timetable(FORK), "a", "d", at("7:45"))
    assert trains(journey) == ["ICE 1", "RE 2"]
    assert (journey.depart, journey.arrive, journey.duration) == (at("8:00"), at("9:00"), 60)
    assert (journey.changes, journey.cost) == (1, 30 * 25 + 25 * 5)
    assert msgspec.json.decode(msgspec.json.encode(journey), type=Journey) == journey


def test_a_train_that_overtakes_is_taken():
    day = live_timetable("RE 1: a 8:00, b 8:30, c 8:40\nRE 2: a 8:05, b 8:20, c 8:45")
    assert planner.plan_journey(day, "a", "b", at("8:00")).arrive == at("8:20")


def test_a_change_takes_the_stations_change_time_to_the_second():
    assert trains(planner.plan_journey(live_timetable(FORK + "change b 5.02"), "a", "d", 0)) == [
        "ICE 1",
        "RE 3",
    ]
    assert planner.plan_journey(live_timetable(FORK), "a", "d", 0, change_minutes=6).arrive == at(
        "10:00"
    )


def test_a_negative_change_time_is_refused():
    with pytest.raises(ValueError, match="0 to 1440 minutes"):
        planner.plan_journey(live_timetable(FORK), "a", "d", 0, change_minutes=-1)


def test_the_change_time_applies_at_the_origin_only_to_one_who_has_just_got_off():
    day = live_timetable(FORK)
    assert trains(planner.plan_journey(day, "b", "d", at("8:33"))) == ["RE 2"]
    assert trains(planner.plan_journey(day, "b", "d", at("8:33"), changing=True)) == ["RE 3"]


def test_nobody_gets_on_or_off_where_that_is_banned_but_may_ride_through():
    day = live_timetable("RE 1: a 8:00, b 8:10 no-off, c 8:20 no-on, d 8:30")
    assert planner.plan_journey(day, "a", "b", 0) is None
    assert planner.plan_journey(day, "c", "d", 0) is None
    assert planner.plan_journey(day, "a", "d", 0).arrive == at("8:30")


def test_a_train_that_leaves_before_the_walk_ends_is_missed():
    day = live_timetable(
        "RE 1: a 8:00, x 8:10\nRE 2 every 10 until 9:00: y 8:12:06, b 8:30\nwalk x y 5"
    )
    assert trains(planner.plan_journey(day, "a", "b", 0)) == ["RE 1", "walk", "RE 2/2"]


def test_a_journey_to_where_one_stands_has_no_legs():
    assert planner.plan_journey(live_timetable(FORK), "a", "a", 500) == Journey(
        (), 500, 500, 0, 0, 0
    )


def test_there_is_no_journey_after_the_last_train():
    assert planner.plan_journey(live_timetable(FORK), "a", "d", at("8:10") + 0.001) is None


def test_a_delay_that_breaks_a_change_changes_the_plan():
    late = LiveTimetable(drawn_map(FORK), {0: Deviation((Hold(int(at("8:10")) * 60, 600),))})
    journey = planner.plan_journey(late, "a", "d", 0)
    assert trains(journey) == ["ICE 1", "RE 3"]
    assert (journey.legs[0].scheduled_arrive, journey.legs[0].arrive) == (at("8:30"), at("8:40"))
    assert journey.legs[0].fare == 30 * 25


def test_a_forced_first_train_is_taken_even_if_it_is_slower():
    day = live_timetable(FORK)
    assert trains(planner.plan_journey(day, "a", "d", 0, first_run=3)) == ["RE 4"]
    assert trains(planner.plan_journey(day, "a", "d", 0, first_run=0)) == ["ICE 1", "RE 2"]


@pytest.mark.parametrize(
    ("depart", "rules"),
    [
        ("8:01", {"first_run": 0}),
        ("7:00", {"first_run": 1}),
        ("7:00", {"first_run": 0, "classes": ["regional"]}),
        ("7:58", {"first_run": 0, "changing": True}),
    ],
    ids=["gone", "does not call here", "class not allowed", "too soon after getting off"],
)
def test_a_first_train_that_cannot_be_boarded_gives_no_journey(depart, rules):
    assert planner.plan_journey(live_timetable(FORK), "a", "d", at(depart), **rules) is None


def test_one_who_is_aboard_stays_aboard_whatever_the_class_and_cannot_turn_back():
    day = live_timetable(FORK)
    journey = planner.plan_journey(day, Aboard(0), "d", at("8:05"), classes=["regional"])
    assert trains(journey) == ["ICE 1", "RE 2"]
    assert planner.plan_journey(day, Aboard(0), "a", at("8:05")) is None
    reached = planner.earliest_arrivals(day, Aboard(0), at("8:05")).tolist()
    assert reached == [math.inf, at("8:30"), at("9:00"), at("9:00")]


def test_one_who_is_aboard_at_a_station_may_get_off_there():
    day = live_timetable(FORK)
    assert trains(planner.plan_journey(day, Aboard(0), "d", at("8:30"))) == ["RE 2"]
    assert trains(planner.plan_journey(day, Aboard(0), "d", at("8:31"))) == ["RE 3"]
    assert planner.plan_journey(day, Aboard(0), "d", at("8:33")) is None


def test_options_offer_fewer_changes_and_a_lower_fare():
    day = live_timetable(FORK + "RE 5: a 8:00, b 9:30")
    found = planner.journey_options(day, "a", "d", 0)
    assert list(map(trains, found)) == [["ICE 1", "RE 2"], ["RE 5", "RE 3"], ["RE 4"]]


def test_nobody_rides_out_to_a_train_that_comes_back_their_way():
    day = live_timetable("RE 1: a 8:00, b 8:10, c 8:20\nRE 2: c 8:30, b 8:40, d 8:50")
    assert [leg.to_station for leg in planner.plan_journey(day, "a", "d", 0).legs] == ["b", "d"]


def test_a_journey_may_take_any_number_of_trains():
    rows = [f"RE {n}: s{n} {n + 1}:00, s{n + 1} {n + 1}:30" for n in range(15)]
    assert planner.plan_journey(live_timetable("\n".join(rows)), "s0", "s15", 0).changes == 14


def test_numba_is_not_loaded_until_somebody_plans():
    code = "import sys, fogline.rail, fogline.games.hideseek; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
