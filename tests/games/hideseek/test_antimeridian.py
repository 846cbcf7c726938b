"""A map that lies across 180° plays as it would anywhere else."""

import dataclasses

import pytest
from msgspec.structs import replace

from fogline.core.play.playout import bot_match, make_bot, steps
from fogline.core.play.table import Table
from fogline.games.hideseek import GAME
from fogline.games.hideseek.travel.railway import day_of
from fogline.rail.library import load_map
from tests.support.hideseek import HIDER, Stage
from tests.support.timetables import drawn_map

# It puts the antimeridian between Paris and Lyon, Brussels and Amsterdam.
TURN = 175.5


def moved(lon, degrees):
    return (lon + degrees + 180) % 360 - 180


def turned(railmap, degrees):
    """The same map, turned about the pole."""

    def all_moved(places):
        return tuple(replace(place, lon=moved(place.lon, degrees)) for place in places)

    return dataclasses.replace(
        railmap,
        name="turned",
        stations=all_moved(railmap.stations),
        places=all_moved(railmap.places),
        shapes={
            ends: tuple((lat, moved(lon, degrees)) for lat, lon in bends)
            for ends, bends in railmap.shapes.items()
        },
    )


def played(name, ruleset, seed):
    settings = {"map": name, "ruleset": ruleset, "rounds": 1, "start_station": "paris"}
    match = bot_match(GAME, ["bot"] * 3, seed, settings)
    bots = {seat: make_bot(match, seat, "bot") for seat in match.seats}
    for _ in steps(Table(match), bots):
        pass
    return match.state


@pytest.mark.parametrize("ruleset", ["simple", "full"])
@pytest.mark.parametrize("seed", range(3))
def test_a_map_rotated_across_the_antimeridian_gives_the_same_round(drawn_maps, ruleset, seed):
    drawn_maps["turned"] = turned(load_map("classic"), TURN)
    usual, across = (played(name, ruleset, seed) for name in ("classic", "turned"))

    def story(state):
        answers = [(each.text, each.answer, each.ruled_out) for each in state.round.asked]
        return answers, state.results, day_of(state).live_timetable(1440).deviations

    assert story(across) == story(usual)
    for party in ("hider", "seekers"):
        ours, theirs = (getattr(state.round, party).track for state in (across, usual))
        expected = [moved(lon, TURN) for *_, lon in theirs]
        assert [lon for *_, lon in ours] == pytest.approx(expected, abs=1e-4)


def test_a_hider_just_beyond_the_antimeridian_is_east(drawn_maps):
    drawn_maps["fiji"] = drawn_map(
        """
        RE 1 every 60 until 23:00: cedar 6:10, fir 6:30
        RE 2 every 60 until 23:00: cedar 6:10, alder 6:30
        at cedar -16.8 179.95
        at fir -16.8 -179.93
        at alder -16.8 179.87
        """,
        name="fiji",
    )
    stage = Stage(map="fiji", start_station="cedar").hide("fir")
    assert stage.learn("relative_east_west") == "east"
    assert stage.state.round.candidates == [stage.view(HIDER)["station_id"]] == ["fir"]
