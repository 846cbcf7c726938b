"""Measures how bots that never return affect other rooms, and shutdown."""

import asyncio
import os
import time
from collections import Counter
from collections.abc import AsyncIterator
from pathlib import Path

from benchmarks.bounds.bystander import bystander
from benchmarks.bounds.findings import Finding, scaled
from benchmarks.servers import PROJECT, fresh_server, scratch_folder
from scripts.local_server import LocalServer
from scripts.players.api import Api

ROOMS = 4
WATCH_S = 15
TIMEOUT_S = 30
BOT_RACE = {"game": "race", "seats": ["bot"] * 2, "clock": "lockstep", "seed": 1}


async def trial(size: float) -> AsyncIterator[Finding]:
    for bot in ("bot:sleeping", "bot:spinning"):
        with scratch_folder() as site, fresh_server(env=with_stuck_game(site)) as server:
            for finding in await _beside(server, bot, size):
                yield finding


async def _beside(server: LocalServer, bot: str, size: float) -> list[Finding]:
    timeout_s = max(5, scaled(TIMEOUT_S, size))
    async with Api(server.url) as api:
        await api.get("/api/games")
        findings = [await _bot_race(api, f"before {bot}", TIMEOUT_S)]
        async with bystander(api) as person:
            stuck = [await api.start({"game": "stuck", "seats": [bot]}) for _ in range(ROOMS)]
            # The first period covers the server's timeout for the bots, and the second the time
            # after.
            for when in (f"{ROOMS} rooms of {bot}", f"{bot}, later"):
                race, _ = await asyncio.gather(
                    _bot_race(api, when, timeout_s), asyncio.sleep(scaled(WATCH_S, size))
                )
                findings += [race, await person.finding(when)]
        statuses = Counter([(await api.get(room.path))["status"] for room in stuck])
        listed = ", ".join(f"{count} {status}" for status, count in statuses.items())
        findings.append(Finding(f"{bot}: its rooms are {listed}"))
        # These are still in their first turn when the signal comes.
        for _ in range(ROOMS):
            await api.start({"game": "stuck", "seats": [bot]})
    began = time.monotonic()
    ended = server.terminate(timeout_s)
    took = (
        f"{'ended it in' if ended else 'had not ended it after'} {time.monotonic() - began:.1f} s"
    )
    return [*findings, Finding(f"{bot}: SIGTERM {took}", "it ends", ended)]


async def _bot_race(api: Api, when: str, timeout_s: float) -> Finding:
    began = time.monotonic()
    try:
        async with asyncio.timeout(timeout_s):
            await api.result(await api.start(BOT_RACE))
    except TimeoutError:
        finished, outcome = False, "had not finished after"
    else:
        finished, outcome = True, "finished in"
    took = time.monotonic() - began
    return Finding(f"{when}: another room's bots {outcome} {took:.1f} s", "they finish", finished)


def with_stuck_game(site: Path) -> dict[str, str]:
    """Registers the game in that folder, and gives the environment of a server that finds it."""
    package = site / "fogline_stuck-0.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Metadata-Version: 2.1\nName: fogline-stuck\nVersion: 0\n")
    (package / "entry_points.txt").write_text(
        "[fogline.games]\nstuck = benchmarks.bounds.stuck_game:GAME\n"
    )
    paths = [os.environ.get("PYTHONPATH"), str(site), str(PROJECT)]
    return {"PYTHONPATH": os.pathsep.join(filter(None, paths))}
