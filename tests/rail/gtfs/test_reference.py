"""What a feed means, by the GTFS reference."""

from datetime import date

import pytest

from fogline.rail.gtfs import FeedError
from tests.support.feeds import CALENDAR, WEDNESDAY, arrival, feed

FREQUENCIES = "trip_id,start_time,end_time,headway_secs\n"


def test_a_byte_order_mark_changes_nothing(read):
    files = feed("A 8:00, B 8:30")
    marked, _ = read(files | {"stops.txt": "\ufeff" + files["stops.txt"]})
    assert marked.stations == read(files)[0].stations


def test_a_later_train_that_overtakes_is_taken(read):
    railmap, _ = read(feed("A 8:00, B 8:30, C 8:40", "A 8:05, B 8:20, C 8:45"))
    assert arrival(railmap, "A", "B", "8:00") == "8:20"


def test_nobody_gets_off_or_on_where_it_is_banned(read):
    railmap, _ = read(feed("A 8:00, B 8:10 no-off, C 8:20 no-on, D 8:30"))
    assert arrival(railmap, "A", "B", "8:00") is None
    assert arrival(railmap, "C", "D", "8:00") is None
    assert arrival(railmap, "B", "C", "8:00") == "8:20"


def test_frequencies_repeat_a_trip_from_their_start_until_before_their_end(read):
    railmap, summary = read(feed("A 0:00, B 0:10", frequencies=FREQUENCIES + "t1,8:00,9:00,600"))
    assert arrival(railmap, "A", "B", "8:01") == "8:20"
    assert arrival(railmap, "A", "B", "0:00") == "8:10"
    assert arrival(railmap, "A", "B", "8:51") is None
    assert summary.trips == 6


def test_blank_times_are_filled_in_by_distance(read):
    stops = "stop_id,stop_lat,stop_lon\nA,48,2\nB,48,2.1\nC,48,2.4"
    railmap, _ = read(feed("A 8:00, B -, C 8:20", stops=stops))
    assert arrival(railmap, "A", "B", "8:00") == "8:05"


def test_stop_times_go_by_their_sequence_not_their_order_in_the_file(read):
    stop_times = """
        trip_id,arrival_time,departure_time,stop_id,stop_sequence
        t1,8:20:00,8:20:00,C,100
        t1,8:00:00,8:00:00,A,9
        t1,8:10:00,,B,10
    """
    railmap, _ = read(feed("A 0:00, B 0:00, C 0:00", stop_times=stop_times))
    assert arrival(railmap, "B", "C", "8:00") == "8:20"


def test_the_late_trips_of_the_day_before_run_on_after_midnight(read):
    calendar = f"{CALENDAR}\ns,0,1,0,0,0,0,0,20250101,20251231"
    railmap, summary = read(feed("A 23:50, B 24:10, C 24:30", calendar=calendar))
    assert arrival(railmap, "B", "C", "0:00") == "0:30"
    assert (summary.trips, summary.overnight_trips) == (0, 1)


def test_a_trip_that_wraps_past_midnight_goes_on_into_the_next_day(read):
    railmap, _ = read(feed("A 23:10, B -, C 0:02"))
    assert arrival(railmap, "A", "C", "23:00") == "24:02"


def test_exceptions_add_and_remove_service(read):
    files = feed(
        "A 8:00, B 8:30",
        "A 9:00, B 9:30",
        trips="route_id,service_id,trip_id\nr,s,t1\nr,holiday,t2",
        calendar_dates="service_id,date,exception_type\ns,20250108,2\nholiday,20250108,1",
    )
    assert arrival(read(files)[0], "A", "B", "7:00") == "9:30"
    assert arrival(read(files, date(2025, 1, 9))[0], "A", "B", "7:00") == "8:30"


def test_the_default_day_is_a_weekday_with_the_usual_service(read):
    files = feed(
        *["A 8:00, B 8:30"] * 4,
        trips="route_id,service_id,trip_id\nr,s,t1\nr,s,t2\nr,s,t3\nr,extra,t4",
        calendar=f"{CALENDAR}\ns,1,1,1,1,1,1,1,20241228,99991231",
        calendar_dates="service_id,date,exception_type\ns,20250101,2\nextra,20250108,1",
    )
    assert read(files, None)[1].day == date(2025, 1, 15)


def test_a_weekend_railway_imports_on_a_weekend(read):
    files = feed("A 8:00, B 8:30", calendar=f"{CALENDAR}\ns,0,0,0,0,0,0,1,20250101,20251231")
    assert read(files, None)[1].day == date(2025, 1, 5)
    with pytest.raises(FeedError, match=f"No trip runs on {WEDNESDAY}.* Try --date 2025-01-05"):
        read(files)


@pytest.mark.parametrize(
    ("route_type", "mode", "train_class"),
    [
        (0, "tram", "regional"),
        (3, "bus", "regional"),
        (101, "rail", "highspeed"),
        (102, "rail", "intercity"),
        (109, "rail", "regional"),
        (401, "metro", "regional"),
        (700, "bus", "regional"),
        (900, "tram", "regional"),
        (1200, "ferry", "regional"),
    ],
)
def test_a_feed_of_any_one_route_type_imports_by_default(read, route_type, mode, train_class):
    railmap, _ = read(feed("A 8:00, B 8:30", routes=f"route_id,route_type\nr,{route_type}"))
    assert (railmap.lines[0].mode, railmap.lines[0].train_class) == (mode, train_class)


@pytest.mark.parametrize(
    ("route", "trip", "train_class"),
    [
        ("ICE 10,", "A 8:00, B 8:30", "highspeed"),
        ("10,ICE10", "A 8:00, B 8:30", "highspeed"),
        (",Intercity-Express", "A 8:00, B 8:30", "highspeed"),
        ("IC 2,", "A 8:00, B 8:30", "intercity"),
        ("NJ,", "A 20:00, D 24:00", "intercity"),
        ("RE 1,", "A 8:00, D 10:00", "regional"),
        ("1,Iceland Line", "A 8:00, B 8:30", "regional"),
        ("1,", "A 8:00, C 8:25", "highspeed"),
        ("1,", "A 8:00, C 8:45", "intercity"),
        ("1,", "A 8:00, C 9:15", "regional"),
        ("1,", "A 20:00, D 24:00", "intercity"),
    ],
)
def test_a_plain_railways_class_goes_by_its_brand_or_else_its_speed(read, route, trip, train_class):
    stops = "stop_id,stop_lat,stop_lon\nA,48,2\nB,48,2.1\nC,48,3\nD,48,7"
    routes = f"route_id,route_short_name,route_long_name,route_type\nr,{route},2"
    railmap, _ = read(feed(trip, stops=stops, routes=routes))
    assert railmap.lines[0].train_class == train_class


@pytest.mark.parametrize(
    ("on_rails", "by_bus", "modes"),
    [(3, 9, ["tram"]), (3, 10, ["bus", "tram"]), (99, 400, ["bus", "tram"]), (100, 400, ["tram"])],
)
def test_rails_are_kept_alone_only_where_they_are_a_network(read, on_rails, by_bus, modes):
    def line(name, stops):
        return ", ".join(f"{name}{n} {8 + n // 12}:{n % 12 * 5:02}" for n in range(stops))

    files = feed(
        line("B", by_bus),
        line("T", on_rails),
        routes="route_id,route_type\nbus,3\ntram,0",
        trips="route_id,service_id,trip_id\nbus,s,t1\ntram,s,t2",
    )
    assert read(files)[1].modes == modes


@pytest.mark.parametrize(
    ("zone", "day", "arrives"),
    [
        ("Europe/Paris", WEDNESDAY, "9:30"),
        ("Europe/Athens", WEDNESDAY, "8:30"),
        ("America/New_York", WEDNESDAY, "15:30"),
        ("America/New_York", date(2025, 3, 12), "14:30"),  # its summer time begins earlier
        ("Mars/Olympus", WEDNESDAY, "9:30"),
        ("", WEDNESDAY, "9:30"),
    ],
)
def test_times_are_moved_to_the_first_agencys_zone(read, zone, day, arrives):
    railmap, summary = read(two_zones(zone, "B 9:00, C 9:30"), day)
    assert arrival(railmap, "B", "C", "1:00") == arrives
    assert summary.time_zone == "Europe/Berlin"
    assert len(summary.warnings) == (arrives != "9:30")


def test_a_night_trip_from_a_zone_further_east_runs_at_both_ends_of_the_day(read):
    railmap, _ = read(two_zones("Europe/Athens", "B 0:30, C 1:10, D 1:40"))
    assert arrival(railmap, "C", "D", "0:00") == "0:40"
    assert arrival(railmap, "B", "D", "0:00") == "24:40"


def two_zones(zone, trip):
    return feed(
        "A 8:00, B 8:30",
        trip,
        agency=f"agency_id,agency_name,agency_timezone\na,A,Europe/Berlin\nb,B,{zone}",
        routes="route_id,agency_id,route_type\nr,a,2\nq,b,2",
        trips="route_id,service_id,trip_id\nr,s,t1\nq,s,t2",
    )


def test_a_stops_own_zone_does_not_change_its_times(read):
    stops = "stop_id,stop_lat,stop_lon,stop_timezone\nA,48,2,\nB,48,2.1,Europe/London"
    agency = "agency_name,agency_timezone\nA,Europe/Paris"
    railmap, _ = read(feed("A 8:00, B 8:30", stops=stops, agency=agency))
    assert arrival(railmap, "A", "B", "8:00") == "8:30"


def test_a_shape_across_the_antimeridian_keeps_its_bend(read):
    files = feed(
        "A 8:00, B 8:10",
        stops="stop_id,stop_lat,stop_lon\nA,-16.8,179.95\nB,-16.8,-179.95",
        trips="route_id,service_id,trip_id,shape_id\nr,s,t1,p",
        shapes="shape_id,shape_pt_lat,shape_pt_lon,shape_pt_sequence\n"
        "p,-16.8,179.95,1\np,-16.79,179.975,2\np,-16.78,180,3\np,-16.8,-179.95,4",
    )
    assert read(files)[0].shapes == {(0, 1): ((-16.78, 180),)}


def test_buses_beside_trains_are_left_out_unless_asked_for(read):
    files = feed(
        "A 8:00, B 8:30",
        "B 9:00, C 9:30",
        routes="route_id,route_type\nr,2\nbus,3",
        trips="route_id,service_id,trip_id\nr,s,t1\nbus,s,t2",
    )
    assert "bus trips, which --modes all would keep: 1" in read(files)[1].dropped
    assert arrival(read(files, modes="all")[0], "A", "C", "8:00") == "9:30"
    assert read(files, modes="Bus, ferry")[1].modes == ["bus"]
    with pytest.raises(FeedError, match="no tram trips, only bus, rail"):
        read(files, modes="tram")


def test_a_shape_that_loops_back_gives_each_link_its_own_bends(read):
    shapes = """
        shape_id,shape_pt_lat,shape_pt_lon,shape_pt_sequence
        p,48,2,1
        p,48.02,2.05,2
        p,48,2.1,3
        p,47.98,2.15,4
        p,48,2.2,5
        p,47.9,2.1,6
        p,48,2,7
    """
    trips = "route_id,service_id,trip_id,shape_id\nr,s,t1,p"
    railmap, _ = read(feed("A 8:00, B 8:10, C 8:20, A 8:40", trips=trips, shapes=shapes))
    assert railmap.shapes == {
        (0, 1): ((48.02, 2.05),),
        (1, 2): ((47.98, 2.15),),
        (0, 2): ((47.9, 2.1),),
    }


def test_namesakes_are_told_apart_by_their_lines(read):
    files = feed(
        "A 8:00, B 8:30",
        "C 9:00, B 9:30",
        stops="stop_id,stop_name,stop_lat,stop_lon\nA,86 St,48,2\nB,Ferry,48,3\nC,86 St,48,4",
        routes="route_id,route_short_name,route_type,route_color\nr,4,1,00933C\nq,Q,1,",
        trips="route_id,service_id,trip_id\nr,s,t1\nq,s,t2",
    )
    railmap, _ = read(files)
    assert [station.name for station in railmap.stations] == ["86 St (4)", "Ferry", "86 St (Q)"]
    assert {line.name: line.colour for line in railmap.lines} == {"4": "#00933c", "Q": None}
