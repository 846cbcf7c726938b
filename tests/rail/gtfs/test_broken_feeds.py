import contextlib
import re
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from fogline.rail import library
from fogline.rail.gtfs import FeedError, archive, import_feed, read_feed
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
    transfers="from_stop_id,to_stop_id,transfer_type,min_transfer_time\nA,C,2,300",
    shapes="shape_id,shape_pt_lat,shape_pt_lon,shape_pt_sequence\np,48,2,1\np,48.1,2.1,2",
)


def edited(name, old, new):
    assert old in FULL[name]
    return FULL | {name: FULL[name].replace(old, new, 1)}


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("FOGLINE_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("stops.txt", "stop_lat", "lat", "line 1: the header has no column stop_lat"),
        ("stops.txt", "48.0,2.2", "north,2.2", "line 4: stop_lat is 'north'"),
        ("stops.txt", "48.0,2.2", "148,2.2", "line 4: stop_lat is '148'"),
        ("stops.txt", "48.0,2.2", ",", "line 4: stop_lat and stop_lon are empty"),
        ("stops.txt", "Alpha", '"Alpha', "line 2: a quote is never closed"),
        ("stops.txt", "Gamma", "Gamma, West", "line 4: it has 8 values"),
        ("stops.txt", "C,Gamma", "A,Gamma", "line 4: the id 'A' is used above"),
        ("stops.txt", "2.1,1,,", "2.1,1,B,", "line 3: its parent_station leads round in a circle"),
        ("routes.txt", "R,2", "R,train", "line 2: route_type is 'train'"),
        ("trips.txt", "r,s,t2", "x,s,t2", "line 3: route_id 'x' is not in routes.txt"),
        ("calendar.txt", "20250101", "01/02/2025", "line 2: start_date is '01/02/2025'"),
        ("calendar_dates.txt", "20250101", "20250231", "line 2: date is '20250231'"),
        ("stop_times.txt", "08:20:00", "8:61:00", "line 4: '8:61:00' is not a time"),
        ("stop_times.txt", ",B,", ",Z,", "line 3: stop_id 'Z' is not in stops.txt"),
        ("stop_times.txt", ",09:30:00,A,2,0,0\n", "", "line 6: stop_id is empty"),
        ("frequencies.txt", "1800", "0", "line 2: headway_secs is 0"),
        ("frequencies.txt", "09:00:00,1800", "999:00:00,1", "line 2: the day has over 5,000,000"),
        ("transfers.txt", "300", "-5", "line 2: min_transfer_time is '-5'"),
        ("transfers.txt", "300", "1.000", "line 2: min_transfer_time is '1.000'"),
        ("calendar.txt", "s,1,", "s,NA,", "line 2: monday is 'NA'"),
        ("shapes.txt", "48.1", "inf", "line 3: shape_pt_lat is 'inf'"),
    ],
)
def test_a_broken_row_is_named_and_leaves_no_map(tmp_path, data, name, old, new, message):
    with pytest.raises(FeedError, match=re.escape(f"{name}, {message}")):
        import_feed(saved(tmp_path, edited(name, old, new)), "broken")
    assert not data.exists()


def test_line_numbers_count_blank_lines_and_values_that_span_lines(read):
    stops = 'Stops\n\nstop_id,stop_name,stop_lat,stop_lon\nA,"Two\nlines",48,2\n\nB,B,x,2\n'
    with pytest.raises(FeedError, match=r"stops\.txt, line 7"):
        read(FULL | {"stops.txt": stops})


@pytest.mark.parametrize("name", ["stops", "routes", "trips", "stop_times", "calendar"])
@pytest.mark.parametrize("content", [None, ""], ids=["missing", "empty"])
def test_a_missing_or_empty_file_is_named(read, name, content):
    with pytest.raises(FeedError, match=rf"{name}\.txt"):
        read(feed("A 8:00, B 8:30", **{name: content}))


@pytest.mark.parametrize(
    ("trip", "reason"),
    [
        ("A 9:00, B 8:50", "go back in time: 1 (first at stop_times.txt, line 5)"),
        ("A 9:00, B -", "no time at their first or last stop: 1 (first at stop_times.txt, line 5)"),
        ("A 9:00", "fewer than two stations: 1 (first at stop_times.txt, line 4)"),
    ],
)
def test_a_senseless_trip_is_dropped_and_reported(read, trip, reason):
    railmap, summary = read(feed("A 8:00, B 8:30", trip))
    assert arrival(railmap, "A", "B", "8:00") == "8:30"
    assert summary.trips == 1
    assert any(line.endswith(reason) for line in summary.dropped)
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
    monkeypatch.setattr(archive, "MOST_BYTES", 10_000)
    with pytest.raises(FeedError, match="unpacked, which is the limit"):
        read(FULL | {"notes.txt": " " * 10_000})


def test_the_size_limit_counts_the_bytes_read_at_every_level(read, monkeypatch):
    monkeypatch.setattr(archive, "MOST_BYTES", 10_000)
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
