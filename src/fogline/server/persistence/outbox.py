"""Holds a room's outgoing messages until the writes before them are on disk."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from fogline.core import Refusal
from fogline.server.persistence.group_commit import Batch, GroupCommit
from fogline.storage.store import Checkpoint, RoomWrite

T = TypeVar("T")


class Outbox:
    """Keeps one room's writes and messages in order. It has no reference to the room."""

    __slots__ = ("_batch", "_commits", "code", "failure", "fence")

    def __init__(self, commits: GroupCommit, code: str, fence: int) -> None:
        self.code = code
        self.fence = fence
        """The fencing token of this room's lease, used only in a cluster."""
        self.failure: Refusal | None = None
        """Set once a write may have been lost. Nothing is written or sent after that."""
        self._commits = commits
        self._batch: Batch | None = None
        """The batch that holds the latest write."""

    def write_record(self, record: bytes) -> None:
        self._batch = self._commits.add(self, RoomWrite(self.code, self.fence, record))

    def write_match(self, match_id: str, checkpoint: Checkpoint | None, inputs: bytes) -> None:
        write = RoomWrite(self.code, self.fence, None, match_id, checkpoint, inputs)
        self._batch = self._commits.add(self, write)

    def after_commit(self, deliver: Callable[[T | Refusal], None], value: T) -> None:
        """Call `deliver` with the value once all earlier writes are on disk, or with a `Refusal` if
        they failed."""
        batch = self._batch
        if batch is None or batch.done:
            deliver(self.failure or value)
        else:
            batch.held.append((self, deliver, value))

    async def committed(self) -> None:
        done: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()
        self.after_commit(lambda failure: None if done.done() else done.set_result(failure), None)
        if failure := await done:
            raise failure.copy()
