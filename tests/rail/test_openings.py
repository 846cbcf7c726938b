"""How maps of awkward shapes are measured. Ordinary ones are in gtfs/test_scaling.py."""

import random

import numpy as np
import pytest

from fogline.rail.live import LiveTimetable
from fogline.rail.planner import earliest_arrivals
from fogline.rail.scaling import scaled, stations_in_reach
from fogline.rail.units import format_time
from tests.support.random_railways import random_live_timetable
from tests.support.timetables import drawn_map


def line(name, stations, *, minutes, first="5:00", last="22:00", every=30, lat=48.0, km=1):
    """The rows that draw one line, run both ways."""
    ids = [f"{name}{n}" for n in range(stations)]
    opens = int(first[:-3]) * 60 + int(first[-2:])
    runs = [
        f"RE {name}{way} every {every} until {last}: "
        + ", ".join(f"{id_} {format_time(opens + n * minutes)}" for n, id_ in enumerate(ids[::way]))
        for way in (1, -1)
    ]
    return [*runs, *(f"at {id_} {lat} {n * km / 74}" for n, id_ in enumerate(ids))]


def measured(*rows):
    return scaled(drawn_map("\n".join(rows)))


def test_a_network_too_wide_to_reach_a_third_of_it_gets_the_longest_head_start():
    night_train = "IC 9: a75 0:10, " + ", ".join(
        f"far{n} {format_time(300 + n)}" for n in range(80)
    )
    railmap = measured(*line("a", 150, minutes=10, first="0:00", km=20), night_train)
    scale = railmap.scale
    assert 6 * 60 <= scale.start_minute <= 8 * 60
    assert scale.hiding_minutes == 240
    assert 720 <= scale.seeking_minutes <= 900
    assert min(stations_in_reach(railmap)) >= 18


def test_the_start_hubs_of_a_wide_network_are_not_all_in_its_densest_region():
    main_line = line("a", 100, minutes=10, first="0:00", km=20)
    suburbs = line("b", 90, minutes=1, every=20)
    hubs = {key: {"hub": True} for key in ("b45", "a25", "a50", "a75", "a90")}
    railmap = scaled(
        drawn_map(
            "\n".join([*main_line, *suburbs, "walk a0 b0 2"]), facts=hubs, start_hubs=list(hubs)
        )
    )
    assert railmap.scale.hiding_minutes > 120
    assert "a50" in railmap.start_hubs


def test_the_head_start_leaves_time_to_come_back_from_the_wrong_branch():
    def head_start(last):
        branches = [line(name, 30, minutes=10, first="3:00", last=last, km=20) for name in "abc"]
        rows = [row for branch in branches for row in branch] + ["walk a0 b0 2", "walk a0 c0 2"]
        return measured(*rows).scale.hiding_minutes

    assert head_start("12:00") < head_start("22:00")


def test_a_network_that_opens_at_noon_starts_then():
    scale = measured(*line("a", 30, minutes=2, first="12:00", last="20:00", every=10)).scale
    assert scale.start_minute == 12 * 60
    assert scale.hiding_minutes < 60


def test_where_the_trains_stop_early_the_seekers_can_still_follow():
    railmap = measured(*line("a", 120, minutes=5, first="0:00", last="4:00", km=5))
    start, hiding = railmap.scale.start_minute, railmap.scale.hiding_minutes
    assert start >= 6 * 60
    for hub in railmap.start_hubs:
        places = earliest_arrivals(LiveTimetable.on_time(railmap), hub, start) <= start + hiding
        later = earliest_arrivals(LiveTimetable.on_time(railmap), hub, start + 1.25 * hiding)
        assert np.isfinite(later[places]).mean() >= 0.95


def test_a_stray_stop_does_not_decide_the_distances():
    rows = line("a", 13, minutes=3, every=10)
    valid = measured(*rows).scale
    for stray in range(13):
        distance = measured(*rows, f"at a{stray} 0 0").scale.distance
        assert distance == pytest.approx(valid.distance, rel=0.3)


def test_a_network_in_pieces_is_measured_by_its_largest_piece():
    pieces = [line(name, 12, minutes=3, every=10, lat=48 + n) for n, name in enumerate("abcde")]
    rare = "RE 9: a11 11:00, outpost 11:05"
    railmap = measured(*(row for piece in pieces for row in piece), rare)
    assert railmap.scale.hiding_minutes <= 30
    assert all(6 <= count < 12 for count in stations_in_reach(railmap))


@pytest.mark.parametrize("seed", range(60))
def test_any_tiny_network_gets_a_playable_scale_and_always_the_same(seed):
    railmap = random_live_timetable(random.Random(seed)).map
    first, second = scaled(railmap), scaled(railmap)
    assert (first.scale, first.start_hubs) == (second.scale, second.start_hubs)
    assert first.start_hubs
    assert 1 <= first.scale.hiding_minutes <= first.scale.seeking_minutes
    assert min(first.scale.distance, first.scale.time, first.scale.zone_km) > 0
