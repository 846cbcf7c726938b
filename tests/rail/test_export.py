import json

from fogline.rail.export import map_json
from fogline.rail.library import load_map
from fogline.rail.live import LiveTimetable
from tests.support.timetables import drawn_map


def test_every_runs_stops_and_times_can_be_rebuilt_from_the_export():
    railmap = load_map("classic")
    data = json.loads(map_json(railmap))
    assert data["runs"]["number"] == list(railmap.timetable.numbers)
    for run, start in enumerate(data["runs"]["start"]):
        pattern = data["patterns"][data["runs"]["pattern"][run]]
        calls = LiveTimetable.on_time(railmap).calls(run)
        assert data["lines"][pattern["line"]]["id"] == railmap.line_of(run).id
        stations = [data["stations"][index]["id"] for index in pattern["stations"]]
        assert stations == [call.station_id for call in calls]
        times = [time for call in calls for time in (call.arrive, call.depart)]
        assert [(start + offset) / 60 for offset in pattern["times"]] == times


def test_runs_that_differ_only_in_their_start_share_a_pattern_and_lines_share_links():
    drawing = "IC 1 every 60 until 12:00: a 8:00, b 8:30, c 9:00\nRE 2: b 8:00, a 9:00"
    data = json.loads(map_json(drawn_map(drawing)))
    assert data["runs"]["pattern"] == [0, 0, 0, 0, 0, 1]
    assert data["links"] == [{"a": 0, "b": 1, "lines": [0, 1]}, {"a": 1, "b": 2, "lines": [0]}]
