"""The part of a map that a host selects."""

import random

import numpy as np
import pytest

from fogline.rail.builder import MapBuilder, MapError, Stop
from fogline.rail.library import load_map
from fogline.rail.network import Line, Station
from fogline.rail.selection import Selection, polygon

SWITZERLAND = [(45.8, 6), (45.8, 10.5), (47.8, 10.5), (47.8, 6)]


def town(west=10.0):
    """Stops A to L lie from west to east, 0.01° apart. Every line shuttles all morning."""
    builder = MapBuilder("town")
    for n, name in enumerate("ABCDEFGHIJKL"):
        lon = (west + n / 100 + 180) % 360 - 180
        builder.add_station(Station(name, f"Stop {name}", -17, lon))
    for line, stops in [
        (Line("1", "Blue", "Métro SA", "regional", mode="metro"), "ABCDEFGH"),
        (Line("2", "1", "Buses", "regional", mode="bus"), "HIJ"),
        (Line("3", "Night", "Buses", "regional", mode="bus"), "JK"),
        (Line("4", "Night", "Rail", "highspeed"), "AL"),
    ]:
        builder.add_line(line)
        for start in range(6 * 3600, 12 * 3600, 600):
            for way in (stops, stops[::-1]):
                calls = [Stop(s, start + 180 * n, start + 180 * n) for n, s in enumerate(way)]
                builder.add_run(line.id, line.name, calls)
    return builder.build()


TOWN = town()


def strip(west, east):
    return [(-18, west), (-18, east), (-16, east), (-16, west)]


def kept(railmap, area=None, lines_off=(), modes_off=()):
    part = Selection.parse(railmap, area, lines_off, modes_off).apply(railmap)
    return "".join(part.index), "".join(line.id for line in part.lines)


def test_with_nothing_selected_the_map_is_itself():
    assert Selection.parse(TOWN, None, [], ["ferry"]).apply(TOWN) is TOWN


def test_an_area_keeps_its_stations_and_the_lines_that_join_two_of_them():
    assert kept(TOWN, strip(10.015, 10.085)) == ("CDEFGHI", "12")


def test_a_station_is_dropped_when_its_last_line_is_switched_off():
    assert kept(TOWN, modes_off=["bus"]) == ("ABCDEFGHL", "14")
    assert kept(TOWN, lines_off=["3"]) == ("ABCDEFGHIJL", "124")


@pytest.mark.parametrize("first", range(4))
def test_an_area_may_lie_across_the_antimeridian(first):
    area = strip(179.965, -179.965)
    assert kept(town(179.95), area[first:] + area[:first]) == ("CDEFGHI", "12")


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("1", "1"),
        ("blue", "1"),
        ("Night", "34"),
        ("operator:metro sa", "1"),
        ("operator:Buses", "23"),
        ("class:highspeed", "4"),
    ],
)
def test_lines_are_selected_by_id_name_operator_or_class(text, ids):
    assert Selection.parse(TOWN, None, [text, text], []) == Selection(lines_off=tuple(ids))


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ({"lines_off": ["Bleu"]}, "no line 'Bleu' on the map town. Did you mean 'Blue'"),
        ({"modes_off": ["zeppelin"]}, "no mode 'zeppelin'"),
        ({"modes_off": ["rail", "metro", "bus"]}, "Every line is switched off"),
        ({"area": [(1, 1), (2, 2), (1, 1)]}, "3 to 64 different corners"),
        ({"area": [(n, n % 2) for n in range(65)]}, "3 to 64 different corners"),
        ({"area": [(1, 1), (2, 2), (float("nan"), 1)]}, "not on the globe"),
        ({"area": [(80, 0), (80, 120), (80, -120)]}, "round a pole"),
        ({"area": [(lon, lat) for lat, lon in strip(9, 11)]}, "latitude and then a longitude"),
        ({"area": strip(10.095, 10.2)}, "No line runs between two stations"),
        ({"area": strip(9, 10.035)}, "Only 4 stations are left"),
    ],
)
def test_an_unplayable_selection_is_refused_with_the_reason(choice, cause):
    with pytest.raises(MapError, match=cause):
        kept(TOWN, **choice)


def test_a_part_is_measured_anew_and_only_once():
    europe = load_map("europe")
    part = Selection.parse(europe, SWITZERLAND, [], []).apply(europe)
    assert (len(part.stations), part.credit) == (62, europe.credit)
    assert part.scale.distance < 0.6
    assert part.scale.hiding_minutes < europe.scale.hiding_minutes
    assert set(part.start_hubs) <= set(part.index)
    assert Selection.parse(europe, SWITZERLAND, [], []).apply(europe) is part


def test_the_outline_and_ground_looped_twice_are_inside():
    square = [(0, 0), (0, 2), (2, 2), (2, 0)]
    lats, lons = np.array([1.0, 0, 2, 2, 3, 0]), np.array([1.0, 0, 2, 1, 1, 3])
    for corners in (square, square[::-1], square * 2):
        assert polygon.contains(corners, lats, lons).tolist() == [True] * 4 + [False] * 2


@pytest.mark.parametrize("seed", range(20))
def test_a_star_shaped_polygon_contains_its_triangles_at_any_longitude(seed):
    rng = random.Random(seed)
    count, east = rng.randint(4, 64), rng.choice((0, 179, -178.5, 180))
    angles = (np.arange(count) + [rng.random() / 2 for _ in range(count)]) * 2 * np.pi / count
    star = np.exp(1j * angles) * [rng.uniform(1, 5) for _ in angles]
    points = np.array([complex(rng.uniform(-6, 6), rng.uniform(-6, 6)) for _ in range(300)])
    expected = np.zeros(len(points), dtype=bool)
    for a, b in zip(star, np.roll(star, -1), strict=True):
        left_of = [((points - p) / (q - p)).imag > 0 for p, q in ((0, a), (a, b), (b, 0))]
        expected |= np.all(left_of, axis=0)

    def lons(of):
        return (of.real + east + 180) % 360 - 180

    corners = list(zip(star.imag, lons(star), strict=True))
    assert expected.any()
    assert (polygon.contains(corners, points.imag, lons(points)) == expected).all()
