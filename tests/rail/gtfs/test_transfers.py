"""Changes and staying aboard, by the GTFS reference."""

import pytest

from tests.support.feeds import arrival, feed

TRANSFERS = "from_stop_id,to_stop_id,transfer_type,min_transfer_time\n"
FOR_TRIPS = TRANSFERS.replace("\n", ",from_route_id,to_route_id,from_trip_id,to_trip_id\n")
PLATFORMS = """
    stop_id,stop_name,stop_lat,stop_lon,location_type,parent_station,platform_code
    A,A,48,2,0,,
    X,Central 1,48,2.1,0,S,1
    Y,Central 2,48,2.1,0,S,2
    S,Central,48,2.1,1,,
    B,B,48,2.2,0,,
"""
ACROSS_THE_STREET = """
    stop_id,stop_name,stop_lat,stop_lon
    A,A,48,2
    X,X,48,2.1
    Y,Y,48.0005,2.1
    B,B,48,2.2
"""
CONNECTION = ("A 8:00, X 8:10", "Y 8:12:06, B 8:30", "Y 8:40, B 9:00")


@pytest.mark.parametrize("stops", [ACROSS_THE_STREET, PLATFORMS], ids=["stations", "platforms"])
@pytest.mark.parametrize(("seconds", "arrives"), [(300, "9:00"), (127, "9:00"), (126, "8:30")])
def test_a_train_that_leaves_within_the_transfer_time_is_missed(read, stops, seconds, arrives):
    railmap, _ = read(feed(*CONNECTION, stops=stops, transfers=f"{TRANSFERS}X,Y,2,{seconds}"))
    assert arrival(railmap, "A", "B", "8:00") == arrives


def test_stops_across_the_street_are_a_walk_apart_unless_the_feed_forbids_it(read):
    files = feed(*CONNECTION, stops=ACROSS_THE_STREET)
    assert arrival(read(files)[0], "A", "B", "8:00") == "8:30"
    forbidden, _ = read(files | {"transfers.txt": f"{TRANSFERS}X,Y,3,"})
    assert arrival(forbidden, "A", "B", "8:00") is None


def test_a_timed_transfer_is_always_made(read):
    files = feed("A 8:00, X 8:10", "X 8:10, B 8:30", transfers=f"{TRANSFERS}X,X,1,")
    assert arrival(read(files)[0], "A", "B", "8:00") == "8:30"


@pytest.mark.parametrize("trips", [",", "t1,t2"])
def test_a_timed_transfer_is_made_across_the_street_too(read, trips):
    rule = f"{FOR_TRIPS}X,Y,1,,,,{trips}"
    files = feed("A 8:00, X 8:10", "Y 8:11, B 8:30", stops=ACROSS_THE_STREET, transfers=rule)
    railmap, _ = read(files)
    assert arrival(railmap, "A", "B", "8:00") == "8:30"
    assert arrival(railmap, "X", "B", "8:10") is None


def test_platforms_become_their_parent_station_and_keep_their_codes(read):
    railmap, _ = read(feed(*CONNECTION, stops=PLATFORMS))
    assert {s.id: s.name for s in railmap.stations} == {"A": "A", "B": "B", "S": "Central"}
    assert set(railmap.timetable.platform_names) == {"", "1", "2"}


@pytest.mark.parametrize(
    ("rules", "arrives"),
    [
        ("X,Y,3,", None),
        ("Y,X,3,", "9:00"),
        ("S,S,3,", None),
        ("S,S,3,\nX,Y,2,60", "8:30"),
        ("X,Y,2,3600\nS,S,2,60", None),
        ("X,X,1,", "9:00"),
        ("X,S,1,", "8:30"),
    ],
)
def test_a_platforms_rule_applies_only_there_and_overrides_its_stations(read, rules, arrives):
    railmap, _ = read(feed(*CONNECTION, stops=PLATFORMS, transfers=TRANSFERS + rules))
    assert arrival(railmap, "A", "B", "8:00") == arrives


@pytest.mark.parametrize(
    ("rules", "arrives"),
    [
        ([], "8:50"),
        (["2,60,,,t1,t2"], "8:30"),
        (["1,,,,t1,"], "8:30"),
        (["2,60,r,q,,"], "8:30"),
        (["2,60,q,q,,"], "8:50"),
        (["2,3600,other,,,"], "8:50"),
        (["3,,,,t1,t3"], "9:30"),
        (["3,,,q,,"], None),
        # The more specific rule holds, in whichever order they come.
        (["2,60,,,t1,t2", "3,,r,q,,"], "8:30"),
        (["3,,r,q,,", "0,,,,,t4"], "9:30"),
        (["3,,r,,,t2", "2,60,,,t1,"], "8:50"),
        (["2,60,r,q,,", "3,,r,,,", "3,,,,,"], "8:30"),
    ],
)
def test_a_rule_for_routes_or_trips_applies_only_to_those(read, rules, arrives):
    files = feed(
        "A 8:00, X 8:10",
        "X 8:12, B 8:30",
        "X 8:30, B 8:50",
        "X 9:10, B 9:30",
        routes="route_id,route_type\nr,2\nq,2",
        trips="route_id,service_id,trip_id\nr,s,t1\nq,s,t2\nq,s,t3\nq,s,t4",
        transfers=FOR_TRIPS + "\n".join(f"X,X,{rule}" for rule in rules),
    )
    assert arrival(read(files)[0], "A", "B", "8:00") == arrives


def test_a_rule_for_two_trips_links_two_stations_for_those_trips_only(read):
    trips = "A 8:00, X 8:10", "C 8:00, X 8:10", "Y 8:30, B 8:50"
    railmap, _ = read(feed(*trips, transfers=f"{FOR_TRIPS}X,Y,2,900,,,t1,t3"))
    assert arrival(railmap, "A", "B", "8:00") == "8:50"
    assert arrival(railmap, "C", "B", "8:00") is None


@pytest.mark.parametrize(
    ("blocks", "rule", "arrives"),
    [
        ("  ", "", "9:16"),
        ("bb ", "", "8:16"),
        ("bc ", "", "9:16"),
        ("  ", ",,4,,,,t1,t2", "8:16"),
        ("  ", "X,X,4,,,,t1,t2", "8:16"),
        ("bb ", ",,5,,,,t1,t2", "9:16"),
        ("bb ", "X,X,3,", "8:16"),
        ("b b", "X,X,3,", None),  # nobody sits out an hour's break
    ],
)
def test_one_stays_aboard_a_vehicle_that_goes_on_as_another_trip(read, blocks, rule, arrives):
    rows = (f"r,s,t{n + 1},{block}" for n, block in enumerate(blocks.ljust(3)))
    files = feed(
        "A 8:00, X 8:10",
        "X 8:11, B 8:16",
        "X 9:11, B 9:16",
        trips="\n".join(["route_id,service_id,trip_id,block_id", *rows]),
        transfers=FOR_TRIPS + rule,
    )
    assert arrival(read(files)[0], "A", "B", "8:00") == arrives


def test_a_block_whose_trips_overlap_is_not_one_vehicle(read):
    trips = "route_id,service_id,trip_id,block_id\nr,s,t1,0\nr,s,t2,0\nr,s,t3,0"
    railmap, _ = read(feed("C 7:00, D 9:00", "A 8:00, X 8:10", "X 8:11, B 8:16", trips=trips))
    assert arrival(railmap, "A", "B", "8:00") is None


def test_one_stays_aboard_across_midnight(read):
    transfers = f"{FOR_TRIPS},,4,,,,t1,t2"
    files = feed("A 23:50, C 24:05, X 24:10", "X 0:11, B 0:16", transfers=transfers)
    assert arrival(read(files)[0], "C", "B", "0:00") == "0:16"


def test_one_stays_aboard_a_ring_line_that_repeats(read):
    files = feed(
        "A 8:00, B 8:05, C 8:10, A 8:20",
        trips="route_id,service_id,trip_id,block_id\nr,s,t1,ring",
        frequencies="trip_id,start_time,end_time,headway_secs\nt1,8:00,10:00,600",
    )
    assert arrival(read(files)[0], "C", "B", "8:10") == "8:25"
