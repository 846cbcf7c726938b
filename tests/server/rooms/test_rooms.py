import re

import pytest
from websockets.exceptions import ConnectionClosed

from fogline.core import Refusal
from tests.support.server import eventually, ok, refusal


def names(room):
    return [seat["name"] for seat in room.describe()["seats"]]


def test_a_code_is_six_characters_and_may_be_typed_loosely(server):
    room = server.room()
    assert re.fullmatch(r"[A-Z2-9]{6}", room.code)
    loosely = f"{room.code[:3].lower()} {room.code[3:]}"
    assert ok(server.post(f"/api/rooms/{loosely}/join", name="Ada"))["seat"] == 0


def test_joining_takes_the_lowest_open_seat_until_the_room_is_full(server):
    room = server.room(seats=["bot", "open", "open"])
    assert [room.join("Ada").seat, room.join("  <b>東京</b> ").seat] == [1, 2]
    assert refusal(room.post("join", name="Late")) == (409, "room_full")
    assert names(room) == ["Bot 1", "Ada", "<b>東京</b>"]


@pytest.mark.parametrize(
    ("body", "expected", "named"),
    [
        ({"game": "chess"}, (404, "unknown_game"), "vault"),
        ({"game": "vault", "settings": {"colour": 1}}, (422, "invalid_settings"), "colour"),
        ({"game": "vault", "settings": {"fragile": "on"}}, (422, "invalid_settings"), "fragile"),
        ({"game": "vault", "seats": ["open"]}, (422, "invalid_seats"), "2 to 4"),
        ({"game": "vault", "seats": ["open", "bot:genius"]}, (422, "unknown_player"), "bot:random"),
        ({"game": "vault", "seats": ["open", "cat"]}, (422, "unknown_player"), "cat"),
        ({"game": "vault", "clock": "sundial"}, (422, "invalid_request"), "lockstep"),
        ({}, (422, "invalid_request"), "game"),
    ],
)
def test_a_bad_room_is_refused_with_its_cause(server, body, expected, named):
    response = server.post("/api/rooms", **body)
    assert refusal(response) == expected
    assert named in str(Refusal(**response.json()["error"]))


@pytest.mark.parametrize("name", ["", "   ", "x" * 41, "two\nlines", 7])
def test_a_bad_name_takes_no_seat(server, name):
    room = server.room()
    assert refusal(room.post("join", name=name)) == (422, "invalid_request")
    assert names(room)[0] is None


def test_a_wrong_code_is_a_404_and_a_wrong_token_a_401(server):
    room = server.room()
    other = server.room().join("Ada")
    assert refusal(server.post("/api/rooms/AAAAAA/join", name="Ada")) == (404, "unknown_room")
    for token in (None, "nonsense", f"{room.code}.nonsense", other.token):
        assert refusal(room.post("ready", token)) == (401, "invalid_token")
        assert refusal(room.post("start", token)) == (401, "invalid_token")
    for token in (None, "nonsense", f"{room.code}.nonsense", room.host_token):
        assert refusal(server.get("/api/tools", token)) == (401, "invalid_token")


def test_only_the_host_starts_and_only_when_all_are_ready(server):
    room = server.room(seats=["open", "open"])
    ada = room.join("Ada", ready=True)
    assert refusal(room.post("start", room.host_token)) == (409, "seats_empty")
    room.join("Bo", as_host=True)
    assert refusal(room.post("start", ada.token)) == (403, "not_host")
    ok(room.post("ready", ada.token, ready=False))
    assert refusal(room.post("start", room.host_token)) == (409, "not_ready")
    ok(room.post("ready", ada.token))
    assert room.host("start")["status"] == "playing"
    assert refusal(room.post("start", room.host_token)) == (409, "wrong_phase")


def test_fill_gives_empty_seats_to_bots(server):
    room = server.room(seats=["open", "open"])
    room.join("Ada", as_host=True)
    assert [seat["player"] for seat in room.host("start", fill=True)["seats"]] == ["open", "bot"]


def test_changing_the_seats_keeps_the_people(server):
    room = server.room(seats=["open", "open", "open"])
    ada, _ = room.join("Ada"), room.join("Bo")
    changed = room.host("configure", seats=["bot", "open", "open"], settings={"goal": 9})
    assert (changed["settings"]["goal"], names(room)) == (9, ["Bot 1", "Bo", "Ada"])
    assert ada.view()["seat"] == 2
    too_few = room.post("configure", room.host_token, seats=["open", "bot"], settings={"goal": 1})
    assert refusal(too_few) == (409, "seats_taken")
    assert room.describe() == changed


def test_the_seat_limits_are_reported_for_any_settings(server):
    game = ok(server.get("/api/games/vault"))
    assert game["seats_follow_settings"]
    assert game["seats"] == {"least": 2, "most": 4, "default": ["open", "bot"], "elastic": False}
    assert ok(server.post("/api/games/vault/seats")) == game["seats"]
    crowded = ok(server.post("/api/games/vault/seats", settings={"crowd": True}))
    assert crowded == game["seats"] | {"most": 6}
    wrong = server.post("/api/games/vault/seats", settings={"crowd": 7})
    assert refusal(wrong) == (422, "invalid_settings")


def test_the_number_of_seats_must_suit_the_settings(server):
    five = ["open", "bot", "bot", "bot", "bot:random"]
    assert refusal(server.post("/api/rooms", game="vault", seats=five)) == (422, "invalid_seats")
    room = server.room(seats=five, settings={"crowd": True})
    room.join("Ada", ready=True)
    before = room.describe()
    for change in ({"seats": five + five[:2]}, {"settings": {"crowd": False, "goal": 9}}):
        refused = room.post("configure", room.host_token, **change)
        assert refusal(refused) == (422, "invalid_seats")
        assert room.describe() == before
    assert "2 to 4 seats, not 5. Remove 1" in refused.json()["error"]["message"]
    room.host("configure", settings={"crowd": False}, seats=five[:4])
    room.host("configure", settings={"crowd": True}, seats=[*five, "bot"])
    assert len(room.host("start")["seats"]) == 6


def test_hide_and_seek_takes_three_seats_unless_its_rules_are_the_full_ones(server):
    usual = ok(server.get("/api/games/hideseek"))["seats"]
    assert usual == {"least": 3, "most": 3, "default": ["open", "bot", "bot"], "elastic": False}
    full, five = {"ruleset": "full", "map": "classic"}, ["open", "bot", "bot", "bot", "bot"]
    limits = ok(server.post("/api/games/hideseek/seats", settings=full))
    assert limits == usual | {"least": 2, "most": 6}
    room = server.room("hideseek", settings=full, seats=five)
    before = room.describe()
    refused = room.post("configure", room.host_token, settings={"ruleset": "simple"})
    assert refusal(refused) == (422, "invalid_seats")
    assert room.describe() == before


def test_options_are_checked_against_the_game(server):
    room = server.room()
    ada = room.join("Ada")
    assert refusal(room.post("options", ada.token, options={"lucky": 10})) == (
        422,
        "invalid_options",
    )
    assert ok(room.post("options", ada.token, options={"lucky": 7}))["seats"][0]["options"] == {
        "lucky": 7
    }


def test_when_the_host_leaves_another_person_becomes_host(server):
    room = server.room(seats=["open", "open"])
    host, bo = room.join("Host", as_host=True), room.join("Bo")
    assert ok(room.post("leave", host.token))["host_seat"] == bo.seat
    assert refusal(room.post("start", room.host_token, fill=True)) == (401, "invalid_token")
    assert ok(room.post("start", bo.token, fill=True))["status"] == "playing"


def test_a_removed_player_is_told_and_their_token_stops_working(server):
    room, ada, bo = server.match()
    with bo.socket() as socket:
        socket.next("view")
        room.host("seat", seat=bo.seat, player="bot")
        assert socket.next("error")["error"]["code"] == "removed"
        with pytest.raises(ConnectionClosed, match="4000"):
            socket.receive()
    assert refusal(bo.attempt("peek")) == (401, "invalid_token")
    eventually(lambda: ada.view()["guesses"] > 0)


def test_all_are_told_that_a_seed_was_chosen_and_any_seed_is_secret_until_the_end(server):
    chosen, bo, _ = server.match(seed=987654321)
    assert chosen.describe()["seed_chosen"]
    assert [event["kind"] for event in bo.call("wait")["events"]] == ["seed_chosen"]
    assert "987654321" not in str([chosen.describe(), bo.view(), bo.log()])
    room, ada = server.match(
        seats=["open", "bot"], clock="lockstep", settings={"bell": 600, "goal": 99}
    )
    assert not room.describe()["seed_chosen"]
    assert room.describe()["replay"] is None
    eventually(lambda: ada.call("wait")["woken"] == "finished")
    assert int(ok(server.get(f"/api/replays/{room.describe()['replay']}"))["seed"]) > 2**64


def test_play_again_keeps_players_and_settings_and_each_match_keeps_its_replay(server):
    room, ada = server.match(seats=["open", "bot"], clock="lockstep", settings={"seconds": 5})
    replays = []
    for lobby in (False, True):
        eventually(lambda: ada.call("wait")["woken"] == "finished")
        replays.append(room.describe()["replay"])
        room.host("speed", speed=2)
        again = room.host("again", lobby=lobby)
        assert again["speed"] == 1
        assert (again["status"], again["settings"]["seconds"]) == (
            "lobby" if lobby else "playing",
            5,
        )
    assert ada.view()["phase"] == "lobby"
    room.host("speed", speed=2)
    ok(room.post("ready", ada.token))
    assert room.host("start")["speed"] == 2
    assert len({ok(server.get(f"/api/replays/{each}"))["seed"] for each in replays}) == 2


def test_a_fault_in_the_rules_stops_that_room_alone(server):
    room, ada, _ = server.match(settings={"fragile": True})
    _, cy, _ = server.match()
    assert refusal(ada.attempt("say", text="break")) == (409, "room_faulted")
    assert "ZeroDivisionError" in room.describe()["fault"]
    assert refusal(ada.attempt("peek")) == (409, "room_faulted")
    assert cy.call("say", text="fine") == {"ok": True}
    room.host("again")
    assert ada.view()["guesses"] == 0


def test_the_lobby_never_comes_back_with_more_seats_than_the_game_takes(server):
    room = server.room("race", clock="lockstep", settings={"race_goal": 5})
    ada = room.join("Ada", ready=True)
    room.host("start")
    room.host("seat", seat=1, player="open")
    room.host("seat", seat=1, player="bot")
    room.host("seat", seat=ada.seat, player="bot")
    eventually(lambda: room.describe()["outcome"])
    assert len(room.host("again", lobby=True)["seats"]) == 4
