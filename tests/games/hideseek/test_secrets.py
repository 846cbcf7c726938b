"""Non-interference: matches that differ only in a secret send a seat the same bytes."""

import json
import re

import pytest

from fogline.games.hideseek.disruptions import timeline
from fogline.games.hideseek.travel.railway import day_of
from tests.support.hideseek import ANN, BEN, CY, HIDER, Watched, ask, go, pause, search

CLASSIC = {"map": "classic", "start_station": "paris", "disruptions": True, "accidents": "harmless"}


def test_a_seeker_receives_the_same_wherever_the_hider_went_until_an_answer_differs():
    def played(place, card):
        stage = Watched(ANN, **CLASSIC)
        arrives = stage.call(HIDER, "travel", destination_id=place)["trip"]["arrive"]
        stage.until(arrives - 20).look_around()
        if card == "time_trap":
            stage.until(arrives + 30).call(HIDER, "settle_here")
        stage.until(600).look_around()
        assert stage.learn("radar_50km") == "no"
        stage.call(HIDER, "keep_cards", card_ids=[])
        stage.deal("veto" if card == "time_trap" else "bonus_60")
        stage.play(card, "london" if card == "time_trap" else None)
        stage.do(go("london"))
        stage.until(660).look_around()
        before = stage.received()
        before = list(before[0]), before[1]
        stage.learn("precision_country")
        return before, stage.received()

    lyon, brussels = played("lyon-part-dieu", "time_trap"), played("brussels-midi", "larger_hand_1")
    assert lyon[0] == brussels[0]
    assert lyon[1] != brussels[1]


def test_a_seeker_learns_nothing_of_where_a_move_led():
    def played(place):
        stage = Watched(ANN, **CLASSIC | {"map": "europe"}).hide("brussels-midi")
        stage.until(620).play("move")
        stage.call(HIDER, "send_message", text="Bye!")
        if place != "brussels-midi":
            stage.call(HIDER, "travel", destination_id=place)
        else:
            stage.call(HIDER, "settle_here")
        stage.until(660).look_around()
        stage.until(700).look_around()
        assert stage.view(HIDER)["station_id"] == place
        return stage.received()

    assert played("mechelen") == played("brussels-midi")


@pytest.mark.parametrize("seats", range(2, 7))
def test_a_seeker_receives_the_same_for_any_spot_until_an_answer_in_town_differs(seats):
    def played(first, second):
        stage = Watched(seats - 1, seats=seats, ruleset="full", **CLASSIC).hide("lyon-part-dieu")
        stage.call(HIDER, "choose_spot", spot_id=first)
        stage.learn("radar_50km")
        stage.call(HIDER, "keep_cards", card_ids=[])
        stage.until(610)
        if second:
            stage.call(HIDER, "choose_spot", spot_id=second)
        stage.reach("lyon-part-dieu").call(seats - 1, "get_town")
        stage.do(search("market"))
        stage.until(stage.view()["endgame"]["done_at"]).look_around()
        before = stage.received()
        stage.learn("photo_town_overhead")
        return before, stage.received()

    stayed, walked = played("park", None), played("station", "church")
    assert stayed[0] == walked[0]
    assert stayed[1] != walked[1]


@pytest.mark.parametrize(("ruleset", "seats"), [("simple", 3), *(("full", n) for n in range(3, 7))])
def test_a_hider_who_does_not_hear_the_seekers_receives_only_what_they_do(ruleset, seats):
    def played(quarrel):
        stage = Watched(HIDER, seats=seats, ruleset=ruleset, hider_hears_seekers=False, **CLASSIC)
        stage.hide("lyon-part-dieu")
        stage.call(BEN, "fast_forward", on=True)
        if quarrel:
            stage.until(601).call(ANN, "propose_action", action=pause(5))
            stage.call(BEN, "counter_propose", action=ask("radar_500km"))
            stage.call(BEN, "send_message", text="No time to lose.")
            stage.call(ANN, "request", kind="too_dear")
            for seat in (*range(CY, seats), ANN):
                stage.until(603).call(seat, "propose_action", action=ask("radar_500km"))
        else:
            stage.until(603).do(ask("radar_500km"))
        stage.until(620).look_around()
        return stage.received()

    assert played(True) == played(False)


@pytest.mark.parametrize("seat", [HIDER, ANN])
def test_nothing_sent_reveals_a_future_disruption(seat, monkeypatch):
    """The twin match has the same day up to noon, and no new incidents after it."""
    noon, incidents_of = 720, timeline.Day._incidents_of

    def played():
        timeline.day.cache_clear()
        timeline._DAYS.clear()
        stage = Watched(seat, **CLASSIC).hide("brussels-midi")
        stage.do(go("rome-termini"))
        for minute in range(630, noon + 1, 30):
            stage.until(minute).look_around()
        patches, log = stage.received()
        return (list(patches), log), day_of(stage.state).live_timetable(1200).deviations

    sent, evening = played()
    with monkeypatch.context() as patch:
        patch.setattr(
            timeline.Day,
            "_incidents_of",
            lambda day, run: [each for each in incidents_of(day, run) if each.second <= noon * 60],
        )
        twins_sent, twins_evening = played()
    timeline.day.cache_clear()
    timeline._DAYS.clear()
    assert sent == twins_sent
    assert len(evening) > len(twins_evening) > 0


def test_the_hiders_calls_open_to_the_seekers_when_the_round_ends():
    stage = Watched(ANN, seeking_minutes=10).hide("f")
    assert not any(b"settle_here" in entry for entry in stage.received()[1])
    assert any(b"settle_here" in entry for entry in stage.until(610).received()[1])


def test_over_http_and_a_websocket_a_seeker_gets_the_same_bytes_for_two_hiding_places(server):
    def played(place):
        _, hider, ann, ben = server.match(
            "hideseek", ("open",) * 3, settings=CLASSIC, clock="lockstep", seed=5
        )
        with ann.socket() as socket:
            socket.next("view")
            hider.call("travel", destination_id=place)
            while (view := hider.call("wait")["view"])["station_id"] != place:
                assert view["phase"] == "hiding"
            replies = [ann.attempt("get_schedule").text, ann.attempt("get_visible_state").text]
            hider.call("settle_here")
            socket.until(lambda: socket.view["phase"] == "seeking")
            replies.append(ann.attempt("propose_action", action=ask("radar_50km")).text)
            ben.call("agree")
            socket.until(lambda: socket.view["open_question"])
            hider.call("release_answer")
            socket.until(lambda: socket.view["answers"])
            replies += [ann.attempt(tool).text for tool in ("get_candidates", "wait")]
            replies.append(json.dumps(ann.log()))
        pushed = [text for text in socket.received if json.loads(text)["type"] != "room"]
        return [re.sub(r'"wall_time": ?[\d.]+', "", text) for text in (*replies, *pushed)]

    assert played("lyon-part-dieu") == played("brussels-midi")
