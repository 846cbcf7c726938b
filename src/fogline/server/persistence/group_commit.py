"""Commits all rooms' writes in batches, on a dedicated thread.

No other part of a call's path adapts to load. An idle server commits at once. A busy one commits
once per timer tick, since a commit costs far more CPU time than the writes in it.
"""

import asyncio
import logging
import queue
import threading
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any, Protocol

from fogline.core import Refusal
from fogline.server.timers import Timer, TimerWheel
from fogline.storage.database import DataMoved
from fogline.storage.store import RoomWrite, Store

logger = logging.getLogger(__name__)

_BUSY_WRITES_PER_S = 100
"""The writes per second above which the server is busy. A write counts only if the previous one was
another room's: a single fast room, such as an agent's in lockstep, gains nothing by waiting."""
_WINDOW_S = 0.5


def storage_unavailable(error: Exception | None = None) -> Refusal:
    if isinstance(error, DataMoved):
        return Refusal("storage_unavailable", str(error))
    message = "The server could not save just now, so that may not have been done. Try again."
    return Refusal("storage_unavailable", message)


class Writer(Protocol):
    """A room's outbox."""

    code: str
    failure: Refusal | None


@dataclass(slots=True)
class Batch:
    writes: list[tuple[Writer, RoomWrite]] = field(default_factory=list)
    held: list[tuple[Writer, Callable[[Any], None], Any]] = field(default_factory=list)
    """The callbacks to run, with their values, once the writes are on disk."""
    done: bool = False


@dataclass
class Totals:
    commits: int = 0
    writes: int = 0
    failures: int = 0
    seconds: float = 0.0


class GroupCommit:
    """One batch is committed while the next fills. After a failed write, `on_failure` is called for
    each room whose state in memory may now differ from the disk."""

    def __init__(
        self, store: Store, timers: TimerWheel, on_failure: Callable[[Writer], None]
    ) -> None:
        self.busy = False
        self.totals = Totals()
        self._store = store
        self._on_failure = on_failure
        self._loop = asyncio.get_running_loop()
        self._timer = Timer(timers)
        self._filling = Batch()
        self._scheduled = False
        """Whether a commit is about to begin or under way."""
        self._last_writer = ""
        self._recent_writes = 0
        self._window_start = time.monotonic()
        self._queue: queue.SimpleQueue[tuple[Batch, list[RoomWrite]] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._commit_loop, name="commit", daemon=True)
        self._thread.start()

    def add(self, writer: Writer, write: RoomWrite) -> Batch:
        self._filling.writes.append((writer, write))
        if write.code != self._last_writer:
            self._last_writer = write.code
            self._recent_writes += 1
        if not self._scheduled:
            self._schedule()
        return self._filling

    async def close(self) -> None:
        self._queue.put(None)
        await asyncio.to_thread(self._thread.join)

    def _schedule(self) -> None:
        self._scheduled = True
        now = time.monotonic()
        if now - self._window_start > _WINDOW_S:
            self.busy = self._recent_writes / (now - self._window_start) > _BUSY_WRITES_PER_S
            self._recent_writes, self._window_start = 0, now
        if self.busy:
            self._timer.set_for_next_tick(self._start_commit_soon)
        else:
            self._start_commit_soon()

    def _start_commit_soon(self) -> None:
        """Defer the commit, so that other writes in this event loop iteration join the batch."""
        self._loop.call_soon(self._start_commit)

    def _start_commit(self) -> None:
        batch, self._filling = self._filling, Batch()
        self._queue.put((batch, [write for writer, write in batch.writes if not writer.failure]))

    def _commit_loop(self) -> None:
        while job := self._queue.get():
            batch, writes = job
            began, failure = time.monotonic(), None
            fenced: Collection[str] = ()
            try:
                fenced = self._store.commit(writes)
            except Exception as error:
                logger.error("could not save: %s", error)
                failure = storage_unavailable(error)
                self.totals.failures += 1
            self.totals.commits += 1
            self.totals.writes += len(writes)
            self.totals.seconds += time.monotonic() - began
            self._loop.call_soon_threadsafe(self._finish_commit, batch, fenced, failure)

    def _finish_commit(
        self, batch: Batch, fenced: Collection[str], failure: Refusal | None
    ) -> None:
        failed = []
        if failure or fenced:
            moved = Refusal("restarting", "The room has moved to another server. Try again.")
            for writer, _ in batch.writes:
                if not writer.failure and (failure or writer.code in fenced):
                    writer.failure = failure or moved
                    failed.append(writer)
        for writer, deliver, value in batch.held:
            try:
                deliver(writer.failure or value)
            except Exception:
                logger.exception("room %s: could not send a message", writer.code)
        batch.writes, batch.held, batch.done = [], [], True
        self._scheduled = False
        if self._filling.writes:
            self._schedule()
        for writer in failed:
            self._on_failure(writer)
