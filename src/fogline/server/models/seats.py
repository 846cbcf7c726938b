"""Runs the language models of a live match, each as a task that calls as any player does."""

import asyncio
import logging
import traceback
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from fogline.agents.models.exchange import connect
from fogline.agents.models.player import ModelPlayer, is_stuck, look_at
from fogline.agents.models.providers import Model
from fogline.agents.models.retries import GaveUp, keep_within
from fogline.agents.models.usage import Budget, Usage
from fogline.core import Json, Refusal, Seat
from fogline.core.log import EntryType
from fogline.server.config import Config
from fogline.server.live.runner import MatchRunner
from fogline.server.models.api_keys import ApiKeys
from fogline.server.persistence.room_record import RoomRecord, SeatRecord
from fogline.server.protocol import SeatUsage

logger = logging.getLogger(__name__)

_NO_KEY = "The server no longer has this model's key. A bot plays until it is sent again."
_STUCK_AFTER_S = 2


@dataclass(frozen=True)
class MatchAccess:
    """All that a model's task is given of its room."""

    runner: MatchRunner
    call: Callable[[Seat, str, Json], Awaitable[Json]]
    save_record: Callable[[], None]


def needs_key(seat: SeatRecord) -> bool:
    return seat.stand_in == _NO_KEY


class ModelSeats:
    def __init__(self, code: str, record: RoomRecord, config: Config) -> None:
        self.keys = ApiKeys(config.providers)
        self._code = code
        self._record = record
        self._config = config
        self._tasks: dict[SeatRecord, asyncio.Task[None]] = {}
        self._unpaused = asyncio.Event()

    def check_keys(self) -> bool:
        """A bot stands in for each model whose key is missing. True if that changed the record."""
        changed = False
        for seat in self._record.seats:
            if seat.model and seat not in self._tasks and seat.stand_in in (None, _NO_KEY):
                before, seat.stand_in = seat.stand_in, None if self.keys.access(seat) else _NO_KEY
                changed |= seat.stand_in != before
        return changed

    def follow(self, match: MatchAccess, *, paused: bool) -> None:
        """Start and stop models so that they match the room's record."""
        seats = self._record.seats
        for gone in self._tasks.keys() - set(seats):
            self._tasks.pop(gone).cancel()
        for seat, record in enumerate(seats):
            is_due = record.model and not record.stand_in and record not in self._tasks
            if is_due and (access := self.keys.access(record)):
                live = _LiveSeat(match, seat, record, self._budget(record), self._unpaused)
                self._tasks[record] = asyncio.create_task(self._run(match, record, live, *access))
        if paused:
            self._unpaused.clear()
        else:
            self._unpaused.set()

    def stop(self) -> None:
        while self._tasks:
            self._tasks.popitem()[1].cancel()

    def usage(self) -> list[SeatUsage | None]:
        return [
            SeatUsage(usage=seat.model.usage, budget=self._budget(seat)) if seat.model else None
            for seat in self._record.seats
        ]

    def _budget(self, seat: SeatRecord) -> Budget:
        """Each time that the host sends a model back in, it gets the budget anew."""
        each = self._record.budget or self._config.budget
        before = seat.model.spent_before if seat.model else Usage()
        return Budget(each.tokens + before.tokens, round(each.dollars + before.dollars, 6))

    async def _run(
        self,
        match: MatchAccess,
        record: SeatRecord,
        seat: "_LiveSeat",
        model: Model,
        key: str | None,
    ) -> None:
        try:
            async with connect(model, key) as connection:
                patience = self._config.patience
                await seat.play(ModelPlayer(match.runner.table.match, seat, connection, patience))
            return
        except GaveUp as why:
            reason = str(why)
        except Refusal:
            return  # The room is closing, or a fault has stopped its match.
        except Exception as fault:
            # Not its message, which a library may have put the key in.
            where = "".join(traceback.format_tb(fault.__traceback__))
            logger.error("room %s: %s failed: %s\n%s", self._code, model, type(fault), where)
            reason = "The server failed to run the model."
        if self._tasks.pop(record, None):
            record.stand_in = f"{reason} A bot has stepped in."
            match.save_record()


class _LiveSeat:
    def __init__(
        self,
        match: MatchAccess,
        seat: Seat,
        record: SeatRecord,
        budget: Budget,
        unpaused: asyncio.Event,
    ) -> None:
        assert record.model
        self._match = match
        self._table = match.runner.table
        self._seat = seat
        self._model = record.model
        self._budget = budget
        self._unpaused = unpaused

    async def play(self, player: ModelPlayer) -> None:
        self._table.wakeups.wake(self._seat)
        until = None
        while True:
            # With nothing due, no event would tell the seat that the match is waiting for it.
            brief = {"timeout_s": _STUCK_AFTER_S} if self._table.match.next_due() is None else {}
            news = await self.call("wait", {"until": until, **brief})
            if news["woken"] == "finished":
                return
            stuck = news["woken"] != "event" and is_stuck(self._table, self._seat)
            if stuck or news["woken"] != "timeout":
                self._table.wakeups.stop_waiting(self._seat)
                await self._unpaused.wait()
                until = await player.take_turn(news, stuck=stuck)
            else:
                player.hear(news)

    async def call(self, tool: str, arguments: Json) -> Json:
        await asyncio.sleep(0)  # A call with nothing to save would never yield to the event loop.
        await self._unpaused.wait()
        return await self._match.call(self._seat, tool, arguments)

    def look(self) -> Json:
        return self._match.runner.run(look_at, self._table, self._seat)

    def note(self, kind: EntryType, data: Json) -> None:
        self._match.runner.run(self._table.note, self._seat, kind, data)
        if kind == "llm_response":
            # It could not be rebuilt from the inputs after a crash.
            self._match.runner.checkpoint()

    def check_budget(self) -> None:
        keep_within(self._budget, self._model.usage)

    def spend(self, usage: Usage) -> None:
        self._model.usage += usage
        self._match.save_record()
