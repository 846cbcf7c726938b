import contextlib
import re
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from fogline.rail import library
from fogline.rail.gtfs import FeedError, import_feed, read_feed
from fogline.rail.gtfs.files import archive
from tests.support.feeds import arrival, feed, saved, zipped

FULL = feed(
    "A 8:00, B -, C 8:20",
    "C 9:00, A 9:30",
    stops="""
        stop_id,stop_name,stop_lat,stop_lon,location_type,parent_station,zone_id
        A,Alpha,48.0,2.0,0,,1
        B,Beta,48.0,2.1,0,S,1
        C,Gamma,48.0,2.2,0,,2
        S,Beta,48.0,2.1,1,,
    """,
    trips="route_id,service_id,trip_id,shape_id\nr,s,t1,p\nr,s,t2,p",
    calendar_dates="service_id,date,exception_type\ns,20250101,2",
    frequencies="trip_id,start_time,end_time,headway_secs\nt1,08:00:00,09:00:00,1800",
    transfers="from_stop_id,to_stop_id,transfer_type,min_transfer_time\nC,A,2,300",
    shapes="shape_id,shape_pt_lat,shape_pt_lon,shape_pt_sequence\np,48,2,1\np,48.1,2.1,2",
)


def edited(name, old, new):
    assert old in FULL[name]
    return FULL | {name: FULL[name].replace(old, new, 1)}


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("FOGLINE_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


# Every file has a row that the journey from A to B needs, and one that it does not.
SPARE = FULL | {
    "stops.txt": FULL["stops.txt"] + "D,Delta,48.0,2.3,0,,2\nE,Epsilon,48.0,2.4,0,,2\n",
    "routes.txt": FULL["routes.txt"] + "q,a,Q,2\n",
    "calendar.txt": FULL["calendar.txt"] + "z,0,0,0,0,0,0,1,20240101,20241231\n",
    "frequencies.txt": FULL["frequencies.txt"] + "t2,10:00:00,11:00:00,900\n",
}


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("stops.txt", "Delta", '"Delta', "line 6: a quote is never closed"),
        ("stops.txt", "Delta", "Delta, West", "line 6: it has 8 values"),
        ("stops.txt", "D,Delta", "A,Delta", "line 6: the id 'A' is used above"),
        ("stops.txt", "D,Delta", ",Delta", "line 6: stop_id is empty"),
        ("routes.txt", "Q,2", "Q,train", "line 3: route_type is 'train'"),
        ("trips.txt", "r,s,t2", "x,s,t2", "line 3: route_id 'x' has no usable row in routes.txt"),
        ("trips.txt", "r,s,t2", "r,x,t2", "line 3: service_id 'x' is in no calendar"),
        ("calendar.txt", "20240101", "01/02/2024", "line 3: start_date is '01/02/2024'"),
        ("calendar.txt", "z,0,", "z,NA,", "line 3: monday is 'NA'"),
        ("calendar_dates.txt", "20250101", "20250231", "line 2: date is '20250231'"),
        ("stop_times.txt", "09:30:00", "9:61:00", "line 6: '9:61:00' is not a time"),
        ("stop_times.txt", ",B,", ",Z,", "line 3: stop_id 'Z' has no usable row in stops.txt"),
        ("stop_times.txt", ",09:30:00,A,2,0,0\n", "", "line 6: stop_id is empty"),
        ("stop_times.txt", ",B,2,", ",B,1,", "line 3: its trip has that stop_sequence already"),
        ("frequencies.txt", ",900", ",0", "line 3: headway_secs is 0"),
        ("frequencies.txt", "11:00:00", "999:00:00", "line 3: end_time is over two days after"),
        (
            "transfers.txt",
            "time\nC,A,2,300",
            "time,to_trip_id\nC,A,2,1,x",
            "line 2: to_trip_id 'x'",
        ),
        ("transfers.txt", "300", "-5", "line 2: min_transfer_time is '-5'"),
        ("transfers.txt", "300", "1.000", "line 2: min_transfer_time is '1.000'"),
        ("transfers.txt", "C,A", "C,Z", "line 2: to_stop_id 'Z' has no usable row in stops.txt"),
        ("transfers.txt", "A,2", "A,4", "line 2: from_trip_id is empty"),
        ("shapes.txt", "48.1", "inf", "line 3: shape_pt_lat is 'inf'"),
    ],
)
def test_a_bad_row_is_dropped_and_reported_and_other_rows_are_kept(read, name, old, new, message):
    assert old in SPARE[name]
    railmap, summary = read(SPARE | {name: SPARE[name].replace(old, new, 1)})
    [bad] = [line for line in summary.dropped if line.startswith("bad rows")]
    assert bad.startswith(f"bad rows: 1 ({name}, {message}")
    assert arrival(railmap, "A", "C", "8:01") == "8:50"


def test_all_bad_rows_are_counted_and_the_first_five_named(read):
    stops = FULL["stops.txt"] + "".join(f"A,Other {n},48,2\n" for n in range(8))
    bad = read(FULL | {"stops.txt": stops})[1].dropped[0]
    assert bad.startswith("bad rows: 8 (")
    assert re.findall(r"line (\d+)", bad) == ["6", "7", "8", "9", "10"]


def test_line_numbers_count_blank_lines_and_values_that_span_lines(read):
    stops = 'Stops\n\nstop_id,stop_name,stop_lat,stop_lon\nA,"Two\nlines",48,2\n\n,B,48,2\n'
    railmap, summary = read(feed("A 8:00, B 8:30") | {"stops.txt": f"{stops}B,B,48,2.1\n"})
    assert railmap.station("A").name == "Two lines"
    assert summary.dropped == ["bad rows: 1 (stops.txt, line 7: stop_id is empty)"]


@pytest.mark.parametrize("quote", ["", '"'], ids=["plain", "quoted"])
def test_a_stray_quote_does_not_swallow_the_rows_up_to_the_next(read, quote):
    rows = ['X,"Stray,48,2', f"A,{quote}Alpha{quote},48,2", 'B,Pier 5",48,2.1']
    stops = "\n".join(["stop_id,stop_name,stop_lat,stop_lon", *rows])
    railmap, summary = read(feed("A 8:00, B 8:30", stops=stops))
    assert [station.name for station in railmap.stations] == ["Alpha", 'Pier 5"']
    assert summary.dropped == ["bad rows: 1 (stops.txt, line 2: a quote is never closed)"]


@pytest.mark.parametrize(
    ("trip", "line", "stations"),
    [
        ("A 8:00, B 7:10, C 8:20, D 8:30", 3, "ACD"),
        ("A 8:00, B 18:10, C 8:20, D 8:30", 3, "ACD"),
        ("A 8:00, B 23:10, C 8:20, D 8:30", 3, "ACD"),
        ("A 6:00, B 23:10, C 6:20, D 6:30", 3, "ACD"),
        ("A 6:00, B 6:10, C 6:20, D 60:30", 5, "ABC"),
        ("A 18:00, B 8:10, C 8:20, D 8:30", 2, "BCD"),
        ("A 8:00, B 8:10, C 8:20, D 7:30", 5, "ABC"),
        ("A 20:00, B 0:10, C 20:20, D 20:30", 3, "ACD"),
        ("A -, B 8:10, C 8:20, D 8:30", 2, "BCD"),
        ("A 8:00, B -, C 8:20, D -", 5, "ABC"),
    ],
)
def test_a_wrong_time_drops_only_its_own_call(read, trip, line, stations):
    railmap, summary = read(feed(trip))
    assert "".join(station.id for station in railmap.stations) == stations
    assert summary.dropped[0].startswith(f"bad rows: 1 (stop_times.txt, line {line}: ")
    assert railmap.timetable.arrive.max() < 24 * 3600


def test_a_repeating_trip_whose_frequency_is_bad_does_not_run_at_its_template_time(read):
    frequencies = "trip_id,start_time,end_time,headway_secs\nt1,8:00,9:00,often"
    railmap, _ = read(feed("A 0:00, B 0:10", "A 9:00, B 9:10", frequencies=frequencies))
    assert arrival(railmap, "A", "B", "0:00") == "9:10"


@pytest.mark.parametrize("name", ["agency.txt", "transfers.txt", "shapes.txt"])
def test_a_file_that_is_not_needed_is_left_out_if_it_lacks_a_column(read, name):
    _, summary = read(FULL | {name: "this,that\n1,2\n"})
    assert summary.dropped[0].startswith(f"files that can't be read: 1 (first at {name}, line 1")


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("stops.txt", "stop_lat", "lat", "line 1: the header has no column stop_lat"),
        ("routes.txt", "R,2", "R,train", "line 2: route_type is 'train'"),
        ("calendar.txt", "20250101", "01/02/2025", "line 2: start_date is '01/02/2025'"),
        ("frequencies.txt", "1800", "1" + "\nt1,0:00,47:00,1" * 10, "line 12: the day has over"),
    ],
)
def test_a_fault_that_leaves_too_little_data_is_reported_and_stores_no_map(
    tmp_path, data, name, old, new, message
):
    with pytest.raises(FeedError, match=re.escape(f"{name}, {message}")):
        import_feed(saved(tmp_path, edited(name, old, new)), "broken")
    assert not data.exists()


def test_a_feed_is_refused_when_under_a_tenth_of_the_days_trips_are_left(read):
    assert read(feed("A 8:00, B 8:30", *["A 9:00"] * 9))[1].trips == 1
    with pytest.raises(FeedError, match=r"Only 1 of the 11 trips .*stop_times\.txt, line 4"):
        read(feed("A 8:00, B 8:30", *["A 9:00"] * 10))


def test_coordinates_that_are_not_degrees_are_named_as_the_cause(read):
    stops = "stop_id,stop_lat,stop_lon\nA,5316000,691000\nB,5317000,692000"
    with pytest.raises(FeedError, match="no stop_lat and stop_lon in degrees"):
        read(feed("A 8:00, B 8:30", stops=stops))


@pytest.mark.parametrize("name", ["stops", "routes", "trips", "stop_times", "calendar"])
@pytest.mark.parametrize("content", [None, ""], ids=["missing", "empty"])
def test_a_missing_or_empty_file_is_named(read, name, content):
    with pytest.raises(FeedError, match=rf"{name}\.txt"):
        read(feed("A 8:00, B 8:30", **{name: content}))


@pytest.mark.parametrize("trip", ["A 9:00, B 8:50", "A 9:00, B -", "A 9:00"])
def test_a_trip_with_one_usable_call_is_dropped_and_reported(read, trip):
    railmap, summary = read(feed("A 8:00, B 8:30", trip))
    assert arrival(railmap, "A", "B", "8:00") == "8:30"
    assert summary.trips == 1
    assert summary.dropped[-1].startswith("trips with fewer than two stations: 1 (first at stop_t")
    with pytest.raises(FeedError, match=r"No trip on .* can be used.*stop_times\.txt, line"):
        read(feed(trip))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"<html>Not found</html>", "not a zip file"),
        (zipped(FULL)[:-40], "cut short"),
        (zipped({"photo.jpg": ""}), "not a GTFS feed"),
        (zipped({"bus.zip": zipped(FULL), "rail.zip": zipped(FULL)}), "several feeds"),
        (zipped(FULL, zipfile.ZIP_BZIP2), "unusual compression"),
        (zipped(FULL, zipfile.ZIP_STORED).replace(b"Alpha", b"Omega"), "'stops.txt' is damaged"),
        (zipped(FULL | {"stops.txt": "x" * 2**21}), "over a million characters"),
        (zipped(FULL | {"../outside.txt": ""}), "points outside the feed"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_feed_is_refused_and_nothing_is_written(tmp_path, data, content, message):
    (path := tmp_path / "feed.zip").write_bytes(content)
    with pytest.raises(FeedError, match=message):
        import_feed(path, "broken")
    assert list(tmp_path.iterdir()) == [path]


def test_the_size_limit_holds_for_what_a_zip_claims(read, monkeypatch):
    monkeypatch.setattr(archive, "MAX_BYTES", 10_000)
    with pytest.raises(FeedError, match="unpacked, which is the limit"):
        read(FULL | {"notes.txt": " " * 10_000})


def test_the_size_limit_counts_the_bytes_read_at_every_level(read, monkeypatch):
    monkeypatch.setattr(archive, "MAX_BYTES", 10_000)
    padded = FULL | {"stops.txt": FULL["stops.txt"] + "\n" * 5_000}
    assert read(padded)[1].stations == 3
    with pytest.raises(FeedError, match="unpacked, which is the limit"):
        read({"inner.zip": zipped(padded, zipfile.ZIP_STORED)})


def test_a_taken_name_is_refused_before_the_feed_is_read(tmp_path, data):
    import_feed(saved(tmp_path, FULL), "mine")
    with pytest.raises(ValueError, match="already a map called 'mine'"):
        import_feed(tmp_path / "absent.zip", "mine")
    assert len(library.load_map("mine").stations) == 3


ODD_VALUES = st.sampled_from(
    [
        *("", "0", "1", "2", "3", "-1", "1e999", "nan", "90", "-180", "4294967296", "9" * 30, '"'),
        *("A", "B", "C", "S", "t1", "t2", "r", "s", "p", "²", "٣", "a\nb", "a,b", "\0"),
        *("0:00:00", "08:00:00", "23:59:59", "48:00:00", "999:59:59", "00010101", "99991231"),
    ]
) | st.text(max_size=6)
CELLS = [
    (name, row, column)
    for name, text in FULL.items()
    for row, line in enumerate(text.splitlines())
    for column in range(line.count(",") + 1)
    if row or not column
]
FUZZ = settings(
    max_examples=120,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


def gives_a_map_or_a_clear_error(path):
    with contextlib.suppress(FeedError):
        railmap, summary = read_feed(path, "fuzz")
        assert set(railmap.start_hubs) <= railmap.index.keys()
        assert railmap.scale.hiding_minutes > 0
        assert railmap.scale.seeking_minutes > 0
        assert summary.lines()


@FUZZ
@given(st.dictionaries(st.sampled_from(CELLS), ODD_VALUES, min_size=1, max_size=4))
def test_any_values_give_a_map_or_a_clear_error(tmp_path, changes):
    tables = {name: [line.split(",") for line in text.splitlines()] for name, text in FULL.items()}
    for (name, row, column), value in changes.items():
        tables[name][row][column] = value
    files = {name: "\n".join(map(",".join, rows)) for name, rows in tables.items()}
    gives_a_map_or_a_clear_error(saved(tmp_path, files))


@FUZZ
@given(st.sampled_from(sorted(FULL)), st.integers(0, 200), st.integers(0, 20), st.binary())
def test_any_bytes_in_a_file_give_a_map_or_a_clear_error(tmp_path, name, start, cut, noise):
    content = FULL[name].encode()
    spoiled = content[:start] + noise + content[start + cut :]
    gives_a_map_or_a_clear_error(saved(tmp_path, FULL | {name: spoiled}))


@FUZZ
@given(st.dictionaries(st.integers(0, 4000), st.integers(0, 255), min_size=1, max_size=3))
def test_any_damage_to_the_zip_gives_a_map_or_a_clear_error(tmp_path, damage):
    content = bytearray(zipped(FULL))
    for position, byte in damage.items():
        content[-1 - position % len(content)] = byte
    (path := tmp_path / "feed.zip").write_bytes(content)
    gives_a_map_or_a_clear_error(path)
