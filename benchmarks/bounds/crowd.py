"""Measures how one visitor's many bot matches affect another player's race."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable

from benchmarks.bounds.bystander import Bystander, bystander
from benchmarks.bounds.findings import Finding, scaled
from benchmarks.servers import fresh_server
from scripts.local_server import LocalServer
from scripts.players.api import Api

ROOMS = 280
STARTS_AT_ONCE = 4
AFTER_S = 60


async def trial(size: float) -> AsyncIterator[Finding]:
    rooms = scaled(ROOMS, size)
    with fresh_server() as server:
        async with Api(server.url) as api:
            await api.get("/api/games")
            async with bystander(api) as person:
                during = await _watch(server, person, "during the starts", _start(api, rooms))
                after = await _watch(server, person, "after", asyncio.sleep(scaled(AFTER_S, size)))
            playing = await api.rooms_in_memory(game="statecraft", status="playing")
    for finding in during + after:
        yield finding
    yield Finding(f"{playing} rooms of bots are playing", f"all {rooms}", playing == rooms)


async def _start(api: Api, rooms: int) -> None:
    seeds = iter(range(1, rooms + 1))

    async def start_some() -> None:
        for seed in seeds:
            await api.start({"game": "statecraft", "seats": ["bot"] * 6, "seed": seed})

    await asyncio.gather(*(start_some() for _ in range(STARTS_AT_ONCE)))


async def _watch(
    server: LocalServer, person: Bystander, when: str, work: Awaitable[None]
) -> list[Finding]:
    cpu, began = server.cpu_seconds(), time.monotonic()
    await work
    cpu, took = server.cpu_seconds() - cpu, time.monotonic() - began
    load = f"{cpu / took:.0%} of a core for {took:.0f} s, and holds {server.resident_mb():.0f} MB"
    return [await person.finding(when), Finding(f"{when}: the server used {load}")]
