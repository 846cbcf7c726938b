"""Measures the cost of many concurrent downloads of a replay or of a seat's log."""

import asyncio
import hashlib
import json
import threading
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager

from benchmarks.bounds.findings import Finding, scaled
from benchmarks.servers import fresh_server
from fogline.core import Json
from scripts.local_server import LocalServer
from scripts.players.api import Api
from scripts.players.people import EUROPE

AT_ONCE = 30
MAX_GROWTH_MB = 100
DAYS = 150
SCHEDULE_CALLS = 900
TAIL_ENTRIES = 10


async def replay_trial(size: float) -> AsyncIterator[Finding]:
    settings = {"days": max(30, scaled(DAYS, size))}
    wanted = {"game": "statecraft", "settings": settings, "seats": ["bot"] * 6, "seed": 1}
    with fresh_server() as server:
        async with Api(server.url) as api:
            room = await api.result(await api.start(wanted | {"clock": "lockstep"}), poll_s=0.5)
        for gzip in (True, False):
            # Memory that the match or earlier downloads have freed would hide the growth.
            server.kill()
            server.start()
            yield await _download_at_once(server, f"/api/replays/{room['replay']}", None, gzip)


async def log_trial(size: float) -> AsyncIterator[Finding]:
    calls = scaled(SCHEDULE_CALLS // 2, size)
    with fresh_server("--calls-per-second=10000") as server:
        async with Api(server.url) as api:
            # In lockstep nothing moves while the person acts, so all downloads must be equal.
            room = await api.start(EUROPE | {"clock": "lockstep", "seed": 1})
            half, whole = [await _read_schedules(api, room.token, calls) for _ in range(2)]
        yield Finding(
            f"the log is {half / 1e6:.1f} MB after {calls} calls, {whole / 1e6:.1f} MB after "
            f"{2 * calls}",
            "the second half adds under a tenth",
            whole < half * 1.1,
        )
        server.kill()
        server.start()
        yield await _download_at_once(server, "/api/log", room.token, gzip=True)
        async with Api(server.url) as api:
            entries = len(await api.get("/api/log", room.token))
            tail = f"/api/log?after={entries - TAIL_ENTRIES}"
            if len(await api.get(tail, room.token)) != TAIL_ENTRIES:
                raise RuntimeError(f"{tail} did not give the last {TAIL_ENTRIES} entries.")
            tail_ms = await _cpu_ms_for(server, api, tail, room.token)
            whole_ms = await _cpu_ms_for(server, api, "/api/log", room.token)
    yield Finding(
        f"CPU for the last {TAIL_ENTRIES} of {entries} entries: {tail_ms:.1f} ms, "
        f"against {whole_ms:.1f} ms for all",
        "under a tenth",
        tail_ms < whole_ms / 10,
    )


async def _read_schedules(api: Api, token: str | None, calls: int) -> int:
    """Gives the size of the seat's log afterwards."""
    for _ in range(calls):
        await api.post("/api/tools/get_schedule", token, station_id="paris", limit=200)
    return (await api.download("/api/log", token)).size


async def _cpu_ms_for(server: LocalServer, api: Api, path: str, token: str | None) -> float:
    """A mean over two seconds, since the system counts CPU time in steps of 10 ms."""
    cpu, until, count = server.cpu_seconds(), time.monotonic() + 2, 0
    while time.monotonic() < until:
        await api.download(path, token)
        count += 1
    return (server.cpu_seconds() - cpu) * 1000 / count


async def _download_at_once(
    server: LocalServer, path: str, token: str | None, gzip: bool
) -> Finding:
    async with Api(server.url) as api:
        # Load the games and the seat's room first, so that they are not counted as download cost.
        await api.get("/api/games")
        if token:
            await api.get("/api/briefing", token)
        before, began = server.resident_mb(), time.monotonic()
        with _memory_samples(server) as samples:
            got = await asyncio.gather(
                *(api.download(path, token, gzip=gzip) for _ in range(AT_ONCE))
            )
        took = time.monotonic() - began
        body = await api.read(path, token)
    if not _entries(json.loads(body)):
        raise RuntimeError(f"{path} has no entries.")
    if {each.digest for each in got} != {hashlib.sha256(body).hexdigest()}:
        raise RuntimeError(f"The downloads of {path} differ.")
    growth = max(samples) - before
    return Finding(
        f"{AT_ONCE} equal downloads of {len(body) / 1e6:.1f} MB {'with' if gzip else 'without'} "
        f"gzip ({got[0].wire_size / 1e6:.1f} MB sent) in {took:.1f} s: "
        f"{before:.0f} MB grew by {growth:.0f} MB",
        f"under {MAX_GROWTH_MB} MB",
        growth < MAX_GROWTH_MB,
    )


def _entries(document: Json) -> Json:
    return document["entries"] if isinstance(document, dict) else document


@contextmanager
def _memory_samples(server: LocalServer) -> Iterator[list[float]]:
    """Sample memory in a thread, since the downloads keep this process's event loop busy."""
    samples, done = [server.resident_mb()], threading.Event()

    def sample() -> None:
        while not done.wait(0.005):
            samples.append(server.resident_mb())

    sampler = threading.Thread(target=sample)
    sampler.start()
    try:
        yield samples
    finally:
        done.set()
        sampler.join()
