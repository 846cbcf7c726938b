"""Starts a server, sets the mix going and samples memory until the time is up."""

import asyncio
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from scripts.endurance.memory import MemoryCap, Sample
from scripts.endurance.mix import PARTS, Mix
from scripts.endurance.report import WARM_UP, Report
from scripts.endurance.tally import Tally
from scripts.local_server import LocalServer
from scripts.players.api import Api

FULL_MINUTES = 20
_OVERTIME_S = 60
"""On a busy machine a short run may need longer for every part of the mix to happen once."""
_SAMPLE_EVERY_S = 1
_SAMPLE_TIMEOUT_S = 30


def run_endurance(minutes: float, cap_mb: float) -> Report:
    scale, tally = min(1, minutes / FULL_MINUTES), Tally(PARTS)
    # In a full run this comes to the server's default.
    idle = f"--idle-seconds={FULL_MINUTES * 60 * WARM_UP * scale}"
    with tempfile.TemporaryDirectory(prefix="fogline-endurance-") as folder:
        log_file = Path(folder, "server.log")
        with (
            log_file.open("w", encoding="utf-8") as log,
            LocalServer(f"{folder}/data", idle, log=log) as server,
        ):
            with MemoryCap(server, cap_mb) as cap:
                samples = asyncio.run(_under_load(server, tally, minutes * 60, scale))
            survived = server.running
        server_log = log_file.read_text("utf-8", errors="replace")
    return Report(tally, samples, cap_mb, cap.peak_mb, survived, server_log)


async def _under_load(
    server: LocalServer, tally: Tally, seconds: float, scale: float
) -> list[Sample]:
    async with Api(server.url) as api:
        visitors = asyncio.create_task(Mix(api, tally, scale).run())
        try:
            return await _sample(server, api, tally, seconds)
        finally:
            visitors.cancel()
            with suppress(asyncio.CancelledError):
                await visitors


async def _sample(server: LocalServer, api: Api, tally: Tally, seconds: float) -> list[Sample]:
    samples, began = [], time.monotonic()
    while server.running:
        with tally.noting_errors("sampling"):
            rooms = await asyncio.wait_for(api.rooms_in_memory(), _SAMPLE_TIMEOUT_S)
            at = time.monotonic() - began
            samples.append(Sample(at, server.resident_mb(), rooms, server.cpu_seconds()))
        if time.monotonic() - began >= seconds + (_OVERTIME_S if tally.missing else 0):
            break
        await asyncio.sleep(_SAMPLE_EVERY_S)
    return samples
