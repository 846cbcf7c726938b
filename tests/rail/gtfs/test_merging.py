"""Several feeds become one map."""

import random
from datetime import date

import pytest

from fogline.rail.gtfs import FeedError, read_feeds
from fogline.rail.search import NotFound
from fogline.rail.units import format_time
from tests.support.feeds import CALENDAR, WEDNESDAY, arrival, feed, zipped
from tests.support.merged_maps import later_journeys

HEADER = "stop_id,stop_name,stop_lat,stop_lon"
# Along one line, 7 km apart.
PLACES = "\n".join([HEADER, *(f"{s},Stop {s},48,{2 + n / 10}" for n, s in enumerate("ABCDEFG"))])
TRANSFERS = "from_stop_id,to_stop_id,transfer_type,min_transfer_time,from_trip_id,to_trip_id\n"


def railway(*trips, **files):
    return feed(*trips, **{"stops": PLACES} | files)


def during(first, last):
    return railway("A 8:00, B 8:10", calendar=f"{CALENDAR}\ns,1,1,1,1,1,1,1,{first},{last}")


@pytest.fixture
def merge(tmp_path):
    def merge(*feeds, date=None):
        paths = [tmp_path / f"{name}.zip" for name in ("one", "two", "three")[: len(feeds)]]
        for path, files in zip(paths, feeds, strict=True):
            path.write_bytes(zipped(files))
        return read_feeds(paths, "merged", date)

    return merge


@pytest.mark.parametrize(
    ("name", "metres", "route_type", "shared"),
    [
        ("Munich", 100, 2, True),
        ("München Hauptbahnhof", 600, 2, True),
        ("München Ost", 300, 2, False),
        ("München Hbf", 150, 3, True),
        ("Arnulfstraße", 50, 3, False),
    ],
)
def test_a_shared_station_is_one_whatever_its_ids_and_names(
    merge, name, metres, route_type, shared
):
    railmap, summary = merge(
        feed("1 8:00, 2 8:30", stops=f"{HEADER}\n1,West,48,2\n2,München Hbf,48,2.3"),
        feed(
            "m 8:45, 1 9:00",
            stops=f"{HEADER}\nm,{name},{48 + metres / 111_200},2.3\n1,East,48,2.5",
            routes=f"route_id,route_type\nr,{route_type}",
        ),
    )
    assert (summary.stations, summary.shared_stations) == (4 - shared, shared)
    assert {railmap.resolve_station(text).id for text in (name, "m")} == {"2" if shared else "m"}
    assert arrival(railmap, "one:1", "two:1", "8:00") == "9:00"
    assert not summary.warnings
    with pytest.raises(NotFound, match="could be"):
        railmap.resolve_station("1")


def test_an_id_that_two_feeds_use_is_told_apart_also_at_a_shared_station(merge):
    railmap, _ = merge(
        feed("1 8:00, 2 8:30", stops=f"{HEADER}\n1,West,48,2\n2,Middle,48,2.3"),
        feed("1 8:45, 3 9:00", stops=f"{HEADER}\n1,Middle,48,2.3\n3,East,48,2.5"),
    )
    assert [railmap.resolve_station(text).name for text in ("one:1", "two:1")] == [
        "West",
        "Middle",
    ]
    with pytest.raises(NotFound, match="could be"):
        railmap.resolve_station("1")


@pytest.mark.parametrize(
    ("other", "runs"),
    [
        ("B 8:10, C 8:20, D 8:30", ["BCD"]),
        ("B 8:11, C 8:19, D 8:36", ["BCD"]),
        ("B 8:10, D 8:30", ["BCD"]),
        ("A 8:00, B 8:10, C 8:20", ["ABCD"]),
        ("C 8:20, D 8:30, E 8:40", ["BCDE"]),
        ("B 8:16, C 8:26, D 8:36", ["BCD", "BCD"]),
        ("B 8:10, C 8:20, G 8:50", ["BCD", "BCG"]),
        ("D 8:10, C 8:20, B 8:30", ["BCD", "DCB"]),
        ("D 8:30, E 8:40", ["BCD", "DE"]),
    ],
)
def test_a_shared_train_is_one_run_and_no_other_is(merge, other, runs):
    railmap, summary = merge(railway("B 8:10, C 8:20, D 8:30"), railway(other))
    table = railmap.timetable
    stations = "".join(railmap.stations[station].id for station in table.station)
    assert [stations[table.calls_of(run)] for run in range(len(table.numbers))] == runs
    assert summary.shared_trips == 2 - len(runs)


def test_trains_with_two_numbers_stay_two(merge):
    numbered = "route_id,service_id,trip_id,trip_short_name\nr,s,t1,{}"
    first = railway("A 8:00, B 8:10", trips=numbered.format("IC 12"))
    assert merge(first, railway("A 8:01, B 8:10", trips=numbered.format("012")))[1].trips == 1
    assert merge(first, railway("A 8:01, B 8:10", trips=numbered.format("14")))[1].trips == 2


def test_a_feed_given_twice_is_the_same_map_with_its_rules(merge):
    trips = "A 8:00, B 8:10", "B 8:20, C 8:30", "B 8:22, C 8:32", "C 8:33, D 8:40"
    files = railway(*trips, transfers=f"{TRANSFERS}B,B,3,,t1,t2\n,,4,,t3,t4")
    railmap, summary = merge(files, files)
    assert (summary.stations, summary.trips, summary.routes) == (4, 4, 1)
    assert arrival(railmap, "A", "C", "8:00") == "8:32"
    assert arrival(railmap, "A", "D", "8:00") == "8:40"


def test_one_feeds_forbidden_change_does_not_apply_to_anothers_trains(merge):
    railmap, _ = merge(
        railway("A 8:00, B 8:10", "B 8:20, C 8:30", transfers=f"{TRANSFERS}B,B,3,"),
        railway("D 7:40, B 8:10", "B 8:20, E 8:50"),
    )
    assert arrival(railmap, "A", "C", "8:00") is None
    assert arrival(railmap, "D", "E", "7:00") == "8:50"


@pytest.mark.parametrize(("kind", "arrives"), [(102, "11:10"), (106, None)])
def test_one_walks_across_town_between_long_distance_termini(merge, kind, arrives):
    def line(a, b, stops):
        trips = (f"{a} {hour}:00, {b} {hour}:10" for hour in range(8, 18))
        return feed(*trips, stops=f"{HEADER}\n{stops}", routes=f"route_id,route_type\nr,{kind}")

    railmap, _ = merge(
        line("A", "S", "A,Coast,47.8,2\nS,City South,48,2"),
        line("N", "B", "N,City North,48.036,2\nB,Border,48.2,2"),
    )
    assert arrival(railmap, "A", "B", "8:30") == arrives


def test_times_are_in_the_first_feeds_zone(merge):
    agency = "agency_name,agency_timezone\nRail,{}".format
    railmap, summary = merge(
        railway("A 8:00, B 8:10", agency=agency("Europe/Madrid")),
        railway("B 7:20, C 7:30", agency=agency("Europe/Lisbon")),
    )
    assert arrival(railmap, "A", "C", "8:00") == "8:30"
    assert summary.time_zone == "Europe/Madrid"
    assert "Europe/Lisbon were moved to Europe/Madrid" in summary.warnings[0]


def test_feeds_that_overlap_share_a_day(merge):
    _, summary = merge(during(20250101, 20250630), during(20250601, 20251231))
    assert [each.day for each in summary.feeds] == [date(2025, 6, 4)] * 2
    assert not summary.warnings


def test_feeds_that_do_not_overlap_each_give_a_weekday_and_the_summary_says_so(merge):
    feeds = during(20250101, 20250630), during(20200101, 20201231), during(20250301, 20250331)
    _, summary = merge(*feeds)
    assert [str(each.day) for each in summary.feeds] == ["2025-03-05", "2020-01-01", "2025-03-05"]
    assert "two.zip: 2 stations and 1 trips on Wednesday 2020-01-01." in summary.lines()
    assert "dates don't overlap" in summary.warnings[0]


def test_a_date_holds_for_the_feeds_that_run_on_it(merge):
    feeds = during(20200101, 20201231), during(20250101, 20250630)
    _, summary = merge(*feeds, date=WEDNESDAY)
    assert [each.day for each in summary.feeds] == [date(2020, 1, 1), WEDNESDAY]
    assert f"no trip on {WEDNESDAY} (one.zip)" in summary.warnings[0]
    with pytest.raises(FeedError, match=r"one\.zip: No trip runs on 2030-01-01"):
        merge(*feeds, date=date(2030, 1, 1))


def test_each_feed_is_credited(merge):
    railmap, _ = merge(
        railway("A 8:00, B 8:10", attributions="organization_name\nOpen Data Club\nThe Region"),
        railway("B 9:00, C 9:10", feed_info="feed_publisher_name\nNorth", agency="agency_name\nNR"),
    )
    assert railmap.credit == "Timetables: Open Data Club, The Region, Test Rail; North, NR."


def test_feeds_that_do_not_meet_get_a_warning(merge):
    _, summary = merge(
        railway("A 8:00, B 8:10"), railway("D 8:00, E 8:10"), railway("B 9:00, C 9:10")
    )
    assert summary.warnings == ["No station or walk connects one.zip with two.zip."]


def test_a_fault_names_its_feed(merge):
    valid = railway("A 8:00, B 8:10")
    assert (
        merge(valid, railway("B 9:00, C 9:10, Z 9:20"))[1]
        .dropped[1]
        .startswith("from two.zip: bad rows: 1 (stop_times.txt, line 4")
    )
    with pytest.raises(FeedError, match=r"^two\.zip: The feed has no trips\.txt"):
        merge(valid, railway("B 9:00, C 9:10", trips=None))


def random_feeds(rng):
    """Each publishes parts of some of the same trains, with times and rules of its own."""
    trains = []
    for _ in range(10):
        minute, calls = 480 + rng.randint(0, 60), []
        for station in rng.sample("ABCDEFG", rng.randint(2, 5)):
            calls.append((station, minute := minute + rng.randint(8, 12)))
        trains.append(calls)
    for _ in range(3):
        trips = []
        for calls in rng.sample(trains, 7):
            first = rng.choice((0, 0, rng.randrange(len(calls) - 1)))
            part = calls[first : rng.choice((9, 9, first + 2))]
            bans = rng.choices(("", " no-on", " no-off"), (8, 1, 1), k=len(part))
            times = (format_time(minute + rng.choice((0, 0, 0, 2, -2))) for _, minute in part)
            trips.append(", ".join(map("{0[0]} {1}{2}".format, part, times, bans)))
        rules = []
        for _ in range(8):
            station = rng.choice("ABCDEFG")
            to = rng.choice((station, station, station, rng.choice("ABCDEFG")))
            kind = rng.choice(("1,", "2,60", "2,900", "3,", "4,"))
            ends = (rng.choice(("", f"t{rng.randint(1, 7)}")) for _ in range(2))
            rules.append(",".join((station, to, kind, *ends)))
        yield railway(*trips, transfers=TRANSFERS + "\n".join(rules))


@pytest.mark.parametrize("seed", range(25))
def test_no_journey_within_one_feed_gets_later(merge, seed):
    feeds = list(random_feeds(random.Random(seed)))
    merged, summary = merge(*feeds)
    assert summary.shared_trips
    for files in feeds:
        alone, _ = merge(files)
        for station in alone.stations:
            for depart in (480, 505, 530):
                assert not later_journeys(alone, merged, station.id, depart).later
