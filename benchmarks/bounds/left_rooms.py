"""Checks that the memory of abandoned rooms is freed."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from benchmarks.bounds.findings import Finding, scaled
from benchmarks.servers import fresh_server
from scripts.players.api import Api
from scripts.players.connection import connected
from scripts.players.people import EUROPE, hurry_the_chase, play

BATCHES = 16
AT_A_TIME = 25
PLAY_S = 2
MAX_GROWTH = 1.3


async def trial(size: float) -> AsyncIterator[Finding]:
    at_a_time, batches = scaled(AT_A_TIME, size), max(3, scaled(BATCHES, size))
    resident = []
    with fresh_server("--idle-seconds=1", "--quiet-seconds=2") as server:
        async with Api(server.url) as api:
            for _ in range(batches):
                await asyncio.gather(*(_start_and_leave(api) for _ in range(at_a_time)))
                await _no_room_left(api)
                resident.append(server.resident_mb())
    yield Finding(f"MB after each {at_a_time} rooms: {' '.join(f'{mb:.0f}' for mb in resident)}")
    early, last = resident[1], resident[-1]
    yield Finding(
        f"{early:.0f} MB after {2 * at_a_time} rooms, {last:.0f} MB after {batches * at_a_time}: "
        f"{last / early:.2f} times",
        f"at most {MAX_GROWTH}",
        last / early <= MAX_GROWTH,
    )


async def _start_and_leave(api: Api) -> None:
    # With a bot to hide, the chase begins at once.
    room = await api.start(EUROPE | {"seats": ["bot", "open", "bot"]})
    async with connected(api, room.code, room.token) as connection:
        with suppress(TimeoutError):
            await asyncio.wait_for(play(connection, hurry_the_chase, 0.1), PLAY_S)


async def _no_room_left(api: Api) -> None:
    for _ in range(600):
        if not (left := await api.rooms_in_memory()):
            return
        await asyncio.sleep(0.2)
    raise RuntimeError(f"{left} rooms never left memory.")
