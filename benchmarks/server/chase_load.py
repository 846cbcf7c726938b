"""One run of `europe` rooms, each with two bots and a person who keeps fast-forward on."""

import asyncio
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass

from benchmarks.servers import fresh_server
from fogline.core import Json
from fogline.games.hideseek.flow.pace import FAST_FORWARD, MINUTES_PER_SECOND
from scripts.local_server import LocalServer
from scripts.players.api import Api
from scripts.players.connection import Connection, connected
from scripts.players.people import EUROPE, hurry_the_chase, play

FAST_SPEED = MINUTES_PER_SECOND * FAST_FORWARD
_LOOK_EVERY_S = 0.1
_HEAD_START_TIMEOUT_S = 180


@dataclass(frozen=True)
class ChaseFigures:
    cpu_ms: float
    fast_share: float
    """The fraction of the time in fast-forward, according to the speed that the server
    announced."""
    game_minutes: float
    """Game minutes per real second of the chase, according to the times in the server's patches."""


class _Person:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.minutes_chased = 0.0
        self._last_seen: float | None = None

    async def move(self, connection: Connection) -> None:
        # The clock jumps at the end of a head start and between rounds, which is not play.
        chasing = connection.view["phase"] in ("seeking", "endgame")
        if chasing and self._last_seen is not None:
            self.minutes_chased += max(0, connection.now - self._last_seen)
        self._last_seen = connection.now if chasing else None
        await hurry_the_chase(connection)


def measure_chase(rooms: int, seconds: float, ruleset: str) -> ChaseFigures:
    with fresh_server() as server:
        return asyncio.run(_chase(server, rooms, seconds, {"map": "europe", "ruleset": ruleset}))


async def _chase(server: LocalServer, rooms: int, seconds: float, settings: Json) -> ChaseFigures:
    async with Api(server.url) as api, AsyncExitStack() as sockets, asyncio.TaskGroup() as group:
        people = []
        for seed in range(1, rooms + 1):
            room = await api.start(EUROPE | {"seed": seed, "settings": settings})
            people.append(
                _Person(await sockets.enter_async_context(connected(api, room.code, room.token)))
            )
        playing = [group.create_task(play(p.connection, p.move, _LOOK_EVERY_S)) for p in people]
        async with asyncio.timeout(_HEAD_START_TIMEOUT_S):
            while not all(person.minutes_chased for person in people):  # noqa: ASYNC110
                await asyncio.sleep(0.5)

        def totals() -> tuple[float, ...]:
            fast = sum(person.connection.seconds_at(FAST_SPEED) for person in people)
            minutes = sum(person.minutes_chased for person in people)
            return time.monotonic() * rooms, server.cpu_seconds(), fast, minutes

        before = totals()
        await asyncio.sleep(seconds)
        room_seconds, cpu, fast, minutes = (b - a for a, b in zip(before, totals(), strict=True))
        for task in playing:
            task.cancel()
    return ChaseFigures(cpu * 1000 / room_seconds, fast / room_seconds, minutes / room_seconds)
