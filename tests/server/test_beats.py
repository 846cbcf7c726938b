"""A server that is made to work in beats, however little it has to do."""

import asyncio
import json
import time
from contextlib import closing

import pytest
from fogline.server.live.timers import Alarm, Beat

from fogline.core.patches import patched
from fogline.core.registry import find_game
from fogline.server.config import Config
from fogline.server.persistence.journal import Journal
from fogline.server.rooms import beat
from fogline.server.rooms.hub import Hub, Request
from fogline.storage.sqlite import Sqlite
from fogline.storage.store import Store

RACE = find_game("race")


class Screen:
    """With each patch it notes its view, and what a crash at that moment would leave."""

    def __init__(self, room):
        self.room, self.view, self.seen = room, None, []
        self.news = asyncio.Event()

    def send(self, data):
        message = json.loads(data)
        self.view = message.get("view") or patched(self.view, message.get("ops", []))
        if message["type"] == "patch":
            stored = Journal.load(self.room.services.store, self.room.record.match_id, RACE)
            self.seen.append((self.view, stored.table.match.view(0)))
        self.news.set()

    def close(self, code):
        pass

    async def until(self, condition):
        while not condition():
            self.news.clear()
            await self.news.wait()


def test_what_falls_due_with_nobody_waiting_is_saved_and_then_sent(tmp_path, monkeypatch):
    monkeypatch.setattr(beat, "_BUSY_FROM", -1)
    monkeypatch.setattr(beat, "_WINDOW_S", 0)
    settings = {"style": "sprint", "route_duration": 5, "enable_ai": False}

    async def run(store):
        hub = Hub(Config(data=tmp_path), store)
        made = await hub.create(RACE, settings, ["open"], "realtime", 1, "")
        code, host = made["code"], made["host_token"]
        seat = await hub.ask(Request("join", code, host, {"name": "Ada", "seat": None}, ""))
        await hub.ask(Request("start", code, host, {"fill": True}, ""))
        screen = Screen(await hub.room(code))
        await hub.connect(code, seat["token"], "", screen)
        await screen.until(lambda: screen.view and 0 in screen.view["carriers"])
        assert hub.saver.beat.busy
        await hub.close()
        return screen.seen

    with closing(Sqlite(tmp_path)) as database:
        seen = asyncio.run(asyncio.wait_for(run(Store(database)), 60))
    assert seen[-1][0]["question"]
    for shown, stored in seen:
        assert shown["carriers"].count(0) <= stored["carriers"].count(0)
        assert stored["phase"] == "racing" or shown["phase"] == "countdown"


@pytest.mark.parametrize("busy", [False, True])
def test_an_alarm_rings_once_for_its_last_setting_and_not_at_all_once_cancelled(busy):
    async def run():
        shared, rung, done = Beat(), [], asyncio.Event()
        shared.busy = busy
        sooner, later, cancelled = (
            Alarm(shared, lambda name=name: rung.append(name))
            for name in ("sooner", "later", "cancelled")
        )
        last, now = Alarm(shared, done.set), time.monotonic()
        for alarm, delays in ((sooner, (0.2, 0.1)), (later, (0.05, 0.15)), (cancelled, (0.1,))):
            for delay in delays:
                alarm.set(now + delay)
        cancelled.cancel()
        last.set(now + 0.3)
        await done.wait()
        return sorted(rung)

    assert asyncio.run(asyncio.wait_for(run(), 60)) == ["later", "sooner"]
