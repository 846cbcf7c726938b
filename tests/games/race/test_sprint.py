import json

import pytest

from fogline.core import Match
from fogline.games.race.styles.motion import position_at, position_on
from scripts.race_balance import PassengerWatch, seat_wins
from scripts.race_children import Child, race
from tests.support.races import START, after, keep_answering, racing, right, wrong


def sprint(*players, **settings):
    return racing(*players, style="sprint", **settings)


def position(match, seat=0):
    return position_at(match.state.racers[seat].motion, match.now)


def test_momentum_gains_fifteen_loses_ten_and_halves_in_two_intervals():
    match = sprint("room", "room", "room")
    start = match.view(0)["momentum"]
    right(match, 0)
    wrong(match, 1)
    assert [match.view(seat)["momentum"] for seat in (0, 1)] == [start + 15, start - 10]
    after(match, 5.999)
    right(match, 2)
    assert match.view(2)["momentum"] == start // 2 + 15


def test_momentum_stays_between_0_and_100():
    match = sprint("room", "room")
    seen = set()
    for _ in range(40):
        for seat, reply in ((0, right), (1, wrong)):
            if match.view(seat)["question"]:
                reply(match, seat)
                seen.add(match.view(seat)["momentum"])
        after(match, 0.5)
    assert (min(seen), max(seen)) == (0, 100)


def test_the_path_in_the_view_is_where_the_train_goes():
    match = sprint()
    after(match, 1)
    right(match)
    path, times = match.view(0)["paths"][0], match.view(0)["racers"][0]["path_times"]
    for seconds in times:
        match.advance(path[0] + seconds)
        assert position(match) == pytest.approx(position_on(path, times, match.now), abs=1e-4)


def test_a_sprint_that_version_1_stored_carries_on():
    match = sprint()
    saved = json.loads(match.snapshot()) | {"state_version": 1}
    passenger = {"name": "Bo", "face": 1, "station": 0, "destination": 2, "urgent": False}
    saved["state"]["feed"] = [
        {"at": 2.5, "kind": "pickup", "seat": 0, "count": 0, "passenger": passenger},
        {"at": 3, "kind": "route", "seat": None, "count": 2},
    ]
    saved["state"]["railway"]["trains"][0]["path"] = [3, 0, 386, 790, 1221, 1666, 1991]
    restored = Match.restore(match.game, json.dumps(saved).encode())
    view = restored.view(0)
    assert view["feed"] == [(2.5, "pickup", 0, 0, ("Bo", 1)), (3, "route", None, 2, None)]
    assert view["paths"] == [[3, 0, 1991]]
    keep_answering(restored, 3)
    assert restored.outcome


@pytest.mark.parametrize("seed", range(20))
def test_a_route_has_six_to_eight_passengers_who_travel_forward(seed):
    route = sprint(seed=seed).view(0)["route"]
    assert 6 <= len({each["name"] for each in route["passengers"]}) == len(route["passengers"]) <= 8
    assert all(each["station"] < each["destination"] < 6 for each in route["passengers"])
    places = [station["at"] for station in route["stations"]]
    assert all(b - a > 2 * route["reach"] for a, b in zip([0, *places], places, strict=False))


def test_the_first_train_to_come_within_five_percent_takes_the_passenger():
    match = sprint("room", "room")
    right(match, 1)
    while match.view(0)["carriers"][0] is None:
        match.advance(match.next_due())
    assert match.view(0)["carriers"][0] == 1
    assert position(match, 1) == pytest.approx(match.view(0)["route"]["stations"][0]["at"] - 0.05)


def test_a_dead_heat_is_drawn_by_lot_and_not_by_seat():
    takers = []
    for seed in range(200):
        match = sprint("room", "room", "room", "room", seed=seed)
        after(match, 20)
        takers.append(match.view(0)["carriers"][0])
    assert all(30 <= takers.count(seat) <= 70 for seat in range(4))


def test_seat_order_gives_no_edge():
    assert all(0.1 < share < 0.4 for share in seat_wins(range(80)))


@pytest.mark.parametrize("duration", [5, 60])
def test_no_passenger_is_carried_twice_and_no_train_takes_more_than_three(duration):
    for seed in range(5):
        watch = PassengerWatch()
        settings = {"style": "sprint", "route_duration": duration}
        raced = race([Child(time=0.3), Child(), Child(), Child(time=0.8)], seed, settings, watch)
        assert sum(raced.progress) >= len(watch.delivered) > 0


def test_no_station_is_skipped_at_any_speed():
    match = sprint(route_duration=5)
    right(match)
    right_of_way = match.state.railway
    after(match, 4.99)
    assert right_of_way.trains[0].stops_made == 12
    assert sum(right_of_way.delivered) == match.view(0)["progress"][0] >= 4


def test_a_delivery_is_worth_ten_points_or_twenty_if_urgent():
    match = sprint(seed=3)
    railway = match.state.railway
    keep_answering(match, 1, until=lambda view: view["route"]["number"] == 2)
    passengers = zip(railway.route["passengers"], railway.delivered, strict=True)
    fares = [20 if passenger["urgent"] else 10 for passenger, done in passengers if done]
    assert set(fares) == {10, 20}
    assert match.view(0)["scores"] == [sum(fares)]


def test_a_route_ends_when_its_time_is_up_or_every_train_has_arrived():
    idle, quick = sprint(), sprint()
    first = idle.view(0)["route"]
    after(idle, 60)
    keep_answering(quick, 1, until=lambda view: view["route"]["number"] == 2)
    assert idle.view(0)["route"]["starts_at"] == START + 60
    assert quick.view(0)["route"]["starts_at"] < START + 30
    assert idle.view(0)["route"]["passengers"] != first["passengers"]


def test_routes_is_won_by_most_deliveries_after_three():
    match = sprint("room", "room")
    keep_answering(match, 2, seats=(1,))
    assert (match.now, match.view(0)["route"]["number"]) == (START + 180, 3)
    assert match.outcome.ranks == [2, 1]


def test_score_is_won_by_the_first_to_100_points_or_the_leader_after_ten_minutes():
    match, idle = sprint("room", "room", win_condition="score"), sprint(win_condition="score")
    keep_answering(match, 2, seats=(1,))
    assert match.outcome.scores[0] < 100 <= match.outcome.scores[1] < 160
    assert match.outcome.ranks == [2, 1]
    idle.advance(10_000)
    assert idle.now == START + 600


def test_time_is_won_by_most_deliveries_in_five_minutes():
    match = sprint("room", "room", win_condition="time")
    keep_answering(match, 2, seats=(1,))
    assert (match.now, match.outcome.ranks) == (START + 300, [2, 1])


def test_without_passengers_the_quicker_of_two_who_go_the_whole_distance_wins():
    raced = race(
        [Child(time=0.8, accuracy=1), Child(time=0.5, accuracy=1)],
        1,
        {"style": "sprint", "enable_passengers": False, "enable_ai": False},
    )
    assert raced.match.view(0)["route"]["passengers"] == []
    assert raced.progress == [3, 3]
    assert raced.match.outcome.ranks == [2, 1]


@pytest.mark.parametrize("condition", ["routes", "score", "time"])
@pytest.mark.parametrize("passengers", [True, False])
def test_a_team_that_plays_at_its_pace_reaches_its_goal(condition, passengers):
    settings = {"style": "sprint", "win_condition": condition, "enable_passengers": passengers}
    raced = race([Child(time=0.9), Child()], 1, {**settings, "competitive": False})
    team = raced.match.outcome.details["team"]
    assert team["won"]
    assert team["total"] == pytest.approx(sum(raced.progress[:2]))
    assert raced.match.outcome.ranks[:2] == [1, 1]
