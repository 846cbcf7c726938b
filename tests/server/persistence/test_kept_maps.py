"""A match keeps the map that it began on, whatever becomes of the map's name."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

from fogline.storage.sqlite import FILE_NAME
from tests.support.hideseek_rooms import agreed, hide_at, lockstep, replay_after_the_end
from tests.support.map_files import EAST, TOWN, WEST, put_town, stations_in
from tests.support.server import Server, eventually, fogline, ok, refusal

FROM_PARIS = TOWN | {"start_station": "paris"}


def through(server, players):
    return [replace(each, room=replace(each.room, server=server)) for each in players]


def map_of(server, player):
    return ok(server.get(f"/api/games/hideseek/resources/{player.view()['map_digest']}/map"))


def as_released(data):
    """Remove everything from the database that release 0.1.0 did not store."""
    with closing(sqlite3.connect(data / FILE_NAME)) as db, db:
        for match_id, snapshot in db.execute("SELECT id, snapshot FROM matches").fetchall():
            saved = json.loads(snapshot)
            saved["match"]["state_version"] = 2
            for field in ("map_digest", "play_area", "lines_are_off"):
                del saved["match"]["state"]["rules"][field]
            query = "UPDATE matches SET snapshot = ? WHERE id = ?"
            db.execute(query, (json.dumps(saved).encode(), match_id))
        db.executescript("DROP TABLE pins; DROP TABLE resources; PRAGMA user_version = 2")


def test_a_match_outlives_a_swap_a_removal_and_a_restore_and_so_does_its_replay(tmp_path):
    file = put_town(tmp_path / "data", "west")
    with Server(tmp_path / "data") as server:
        players = lockstep(server, FROM_PARIS)
        west = map_of(server, players[0])
        hide_at(players, "lyon-part-dieu")

        put_town(server.data, "east")
        newcomer, *_ = lockstep(server, TOWN)
        east = map_of(server, newcomer)
        assert not stations_in(east) & stations_in(west)
        assert ok(server.get("/api/games/hideseek/assets/maps/town")) == east
        boards = f"/api/games/hideseek/resources/{newcomer.view()['map_digest']}/boards"
        assert ok(server.get("/api/games/hideseek/assets/boards/town")) == ok(server.get(boards))

        file.unlink()
        refused = server.post("/api/rooms", game="hideseek", settings=TOWN)
        assert refusal(refused) == (409, "unknown_map")
        agreed(players, type="travel", destination_id="london")
        assert fogline("backup", tmp_path / "copy", data=server.data).returncode == 0

    with Server(tmp_path / "copy") as restored:
        players = through(restored, players)
        assert players[1].view()["seekers"]["trip"]["destination_id"] == "london"
        assert map_of(restored, players[0]) == west
        assert replay_after_the_end(players)["assets"]["map"] == west
        assert refusal(restored.get("/api/games/hideseek/resources/0abc/map")) == (404, "not_found")
        assert restored.errors() == ""


def test_a_match_from_0_1_0_opens_only_with_its_original_map_and_then_stores_it(tmp_path):
    file = put_town(tmp_path, "west")
    with Server(tmp_path) as server:
        players = lockstep(server, FROM_PARIS)
        hide_at(players, "lyon-part-dieu")
        before = players[0].view()
    as_released(tmp_path)
    file.unlink()

    def complaint():
        error = players[0].attempt("get_visible_state").json()["error"]
        assert error["code"] == "room_unreadable"
        return error["message"]

    with Server(tmp_path) as server:
        players = through(server, players)
        assert "The map 'town' that this match began on is missing" in complaint()
        put_town(tmp_path, "east")
        assert "has been replaced by another of that name" in complaint()
        put_town(tmp_path, "west")
        assert players[0].view() == before
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        kept = db.execute("SELECT digest FROM pins JOIN resources USING (digest)").fetchall()
    assert kept == [(before["map_digest"],)]


def test_nodes_follow_a_replacement_and_a_match_moves_with_its_old_map(postgres, redis, tmp_path):
    options = "--database", postgres.new_database(), "--redis", redis.url
    put_town(tmp_path / "a", "west")
    with Server(tmp_path / "a", *options) as a, Server(tmp_path / "b", *options) as b:
        players = lockstep(a, FROM_PARIS)
        digest = players[0].view()["map_digest"]
        replaced = put_town(b.data, "east").read_bytes()
        eventually(lambda: (a.data / "maps/town.fogmap").read_bytes() == replaced)
        a.stop()
        players = through(b, players)
        hide_at(players, "lyon-part-dieu")
        assert players[0].view()["map_digest"] == digest
        assert "paris" in stations_in(map_of(b, players[0]))


def test_a_play_area_is_checked_in_the_lobby_and_played_on(server):
    def refused(**settings):
        made = server.post("/api/rooms", game="hideseek", settings={"map": "classic"} | settings)
        return "{code}: {message}".format_map(made.json()["error"])

    assert refused(play_area=WEST[:2]).startswith("invalid_settings")
    assert "No station" in refused(play_area=[[0, 0], [0, 1], [1, 1]])
    assert "There is no line 'Ghost'" in refused(lines_off=["Ghost"])
    assert "Every line is switched off" in refused(modes_off=["rail"])
    outside = refused(play_area=EAST, start_station="paris")
    assert outside.startswith("unknown_station: Paris is outside the play area")

    settings = FROM_PARIS | {"map": "classic", "lines_off": ["operator:Eurostar"]}
    room = server.room("hideseek", seats=["open", "bot", "bot"], settings=settings)
    moved = room.post("configure", room.host_token, settings={"play_area": EAST})
    assert refusal(moved) == (409, "unknown_station")
    room.host("configure", settings={"play_area": WEST})
    hider = room.join("Ann", ready=True)
    room.host("start")
    view, played_on = hider.call("get_visible_state", scene=True), map_of(server, hider)
    assert (view["play_area_scene"], view["part_of_map"]) == (WEST, True)
    assert all(-2 < station["lon"] < 6 for station in played_on["stations"])
    assert "Eurostar" not in {line["operator"] for line in played_on["lines"]}
    assert refusal(hider.attempt("travel", destination_id="Berlin")) == (409, "unknown_station")
