"""Two nodes that share a real PostgreSQL and Redis."""

import asyncio
import json
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.classes import answer, open_class, race_to_the_end
from tests.support.mcp import call, connected
from tests.support.server import Server, eventually, fogline, ok, refusal

ENDLESS = {"seconds": 10**6, "bell": 10**6, "goal": 10**6}


@pytest.fixture
def nodes(postgres, redis, tmp_path):
    options = "--database", postgres.new_database(), "--redis", redis.url
    with ExitStack() as stack:
        yield [stack.enter_context(Server(tmp_path / name, *options)) for name in "ab"]


def through(node, player):
    """The same player, sending requests to `node`."""
    return replace(player, room=replace(player.room, server=node))


def call_with_retries(player, tool, key=None, /, **arguments):
    """Retry after a 503, as a client does while a room moves to another node."""
    return eventually(
        lambda: (r := player.attempt(tool, key, **arguments)).status_code != 503 and r
    ).json()


def guess(player, key):
    assert "right" in call_with_retries(player, "guess", key, seat=1 - player.seat, number=1)


def test_any_node_serves_any_seat_over_http_websocket_and_mcp(nodes):
    a, b = nodes
    room, ada, bo = a.match(settings=ENDLESS)
    bo = through(b, bo)
    assert b.operator_key == a.operator_key
    assert refusal(bo.attempt("choose", number=1)) == (403, "wrong_role")
    assert bo.attempt("choose").json()["error"]["hint"].startswith("choose is not for your role")
    with bo.socket() as socket:
        socket.next("view")
        ada.call("say", text="Hello")
        socket.until(lambda: socket.events)
        assert "right" in socket.call("guess", seat=0, number=1)["result"]
        socket.wire.send("x" * 70_000)
        assert socket.next("error")["error"]["code"] == "too_large"

    async def over_mcp():
        async with connected(bo) as client:
            return await call(client, "wait")

    assert asyncio.run(over_mcp())["events"][0]["data"] == {"said": "Hello"}
    assert ada.view()["guesses"] == 1
    assert [entry["type"] for entry in bo.log()].count("message") == 1
    assert replace(room, server=b).host("pause")["paused"] == "host"


@pytest.mark.parametrize("end", [Server.kill, Server.stop])
def test_when_a_node_exits_another_takes_over_its_rooms_and_nothing_is_lost(nodes, end):
    a, b = nodes
    _, ada, bo = a.match(settings=ENDLESS)
    a.match(seats=["bot", "bot"], settings=ENDLESS)
    bo = through(b, bo)
    for count in range(10):
        guess(ada, f"a{count}")
    with bo.socket() as socket, ThreadPoolExecutor() as pool:
        socket.next("view")
        meanwhile = pool.submit(lambda: [guess(bo, f"b{count}") for count in range(30)])
        end(a)
        meanwhile.result()
        with pytest.raises(ConnectionClosed, match="1012"):
            socket.next("never")
    guess(through(b, ada), "a9")
    with bo.socket() as socket:
        assert socket.next("view")["view"]["guesses"] == 40
    eventually(lambda: 'fogline_rooms{game="vault",status="playing"} 2' in b.get("/metrics").text)


def test_a_class_continues_racing_and_keeps_its_records_when_its_node_is_killed(nodes):
    a, b = nodes
    teacher = open_class(a, race_goal=4)
    child = teacher.admit("Ada")
    teacher.do("start")
    with child.socket() as socket:
        answer(socket, right=False)
        answer(socket)
    a.kill()
    teacher, child = replace(teacher, server=b), replace(child, server=b)
    tries = race_to_the_end(child.socket())
    assert tries == 5
    eventually(lambda: teacher.tries() == {child.id: tries})


def test_a_suspended_node_cannot_write_after_it_has_lost_its_lease(nodes):
    a, b = nodes
    _, ada, bo = a.match(settings=ENDLESS)
    with ada.socket() as stale:
        stale.call("choose", number=1)
        a.process.send_signal(signal.SIGSTOP)
        try:
            stale.send({"type": "call", "id": "late", "tool": "choose", "arguments": {"number": 2}})
            call_with_retries(through(b, ada), "choose", number=3)
        finally:
            a.process.send_signal(signal.SIGCONT)
        with pytest.raises(ConnectionClosed):
            stale.next("never")
    assert not [
        m for m in map(json.loads, stale.received) if m.get("id") == "late" and "result" in m
    ]
    assert call_with_retries(ada, "peek") == {"number": 3}
    b.kill()
    assert call_with_retries(ada, "peek") == {"number": 3}
    assert bo.view()["guesses"] == 0


def test_actions_are_refused_during_an_outage_and_work_again_after_it(nodes, postgres, redis):
    a, b = nodes
    _, ada, bo = a.match(settings=ENDLESS)
    bo = through(b, bo)
    guess(bo, "before")
    postgres.stop()
    try:
        assert refusal(ada.attempt("guess", seat=1, number=1)) == (503, "storage_unavailable")
        assert refusal(a.post("/api/rooms", game="vault")) == (503, "storage_unavailable")
    finally:
        postgres.start()
    guess(ada, "after")
    redis.stop()
    redis.start()
    guess(bo, "after")
    assert call_with_retries(ada, "get_visible_state")["guesses"] == 3


def test_sqlite_data_and_its_maps_move_to_postgresql_and_reach_every_node(
    postgres, redis, tmp_path
):
    url = postgres.new_database()
    (tmp_path / "old/maps").mkdir(parents=True)
    (tmp_path / "old/maps/town.fogmap").write_bytes(b"a map")
    with Server(tmp_path / "old") as old:
        _, ada, _ = old.match(settings=ENDLESS)
        ada.call("choose", number=4)
        assert fogline("backup", url, data=old.data).returncode == 0
    with Server(tmp_path / "new", "--database", url, "--redis", redis.url) as new:
        assert through(new, ada).call("peek") == {"number": 4}
        assert (tmp_path / "new/maps/town.fogmap").read_bytes() == b"a map"
        assert (
            fogline("backup", tmp_path / "back", "--database", url, data=new.data).returncode == 0
        )
    with Server(tmp_path / "back") as back:
        assert ok(through(back, ada).attempt("peek")) == {"number": 4}
        assert (tmp_path / "back/maps/town.fogmap").exists()
