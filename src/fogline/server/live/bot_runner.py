"""Plays the bots of a live match. Bots think in threads, so that no room blocks another."""

import asyncio
import math
import queue
from contextlib import suppress
from typing import Protocol

from fogline.core import Bot, Json, Refusal, Seat, Time, View
from fogline.core.play.lockstep import MAX_TURNS_AT_ONE_TIME
from fogline.core.play.playout import make_bot
from fogline.core.play.table import Table
from fogline.server.live.bot_threads import BotThread
from fogline.server.live.scheduling import TurnQueue

_LIVELOCK_PAUSE_S = 0.25
"""The delay between turns when bots keep waking each other without game time advancing."""
_SLOW_S = 0.25
"""A bot that thinks for longer than this releases its slot in the queue to other bots."""


class BotHost(Protocol):
    """The part of `MatchRunner` that bots use."""

    @property
    def table(self) -> Table: ...

    @property
    def turns(self) -> TurnQueue: ...

    def look(self, seat: Seat) -> View: ...

    def call(self, seat: Seat, tool: str, arguments: Json) -> Json: ...

    def sleep(self, seat: Seat, until: Time | None) -> None: ...

    def fail(self, fault: Exception) -> None: ...


class BotRunner:
    """Only one bot of a match thinks at a time, which keeps the match deterministic."""

    def __init__(self, limit_s: float) -> None:
        self._limit_s = limit_s
        self._bots: dict[Seat, tuple[str, Bot | None]] = {}
        self.task: asyncio.Task[None] | None = None
        """The task that takes the bots' turns. It exists while any bot is awake."""
        self._pause_s = 0.0
        self._last_seat = -1
        self._stopped = False
        self._thinking: Seat | None = None

    def assign(self, names: dict[Seat, str], pause_s: float, *, stopped: bool = False) -> None:
        """Set which bot plays which seat. While `stopped`, no bot takes a turn. Bots keep their
        state, except one that is stopped in mid-turn: its state would include refused calls."""
        self._pause_s, self._stopped = pause_s, stopped
        if stopped and self._thinking is not None:
            self._bots.pop(self._thinking, None)
        kept = {seat: entry for seat, entry in self._bots.items() if names.get(seat) == entry[0]}
        self._bots = {seat: kept.get(seat, (name, None)) for seat, name in names.items()}

    def play_if_awake(self, host: BotHost) -> None:
        """Start taking turns if a bot is awake. Call this whenever a seat may have been woken."""
        if self._bots and self.task is None and self._next_awake(host.table) is not None:
            self.task = asyncio.create_task(self._play(host))

    def _next_awake(self, table: Table) -> Seat | None:
        awake = [seat for seat in self._bots if seat not in table.wakeups.waiting]
        if not awake or self._stopped or table.match.outcome:
            return None
        return next((seat for seat in awake if seat > self._last_seat), awake[0])

    async def _play(self, host: BotHost) -> None:
        match = host.table.match
        turns, at = 0, match.now
        try:
            while (seat := self._next_awake(host.table)) is not None:
                turns, at = turns + 1 if at == match.now else 0, match.now
                # Skip the pause while the other players' clock is frozen: they cannot watch the
                # bot, and the delay would reveal how many turns it took.
                unseen = match.frozen_at(None) is not None and match.frozen_at(seat) is None
                if turns > MAX_TURNS_AT_ONE_TIME:
                    await asyncio.sleep(_LIVELOCK_PAUSE_S)
                elif self._pause_s and not unseen:
                    await asyncio.sleep(self._pause_s)
                await self._take_turn(host, seat)
        except Exception as fault:
            host.fail(fault)
        finally:
            self.task = self._thinking = None

    async def _take_turn(self, host: BotHost, seat: Seat) -> None:
        async with host.turns.turn():
            if self._stopped or (entry := self._bots.get(seat)) is None:
                return
            self._last_seat = self._thinking = seat
            view, thread = host.look(seat), BotThread.take()
            thinking = self._think(host, seat, entry, view, thread)
            await asyncio.wait([thinking], timeout=_SLOW_S)
            if thinking.done():
                self._end_turn(host, seat, entry, *thinking.result())
                return
        # Count short waits instead of elapsed time, so that a stall of the whole server does not
        # count against the bot.
        waits_left = math.ceil(self._limit_s / _SLOW_S)
        while not thinking.done():
            if (waits_left := waits_left - 1) <= 0:
                thread.abandon()
                raise TimeoutError(f"{entry[0]} in seat {seat} thought for {self._limit_s:g} s")
            await asyncio.wait([thinking], timeout=_SLOW_S)
        self._end_turn(host, seat, entry, *thinking.result())

    def _think(
        self, host: BotHost, seat: Seat, entry: tuple[str, Bot | None], view: View, on: BotThread
    ) -> asyncio.Future[tuple[Bot, Time | None]]:
        loop = asyncio.get_running_loop()
        results: queue.SimpleQueue[Json] = queue.SimpleQueue()

        def call_on_loop(tool: str, arguments: Json) -> None:
            try:
                # The entry is replaced when the bot is unseated or stopped. That ends this turn.
                if self._bots.get(seat) is not entry:
                    raise Refusal("not_your_seat", "The bot no longer plays this seat.")
                results.put(host.call(seat, tool, arguments))
            except Refusal as refusal:
                results.put(refusal.copy())

        def call(tool: str, /, **arguments: Json) -> Json:
            loop.call_soon_threadsafe(call_on_loop, tool, arguments)
            if isinstance(result := results.get(), Refusal):
                raise result.copy()
            return result

        def think() -> tuple[Bot, Time | None]:
            name, bot = entry
            bot = bot or make_bot(host.table.match, seat, name)
            with suppress(Refusal):
                return bot, bot(view, call)
            return bot, None

        return on.run(think)

    def _end_turn(
        self, host: BotHost, seat: Seat, entry: tuple[str, Bot | None], bot: Bot, until: Time | None
    ) -> None:
        self._thinking = None
        if self._bots.get(seat) is entry:
            self._bots[seat] = entry[0], bot
            host.sleep(seat, until)
