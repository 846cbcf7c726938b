"""A hub in the test's own process, where one can look at its disk and its memory."""

import asyncio
import gc
import json
import weakref
from contextlib import closing

import pytest

from fogline.core import Refusal
from fogline.core.records.patches import patched
from fogline.core.registry import find_game
from fogline.server.config import Config
from fogline.server.persistence import group_commit
from fogline.server.persistence.journal import Journal
from fogline.server.rooms.hub import Hub, Request
from fogline.server.transport.socket_session import SocketSession
from fogline.storage.sqlite import Sqlite
from fogline.storage.store import Store

RACE = find_game("race")


@pytest.fixture
def with_hub(tmp_path):
    async def run(scenario, store, config):
        hub = Hub(Config(data=tmp_path, **config), store, SocketSession)
        result = await scenario(hub)
        if not hub.closing:
            await hub.close()
        return result

    with closing(Sqlite(tmp_path)) as database:
        yield lambda scenario, **config: asyncio.run(
            asyncio.wait_for(run(scenario, Store(database), config), 60)
        )


class Screen:
    def __init__(self, on_patch=lambda view: None):
        self.view, self._on_patch, self._news = None, on_patch, asyncio.Event()

    def send(self, data):
        message = json.loads(data)
        self.view = message.get("view") or patched(self.view, message.get("ops", []))
        if message["type"] == "patch":
            self._on_patch(self.view)
        self._news.set()

    def close(self, code):
        pass

    async def until(self, condition):
        while not condition():
            self._news.clear()
            await self._news.wait()


async def lobby(hub):
    made = await hub.create(RACE, {}, ["bot", "bot"], "realtime", None, "")
    return await hub.room(made["code"]), made["host_token"]


async def match(hub, game, settings, seats):
    """Start a match, and return the room's code and its one player's token."""
    made = await hub.create(game, settings, seats, "realtime", 1, "")
    code, host = made["code"], made["host_token"]
    seat = await hub.dispatch(Request("join", code, host, {"name": "Ada", "seat": None}, ""))
    await hub.dispatch(Request("start", code, host, {"fill": True}, ""))
    return code, seat["token"]


@pytest.mark.parametrize("busy", [False, True])
def test_scheduled_events_are_saved_before_they_are_sent(with_hub, monkeypatch, busy):
    monkeypatch.setattr(group_commit, "_BUSY_WRITES_PER_S", -1 if busy else 10**9)
    monkeypatch.setattr(group_commit, "_WINDOW_S", 0)
    settings = {"style": "sprint", "route_duration": 5, "enable_ai": False}

    async def scenario(hub):
        code, token = await match(hub, RACE, settings, ["open"])
        seen = []

        def note_what_a_crash_would_leave(view):
            stored = Journal.load(hub.store, hub.rooms[code].record.match_id, RACE)
            seen.append((view, stored.table.match.view(0)))

        screen = Screen(note_what_a_crash_would_leave)
        await hub.connect(code, token, "", screen)
        await screen.until(lambda: screen.view and 0 in screen.view["carriers"])
        assert hub.commits.busy == busy
        return seen.copy()

    seen = with_hub(scenario)
    assert seen[-1][0]["question"]
    for shown, stored in seen:
        assert shown["carriers"].count(0) <= stored["carriers"].count(0)
        assert stored["phase"] == "racing" or shown["phase"] == "countdown"


def test_a_room_that_cannot_be_encoded_does_not_stop_the_others_from_saving(with_hub):
    async def scenario(hub):
        (broken, _), (sound, _) = await lobby(hub), await lobby(hub)
        broken.record.outcome, sound.record.speed = object(), 2
        with pytest.raises(TypeError):
            broken.save()
        sound.save()
        await sound.outbox.committed()
        assert json.loads(hub.store.room(sound.code))["speed"] == 2

    with_hub(scenario)


def test_a_start_under_way_at_shutdown_is_saved_and_answered(with_hub):
    async def scenario(hub):
        room, token = await lobby(hub)
        start = asyncio.create_task(hub.dispatch(Request("start", None, token, {"fill": True}, "")))
        await asyncio.sleep(0)
        assert room.lock.locked()
        await hub.close()
        assert (await start)["status"] == "playing"
        assert hub.store.match(room.record.match_id)

    with_hub(scenario)


@pytest.mark.parametrize("game_id", ["race", "hideseek", "statecraft"])
def test_a_room_that_was_left_is_freed_without_the_cycle_collector(with_hub, game_id):
    game = find_game(game_id)

    async def scenario(hub):
        code, token = await match(hub, game, game.quick_settings[0], ["open", "bot", "bot"])
        screen = Screen()
        session = await hub.connect(code, token, "", screen)
        session.receive(b'{"type": "call", "tool": "wait"}')
        with pytest.raises(Refusal):
            await hub.dispatch(
                Request("call", code, token, {"tool": "nothing", "arguments": {}}, "")
            )
        await hub.dispatch(Request("log", code, token, {"after": 0}, ""))
        await screen.until(lambda: screen.view)
        loop, freed = asyncio.get_running_loop(), asyncio.Queue()
        for part in (hub.rooms[code], hub.rooms[code].runner.table.match):
            weakref.finalize(part, loop.call_soon_threadsafe, freed.put_nowait, None)
        session.close()
        del session, part
        for _ in range(2):
            await freed.get()
        assert not hub.rooms

    gc.disable()
    try:
        with_hub(scenario, idle_seconds=0.1)
    finally:
        gc.enable()
