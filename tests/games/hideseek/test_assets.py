"""The public data that the screen draws."""

import json

import pytest

from fogline.games.hideseek import GAME
from fogline.games.hideseek.travel.boards import board
from fogline.rail.library import load_map
from fogline.rail.live import LiveTimetable
from tests.support.hideseek import Stage


@pytest.mark.parametrize("direction", ["departures", "arrivals"])
def test_a_stations_calls_are_the_rows_of_its_board(direction):
    railmap = load_map("classic")
    calls = json.loads(GAME.assets(f"calls/classic/{railmap.index['paris']}"))[direction]
    rows = board(
        LiveTimetable.on_time(railmap), "paris", 0, 10_000, now=0, arrivals=direction == "arrivals"
    )
    assert calls == [[row.run, round(row.scheduled * 60), row.platform] for row in rows] != []


@pytest.mark.parametrize("path", ["classic/47", "classic/-1", "classic/²", "classic", "moon/0"])
def test_there_are_no_calls_at_a_station_that_does_not_exist(path):
    assert GAME.assets(f"calls/{path}") is None


@pytest.mark.parametrize("ruleset", ["simple", "full"])
def test_a_maps_listing_has_the_time_limit_that_a_match_gets(ruleset):
    listed = {listing["name"]: listing for listing in json.loads(GAME.assets("maps"))}
    view = Stage(map="classic", start_station="paris", ruleset=ruleset).view()
    assert listed["classic"]["time_limits"][ruleset] == view["seeking_ends"] - view["hiding_ends"]
