"""Runs the import processes, a few at a time."""

import asyncio
import sys
from asyncio.subprocess import PIPE
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from fogline.core import Json, Refusal
from fogline.server.transport.http.maps import worker

MAX_UPLOADS = 8
"""Counts uploads that are arriving, queued or being imported. This bounds their disk space."""

MAX_PROCESSES = 2
_HEARTBEAT_S = 20
_MAX_LINE_BYTES = 1 << 24


class Imports:
    def __init__(self) -> None:
        self._uploads = 0
        self._processes = asyncio.Semaphore(MAX_PROCESSES)

    @contextmanager
    def reserve(self) -> Iterator[Path]:
        """Reserve an upload slot, and yield an empty folder for its files."""
        if self._uploads >= MAX_UPLOADS:
            message = f"{MAX_UPLOADS} imports are under way. Try again when one has finished."
            raise Refusal("server_full", message)
        self._uploads += 1
        try:
            with TemporaryDirectory(prefix="fogline-", ignore_cleanup_errors=True) as folder:
                yield Path(folder)
        finally:
            self._uploads -= 1

    async def run(
        self, job: worker.Job, on_stored: Callable[[], Awaitable[None]]
    ) -> AsyncGenerator[bytes]:
        """Yield the lines of the response. Closing the generator stops the import.

        During a long stage the last progress line is repeated, so that a proxy does not time out.
        """
        lines: asyncio.Queue[Json] = asyncio.Queue()
        task = asyncio.create_task(self._work(job, lines.put_nowait))
        task.add_done_callback(lambda _: lines.put_nowait(None))
        line: Json = {"progress": "Opening the feeds"}
        if self._processes.locked():
            line = {"progress": "Waiting for other imports to finish"}
        try:
            while line:
                yield _encoded(line)
                try:
                    line = await asyncio.wait_for(lines.get(), _HEARTBEAT_S)
                except TimeoutError:
                    continue
            outcome = task.result()
            if "summary" in outcome:
                await on_stored()
            yield _encoded(outcome)
        finally:
            task.cancel()

    async def _work(self, job: worker.Job, report: Callable[[Json], None]) -> Json:
        outcome = worker.failure("The import stopped for no known reason. Memory may have run out.")
        async with self._processes:
            process = await asyncio.create_subprocess_exec(
                sys.executable,
                "-m",
                worker.__name__,
                stdin=PIPE,
                stdout=PIPE,
                limit=_MAX_LINE_BYTES,
            )
            assert process.stdin
            assert process.stdout
            try:
                process.stdin.write(msgspec.json.encode(job))
                process.stdin.close()
                async for raw in process.stdout:
                    if "progress" in (line := msgspec.json.decode(raw)):
                        report(line)
                    else:
                        outcome = line
                await process.wait()
            finally:
                if process.returncode is None:
                    process.kill()
                    await process.wait()
        return outcome


def _encoded(line: Json) -> bytes:
    return msgspec.json.encode(line) + b"\n"
