from fogline.games.hideseek.travel.boards import board, past_departures
from fogline.games.hideseek.travel.connections import connections, neighbours
from fogline.rail.live import Deviation, Hold, LiveTimetable
from fogline.rail.units import format_time
from tests.support.timetables import at, drawn_map

MAP = drawn_map("""
    IC 1 every 60 until 12:00: a 8:00, b 8:30-8:32, c 9:00
    RE 2: a 8:10, b 9:00 no-on, d 9:30 no-off, e 9:40
    walk a f 7
""")
# The first train loses 70 minutes on its way to b, and the second is cancelled.
TROUBLED = LiveTimetable(MAP, {0: Deviation((Hold(8 * 3600 + 60, 4200),)), 1: Deviation(ends_at=0)})


def shown(rows):
    return [
        (format_time(r.scheduled), r.expected and format_time(r.expected), r.status) for r in rows
    ]


def test_a_board_shows_each_trains_times_and_status():
    assert shown(board(TROUBLED, "b", at("8:00"), at("12:00"), now=at("9:40"))) == [
        ("08:32", "09:42", "delayed"),
        ("09:32", None, "cancelled"),
        ("10:32", "10:32", "on_time"),
        ("11:32", "11:32", "scheduled"),
    ]


def test_a_late_train_stays_on_the_board_until_it_leaves():
    assert board(TROUBLED, "b", at("9:42"), at("10:00"), now=0)[0].delay == 70
    assert board(TROUBLED, "b", at("9:43"), at("10:00"), now=0) == []


def test_a_departure_names_its_destination_fare_and_the_stops_one_can_ride_to():
    first, second = board(LiveTimetable.on_time(MAP), "a", 0, 1440, now=0, limit=2)
    assert (first.train_id, first.operator, first.platform) == ("IC 1", "SBB", "1")
    assert (first.destination, first.fare, first.stops) == ("C", 600, ("b", "c"))
    assert second.stops == ("b", "e")


def test_a_train_that_cannot_be_boarded_is_an_arrival_but_no_departure():
    day, period = LiveTimetable.on_time(MAP), (at("8:45"), at("9:15"))
    assert board(day, "b", *period, now=0) == []
    (row,) = board(day, "b", *period, now=0, arrivals=True)
    assert (row.train_id, row.origin, row.fare) == ("RE 2", "A", 250)
    assert board(day, "c", 0, 1440, now=0) == board(day, "a", 0, 1440, now=0, arrivals=True) == []


def test_past_departures_are_in_the_order_they_really_left_and_stop_at_now():
    rows = past_departures(TROUBLED, "b", at("8:00"), at("12:00"), now=at("10:00"))
    assert shown(rows) == [("09:32", None, "cancelled"), ("08:32", "09:42", "delayed")]


def test_a_train_that_left_and_was_wrecked_later_still_left_on_time():
    wrecked = LiveTimetable(MAP, {0: Deviation(ends_at=8 * 3600 + 60)})
    rows = past_departures(wrecked, "a", at("8:00"), at("8:05"), now=at("10:00"))
    assert shown(rows) == [("08:00", "08:00", "on_time")]
    assert board(wrecked, "b", at("8:00"), at("9:00"), now=at("8:01"))[0].status == "cancelled"


def test_connections_are_one_train_or_one_walk_away_and_the_quickest_comes_first():
    found = connections(MAP, "a")
    assert [(c.station_id, c.minutes, c.fare, c.trains_a_day) for c in found] == [
        ("f", 7, 0, 0),
        ("b", 30, 300, 6),
        ("c", 60, 600, 5),
        ("e", 90, 450, 1),
    ]
    assert found[1].classes == ("intercity", "regional")
    assert [c.station_id for c in found if c.neighbour] == neighbours(MAP, "a") == ["b"]
