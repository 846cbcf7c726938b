"""What the rules rely on in every town, and how a station's facts show in it."""

import json
import math
import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

import pytest

from fogline.games.hideseek.endgame.town import town_of
from fogline.rail.library import load_map
from fogline.rail.network import Station


@pytest.fixture(scope="module")
def towns():
    """Stations with their towns: a sample of Europe's, all its lakes, and some with no facts."""
    europe = load_map("europe")
    stations = Random(1).sample(europe.stations, 100)
    stations += [station for station in europe.stations if station.water == "lake"]
    stations += [Station(f"stop:{n}", f"Stop {n}", 0, 0) for n in range(20)]
    railmap = replace(europe, stations=tuple(stations))
    return [(station, town_of(railmap, station.id)) for station in stations]


def test_sixteen_spots_are_spread_over_the_zone(towns):
    for _, town in towns:
        points = [town.point(spot) for spot in town.spots]
        assert len(town.spots) == len(town.index) == 16
        assert (town.spots[0].id, points[0]) == ("station", (0, 0))
        assert {"park", "church", "market"} <= town.index.keys()
        assert max(math.hypot(*point) for point in town.junctions) <= 800
        assert min(math.dist(a, b) for a, b in combinations(points, 2)) >= 200
        assert 6 <= sum(map(town.side_of_tracks, points)) <= 10
        assert sum(spot.indoors for spot in town.spots) == 8
        assert list(Counter(spot.quarter for spot in town.spots).values()) == [4] * 4


def test_the_four_spots_nearest_on_foot_are_busy(towns):
    for _, town in towns:
        station = town.spots[0].junction
        by_walk = sorted(town.spots, key=lambda spot: town.metres(station, spot.junction))
        assert [spot.busy for spot in by_walk] == [True] * 4 + [False] * 12


def test_a_walk_follows_the_drawn_streets_and_is_as_long_as_they_are(towns):
    for _, town in towns:
        drawn = {frozenset(link) for link in town.scene["streets"] + town.scene["footpaths"]}
        for a, b in pairwise(spot.junction for spot in town.spots):
            route = town.route(a, b)
            steps = [math.dist(town.junctions[x], town.junctions[y]) for x, y in pairwise(route)]
            assert (route[0], route[-1]) == (a, b)
            assert drawn.issuperset(map(frozenset, pairwise(route)))
            assert max(steps) < 220
            assert town.metres(a, b) == town.metres(b, a) == sum(map(round, steps))


def test_streets_cross_the_tracks_only_at_bridges(towns):
    for _, town in towns:
        sides = [town.side_of_tracks(point) for point in town.scene["points"]]
        crossing = [[a, b] for a, b in town.scene["streets"] if sides[a] != sides[b]]
        assert len(crossing) == 2
        assert all(street in town.scene["bridges"] for street in crossing)


@pytest.mark.parametrize(
    ("fact", "value", "spot"),
    [
        ("water", "river", "riverside"),
        ("water", "sea", "harbour"),
        ("water", "lake", "lakeshore"),
        ("terrain", "hills", "castle"),
        ("terrain", "mountains", "cable_car"),
        ("setting", "country", "farm"),
        ("setting", "city", "theatre"),
    ],
)
def test_a_fact_shows_as_a_spot(towns, fact, value, spot):
    found = {(getattr(station, fact) == value, spot in town.index) for station, town in towns}
    assert found == {(True, True), (False, False)}


def test_the_scene_is_small_plain_json(towns):
    for _, town in towns:
        text = json.dumps(town.scene, separators=(",", ":"))
        assert json.loads(text) == town.scene
        assert len(text) < 15_000


def test_another_process_builds_the_same_town(towns):
    station, town = towns[0]
    program = (
        "import json, sys;"
        "from fogline.games.hideseek.endgame.town import town_of;"
        "from fogline.rail.library import load_map;"
        "print(json.dumps(town_of(load_map('europe'), sys.argv[1]).scene))"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", program, station.id], env=os.environ | {"PYTHONHASHSEED": "7"}
    )
    assert json.loads(printed) == town.scene
