"""What happens when people step away."""

import time

import pytest

from fogline.server.config import Config
from fogline.server.rooms.presence import Presence
from tests.support.server import Player, Server, eventually, ok


def visit(player, *, bye=False):
    with player.socket() as socket:
        socket.next("view")
        if bye:
            socket.send({"type": "bye"})


def shown_to_a_spectator(room):
    with room.socket() as socket:
        message = socket.next("view")
    return message["now"], message["view"]


@pytest.mark.parametrize("game", ["race", "hideseek", "statecraft"])
def test_a_match_pauses_when_its_last_socket_closes(server, game):
    room, ada = server.match(game, ["open", "bot", "bot"])
    with ada.socket() as socket:
        socket.next("view")
        assert room.describe()["paused"] is None
    # Far less than the 90 s that a player with no socket is given.
    eventually(lambda: room.describe()["paused"] == "quiet", 30)
    before = shown_to_a_spectator(room)
    time.sleep(0.5)
    assert shown_to_a_spectator(room) == before
    with ada.socket() as socket:
        assert socket.next("room")["room"]["paused"] is None


def test_timeouts_do_not_run_while_the_only_player_is_away(server):
    room, ada = server.match(seats=["open", "bot"], settings={"patience_s": 2})
    with ada.socket() as socket:
        socket.call("dare")
    eventually(lambda: room.describe()["paused"] == "quiet")
    time.sleep(2.2)
    with ada.socket() as socket:
        assert socket.next("view")["view"]["dares"] == 0
        socket.until(lambda: socket.view["dares"] == 1)


def test_a_player_who_calls_and_leaves_within_one_clock_step_has_left(tmp_path, monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 1000.0)
    presence = Presence(Config(data=tmp_path))
    presence.opened("ada")
    assert not presence.has_left("ada")
    presence.count_call("ada")
    presence.closed("ada", said_bye=True)
    assert presence.has_left("ada")


def test_a_match_goes_on_while_one_person_stays(server):
    room, ada, bo = server.match()
    with ada.socket() as socket:
        visit(bo, bye=True)
        socket.until(lambda: socket.room and not socket.room["seats"][1]["present"])
        assert room.describe()["paused"] is None


def test_a_player_with_no_socket_is_gone_only_after_the_quiet_time(tmp_path):
    with Server(tmp_path, "--quiet-seconds", "2") as server:
        room, ada = server.match(seats=["open", "bot"])
        called = time.monotonic()
        ada.view()
        eventually(lambda: room.describe()["paused"] == "quiet")
        assert time.monotonic() - called >= 2
        ada.view()
        assert room.describe()["paused"] is None


def test_a_host_who_says_bye_is_replaced_at_once_and_is_host_again_on_their_return(server):
    room = server.room(seats=["open", "open"])
    host, bo = room.join("Host", as_host=True), room.join("Bo")
    with bo.socket() as socket:
        assert not socket.next("room")["host"]
        visit(host, bye=True)
        socket.until(lambda: socket.host)
        assert not socket.room["seats"][0]["present"]
        ok(room.post("configure", bo.token, settings={"goal": 5}))
        with host.socket():
            socket.until(lambda: not socket.host)


def test_a_host_with_no_seat_is_the_only_host_again_on_their_return(server):
    room = server.room(seats=["open", "open"])
    with room.join("Bo").socket() as socket:
        socket.next("view")
        visit(Player(room, None, room.host_token), bye=True)
        socket.until(lambda: socket.host)
        with room.socket(room.host_token):
            socket.until(lambda: not socket.host)


def test_time_in_a_pause_does_not_count_as_silence(tmp_path):
    with Server(tmp_path, "--silent-seconds", "2") as server:
        room, ada, _ = server.match(clock="lockstep")
        room.host("pause")
        time.sleep(2)
        resumed = time.monotonic()
        room.host("pause", paused=False)
        eventually(lambda: ada.view() and room.describe()["seats"][1]["note"])
        assert time.monotonic() - resumed >= 2


def test_play_again_leaves_out_those_who_have_gone_even_after_a_restart(tmp_path):
    with Server(tmp_path) as server:
        room, ada, bo = server.match(settings={"seconds": 1})
        with ada.socket() as socket:
            socket.until(lambda: socket.room and socket.room["status"] == "finished")
            visit(bo, bye=True)
            socket.until(lambda: socket.room["seats"][1].get("left"))
            server.kill()
        server.start()
        assert [seat["name"] for seat in room.host("again")["seats"]] == ["Player 1", "Bot 2"]
