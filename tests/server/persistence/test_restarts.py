import shutil
import sqlite3
from contextlib import closing

import pytest

from fogline.storage.sqlite import FILE_NAME
from tests.support.server import Server, eventually, fogline, ok, refusal


def said(player):
    return [e["data"]["data"]["said"] for e in player.log() if e["type"] == "message"]


@pytest.mark.parametrize("end", [Server.kill, Server.stop])
def test_every_acknowledged_action_and_token_outlives_the_server(tmp_path, end):
    with Server(tmp_path) as server:
        lobby = server.room()
        waiting = lobby.join("Early", ready=True)
        _, ada, bo = server.match(settings={"goal": 999, "patience_s": 0.05})
        lines = [f"{n} {'x' * 400}" for n in range(70)]
        for line in lines:
            ada.call("say", text=line)
            bo.call("guess", line[:9], seat=0, number=1)
        ada.call("dare")
        before = eventually(lambda: (view := bo.view())["dares"] and view)
        key = server.operator_key
        end(server)
        server.start()
        after = bo.view()
        assert after | {"now": 0} == before | {"now": 0}
        assert said(bo) == lines
        for line in (lines[0], lines[-1]):
            bo.call("guess", line[:9], seat=0, number=1)
        assert bo.view()["guesses"] == len(lines)
        assert lobby.host("start")["status"] == "playing"
        assert waiting.view()["phase"] == "open"
        assert server.operator_key == key
        assert server.errors() == ""


def test_no_token_is_stored(tmp_path):
    with Server(tmp_path) as server:
        room, ada, _ = server.match()
        ada.call("peek")
    stored = b"".join(file.read_bytes() for file in tmp_path.glob(f"{FILE_NAME}*"))
    assert room.code.encode() in stored
    assert not any(t.partition(".")[2].encode() in stored for t in (ada.token, room.host_token))


def test_a_damaged_or_newer_room_is_reported_and_left_untouched(tmp_path):
    with Server(tmp_path) as server:
        (damaged, ada, _), (newer, _, _), (_, cy, _) = (server.match() for _ in range(3))
        server.stop()
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
            db.execute("UPDATE matches SET snapshot = x'7b7b' WHERE room = ?", (damaged.code,))
            db.execute(
                "UPDATE rooms SET record = ? WHERE code = ?", (b'{"version":99}', newer.code)
            )
        server.start()
        assert refusal(ada.attempt("peek")) == (409, "room_unreadable")
        assert "newer Fogline" in server.get(f"/api/rooms/{newer.code}").json()["error"]["message"]
        ok(cy.attempt("peek"))
        assert damaged.code in server.errors()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        query = "SELECT snapshot FROM matches WHERE room = ?"
        assert db.execute(query, (damaged.code,)).fetchone() == (b"{{",)


def test_a_database_from_a_newer_version_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.execute("PRAGMA user_version = 99")
    ran = fogline("serve", "--port", 0, "--no-browser", data=tmp_path)
    assert ran.returncode == 2
    assert "newer Fogline" in ran.stderr


def test_a_port_or_a_folder_in_use_gets_one_clear_message(server, tmp_path):
    on_port = fogline("serve", "--no-browser", data=tmp_path, FOGLINE_PORT=str(server.port))
    on_folder = fogline("serve", "--no-browser", "--port", 0, data=server.data)
    assert on_port.stderr.startswith(f"fogline: Port {server.port} is already in use")
    assert on_folder.stderr.startswith("fogline: Another Fogline server is using")
    assert [len(ran.stderr.splitlines()) for ran in (on_port, on_folder)] == [1, 1]
    assert on_port.returncode == on_folder.returncode == 2
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("put_back", [False, True])
def test_nothing_is_acknowledged_once_the_data_folder_has_gone(tmp_path, put_back):
    data, copy = tmp_path / "data", tmp_path / "copy"
    with Server(data) as server:
        _, ada, _ = server.match()
        ada.call("choose", number=2)
        shutil.copytree(data, copy)
        shutil.rmtree(data)
        if put_back:
            shutil.copytree(copy, data)
        for reply in (
            ada.attempt("choose", "key", number=3),
            ada.attempt("choose", "key", number=3),
            server.post("/api/rooms", game="vault"),
            server.get("/healthz"),
        ):
            assert refusal(reply) == (503, "storage_unavailable")
            assert "data folder was moved" in reply.text
    with Server(copy) as server:
        assert ok(server.post("/api/tools/peek", ada.token)) == {"number": 2}
