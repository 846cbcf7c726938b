"""Runs the language models of a live room, each as a task that calls as any player does."""

import asyncio
import logging
import traceback

import msgspec

from fogline.agents.models.exchange import connect
from fogline.agents.models.player import ModelPlayer, is_stuck, look_at
from fogline.agents.models.providers import Model
from fogline.agents.models.retries import GaveUp, keep_within
from fogline.agents.models.usage import Budget, Usage
from fogline.core import Json, Refusal, Seat
from fogline.core.log import EntryType
from fogline.server.live.runner import Play
from fogline.server.models.api_keys import Funding
from fogline.server.persistence.room_record import SeatRecord
from fogline.server.rooms.calls import called
from fogline.server.rooms.room import Room

logger = logging.getLogger(__name__)

_NO_KEY = "The server no longer has this model's key. A bot plays until it is sent again."
_STUCK_AFTER_S = 2


class ModelSeats:
    def __init__(self, room: Room) -> None:
        self._room = room
        self.funding = Funding(room.services.config.providers)
        self._tasks: dict[SeatRecord, asyncio.Task[None]] = {}
        self._unpaused = asyncio.Event()

    def follow(self) -> None:
        """Start and stop models so that they match the room's record."""
        room, play = self._room, self._room.play
        seats = [(seat, record) for seat, record in enumerate(room.record.seats) if record.model]
        if not play or room.closed or room.record.status != "playing" or not seats:
            self.stop()
            return
        for record in self._tasks.keys() - {record for _, record in seats}:
            self._tasks.pop(record).cancel()
        for seat, record in seats:
            if record in self._tasks or record.stand_in not in (None, _NO_KEY):
                continue
            access = self.funding.access(record)
            record.stand_in = None if access else _NO_KEY
            if access:
                live = _LiveSeat(room, play, seat, self._unpaused)
                self._tasks[record] = asyncio.create_task(self._run(record, live, *access))
        if room.describe()["paused"]:
            self._unpaused.clear()
        else:
            self._unpaused.set()

    def stop(self) -> None:
        while self._tasks:
            self._tasks.popitem()[1].cancel()

    def needs_key(self, record: SeatRecord) -> bool:
        return record.stand_in == _NO_KEY

    def usage(self) -> Json:
        seats = [
            seat.model and {"usage": seat.model.usage, "budget": _budget(self._room, seat)}
            for seat in self._room.record.seats
        ]
        return msgspec.to_builtins(seats)

    async def _run(
        self, record: SeatRecord, seat: "_LiveSeat", model: Model, key: str | None
    ) -> None:
        try:
            async with connect(model, key) as connection:
                patience = self._room.services.config.patience
                await seat.play(ModelPlayer(seat.table.match, seat, connection, patience))
            return
        except GaveUp as why:
            reason = str(why)
        except Refusal:
            return  # The room is closing, or a fault has stopped its match.
        except Exception as fault:
            # Not its message, which a library may have put the key in.
            where = "".join(traceback.format_tb(fault.__traceback__))
            logger.error("room %s: %s failed: %s\n%s", self._room.code, model, type(fault), where)
            reason = "The server failed to run the model."
        if self._tasks.pop(record, None):
            record.stand_in = f"{reason} A bot has stepped in."
            seat.wake()
            self._room.save()


def _budget(room: Room, seat: SeatRecord) -> Budget:
    """Each time that the host sends a model back in, it gets the budget anew."""
    each = room.record.budget or room.services.config.budget
    before = seat.model.spent_before if seat.model else Usage()
    return Budget(each.tokens + before.tokens, round(each.dollars + before.dollars, 6))


class _LiveSeat:
    def __init__(self, room: Room, play: Play, seat: Seat, unpaused: asyncio.Event) -> None:
        record = room.record.seats[seat]
        assert record.model
        self.table = play.table
        self._budget = _budget(room, record)
        self._model = record.model
        self._room = room
        self._play = play
        self._seat = seat
        self._unpaused = unpaused

    async def play(self, player: ModelPlayer) -> None:
        self.wake()
        until = None
        while True:
            # With nothing due, no event would tell the seat that the match is waiting for it.
            brief = {"timeout_s": _STUCK_AFTER_S} if self.table.match.next_due() is None else {}
            news = await self.call("wait", {"until": until, **brief})
            if news["woken"] == "finished":
                return
            stuck = news["woken"] != "event" and is_stuck(self.table, self._seat)
            if stuck or news["woken"] != "timeout":
                self.table.wakeups.stop_waiting(self._seat)
                await self._unpaused.wait()
                until = await player.take_turn(news, stuck=stuck)
            else:
                player.hear(news)

    def wake(self) -> None:
        self.table.wakeups.wake(self._seat)

    async def call(self, tool: str, arguments: Json) -> Json:
        await asyncio.sleep(0)  # A call with nothing to save would never give way.
        await self._unpaused.wait()
        return await called(self._room, self._seat, tool, arguments, None)

    def look(self) -> Json:
        return self._play.run(look_at, self.table, self._seat)

    def note(self, kind: EntryType, data: Json) -> None:
        self._play.run(self.table.note, self._seat, kind, data)
        if kind == "llm_response":
            self._play.save_log()

    def check_budget(self) -> None:
        keep_within(self._budget, self._model.usage)

    def spend(self, usage: Usage) -> None:
        self._model.usage += usage
        self._room.save()
