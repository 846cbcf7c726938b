from datetime import date
from pathlib import Path

import numpy as np
import pytest

from fogline.rail.gtfs import read_feed
from fogline.rail.live import LiveTimetable
from fogline.rail.planner import earliest_arrivals
from fogline.rail.units import format_time
from tests.support.feeds import arrival, feed, saved

SHARED = Path(__file__).parents[3].parent / "shared" / "gtfs"


def shuttle(stations, *, km, minutes, hours=("5:00", "23:00")):
    """One line, run both ways every ten minutes."""
    names = [f"s{n}" for n in range(stations)]
    ways = [
        ", ".join(f"{name} {format_time(n * minutes)}" for n, name in enumerate(way))
        for way in (names, names[::-1])
    ]
    stops = [f"{name},{n * km / 111},-60" for n, name in enumerate(names)]
    rows = [f"{trip},{hours[0]},{hours[1]},600" for trip in ("t1", "t2")]
    return feed(
        *ways,
        stops="\n".join(["stop_id,stop_lat,stop_lon", *stops]),
        frequencies="\n".join(["trip_id,start_time,end_time,headway_secs", *rows]),
    )


def star(*departures):
    """Trips on twenty-nine branches out of a hub, each ten minutes longer than the one before."""
    return [
        f"hub {format_time(leaves)}, s{n} {format_time(leaves + 90 + 10 * n)}"
        for leaves in departures
        for n in range(29)
    ]


def share_still_reached(railmap, head_starts):
    """Of the first hub's hiding places, for seekers who leave so many head starts later."""
    live, (hub, *_), scale = LiveTimetable.on_time(railmap), railmap.start_hubs, railmap.scale
    start, hiding = scale.start_minute, scale.hiding_minutes
    places = earliest_arrivals(live, hub, start) <= start + hiding
    return np.isfinite(earliest_arrivals(live, hub, start + head_starts * hiding)[places]).mean()


def assert_a_third_to_a_half_is_in_reach(summary):
    assert summary.in_reach
    assert all(summary.stations / 3 <= count <= summary.stations / 2 for count in summary.in_reach)


def test_a_metro_gets_shorter_phases_and_distances_than_a_main_line(read):
    _, metro = read(shuttle(30, km=1, minutes=2))
    _, main_line = read(shuttle(30, km=30, minutes=15))
    assert_a_third_to_a_half_is_in_reach(metro)
    assert_a_third_to_a_half_is_in_reach(main_line)
    assert metro.scale.hiding_minutes < 30 < main_line.scale.hiding_minutes
    assert main_line.scale.distance > 15 * metro.scale.distance
    assert metro.scale.zone_km < main_line.scale.zone_km


def test_a_night_network_starts_its_match_at_night(read):
    _, summary = read(shuttle(30, km=1, minutes=2, hours=("20:00", "23:30")))
    assert 20 * 60 <= summary.scale.start_minute <= 21 * 60
    assert_a_third_to_a_half_is_in_reach(summary)


def test_a_network_with_few_trains_starts_at_the_half_hour_that_lets_the_seekers_follow(read):
    night_trains = ["s27 3:00, s28 3:10"] * 30
    railmap, summary = read(feed(*star(7 * 60 + 30, 11 * 60 + 5), *night_trains))
    assert (summary.scale.start_minute, summary.in_reach[0]) == (7 * 60 + 30, 10)
    assert share_still_reached(railmap, 1.25) == 1


def test_seeking_lasts_long_enough_for_the_last_train_to_be_late(read):
    _, summary = read(feed(*star(7 * 60, 11 * 60)))
    scale, last_arrival = summary.scale, 11 * 60 + 90 + 280
    overtime = scale.start_minute + scale.hiding_minutes + scale.seeking_minutes - last_arrival
    assert 20 <= overtime <= 40


def test_a_railway_across_europe_gets_countries_airports_and_cities(read):
    stops = "stop_id,stop_lat,stop_lon\nA,48.88,2.355\nB,50.2,5.3\nC,47.548,7.589"
    railmap, _ = read(feed("A 8:00, B 10:00, C 14:00", stops=stops))
    assert [s.country for s in railmap.stations] == ["France", "Belgium", "Switzerland"]
    assert (railmap.station("A").city, railmap.station("C").airport) == ("paris", "BSL")
    assert {"paris", "BSL", "capital-bern"} <= {place.id for place in railmap.places}


def test_a_railway_elsewhere_gets_no_made_up_facts(read):
    railmap, _ = read(shuttle(10, km=50, minutes=30))
    assert {(s.country, s.airport, s.city) for s in railmap.stations} == {(None, None, None)}
    assert railmap.places == ()


def test_progress_only_rises(tmp_path):
    shares = []
    path = saved(tmp_path, shuttle(5, km=1, minutes=2))
    read_feed(path, "test", progress=lambda stage, share: shares.append(share))
    assert shares == sorted(shares)
    assert 0 < shares[0] < shares[-1] <= 1


@pytest.mark.skipif(not SHARED.is_dir(), reason="the published feeds are not in ../shared/gtfs")
@pytest.mark.parametrize(
    ("name", "day", "trips"),
    [
        ("caltrain", date(2023, 9, 27), 104),
        ("germany-long-distance", date(2026, 4, 21), 1076),
        ("nyc-subway", date(2018, 6, 27), 6831),
        ("porto-alegre", date(2019, 1, 23), 194),
        ("sao-paulo", date(2008, 1, 2), None),
        ("sncf-tgv", date(2025, 1, 8), 620),
    ],
)
def test_a_published_feed_keeps_its_trips_and_fits_a_match(name, day, trips):
    railmap, summary = read_feed(SHARED / f"{name}.zip", name, day)
    assert 6 * 60 <= summary.scale.start_minute <= 8 * 60
    assert summary.scale.hiding_minutes <= 240
    if name in ("sncf-tgv", "germany-long-distance"):  # a third is over five hours away
        assert min(summary.in_reach) >= 18
        assert share_still_reached(railmap, 1.5) >= 0.95
    else:
        assert_a_third_to_a_half_is_in_reach(summary)
    if trips:
        assert summary.trips == trips
    else:  # Jabaquara to Itaquera takes two lines, which have a stop each at Sé
        ends = ({s.name: s.id for s in railmap.stations}[n] for n in ("Jabaquara", "Artur Alvim"))
        assert "8:40" < arrival(railmap, *ends, "8:00") < "9:15"
