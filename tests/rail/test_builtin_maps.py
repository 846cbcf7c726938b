import json
from collections import Counter
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from fogline.rail import builtin
from fogline.rail.builder import MapError
from fogline.rail.builtin.lines import parse_lines
from fogline.rail.builtin.outlines import countries_at
from fogline.rail.geometry import distance_km, distances_km
from fogline.rail.library import load_map
from fogline.rail.live import LiveTimetable
from fogline.rail.planner import earliest_arrivals
from scripts.maps import journey_times

SNCF = Path(__file__).parents[2].parent / "shared" / "gtfs" / "sncf-tgv.zip"

# The middle of each long tunnel, bridge and causeway, and half its length in km.
CROSSINGS = {
    "Channel Tunnel": ((51.02, 1.52), 27),
    "Great Belt": ((55.33, 10.97), 14),
    "Øresund": ((55.59, 12.79), 10),
    "Ponte della Libertà": ((45.45, 12.3), 4),
    "Isthmus of Cádiz": ((36.51, -6.28), 4),
    "Hindenburgdamm": ((54.88, 8.52), 12),
}


@pytest.fixture(params=["classic", "europe"])
def railmap(request):
    return load_map(request.param)


@pytest.fixture
def europe():
    return load_map("europe")


def links(railmap):
    table = railmap.timetable
    hops = zip(
        table.station[table.hops].tolist(), table.station[table.hops + 1].tolist(), strict=True
    )
    return sorted({(min(hop), max(hop)) for hop in hops})


def hiding_places(railmap, hub):
    start = railmap.scale.start_minute
    return np.isfinite(
        earliest_arrivals(LiveTimetable.on_time(railmap), hub, start, until=start + 240)
    )


def test_classic_has_47_stations_in_10_countries_with_short_ids():
    classic = load_map("classic")
    assert len(classic.stations) == 47
    assert len({station.country for station in classic.stations}) == 10
    assert 80 <= len(links(classic)) <= 90
    named = {"paris", "london", "brussels-midi", "lyon-part-dieu", "munich-hbf", "rome-termini"}
    assert named <= classic.index.keys()
    assert {line.train_class for line in classic.lines} == {"highspeed", "intercity", "regional"}


def test_europe_has_500_stations_in_20_countries_and_every_unpunctual_operator(europe):
    assert len({station.point for station in europe.stations}) == len(europe.stations) >= 500
    assert len({station.country for station in europe.stations}) >= 20
    named = "DB,DB Regio,PKP Regio,S-Bahn,MÁV,Trenitalia,ČD,SNCF,DSB,ÖBB,NS,SBB"
    assert set(named.split(",")) <= {line.operator for line in europe.lines}


def test_60_stations_lie_within_the_head_start_of_every_start_hub(europe):
    others = {hub: int(hiding_places(europe, hub).sum()) - 1 for hub in europe.start_hubs}
    assert len(others) >= 10
    assert {hub: count for hub, count in others.items() if count < 60} == {}


def test_seekers_who_set_out_five_hours_late_still_reach_every_hiding_place(railmap):
    for hub in railmap.start_hubs:
        arrivals = earliest_arrivals(LiveTimetable.on_time(railmap), hub, 15 * 60)
        assert arrivals[hiding_places(railmap, hub)].max() <= 22 * 60, hub


def test_the_network_is_one_piece(railmap):
    joined, size = {0}, 0
    pairs = links(railmap)
    while len(joined) > size:
        size = len(joined)
        joined.update(*(link for link in pairs if not joined.isdisjoint(link)))
    assert size == len(railmap.stations)


def test_trains_run_both_ways_from_six_to_eleven_and_branches_a_few_times(railmap):
    table = railmap.timetable
    assert 6 * 3600 <= table.depart[table.hops].min() <= table.depart[table.hops].max() <= 23 * 3600
    runs = Counter(table.line.tolist())
    for line, service in enumerate(builtin.line_sheet(railmap.name).services):
        if service.daily:
            assert 4 <= runs[line] == 2 * service.frequency <= 8
        else:
            assert runs[line] >= 2 * (12 * 60 // service.frequency)


def test_every_hop_is_run_at_a_speed_that_fits_its_class(railmap):
    """This fails if a station was matched to another of the same name, or its minutes were
    mistyped."""
    fastest = {"highspeed": 270, "intercity": 180, "regional": 130}
    points = {town: station.point for town, station in builtin.atlas().stations.items()}
    odd = {
        hop: round(kmh)
        for service in builtin.line_sheet(railmap.name).services
        for hop, minutes in zip(pairwise(service.towns), service.minutes, strict=True)
        if not 15
        <= (kmh := distance_km(points[hop[0]], points[hop[1]]) / minutes * 60)
        <= fastest[service.brand.train_class]
    }
    assert odd == {}


def out_at_sea(paths):
    """The points along the paths that are over 3 km from land and on no known crossing."""
    points = np.concatenate(
        [np.linspace(a, b, 2 + int(distance_km(a, b) / 3)) for p in paths for a, b in pairwise(p)]
    )
    for north, east in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)):
        lats, lons = (points + np.array([0.027 * north, 0.045 * east])).T
        points = np.delete(points, list(countries_at(lats, lons)), axis=0)
    for middle, km in CROSSINGS.values():
        points = points[distances_km(middle, *points.T) > km]
    return points.round(2).tolist()


def test_no_track_crosses_open_sea_without_a_tunnel_or_bridge(railmap):
    assert out_at_sea([railmap.track(*link) for link in links(railmap)]) == []


def test_a_track_drawn_straight_over_the_sea_would_be_caught():
    london, amsterdam = (builtin.atlas().stations[town].point for town in ("London", "Amsterdam"))
    assert len(out_at_sea([[london, amsterdam]])) > 20


def test_every_station_has_every_fact(railmap):
    places = {(place.kind, place.id) for place in railmap.places}
    capitals = {place.country for place in railmap.places if place.kind == "capital"}
    for station in railmap.stations:
        assert None not in (getattr(station, field) for field in station.__struct_fields__)
        assert {("airport", station.airport), ("city", station.city)} <= places
        assert station.country in capitals


@pytest.mark.parametrize(
    ("town", "metres"),
    {
        "Innsbruck": 582,
        "Chur": 585,
        "Sion": 491,
        "Brig": 678,
        "Bolzano": 266,
        "Aosta": 576,
        "Grenoble": 212,
        "Zermatt": 1605,
        "Modane": 1057,
        "Voss": 57,
        "Amsterdam": 2,
    }.items(),
)
def test_a_station_in_a_valley_has_the_height_of_the_valley_floor(europe, town, metres):
    """The heights are model-recalled."""
    assert europe.resolve_station(town).elevation_m == pytest.approx(metres, abs=40)


@pytest.mark.parametrize(
    ("town", "facts"),
    [
        ("München", {"region": "Bavaria", "airport": "MUC", "city": "munich", "setting": "city"}),
        ("Edinburgh", {"region": "Scotland", "landmass": "Great Britain"}),
        ("Odense", {"landmass": "Funen", "terrain": "plain"}),
        ("Nykøbing Falster", {"landmass": "Falster"}),
        ("Venice", {"landmass": "Mainland Europe", "water": "sea"}),
        ("Basel", {"country": "Switzerland", "water": "river"}),
        ("Montreux", {"water": "lake", "terrain": "mountains"}),
        ("Nice", {"climate": "mediterranean", "coast_km": pytest.approx(1, abs=2)}),
        ("Strasbourg", {"region": "Grand Est", "border_km": pytest.approx(4, abs=2)}),
        ("Zermatt", {"climate": "alpine", "setting": "country"}),
    ],
)
def test_well_known_stations_have_the_right_facts(europe, town, facts):
    station = europe.resolve_station(town)
    assert {fact: getattr(station, fact) for fact in facts} == facts


def too_far_out(rows):
    return [row for row in rows if row.worst_error() > journey_times.TOLERANCE]


def test_well_known_journeys_take_within_a_quarter_of_their_recalled_time():
    assert too_far_out(journey_times.against_recalled()) == []


@pytest.mark.skipif(not SNCF.exists(), reason="SNCF's feed is not in ../shared/gtfs")
def test_french_journeys_take_within_a_quarter_of_their_published_time():
    assert too_far_out(journey_times.against_feed(SNCF)) == []


def test_the_backdrop_draws_and_labels_the_countries(europe):
    features = [
        feature["properties"] for feature in json.loads(builtin.geography_json())["features"]
    ]
    assert {f["kind"] for f in features} == {"country", "border", "lake", "river", "label"}
    labelled = {f["name"] for f in features if f["kind"] == "label"}
    assert {station.country for station in europe.stations} - labelled == {"Monaco"}
    assert len(builtin.geography_json()) < 600_000


@pytest.mark.parametrize("line", ["60: Paris Lyon", "0: Paris 5 Lyon", "[SNCF | TGV | fast]"])
def test_a_mistake_in_a_lines_file_is_named_by_its_line(line):
    with pytest.raises(MapError, match=r"mine\.lines, line 3"):
        parse_lines(f"[SNCF | TGV | highspeed]\n\n{line}", "mine.lines")
