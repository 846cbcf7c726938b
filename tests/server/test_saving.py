import asyncio
from contextlib import closing

import pytest

from fogline.core import Refusal
from fogline.core.registry import find_game
from fogline.server.config import Config
from fogline.server.rooms.hub import Hub, Request
from fogline.storage.sqlite import Sqlite
from fogline.storage.store import Store


@pytest.fixture
def store(tmp_path):
    with closing(Sqlite(tmp_path)) as database:
        yield Store(database)


async def lobby(hub):
    made = await hub.create(find_game("race"), {}, ["bot", "bot"], "realtime", None, "")
    return await hub.room(made["code"]), made["host_token"]


def test_a_room_that_cannot_be_encoded_does_not_stop_the_others_from_saving(store, tmp_path):
    async def run():
        hub = Hub(Config(data=tmp_path), store)
        (broken, _), (sound, _) = await lobby(hub), await lobby(hub)
        broken.record.outcome = object()
        broken.save(), sound.save()
        with pytest.raises(Refusal, match="could not save"):
            await broken.outbox.saved()
        await sound.outbox.saved()
        await hub.close()

    asyncio.run(asyncio.wait_for(run(), 60))


def test_a_start_under_way_at_shutdown_is_saved_and_answered(store, tmp_path):
    async def run():
        hub = Hub(Config(data=tmp_path), store)
        room, token = await lobby(hub)
        start = asyncio.create_task(hub.ask(Request("start", None, token, {"fill": True}, "")))
        await asyncio.sleep(0)
        assert room.lock.locked()
        await hub.close()
        assert (await start)["status"] == "playing"
        assert store.match(room.record.match_id)

    asyncio.run(asyncio.wait_for(run(), 60))
