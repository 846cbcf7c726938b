"""A person who plays a race over a socket, and times each answer."""

import asyncio
import math
import statistics
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from benchmarks.bounds.findings import Finding
from scripts.players.api import Api, Refused
from scripts.players.connection import Connection, connected
from scripts.players.people import answer

RACE = {"game": "race", "settings": {"style": "survival", "enable_ai": False}, "seats": ["open"]}
PAUSE_S = 0.25
TIMEOUT_S = 10
MAX_P99_MS = 100


class Bystander:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._latencies: list[float] = []
        self._lost = 0
        self.racing = asyncio.Event()
        self._between_answers = asyncio.Lock()

    async def race(self) -> None:
        room = await self._api.start(RACE)
        async with connected(self._api, room.code, room.token) as connection:
            while True:
                if connection.room["status"] == "finished":
                    await self._api.post(f"{room.path}/again", room.host_token)
                    await connection.follow(1)
                if connection.view.get("question"):
                    self.racing.set()
                    async with self._between_answers:
                        await self._answer(connection)
                await connection.follow(PAUSE_S)

    async def _answer(self, connection: Connection) -> None:
        """An answer is lost if it gets no reply, or its question has timed out meanwhile."""
        began = time.perf_counter()
        try:
            async with asyncio.timeout(TIMEOUT_S):
                self._lost += not (await answer(connection))["correct"]
        except (Refused, TimeoutError):
            self._lost += 1
        self._latencies.append((time.perf_counter() - began) * 1000)

    async def finding(self, when: str) -> Finding:
        """Summarize the answers since the last finding, after waiting for any that is in flight."""
        async with self._between_answers:
            latencies, lost = sorted(self._latencies), self._lost
            self._latencies, self._lost = [], 0
        target = f"p99 under {MAX_P99_MS} ms, none lost"
        if not latencies:
            return Finding(f"{when}: the bystander was asked nothing", target, met=False)
        p99 = latencies[math.ceil(len(latencies) * 0.99) - 1]
        return Finding(
            f"{when}: {len(latencies)} answers, median {statistics.median(latencies):.0f} ms, "
            f"p99 {p99:.0f} ms, slowest {latencies[-1]:.0f} ms, {lost} lost",
            target,
            p99 < MAX_P99_MS and not lost,
        )


@asynccontextmanager
async def bystander(api: Api) -> AsyncIterator[Bystander]:
    """Enters once the race's countdown is over."""
    person = Bystander(api)
    async with asyncio.TaskGroup() as group:
        racing = group.create_task(person.race())
        await person.racing.wait()
        yield person
        racing.cancel()
