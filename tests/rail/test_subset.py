import numpy as np
import pytest

from fogline.rail.builder import MapError
from fogline.rail.live import LiveTimetable
from fogline.rail.selection.subset import subset
from tests.support.timetables import at, drawn_map

NETWORK = """
    ICE 1: a 8:00, b 8:28-8:30, c 9:00-9:02, d 9:30-9:35, e 10:00
    RE 2: a 8:10, c 9:20
    RE 3 every 60 until 10:40: d 9:40, b 10:10, f 10:30
    RE 4: f 11:00, g 11:20
    RE 5: g 12:00, b 12:30
    walk a b 20
    walk b d 30
    change d 2
"""


def cut(railmap, stations, lines_off=()):
    kept = np.array([station.id in stations for station in railmap.stations])
    return subset(railmap, kept, np.array([line.id not in lines_off for line in railmap.lines]))


def test_the_positions_that_stored_matches_refer_to_never_change():
    part = cut(drawn_map(NETWORK), "bdfg", ["RE 5"])
    table = part.timetable
    assert [station.id for station in part.stations] == ["b", "d", "f", "g"]
    assert [line.id for line in part.lines] == ["ICE 1", "RE 3", "RE 4"]
    assert table.numbers == ("ICE 1", "RE 3", "RE 3/2", "RE 4")
    assert table.line.tolist() == [0, 1, 1, 2]
    assert table.first_call.tolist() == [0, 2, 5, 8, 10]
    assert table.station.tolist() == [0, 1, 1, 0, 2, 1, 0, 2, 2, 3]
    assert table.change_seconds.tolist() == [300, 120, 300, 300]
    assert [table.walks_from(n) for n in range(4)] == [[(1, 1800)], [(0, 1800)], [], []]


def test_a_train_that_leaves_the_area_and_comes_back_is_one_run_between_its_new_ends():
    calls = LiveTimetable.on_time(cut(drawn_map(NETWORK), "bd")).calls(0)
    assert [(c.station_id, c.arrive, c.depart, c.can_board, c.can_alight) for c in calls] == [
        ("b", at("8:30"), at("8:30"), True, False),
        ("d", at("9:30"), at("9:30"), False, True),
    ]


def test_a_station_without_trains_is_dropped_and_a_map_without_trains_is_refused():
    assert [station.id for station in cut(drawn_map(NETWORK), "acg").stations] == ["a", "c"]
    with pytest.raises(MapError, match="No train runs"):
        cut(drawn_map(NETWORK), "ag")


def test_a_match_starts_at_a_start_hub_or_else_a_hub_or_else_the_busiest_station():
    railmap = drawn_map(NETWORK, start_hubs=["c", "e"], credit="Open data")
    starts = [cut(railmap, stations).start_hubs for stations in ("abc", "ab", "bdf")]
    assert starts == [("c",), ("a",), ("b",)]
    assert cut(railmap, "ab").credit == "Open data"
