"""A route that the planner shows is the trip that its `travel_with` gives."""

import pytest

from tests.support.hideseek import ANN, HIDER, Stage, go
from tests.support.timetables import at, drawn_map


def planned(stage, seat=ANN, **arguments):
    return stage.call(seat, "plan_route", **arguments)["routes"]


def taken(stage, route):
    stage.do({"type": "travel", **route["travel_with"]})
    return stage.view()["seekers"]["trip"]["legs"]


@pytest.mark.parametrize(("after", "leaves"), [(None, "10:05"), (at("13:00"), "13:05")])
def test_seekers_take_the_train_that_was_shown(seeking, after, leaves):
    route = planned(seeking, to_station="d", depart_after=after)[0]
    assert route["depart"] == at(leaves)
    assert ("train_id" in route["travel_with"]) == (after is not None)
    assert taken(seeking, route) == route["legs"]


def test_the_hider_takes_the_train_that_was_shown(stage):
    route = planned(stage, HIDER, to_station="b", depart_after=at("8:00"))[0]
    assert route["depart"] == at("8:10")
    assert stage.call(HIDER, "travel", **route["travel_with"])["trip"]["legs"] == route["legs"]


def test_a_rider_takes_a_later_train_from_where_they_get_off(seeking):
    seeking.do(go("c"))
    route = planned(
        seeking.until("10:20"), from_station="c", to_station="f", depart_after=at("13:00")
    )[0]
    ride, *rest = taken(seeking, route)
    assert (ride["to_station"], rest, route["depart"]) == ("c", route["legs"], at("13:20"))


def test_no_trip_is_offered_for_a_train_that_has_gone_or_from_another_station(seeking):
    [gone] = planned(seeking, to_station="b", depart_after=at("8:00"))
    [elsewhere] = planned(seeking, from_station="c", to_station="f")
    assert gone["travel_with"] is elsewhere["travel_with"] is None


def test_no_trip_is_offered_if_naming_the_first_train_would_give_another_route(drawn_maps):
    drawn_maps["fork"] = drawn_map("""
        RE 1 every 60 until 20:00: a 6:10, b 6:20-6:21, c 7:30
        ICE 2 every 60 until 20:00: b 6:30, c 6:50
        RE 3 every 60 until 20:00: w 6:30, x 6:40
        walk a w 8
    """)
    stage = Stage(map="fork").hide("c")
    quick, direct = planned(stage, to_station="c")
    assert (quick["changes"], direct["changes"]) == (1, 0)
    assert (quick["travel_with"], direct["travel_with"]) == ({"destination_id": "c"}, None)
    [after_a_walk] = planned(stage, to_station="x", depart_after=at("13:00"))
    assert after_a_walk["travel_with"] is None
