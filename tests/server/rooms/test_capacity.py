"""The limits on matches, sockets and bots, and the operator's controls."""

from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from benchmarks.bounds.stuck_bots import with_stuck_game
from fogline.server.config import Config
from tests.support.classes import open_class
from tests.support.model_matches import as_operator
from tests.support.server import Server, Socket, eventually, ok, refusal

ELSEWHERE = {"X-Forwarded-For": "192.0.2.7"}
BOTS = ["bot", "bot"]


def start_from_elsewhere(room):
    return room.server.post(f"/api/rooms/{room.code}/start", room.host_token, ELSEWHERE)


def test_the_defaults_admit_a_school(tmp_path):
    config = Config(data=tmp_path)
    assert config.max_matches >= config.matches_per_address >= 100
    assert config.sockets_per_address >= 500


def test_running_matches_are_limited_by_address_and_in_all_but_paused_ones_are_not(tmp_path):
    with Server(tmp_path, "--matches-per-address", "1", "--max-matches", "2") as server:
        first, second, third, fourth = (
            server.room(seats=BOTS, settings={"goal": 99}) for _ in "1234"
        )
        first.host("start")
        assert refusal(second.post("start", second.host_token)) == (429, "too_many_matches")
        assert second.describe()["status"] == "lobby"
        first.host("pause")
        second.host("start")
        resumed = first.post("pause", first.host_token, paused=False)
        assert refusal(resumed) == (429, "too_many_matches")
        ok(start_from_elsewhere(third))
        assert refusal(start_from_elsewhere(fourth)) == (503, "server_full")


def test_a_rematch_counts_as_a_new_match(tmp_path):
    with Server(tmp_path, "--matches-per-address", "1") as server:
        (over,) = server.match(seats=BOTS, clock="lockstep")
        eventually(lambda: over.describe()["status"] == "finished")
        server.match()
        assert refusal(over.post("again", over.host_token)) == (429, "too_many_matches")
        assert over.describe()["status"] == "finished"


def test_a_match_whose_player_returns_to_a_full_server_waits_for_a_place(tmp_path):
    with Server(tmp_path, "--max-matches", "1") as server:
        room, ada = server.match(seats=["open", "bot"])
        with ada.socket() as socket:
            socket.next("view")
        eventually(lambda: room.describe()["paused"] == "quiet")
        other, *_ = server.match()
        with ada.socket() as socket:
            assert socket.next("room")["room"]["paused"] == "full"
            assert socket.call("guess", seat=1, number=1)["error"]["code"] == "paused"
            other.host("pause")
            socket.until(lambda: socket.room["paused"] is None)


def test_a_teacher_is_told_that_the_server_is_full(tmp_path):
    with Server(tmp_path, "--max-matches", "1") as server:
        server.match()
        teacher = open_class(server)
        teacher.admit("Ada").heat()
        assert refusal(teacher.attempt("start")) == (503, "server_full")
        assert teacher.describe()["heats"] == []


def test_only_fifty_unused_matches_stay_in_memory_even_if_they_hold_keys(tmp_path):
    with Server(tmp_path) as server:
        for _ in range(53):
            server.match(seats=BOTS, keys={"openai": "x"})[0].host("pause")
        key = as_operator(server)
        rooms = "/api/operator/rooms"
        eventually(lambda: len(ok(server.http.get(rooms, headers=key))["rooms"]) == 50)


def test_sockets_are_limited_by_address(tmp_path):
    with Server(tmp_path, "--sockets-per-address", "2") as server, ExitStack() as stack:
        room = server.room()

        def greeting(**options):
            socket = stack.enter_context(
                Socket(server, path=f"/ws?token={room.host_token}", **options)
            )
            return socket, socket.receive()

        (first, _), _, (third, refused) = (greeting() for _ in range(3))
        assert refused["error"]["code"] == "too_many_sockets"
        with pytest.raises(ConnectionClosed, match="1012"):
            third.receive()
        assert greeting(additional_headers=ELSEWHERE)[1]["type"] == "room"
        first.wire.close()
        eventually(lambda: greeting()[1]["type"] == "room")


def test_bots_that_never_return_stop_only_their_own_rooms(tmp_path):
    env = with_stuck_game(tmp_path)
    with Server(tmp_path / "data", "--bot-seconds", "3", env=env) as server:
        stuck = [server.match("stuck", [bot])[0] for bot in ["bot:sleeping"] * 6 + ["bot:spinning"]]
        (sound,) = server.match("stuck", ["bot"])
        eventually(lambda: sound.describe()["status"] == "finished")
        eventually(lambda: all(room.describe()["status"] == "faulted" for room in stuck))
        assert "bot:spinning in seat 0 thought for 3 s" in server.errors()
        server.match("stuck", ["bot:sleeping"])
    assert server.process.returncode == 0


def test_the_operator_lists_rooms_and_stops_one_permanently(tmp_path):
    with Server(tmp_path) as server:
        key = as_operator(server)
        (room, ada), (other, *_) = server.match(seats=["open", "bot"]), server.match()
        stop = f"/api/operator/rooms/{room.code}/stop"
        assert refusal(server.get("/api/operator/rooms"))[0] == 403
        assert refusal(server.post(stop, room.host_token))[0] == 403
        with ada.socket() as socket:
            socket.next("view")
            listed = ok(server.http.get("/api/operator/rooms", headers=key))
            rows = {r["code"]: (r["people"], r["bots"], r["sockets"]) for r in listed["rooms"]}
            assert (listed["running"], rows) == (2, {room.code: (1, 1, 1), other.code: (2, 0, 0)})
            ok(server.post(stop, None, key))
            assert socket.next("error")["error"]["code"] == "room_stopped"
        assert ok(server.http.get("/api/operator/rooms", headers=key))["running"] == 1
        server.kill()
        server.start()
        assert refusal(ada.attempt("peek"))[1] == "room_stopped"
        assert refusal(room.post("again", room.host_token))[1] == "room_stopped"
        assert other.describe()["status"] == "playing"
