"""Runs the language models of a live match. Each is a task that calls tools like any player."""

import asyncio
import logging
import time
import traceback
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from fogline.agents.models.conversation import connect
from fogline.agents.models.player import ModelPlayer
from fogline.agents.models.retries import GaveUp, KeyRefused, enforce_budget
from fogline.agents.models.usage import Budget, Usage
from fogline.agents.turns import is_stuck, look_at
from fogline.core import Json, Refusal, Seat
from fogline.core.records.log import EntryType
from fogline.server.config import Config
from fogline.server.live.runner import MatchRunner
from fogline.server.models.api_keys import Access, ApiKeys
from fogline.server.models.spending import budget_of, usage_of
from fogline.server.persistence.room_record import RoomRecord, SeatRecord
from fogline.server.persistence.stand_in_notes import NO_KEY, gave_up
from fogline.server.protocol import SeatUsage

logger = logging.getLogger(__name__)

_KEY_WAIT_S = 10
"""Long enough for the host's browser to reconnect and send a key again."""
_STUCK_AFTER_S = 2


@dataclass(frozen=True)
class MatchAccess:
    """The parts of a room that a model's task can use."""

    runner: MatchRunner
    call: Callable[[Seat, str, Json], Awaitable[Json]]
    save_record: Callable[[], None]


class ModelSeats:
    def __init__(self, code: str, record: RoomRecord, config: Config) -> None:
        self.keys = ApiKeys(config.providers)
        self._code = code
        self._record = record
        self._config = config
        self._running: dict[SeatRecord, tuple[Access, asyncio.Task[None]]] = {}
        self._unpaused = asyncio.Event()
        self._key_missing_since: float | None = None
        """When the match began running with a seat that lacks its key."""
        self._rekeyed: set[Seat] = set()
        """The seats that lost or changed their key in this match."""

    def lacks_key(self, seat: SeatRecord) -> bool:
        """Whether the seat's model should be playing, but the server does not have its key."""
        is_due = seat.model and self._record.status == "playing" and seat.stand_in in (None, NO_KEY)
        return bool(is_due) and self.keys.access(seat) is None

    def awaiting_keys(self) -> list[SeatRecord]:
        """Return the seats that lack a key, and have no stand-in bot yet."""
        return [seat for seat in self._record.seats if not seat.stand_in and self.lacks_key(seat)]

    def play_without_keys(self) -> None:
        for seat in self.awaiting_keys():
            seat.stand_in = NO_KEY

    def check_keys(self) -> bool:
        """Give seats back to models whose key has returned. A real-time match does not pause for a
        missing key, so there a bot stands in after a short wait. Returns whether the record
        changed."""
        back = [s for s in self._record.seats if s.stand_in == NO_KEY and not self.lacks_key(s)]
        for seat in back:
            seat.stand_in = None
        since, wait_s = self._key_missing_since, min(self._config.quiet_seconds, _KEY_WAIT_S)
        overdue = since is not None and time.monotonic() > since + wait_s
        if overdue:
            self.play_without_keys()
        return overdue or bool(back)

    def sync(self, match: MatchAccess, *, paused: bool) -> None:
        """Start and stop the models' tasks to match the room's record and the available keys."""
        seats = self._record.seats
        due = {s: access for s in seats if not s.stand_in and (access := self.keys.access(s))}
        for record, (access, task) in list(self._running.items()):
            if due.get(record) != access:
                del self._running[record]
                task.cancel()
                if record in due:
                    self._rekeyed.add(seats.index(record))
        self._rekeyed.update(map(seats.index, self.awaiting_keys()))
        for record, access in due.items():
            if record not in self._running:
                seat, budget = seats.index(record), budget_of(record, self._budget)
                live = _LiveSeat(match, seat, record, budget, self._unpaused)
                task = asyncio.create_task(self._run(match, record, live, access))
                self._running[record] = access, task
        if paused:
            self._unpaused.clear()
        else:
            self._unpaused.set()
        waiting = not paused and self.awaiting_keys()
        self._key_missing_since = (self._key_missing_since or time.monotonic()) if waiting else None

    def stop(self) -> None:
        self._key_missing_since = None
        self._rekeyed.clear()
        while self._running:
            _, (_, task) = self._running.popitem()
            task.cancel()

    def usage(self) -> list[SeatUsage | None]:
        return [usage_of(seat, self._budget) for seat in self._record.seats]

    @property
    def _budget(self) -> Budget:
        return self._record.budget or self._config.budget

    async def _run(
        self, match: MatchAccess, record: SeatRecord, seat: "_LiveSeat", access: Access
    ) -> None:
        model, bad_key = access.model, False
        try:
            async with connect(model, access.key) as connection:
                retry_policy = self._config.retry_policy
                await seat.play(
                    ModelPlayer(match.runner.table.match, seat, connection, retry_policy)
                )
            return
        except GaveUp as why:
            reason, bad_key = str(why), isinstance(why, KeyRefused)
        except Refusal:
            return  # The room is closing, or a fault has stopped its match.
        except Exception as fault:
            # Do not log the exception's message: a library may have put the API key in it.
            where = "".join(traceback.format_tb(fault.__traceback__))
            logger.error("room %s: %s failed: %s\n%s", self._code, model, type(fault), where)
            reason = "The server failed to run the model."
        if record in self._running and self._running[record][1] is asyncio.current_task():
            del self._running[record]
            if bad_key and record.model and self._should_pause_for_key(record):
                self.keys.mark_rejected(record.model.lender, model.provider)
            else:
                record.stand_in = gave_up(reason)
            match.save_record()

    def _should_pause_for_key(self, seat: SeatRecord) -> bool:
        """Whether a rejected key should pause the match instead of bringing in a bot. If the host
        mistypes a key in a lockstep match, bots could otherwise finish it within seconds."""
        hosts_key = seat.model is not None and seat.model.payer == "host"
        rekeyed = self._record.seats.index(seat) in self._rekeyed
        return hosts_key and rekeyed and self._record.clock == "lockstep"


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
            # With nothing scheduled, no event would wake the seat if the match is waiting for it,
            # so use a short timeout and check.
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
                player.observe(news)

    async def call(self, tool: str, arguments: Json) -> Json:
        await asyncio.sleep(0)  # A call with nothing to save would never yield to the event loop.
        await self._unpaused.wait()
        return await self._match.call(self._seat, tool, arguments)

    def look(self) -> Json:
        return self._match.runner.run(look_at, self._table, self._seat)

    def note(self, kind: EntryType, data: Json) -> None:
        self._match.runner.run(self._table.note, self._seat, kind, data)
        if kind == "llm_response":
            # Save now, since a model's reply cannot be rebuilt from the inputs after a crash.
            self._match.runner.checkpoint()

    def check_budget(self) -> None:
        enforce_budget(self._budget, self._model.usage)

    def spend(self, usage: Usage) -> None:
        self._model.usage += usage
        self._match.save_record()
