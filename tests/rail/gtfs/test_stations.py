"""A station is what a traveller would call one, and it lies where it should."""

import pytest

from fogline.rail.geometry import distance_km
from tests.support.feeds import arrival, feed

HEADER = "stop_id,stop_name,stop_lat,stop_lon,parent_station\n"
ENDS = "A,West,48,2,\nB,East,48,2.2,\n"
BUS = "route_id,route_type\nr,3"
CHANGE = "A 8:00, X 8:10", "Y 8:20, B 8:30"


def stations(railmap):
    return {station.id: station.name for station in railmap.stations if station.id not in "AB"}


def test_platforms_whose_parent_is_missing_are_one_station_that_every_id_finds(read):
    stops = f"{HEADER}{ENDS}X,Bern Gleis 1,48,2.1,P\nY,Bern Gleis 12,48.004,2.1,P\nZ,Bern,48,2.1,P"
    railmap, _ = read(feed(*CHANGE, stops=stops))
    assert stations(railmap) == {"P": "Bern"}
    assert {railmap.resolve_station(text).id for text in ("X", "Y", "Z", "P", "Bern")} == {"P"}
    assert arrival(railmap, "A", "B", "8:00") == "8:30"


def test_a_placeholder_parent_id_merges_no_stops(read):
    stops = f"{HEADER}A,West,48,2,0\nB,East,48,2.2,0\nX,Middle,48,2.1,0"
    railmap, summary = read(feed("A 8:00, X 8:10, B 8:20", stops=stops))
    assert len(railmap.stations) == 3
    assert summary.mended[0].startswith("unknown or distant parent stations, ignored")


@pytest.mark.parametrize("parent", ["B,East,48,2.2,", "B,East,48,2.2,P\nP,East,48,2.2,"])
def test_a_stop_far_from_its_parent_is_a_station_of_its_own(read, parent):
    top = parent.splitlines()[-1][0]
    stops = f"{HEADER}A,West,48,2,{top}\nX,Middle,48,2.1,\n{parent}"
    transfers = f"from_stop_id,to_stop_id,transfer_type,from_route_id\n{top},{top},3,r\nA,A,3,r"
    railmap, summary = read(feed("A 8:00, X 8:10, B 8:20", stops=stops, transfers=transfers))
    assert {s.id: s.name for s in railmap.stations} == {"A": "West", "X": "Middle", top: "East"}
    assert summary.mended == [
        "unknown or distant parent stations, ignored: 1 (first at stops.txt, line 2)"
    ]


def test_parents_in_a_circle_are_ignored(read):
    stops = f"{HEADER}A,West,48,2,B\nB,East,48,2.2,A"
    railmap, summary = read(feed("A 8:00, B 8:20", stops=stops))
    assert arrival(railmap, "A", "B", "8:00") == "8:20"
    assert "circle" in summary.mended[0]


@pytest.mark.parametrize(
    ("name", "metres", "routes", "joined"),
    [
        ("Mill Lane", 30, BUS, True),
        ("MILL LANE", 190, BUS, True),
        ("Mill Lane (Stand B)", 30, BUS, True),
        ("Mill Lane Northbound", 30, BUS, True),
        ("Mill Lane", 300, BUS, False),
        ("Mill Lane North", 30, BUS, False),
        ("Mill Lane 2", 30, BUS, False),
        ("Mill Lane Gl.5-10", 300, None, True),
        ("Mill Lane Station", 300, None, True),
        ("Mill Lane", 500, None, False),
    ],
)
def test_namesakes_a_few_steps_apart_are_one_station(read, name, metres, routes, joined):
    stops = f"{HEADER}{ENDS}X,Mill Lane,48,2.1,\nY,{name},{48 + metres / 111_200},2.1,"
    railmap, _ = read(feed(*CHANGE, stops=stops, **({"routes": routes} if routes else {})))
    assert len(stations(railmap)) == 2 - joined
    assert railmap.resolve_station("Y").id == ("X" if joined else "Y")
    assert not joined or stations(railmap) == {"X": "Mill Lane"}


def test_the_stops_of_one_street_do_not_chain_into_one(read):
    street = "".join(f"S{n},High Street,{48 + n * 0.0015},2.1,\n" for n in range(4))
    trip = ", ".join(f"S{n} 8:0{n}" for n in range(4))
    assert len(read(feed(trip, stops=HEADER + street, routes=BUS))[0].stations) == 4


@pytest.mark.parametrize(("listed", "count"), [("X,Y,2,900", 1), ("A,B,2,9000", 2)])
def test_a_feed_that_lists_its_interchanges_decides_which_namesakes_are_one(read, listed, count):
    stops = f"{HEADER}{ENDS}X,Canal St,48,2.1,\nY,Canal St,48.001,2.1,\nx,Canal St,48,2.1,X"
    stops += "\ny,Canal St,48.001,2.1,Y"
    transfers = f"from_stop_id,to_stop_id,transfer_type,min_transfer_time\n{listed}"
    trips = "A 8:00, x 8:10", "y 8:20, B 8:30", "y 8:25, B 8:35"
    railmap, _ = read(feed(*trips, stops=stops, transfers=transfers))
    assert len(stations(railmap)) == count
    assert arrival(railmap, "A", "B", "8:00") == ("8:35" if count == 1 else "10:30")


@pytest.mark.parametrize(("name", "count"), [("Cross", 1), ("Market", 2)])
def test_a_walk_that_is_listed_elsewhere_does_not_separate_stops_with_no_parent(read, name, count):
    stops = f"{HEADER}{ENDS}a,West,48,2,A\nX,Cross,48,2.1,\nY,{name},48.0001,2.1,"
    transfers = "from_stop_id,to_stop_id,transfer_type,min_transfer_time\nA,B,2,9000"
    railmap, _ = read(feed("a 8:00, X 8:10", CHANGE[1], stops=stops, transfers=transfers))
    assert len(stations(railmap)) == count
    assert arrival(railmap, "A", "B", "8:00") == "8:30"


@pytest.mark.parametrize(
    ("parent", "first", "second", "name"),
    [
        ("Hauptbahnhof (oben)", "Oberstadt Hbf", "Oberstadt Hbf", "Oberstadt Hbf"),
        ("Ostbahnhof", "Talheim Ost", "Talheim Ost Gl.5-10", "Talheim Ost"),
        ("S+U Talheim Hauptbahnhof", "Talheim Hbf", "Talheim Hbf", "Talheim Hbf"),
        ("Talheim Talheim Hbf", "Talheim Hbf", "Talheim Hbf", "Talheim Hbf"),
        ("Talheim Hauptbahnhof", "Hauptbahnhof", "Hauptbahnhof", "Talheim Hauptbahnhof"),
        ("Elm Street", "Elm Street Station Northbound", "Elm Street Station", "Elm Street"),
        ("Pasing", "Talheim-Pasing", "Talheim-Pasing", "Talheim-Pasing"),
        ("TH Bahnhof", "Talheim", "Talheim", "Talheim"),
        ("Maple", "Red Line", "Red Line", "Maple"),
        ("Maple", "Red Line Maple", "Red Line Maple", "Maple"),
        ("Ivy Transit Center", "Main St", "Main St", "Ivy Transit Center"),
        ("Central", "Platform", "Platform", "Central"),
        ("Interchange", "Platform 1", "Platform 1", "Interchange"),
        ("Interchange", "Laituri 1", "Laituri 1", "Interchange"),
        ("Interchange", "Mill Lane", "High Street", "Interchange"),
        ("", "Mill Lane", "Mill Lane", "Mill Lane"),
    ],
)
def test_a_station_has_the_name_that_a_traveller_would_use(read, parent, first, second, name):
    stops = f"{HEADER}{ENDS}X,{first},48,2.1,P\nY,{second},48,2.1,P\nP,{parent},48,2.1,"
    assert stations(read(feed(*CHANGE, stops=stops))[0]) == {"P": name}


def test_a_platforms_name_finds_its_station(read):
    stops = f"{HEADER}{ENDS}X,Tal(Main)Hbf,48,2.1,P\nY,Tal(Main)Hbf,48,2.1,P\nP,Tal Mitte,48,2.1,"
    assert read(feed(*CHANGE, stops=stops))[0].resolve_station("tal main hbf").name == "Tal Mitte"


WRONG_PLACES = ["0,0", ",", "north,2.2", "148,2.2", "2.2,48", "48,-2.2", "-48,2.2", "4.8,2.2"]
LINE = "A 8:00, B 8:05, X 8:10, C 8:15, D 8:20"
VALID = f"{HEADER}A,A,48,2,\nB,B,48,2.1,\nC,C,48,2.3,\nD,D,48,2.4,\n"


@pytest.mark.parametrize("place", WRONG_PLACES)
@pytest.mark.parametrize("trip", [LINE, LINE.replace("X 8:10", "X -")], ids=["timed", "blank"])
def test_a_misplaced_stop_is_put_between_its_neighbours(read, trip, place):
    railmap, summary = read(feed(trip, stops=f"{VALID}X,Lost,{place},"))
    assert distance_km(railmap.station("X").point, (48, 2.2)) < 0.1
    assert arrival(railmap, "A", "X", "8:00") == "8:10"
    assert summary.mended[0].endswith("1 (first at stops.txt, line 6: Lost)")


@pytest.mark.parametrize("place", WRONG_PLACES)
def test_a_misplaced_terminus_is_dropped(read, place):
    trip = "A 8:00, B 8:05, C 8:15, D 8:20, X 8:25"
    railmap, summary = read(feed(trip, stops=f"{VALID}X,Lost,{place},"))
    assert list(railmap.index) == list("ABCD")
    assert summary.dropped[0].endswith("position: 1 (first at stops.txt, line 6: Lost)")


@pytest.mark.parametrize(
    ("platform", "parent"), [("48,2.21", "0,0"), ("48,2.21", "9,9"), ("0,0", "48,2.21")]
)
def test_a_station_takes_whichever_position_is_valid(read, platform, parent):
    railmap, _ = read(feed(LINE, stops=f"{VALID}X,Lost,{platform},P\nP,Lost,{parent},"))
    assert railmap.station("P").point == (48, 2.21)


def test_a_misplaced_terminus_takes_its_parents_position(read):
    stops = f"{VALID}X,Lost,9,9,P\nP,Lost,48,2.5,"
    railmap, summary = read(feed("A 8:00, B 8:05, C 8:15, D 8:20, X 8:25", stops=stops))
    assert railmap.station("P").point == (48, 2.5)
    assert summary.mended[0].startswith("misplaced stops, put at their parent station: 1")


@pytest.mark.parametrize("wrong", [{7, 8}, {2, 3, 4, 5}, {1, 8}])
def test_several_misplaced_stops_are_repaired_and_valid_ones_are_untouched(read, wrong):
    rows = (f"S{n},Stop {n},48,{(9 + n / 10) * (-1 if n in wrong else 1)}," for n in range(10))
    trip = ", ".join(f"S{n} 8:{5 * n:02}" for n in range(10))
    railmap, _ = read(feed(trip, stops=HEADER + "\n".join(rows)))
    assert railmap.lons == pytest.approx([9 + n / 10 for n in range(10)])


def test_a_far_stop_with_the_time_to_reach_it_stays(read):
    railmap, summary = read(feed("A 8:00, B 8:05, C 8:15, X 18:00", stops=f"{VALID}X,Far,52,13,"))
    assert railmap.station("X").point == (52, 13)
    assert not summary.mended
