"""Who really played a model's seat on a server, and a match that waits for a key."""

import json
from contextlib import closing

from fogline.server.persistence.stand_in_notes import SILENT
from fogline.storage.sqlite import Sqlite
from tests.support.model_matches import finished, operators_room, usage
from tests.support.providers import HOST_KEY, idle, in_order, vault_player
from tests.support.server import Server, eventually, ok, refusal

OWN = {"openai": HOST_KEY}


def hand_overs(log):
    events = [entry["data"] for entry in log if entry["type"] == "game_event"]
    changes = [event["data"] for event in events if event["kind"] == "seat_changed"]
    return [(change["name"], change.get("reason")) for change in changes]


def moves(log, seat):
    """For each of the seat's guesses, whether a stand-in made it."""
    calls = [each["data"] for each in log if (each["type"], each["seat"]) == ("tool_call", seat)]
    return [call.get("stand_in", False) for call in calls if call["tool"] == "guess"]


def records(room):
    replay = f"/api/replays/{finished(room)['replay']}"
    return ok(room.server.get(replay)), ok(room.server.get(f"{replay}/log"))


def test_a_model_that_never_answered_is_credited_with_nothing(model_server, mock_provider):
    name = mock_provider.add(lambda prompt: 401)
    room = operators_room(model_server, [f"openai:{name}", "bot"], clock="lockstep")
    room.host("start")
    replay, log = records(room)

    model, bot = replay["seats"][0]["played_by"]
    assert (model["player"], model["moves"], model["stand_in"]) == (f"openai:{name}", 0, None)
    assert (bot["name"], bot["player"]) == (f"Bot for {name}", "bot")
    assert "did not accept the key" in bot["stand_in"]
    assert set(moves(log, 0)) == {True}
    assert bot["moves"] >= len(moves(log, 0))
    assert hand_overs(log) == [(bot["name"], bot["stand_in"])]
    assert "played_by" not in replay["seats"][1]
    assert room.describe()["outcome"]["played_by"][0] == [model, bot]


def test_stand_in_labels_and_move_counts_survive_a_crash(tmp_path, mock_provider):
    name = mock_provider.add(in_order(401, then=vault_player))
    with Server(tmp_path, env=mock_provider.environment()) as server:
        settings = {"goal": 99, "seconds": 150}
        seats = ["open", f"openai:{name}"]
        room = server.room(seats=seats, keys=OWN, clock="lockstep", settings=settings)
        ann = room.join("Ann", as_host=True)
        room.host("start")
        eventually(lambda: ann.view()["guesses"])
        server.kill()
        server.start()
        assert room.describe()["seats"][1]["stand_in"]
        room.host("seat", seat=1, player=seats[1], keys=OWN)
        eventually(lambda: ann.call("wait", timeout_s=1)["woken"] == "finished")
        replay, log = records(room)

    assert [name for name, _ in hand_overs(log)] == [f"Bot for {name}", name]
    by_bot = moves(log, 1)
    assert by_bot == sorted(by_bot, reverse=True)
    bot, model = replay["seats"][1]["played_by"]
    assert bot["moves"] >= by_bot.count(True) > 0
    assert model["moves"] == by_bot.count(False) > 0


def test_after_a_restart_lockstep_waits_for_the_key_or_the_hosts_decision(tmp_path, mock_provider):
    name = mock_provider.add(idle)
    with Server(tmp_path, env=mock_provider.environment()) as server:
        room = server.room(seats=["open", f"openai:{name}", "bot"], keys=OWN, clock="lockstep")
        ann = room.join("Ann", ready=True)
        room.host("start")
        eventually(lambda: usage(room, room.host_token)[1]["calls"] and ann.view()["guesses"])

        def restart():
            server.kill()
            server.start()
            described = room.describe()
            assert (described["paused"], described["seats"][1]["needs_key"]) == ("key", True)

        restart()
        before = ann.view()
        ann.call("wait", timeout_s=0)
        assert ann.call("wait", timeout_s=0.5)["view"] == before
        assert refusal(ann.attempt("say", text="Hello?")) == (409, "paused")
        assert refusal(room.post("pause", ann.token, paused=False)) == (403, "not_host")
        back = room.host("keys", keys=OWN)
        assert (back["paused"], back["seats"][1]["note"]) == (None, None)
        assert hand_overs(ann.log()) == []

        restart()
        assert room.host("pause", paused=False)["seats"][1]["stand_in"]
        eventually(lambda: ann.call("wait", timeout_s=1)["woken"] == "finished")
        assert hand_overs(ann.log()) == [(f"Bot for {name}", "The model's key was missing.")]
        seat = room.describe()["seats"][1]
        assert (seat["needs_key"], seat["note"]) == (False, None)
    assert server.errors() == ""


def test_a_player_can_resume_the_match_when_the_host_never_comes_back(tmp_path, mock_provider):
    with Server(tmp_path, "--quiet-seconds", "1", env=mock_provider.environment()) as server:
        seats = ["open", f"openai:{mock_provider.add(idle)}"]
        room, ann = server.match(seats=seats, keys=OWN, clock="lockstep")
        ok(room.post("keys/forget", keys=OWN))
        with ann.socket() as socket:
            socket.next("room")
            socket.until(lambda: socket.host)
            assert ok(room.post("pause", ann.token, paused=False))["paused"] is None


def test_a_bot_that_plays_for_a_silent_person_is_marked_too(tmp_path):
    with Server(tmp_path, "--silent-seconds", "1") as server:
        _, hider, seeker = server.match("hideseek", ["open", "open", "bot"], clock="lockstep")
        eventually(lambda: seeker.view()["players"][0]["name"] == "Bot for Player 1")
        assert hider.view()["players"][0]["name"] == "Player 1"
        assert hand_overs(seeker.log())[:2] == [
            ("Bot for Player 1", "The player was silent for too long."),
            ("Player 1", None),
        ]


def test_a_stand_in_saved_by_an_older_release_is_labelled_when_loaded(tmp_path):
    with Server(tmp_path) as server:
        room, ada, _ = server.match("hideseek", ["open", "open", "bot"], clock="lockstep")
        server.stop()
        with closing(Sqlite(tmp_path)) as database, database.transaction() as db:
            [(stored,)] = db.execute("SELECT record FROM rooms").fetchall()
            record = json.loads(stored)
            record["seats"][1]["stand_in"] = SILENT
            db.execute("UPDATE rooms SET record = ?", (json.dumps(record).encode(),))
        for _ in range(2):
            server.start()
            assert ada.view()["players"][1]["name"] == "Bot for Player 2"
            assert len(hand_overs(ada.log())) == 1
            assert room.describe()["seats"][1]["stand_in"]
            server.stop()
