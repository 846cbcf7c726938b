import pytest

from fogline.games.hideseek.disruptions.incidents import Incident, cancellation
from fogline.games.hideseek.travel import purse
from fogline.rail.live import Deviation, Hold
from tests.support.hideseek import ANN, HIDER, VALLEY, Stage, go, pause
from tests.support.timetables import at, drawn_map


def run_of(stage, station, time):
    return VALLEY.timetable.run_index[stage.train(station, time)]


def held(stage, leaving, when, minutes, kind="delay"):
    """Make an incident that holds the train which leaves a at `leaving`, from the time `when`."""
    second = round(at(when) * 60)
    deviation = Deviation((Hold(second, minutes * 60),))
    return Incident(second, run_of(stage, "a", leaving), kind, minutes * 60, deviation)


def wrecked(stage, leaving, when):
    second = round(at(when) * 60)
    return Incident(second, run_of(stage, "a", leaving), "fatal", 7200, Deviation(ends_at=second))


def trip(stage, seat=ANN):
    return stage.view(seat)["seekers"]["trip"]


def test_seekers_pay_by_the_scheduled_minute_as_they_ride(seeking):
    seeking.do(go("d"))
    assert seeking.until("10:35").view()["coins"] == 3000 + 35 * 12 - 30 * 25
    assert seeking.until("11:05").view()["coins"] == 3000 + 65 * 12 - 60 * 25


def test_a_delay_costs_no_fare(seeking):
    seeking.add_incidents(held(seeking, "10:05", "10:20", 10)).do(go("d"))
    assert seeking.until("11:15").view()["coins"] == 3000 + 75 * 12 - 60 * 25


def test_in_debt_they_board_regional_trains_only(seeking, monkeypatch):
    monkeypatch.setattr(purse, "STARTING_COINS", -1000)
    assert seeking.cannot(go("d", seeking.train("a", "10:05"))) == "may_not_board"
    seeking.do(go("d"))
    assert [leg["train_class"] for leg in trip(seeking)["legs"]] == ["regional"]


def test_a_change_takes_five_minutes_and_staying_aboard_none(seeking):
    seeking.do(go("b"))
    seeking.until("10:20").do(go("c"))
    assert trip(seeking)["arrive"] == at("11:10")
    seeking.do({"type": "get_off"})
    seeking.until("10:41").do(go("c"))
    assert trip(seeking)["arrive"] == at("12:10")


def test_get_off_ends_the_trip_at_the_next_stop(seeking):
    seeking.do(go("f"))
    seeking.until("10:20").do({"type": "get_off"})
    seekers = seeking.until("11:00").view()["seekers"]
    assert (seekers["station_id"], seekers["aboard"], seekers["trip"]) == ("b", None, None)


def test_waiting_gives_up_a_trip_on_the_platform_but_not_on_the_train(seeking):
    seeking.do(go("b"))
    seeking.do(pause(5))
    assert trip(seeking) is None
    seeking.do(go("b"))
    seeking.until("10:20").do(pause(5))
    assert trip(seeking)["destination_id"] == "b"


def test_riders_can_change_to_a_named_train_further_on(seeking):
    seeking.do(go("d", seeking.train("a", "10:10")))
    seeking.until("10:20").do(go("f", seeking.train("c", "12:20")))
    assert [(leg["to_station"], leg["arrive"]) for leg in trip(seeking)["legs"]] == [
        ("c", at("11:10")),
        ("f", at("12:50")),
    ]


def test_the_planner_starts_from_a_moving_train_and_gives_what_travel_takes(seeking):
    seeking.do(go("b"))
    [route] = seeking.until("10:20").call(ANN, "plan_route", to_station="f")["routes"]
    seeking.do(go("f"))
    assert (route["legs"], route["changes"]) == (trip(seeking)["legs"], 1)


def test_the_planner_also_offers_the_cheaper_way(seeking):
    routes = seeking.call(ANN, "plan_route", from_station="a", to_station="d")["routes"]
    assert [(route["arrive"], route["cost"]) for route in routes] == [(665, 1500), (700, 450)]


def test_a_trip_may_include_a_walk(drawn_maps):
    drawn_maps["town"] = drawn_map("""
        RE 1 every 60 until 20:00: a 6:10, b 6:20
        RE 2 every 60 until 20:00: c 6:30, d 6:40
        walk b c 8
    """)
    stage = Stage(map="town").hide("d")
    stage.do(go("d"))
    assert stage.until("10:25").view()["seekers"]["place"] == "Walking to C"
    assert stage.until("11:00").view()["results"][0]["hidden_minutes"] == 40


def test_a_delay_shows_alike_on_the_trip_the_board_and_the_planner_once_it_is_known(seeking):
    seeking.add_incidents(held(seeking, "10:10", "10:20", 4)).do(go("c"))
    for now, arrival in (("10:19", at("11:10")), ("10:20", at("11:14"))):
        seeking.until(now)
        board = seeking.call(ANN, "get_schedule", station_id="c", from_time=670, arrivals=True)
        [route, *_] = seeking.call(ANN, "plan_route", from_station="b", to_station="c")["routes"]
        assert (
            trip(seeking)["arrive"] == board["trains"][0]["expected"] == route["arrive"] == arrival
        )
    assert (trip(seeking)["trouble"], board["trains"][0]["status"]) == ("delay", "delayed")


def test_after_a_missed_connection_riders_get_the_next_best_route_and_are_told(seeking):
    seeking.add_incidents(held(seeking, "10:10", "10:20", 10)).do(go("f"))
    assert trip(seeking.until("10:20"))["arrive"] == at("12:50")
    assert "can't be made" in seeking.heard(ANN, "rerouted")[0]
    assert seeking.until("13:00").view()["results"][0]["hidden_minutes"] == 170


def test_after_a_cancellation_riders_get_the_next_best_route(seeking):
    run = run_of(seeking, "a", "10:05")
    seeking.add_incidents(cancellation(VALLEY, run, 602 * 60, "cancelled")).do(go("d"))
    assert trip(seeking.until("10:02"))["arrive"] == at("11:40")


def test_riders_whose_last_train_is_cancelled_are_told_and_stay(seeking):
    run = run_of(seeking, "a", "18:00")
    seeking.add_incidents(cancellation(VALLEY, run, 1070 * 60, "cancelled")).do(go("g"))
    assert trip(seeking.until("18:00")) is None
    assert seeking.heard(ANN, "rerouted") == ["No train leads to G any more today."]


def test_an_accident_halts_the_riders_where_they_are(seeking):
    seeking.add_incidents(held(seeking, "10:05", "10:20", 120, "accident")).do(go("e"))
    view = seeking.until("12:19").view()
    assert (view["station_id"], trip(seeking)["trouble"]) == (None, "accident")
    assert seeking.until("12:35").view()["station_id"] == "e"


def test_a_fatal_accident_of_the_seekers_scores_the_full_limit(seeking):
    seeking.add_incidents(wrecked(seeking, "10:05", "10:20")).do(go("d"))
    view = seeking.until("11:00").view()
    assert (view["now"], view["results"][0]["outcome"]) == (at("10:20"), "seekers_accident")
    assert view["results"][0]["score"] == 720


def test_a_fatal_accident_of_the_hider_scores_nothing(stage):
    stage.add_incidents(wrecked(stage, "6:05", "6:20")).call(HIDER, "travel", destination_id="d")
    [result] = stage.until("7:00").view()["results"]
    assert (result["outcome"], result["score"]) == ("hider_accident", 0)


def test_a_fatal_accident_of_a_train_that_they_have_left_ends_nothing(seeking):
    seeking.add_incidents(wrecked(seeking, "10:05", "10:50")).do(go("e"))
    assert seeking.until("11:00").view()["phase"] == "seeking"


def test_a_hider_caught_on_a_late_train_hides_where_it_last_called_and_is_a_candidate():
    stage = Stage(2000, hiding_minutes=75)
    stage.add_incidents(held(stage, "6:10", "6:50", 30)).call(HIDER, "travel", destination_id="c")
    view = stage.until("7:15").view(HIDER)
    assert (view["station_id"], view["candidates_scene"]) == ("b", ["b", "d", "e"])


@pytest.mark.parametrize(("minutes", "status"), [(20, "delayed"), (None, "cancelled")])
def test_seekers_read_the_head_starts_departures_as_they_really_ran(stage, minutes, status):
    run = run_of(stage, "a", "6:05")
    late = Incident(361 * 60, run, "late_start", 1200, Deviation((Hold(361 * 60, 1200),)))
    stage.add_incidents(late if minutes else cancellation(VALLEY, run, 361 * 60, "cancelled"))
    period = {"station_id": "a", "from_time": 360, "to_time": 400}
    assert stage.refused(ANN, "get_past_departures", **period) == "wrong_phase"
    trains = stage.hide("b").call(ANN, "get_past_departures", **period)["trains"]
    [ice] = [train for train in trains if train["train_class"] == "highspeed"]
    assert (ice["status"], ice["expected"]) == (status, minutes and 365 + minutes)
