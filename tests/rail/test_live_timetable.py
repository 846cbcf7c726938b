import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fogline.games.hideseek.travel.riding import fare_so_far
from fogline.rail.builder import MapBuilder, MapError, Stop
from fogline.rail.live import Deviation, Hold, LiveTimetable
from fogline.rail.network import Line, Station
from fogline.rail.units import NEVER, ceil_seconds, floor_seconds, format_time
from tests.support.random_railways import random_live_timetable
from tests.support.timetables import at, drawn_map

LINE = drawn_map("IC 1: a 8:00, b 8:30-8:32, c 9:00")
EIGHT = 8 * 3600


def where(live, time):
    position = live.position(0, at(time))
    return position.state, position.station_id, position.share, position.held


def two_stations():
    builder = MapBuilder("test")
    builder.add_station(Station("a", "A", 0, 0))
    builder.add_station(Station("b", "B", 0, 2))
    builder.add_line(Line("l", "L", "Local", "regional"))
    return builder


def test_a_punctual_train_is_where_its_timetable_says():
    day = LiveTimetable.on_time(LINE)
    assert where(day, "7:59") == ("not_started", "a", 0, False)
    assert where(day, "8:00") == ("at_station", "a", 0, False)
    assert where(day, "8:15") == ("between", "a", 0.5, False)
    assert where(day, "8:30") == where(day, "8:32") == ("at_station", "b", 0, False)
    assert where(day, "9:00") == ("finished", "c", 0, False)


def test_a_held_train_stands_still_and_is_late_from_then_on():
    day = LiveTimetable(LINE, {0: Deviation((Hold(EIGHT + 900, 600),))})
    assert where(day, "8:15") == where(day, "8:24") == ("between", "a", 0.5, True)
    assert where(day, "8:25") == ("between", "a", 0.5, False)
    assert [format_time(call.arrive) for call in day.calls(0)] == ["08:00", "08:40", "09:10"]


def test_a_run_that_ends_on_the_way_stays_there_and_makes_no_more_calls():
    day = LiveTimetable(LINE, {0: Deviation(ends_at=EIGHT + 900)})
    assert where(day, "12:00") == ("between", "a", 0.5, True)
    assert [call.depart for call in day.calls(0)] == [at("8:00"), None, None]


def test_a_cancelled_run_never_leaves():
    day = LiveTimetable(LINE, {0: Deviation(ends_at=EIGHT - 1)})
    assert where(day, "8:15") == ("cancelled", "a", 0, False)
    assert day.departure(0, 0) is None


def test_fares_run_by_the_scheduled_minute_so_a_hold_is_free():
    day = LiveTimetable(LINE, {0: Deviation((Hold(EIGHT + 900, 600),))})
    times = ("7:00", "8:15", "8:25", "9:10", "12:00")
    assert [fare_so_far(day, 0, 0, 2, at(time)) for time in times] == [0, 150, 150, 600, 600]


def test_positions_calls_and_the_planners_times_agree():
    for seed in range(60):
        day = random_live_timetable(random.Random(seed))
        for run in range(len(day.map.timetable.numbers)):
            arrivals = day.times[0][day.map.timetable.calls_of(run)].tolist()
            calls = day.calls(run)
            assert arrivals == [NEVER if c.arrive is None else c.arrive * 60 for c in calls]
            for stop, call in enumerate(calls):
                if stop and call.arrive is not None:
                    assert day.position(run, call.arrive - 0.001).stop < stop
                    assert day.position(run, call.arrive).stop >= stop


def test_a_revised_timetable_has_the_times_of_a_fresh_one_and_leaves_the_old_one_alone():
    railmap = drawn_map("IC 1 every 60 until 10:00: a 8:00, b 8:30")
    old = LiveTimetable(railmap, {0: Deviation((Hold(EIGHT, 60),)), 1: Deviation(ends_at=0)})
    before = old.times[0].tolist()
    for deviations in ({0: old.deviation(0), 2: Deviation((Hold(0, 120),))}, {}):
        revised, fresh = old.revised(deviations), LiveTimetable(railmap, deviations)
        assert [t.tolist() for t in revised.times] == [t.tolist() for t in fresh.times]
    assert old.times[0].tolist() == before


def test_a_train_follows_the_bends_of_its_track_in_both_directions():
    builder = two_stations()
    builder.add_shape("b", "a", [(1, 2), (1, 0)])
    builder.add_run("l", "out", [Stop("a", 0, 0), Stop("b", 240, 240)])
    builder.add_run("l", "back", [Stop("b", 0, 0), Stop("a", 240, 240)])
    day = LiveTimetable.on_time(builder.build())
    assert day.position(0, 1).point == pytest.approx((1, 0), abs=0.01)
    assert day.position(1, 1).point == pytest.approx((1, 2), abs=0.01)


@given(st.integers(-86400, 3 * 86400))
def test_converting_seconds_to_minutes_and_back_is_lossless(second):
    assert ceil_seconds(second / 60) == floor_seconds(second / 60) == second


@pytest.mark.parametrize(
    ("line", "stops", "message"),
    [
        ("x", [Stop("a", 0, 0), Stop("b", 9, 9)], "unknown line 'x'"),
        ("l", [Stop("a", 0, 0)], "at least two stops"),
        ("l", [Stop("a", 0, 10), Stop("b", 9, 9)], "back in time at 'b'"),
        ("l", [Stop("a", 0, 0), Stop("z", 9, 9)], "no station 'z'"),
    ],
)
def test_a_bad_run_is_refused_with_its_cause_and_leaves_no_trace(line, stops, message):
    builder = two_stations()
    with pytest.raises(MapError, match=message):
        builder.add_run(line, "1", stops)
    builder.add_run("l", "1", [Stop("a", 0, 0), Stop("b", 9, 9)])
    table = builder.build().timetable
    assert (table.numbers, table.station.tolist()) == (("1",), [0, 1])


def test_a_shared_timetable_cannot_be_written_to():
    with pytest.raises(ValueError, match="read-only"):
        LINE.timetable.depart[0] = 0
