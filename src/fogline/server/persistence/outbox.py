"""Save, then tell: rooms' writes are committed in groups, and what they say waits for that."""

import asyncio
import logging
import queue
import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from fogline.core import Refusal
from fogline.server.live.timers import Beat
from fogline.storage.store import RoomWrite, Store

logger = logging.getLogger(__name__)

T = TypeVar("T")
_Held: TypeAlias = list[tuple[Callable[[Any], None], Any]]


def storage_unavailable() -> Refusal:
    message = "The server could not save just now, so that may not have been done. Try again."
    return Refusal("storage_unavailable", message)


def _moved() -> Refusal:
    return Refusal("restarting", "The room has moved to another server. Try again.")


class Outbox:
    """One room's gate. What passes through it keeps its order."""

    def __init__(
        self, saver: "Saver", take_write: Callable[[], RoomWrite], on_lost: Callable[[], None]
    ) -> None:
        self._saver = saver
        self._take_write = take_write
        self._on_lost = on_lost
        self._unsaved: _Held | None = None
        self._saving: _Held | None = None
        self._lost: Refusal | None = None

    def changed(self) -> None:
        if self._unsaved is None and self._lost is None:
            self._unsaved = []
            self._saver.enlist(self)

    def after_save(self, tell: Callable[[T | Refusal], None], news: T) -> None:
        """`tell` gets the news once all before it is on disk, or else the reason why not."""
        if self._unsaved is not None:
            self._unsaved.append((tell, news))
        elif self._saving is not None:
            self._saving.append((tell, news))
        else:
            tell(self._lost or news)

    async def saved(self) -> None:
        done: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()
        self.after_save(lambda failure: None if done.done() else done.set_result(failure), None)
        if failure := await done:
            raise failure

    def begin(self) -> RoomWrite | None:
        if self._unsaved is None:
            return None
        try:
            write = self._take_write()
        except Exception:
            logger.exception("a room's changes cannot be encoded")
            self.lose(storage_unavailable())
            return None
        self._saving, self._unsaved = self._unsaved, None
        return write

    def end(self) -> None:
        held, self._saving = self._saving or (), None
        for tell, news in held:
            tell(news)

    def lose(self, failure: Refusal) -> None:
        """Memory may differ from the disk, so the room is dropped and read again when needed."""
        if self._lost is None:
            held = (self._saving or []) + (self._unsaved or [])
            self._saving, self._unsaved, self._lost = None, None, failure
            for tell, _ in held:
                tell(failure)
            self._on_lost()


@dataclass
class Totals:
    commits: int = 0
    writes: int = 0
    failures: int = 0
    seconds: float = 0.0


class Saver:
    """Commits on a thread of its own, one group at a time."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._loop = asyncio.get_running_loop()
        self._enlisted: list[Outbox] = []
        self._saving = False
        self.beat = Beat()
        self.totals = Totals()
        self._groups: queue.SimpleQueue[dict[Outbox, RoomWrite] | None] = queue.SimpleQueue()
        self._committing = threading.Lock()
        self._thread = threading.Thread(target=self._write, name="saver", daemon=True)
        self._thread.start()

    def enlist(self, outbox: Outbox) -> None:
        self._enlisted.append(outbox)
        self.beat.count(outbox)
        if not self._saving:
            self._saving = True
            self._loop.call_soon(self._begin)

    def close(self) -> None:
        self._groups.put(None)
        self._thread.join()

    def _begin(self) -> None:
        outboxes, self._enlisted = self._enlisted, []
        group = {outbox: write for outbox in outboxes if (write := outbox.begin())}
        self._committing.acquire()
        self._groups.put(group)
        # What comes meanwhile is better left to the next beat, and the thread runs undisturbed.
        if (spare := self.beat.spare()) and self._committing.acquire(timeout=spare):
            self._committing.release()

    def _write(self) -> None:
        while (group := self._groups.get()) is not None:
            began = time.monotonic()
            try:
                fenced = self._store.commit(list(group.values()))
                failures = {box: _moved() for box, write in group.items() if write.code in fenced}
            except Exception as error:
                logger.error("could not save: %s", error)
                failures = {outbox: storage_unavailable() for outbox in group}
                self.totals.failures += 1
            self.totals.commits += 1
            self.totals.writes += len(group)
            self.totals.seconds += time.monotonic() - began
            self._loop.call_soon_threadsafe(self._end, group, failures)
            self._committing.release()

    def _end(self, outboxes: Iterable[Outbox], failures: dict[Outbox, Refusal]) -> None:
        for outbox in outboxes:
            try:
                if outbox in failures:
                    outbox.lose(failures[outbox])
                else:
                    outbox.end()
            except Exception:
                logger.exception("could not tell a room's players")
        self.beat.nap()
        # The sockets are read first, so what came during the nap joins this group.
        self._loop.call_soon(self._begin_if_any)

    def _begin_if_any(self) -> None:
        self._saving = bool(self._enlisted)
        if self._saving:
            self._begin()
