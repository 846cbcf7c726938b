import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from fogline.core import Match, Player, Refusal
from fogline.core.play import table
from fogline.core.play.table import READS_LOGGED_BYTES, Table
from fogline.core.records.log import PAGE_BYTES, Log, LogReader
from fogline.server.persistence.log_pages import LogIndex
from tests.support.games import VAULT
from tests.support.server import Server, eventually, ok, refusal


def test_refused_junk_takes_little_room_in_the_log(server):
    _, ada, _ = server.match()
    assert refusal(ada.attempt("say", text="x" * 60_000)) == (422, "invalid_arguments")
    assert refusal(ada.attempt("wait", junk="x" * 60_000)) == (422, "invalid_arguments")
    assert refusal(ada.attempt("x" * 20_000)) == (404, "unknown_tool")
    ada.call("say", text="🚂" * 500)
    calls = [entry for entry in ada.log() if entry["type"].startswith("tool_")]
    assert len(calls) == 8
    assert calls[-2]["data"]["arguments"] == {"text": "🚂" * 500}
    assert len(json.dumps(calls[:-2])) < 3_000


def test_a_seat_s_reads_stop_being_logged_at_its_cap_but_its_actions_do_not(tmp_path):
    with Server(tmp_path) as server:
        _, ada, bo = server.match()
        with ada.socket() as socket:
            for _ in range(READS_LOGGED_BYTES // 4000 + 1):
                socket.call("peek", junk="x" * 4000)
            socket.send({"type": "recap"})
            assert socket.next("recap")["events"] == socket.events
        log = ada.log()
        assert log[-1]["data"]["kind"] == "log_capped"
        assert len(json.dumps(log)) < READS_LOGGED_BYTES * 1.2
        server.stop()
        server.start()
        assert ada.call("peek")["number"]
        ada.call("choose", number=2)
        added = ok(server.get(f"/api/log?after={len(log)}", ada.token))
        assert {entry["data"].get("tool") for entry in added} - {None} == {"choose"}
        bo.call("peek")
        assert bo.log()[-1]["data"]["tool"] == "peek"


def logged_table():
    return Table(Match(VAULT, [Player("Ada"), Player("Bo")], seed=1), Log())


def test_a_seat_whose_actions_have_filled_its_log_is_refused_and_no_other(monkeypatch):
    monkeypatch.setattr(table, "ACTIONS_LOGGED_BYTES", 1)
    played = logged_table()
    played.call(0, "dare", {})
    with pytest.raises(Refusal, match="more moves than a match can record"):
        played.call(0, "dare", {})
    played.hand_over(0, "Cy", "open")
    with pytest.raises(Refusal, match="more moves than a match can record"):
        played.call(0, "dare", {})
    played.call(1, "dare", {})
    assert [made.seat for made in played.inputs] == [0, 1]


def test_the_cap_is_announced_once_even_when_an_action_reaches_it(monkeypatch):
    monkeypatch.setattr(table, "READS_LOGGED_BYTES", 1)
    played = logged_table()
    for tool in ("dare", "peek", "dare"):
        played.call(0, tool, {})
    assert played.log.lines.count(b"log_capped") == 1
    assert b"peek" not in played.log.lines


class CountedLog:
    def __init__(self, lines):
        self.lines, self.bytes_read = lines, 0

    def __len__(self):
        return len(self.lines)

    def __getitem__(self, span):
        self.bytes_read += len(self.lines[span])
        return self.lines[span]


def test_reading_after_an_entry_costs_only_the_pages_around_it():
    played = logged_table()
    while len(played.log.lines) < 20 * PAGE_BYTES:
        for seat in (0, 1):
            played.call(seat, "say", {"text": f"{len(played.log.lines):>400}"})
    log, index = CountedLog(bytes(played.log.lines)), LogIndex(LogReader(0))
    whole = [entry.to_json() for entry in LogReader(0).read(log)]
    paged = []
    while len(paged) < len(whole):
        paged += index.page(log, None, len(paged)).entries
    assert paged == whole
    for after in (len(whole), *range(0, len(whole), len(whole) // 13)):
        log.bytes_read = 0
        page = index.page(log, None, after)
        assert page.entries == whole[after : after + len(page.entries)]
        assert page.more == (after + len(page.entries) < len(whole))
        assert log.bytes_read <= 3 * PAGE_BYTES


def test_a_replay_is_stored_once_and_is_the_same_for_all_who_ask_at_once(server):
    (room,) = server.match("race", ["bot"] * 4, clock="lockstep", settings={"style": "sprint"})
    path = f"/api/replays/{eventually(lambda: room.describe()['replay'])}"

    def download(encoding):
        return server.http.get(path, headers={"Accept-Encoding": encoding})

    with ThreadPoolExecutor(6) as pool:
        plain, packed, *others = pool.map(download, ["identity", "gzip"] * 3)
    assert ok(plain)["format"] == "fogline-replay"
    assert {reply.content for reply in (packed, *others)} == {plain.content}
    with closing(sqlite3.connect(server.data / "fogline.sqlite3")) as db:
        query = "SELECT SUM(LENGTH(gzipped)) FROM replays WHERE match_id = ?"
        (stored,) = db.execute(query, (path.rpartition("/")[2],)).fetchone()
    assert stored == packed.num_bytes_downloaded < len(plain.content) / 4
