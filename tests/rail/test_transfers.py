import io
import math
import random
import tracemalloc

import numpy as np
import pytest

from fogline.rail import mapfile, planner
from fogline.rail.builder import Calls, MapBuilder, MapError, Stop
from fogline.rail.journey import Aboard, Alighted
from fogline.rail.live import Deviation, Hold, LiveTimetable
from fogline.rail.network import Line, Station
from fogline.rail.selection.subset import subset
from tests.support.brute_force import Railway
from tests.support.random_railways import random_live_timetable
from tests.support.timetables import at, drawn_map

JUNCTION = """
    RE 1: a 8:00, b 8:30
    RE 2: b 8:30, c 9:00
    RE 3: b 8:40, c 9:10
    RE 4: b 9:30, c 10:00
    RE 5: x 8:31, c 8:50
"""


def trains(journey):
    return journey and [leg.train_id or "walk" for leg in journey.legs]


def plan(notes, origin="a", depart="8:00", **arguments):
    return planner.plan_journey(
        LiveTimetable.on_time(drawn_map(JUNCTION + notes)), origin, "c", at(depart), **arguments
    )


@pytest.mark.parametrize(
    ("notes", "taken"),
    [
        ("", ["RE 1", "RE 3"]),
        ("transfer b/RE_1 b/RE_2 0", ["RE 1", "RE 2"]),
        ("transfer b/RE_1 b/RE_3 11", ["RE 1", "RE 4"]),
        ("transfer b b/RE_3 never", ["RE 1", "RE 4"]),
        ("transfer b b never", None),
        ("transfer b b never\ntransfer b/RE_1 b/RE_4 5", ["RE 1", "RE 4"]),
        ("transfer b/RE_1 b/RE_4 5\ntransfer b b never", None),
        ("transfer b b 0\ntransfer b/RE_1 b/RE_2 never\ntransfer b b 0", ["RE 1", "RE 2"]),
        ("transfer b/RE_1 x/RE_5 1", ["RE 1", "walk", "RE 5"]),
        ("walk b x 1\ntransfer b/RE_1 x never", ["RE 1", "RE 3"]),
    ],
)
def test_the_latest_rule_about_a_change_overrides_the_change_time_or_the_walk(notes, taken):
    assert trains(plan(notes)) == taken


def test_a_change_time_given_by_the_caller_replaces_the_times_of_rules_but_lifts_no_ban():
    assert trains(plan("transfer b b 20", change_minutes=0)) == ["RE 1", "RE 2"]
    assert trains(plan("transfer b b/RE_2 never", change_minutes=0)) == ["RE 1", "RE 3"]


@pytest.mark.parametrize("origin", [Aboard(0), Alighted(0, 1, at("8:30"))])
@pytest.mark.parametrize("depart", ["8:30", "8:36"])
def test_planning_again_does_not_dodge_a_ban(origin, depart):
    assert trains(plan("transfer b/RE_1 b/RE_3 never", origin, depart)) == ["RE 4"]


@pytest.mark.parametrize("onward", ["RE 2", "RE 5"])
def test_staying_aboard_is_no_change_and_no_ban_prevents_it(onward):
    journey = plan(f"transfer b b never\nstay RE_1 {onward.replace(' ', '_')}")
    assert trains(journey) == ["RE 1", onward]
    assert [leg.stay_aboard for leg in journey.legs] == [False, True]
    assert journey.changes == 0


def test_a_late_train_does_not_hold_up_the_one_that_it_goes_on_as():
    railmap = drawn_map(JUNCTION + "stay RE_1 RE_3")

    def late_by(minutes):
        live = LiveTimetable(railmap, {0: Deviation((Hold(8 * 3600, minutes * 60),))})
        journey = planner.plan_journey(live, "a", "c", at("8:00"))
        return trains(journey), journey.changes

    assert late_by(10) == (["RE 1", "RE 3"], 0)
    assert late_by(11) == (["RE 1", "RE 4"], 1)


def test_nobody_rides_out_to_a_train_that_a_rule_lets_them_board_on_its_way_back():
    railmap = drawn_map("""
        RE 1: a 8:00, b 8:10, c 8:20
        RE 2: c 8:30, b 8:40, d 9:00
        transfer b/RE_1 b/RE_2 1
        change b 40
    """)
    journey = planner.plan_journey(LiveTimetable.on_time(railmap), "a", "d", 0)
    assert [leg.to_station for leg in journey.legs] == ["b", "d"]


def hub(count):
    """`count` trains into one station, and as many out of it, a minute apart."""
    builder = MapBuilder("hub")
    for name in "abc":
        builder.add_station(Station(name, name, 0, 0), 60)
    builder.add_line(Line("line", "line", "", "regional"))
    for n in range(count):
        times = [(60 * (n + step),) * 2 for step in range(4)]
        builder.add_run("line", f"in {n}", [Stop("a", *times[0]), Stop("b", *times[1])])
        builder.add_run("line", f"out {n}", [Stop("b", *times[2]), Stop("c", *times[3])])
    return builder


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda b: b.add_transfer(Calls("b"), Calls("z"), 0), "no station 'z'"),
        (lambda b: b.add_transfer(Calls("b"), Calls("b", [("up", 0)]), 0), "no run 'up'"),
        (lambda b: b.add_transfer(Calls("b", [("in 0", 0)]), Calls("b"), 0), "not at 'b'"),
        (lambda b: b.add_transfer(Calls("b", [("in 0", 2)]), Calls("b"), 0), "not at 'b'"),
        (lambda b: b.add_transfer(Calls("b"), Calls("b"), -1), "can't take -1"),
        (lambda b: b.add_continuation("out 0", "in 0"), "leaves before"),
        (lambda b: b.add_continuation("in 0", "up"), "no run 'up'"),
    ],
)
def test_a_refused_rule_changes_nothing(mistake, message):
    builder = hub(1)
    with pytest.raises(MapError, match=message):
        mistake(builder)
    assert not any(map(len, vars(builder.build().timetable.transfers).values()))


def test_a_rule_for_an_empty_set_of_calls_does_not_apply_to_the_whole_station():
    builder = hub(1)
    builder.add_transfer(Calls("b", []), Calls("b"), None)
    assert trains(planner.plan_journey(LiveTimetable.on_time(builder.build()), "a", "c", 0)) == [
        "in 0",
        "out 0",
    ]


def test_memory_grows_with_the_rules_and_not_with_the_pairs_of_calls_that_they_cover():
    def peak(count):
        builder = hub(count)
        every_arrival = Calls("b", frozenset((f"in {n}", 1) for n in range(count)))
        tracemalloc.start()
        for n in range(count):
            departure = Calls("b", [(f"out {n}", 0)])
            builder.add_transfer(every_arrival, departure, 120)
            builder.add_transfer(Calls("b", [(f"in {n}", 1)]), departure, None)
        journey = planner.plan_journey(LiveTimetable.on_time(builder.build()), "a", "c", 0)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert trains(journey) == ["in 0", "out 1"]
        return most

    planner.warm_up_planner()
    assert peak(1600) < 6 * peak(400)


def changes_of(live):
    """For each pair of calls, return the change time and whether one may stay aboard."""
    rail, railmap = Railway(live), live.map
    names = [
        (railmap.timetable.numbers[run], railmap.stations[station].id)
        for run, station in zip(rail.run, rail.station, strict=True)
    ]
    # The count tells apart a run's calls at one station.
    names = [(*name, names[:call].count(name)) for call, name in enumerate(names)]
    return {
        (names[a], names[d]): (rail.change_seconds(a, d), d in rail.onward.get(a, ()))
        for a in range(len(names))
        for d in range(len(names))
    }


def test_a_part_of_a_map_has_the_same_changes_between_the_calls_that_it_keeps():
    banned = stays = 0
    for seed in range(60):
        rng = random.Random(seed)
        whole = random_live_timetable(rng).map
        kept = np.array([rng.random() < 0.8 for _ in whole.stations])
        try:
            part = subset(whole, kept, np.array([True, True, False]))
        except MapError:
            continue
        before, after = (
            changes_of(LiveTimetable.on_time(whole)),
            changes_of(LiveTimetable.on_time(part)),
        )
        assert after == {pair: before[pair] for pair in after}
        banned += sum(s == math.inf for (a, d), (s, _) in after.items() if a[1] == d[1])
        stays += sum(stay for _, stay in after.values())
    assert banned > 20
    assert stays > 20


def test_a_map_file_keeps_the_rules_and_is_the_same_on_any_day(tmp_path, monkeypatch):
    railmap = drawn_map(JUNCTION + "transfer b/RE_1 b never\nstay RE_1 RE_4")
    first, second = io.BytesIO(), io.BytesIO()
    mapfile.write_map(railmap, first)
    monkeypatch.setattr("time.time", lambda: 1e9)
    mapfile.write_map(railmap, second)
    assert first.getvalue() == second.getvalue()
    (path := tmp_path / "drawn.fogmap").write_bytes(first.getvalue())
    assert changes_of(LiveTimetable.on_time(mapfile.read_map(path))) == changes_of(
        LiveTimetable.on_time(railmap)
    )
