"""Plays the bots of a live match. They think in threads, so that no room holds up another."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Protocol

from fogline.core import Bot, Json, Refusal, Seat, Time, View
from fogline.core.playout import MOST_TURNS_AT_ONE_TIME, make_bot
from fogline.core.table import Table

_THINKERS = ThreadPoolExecutor(max_workers=4, thread_name_prefix="bot")
_RESTLESS_PAUSE_S = 0.25
_LONGEST_CALL_S = 60


class BotHost(Protocol):
    """The live match, as the bots' runner needs it."""

    @property
    def table(self) -> Table: ...

    def look(self, seat: Seat) -> View: ...

    def act(self, seat: Seat, tool: str, arguments: Json) -> Json: ...

    def rest(self, seat: Seat, until: Time | None) -> None: ...


class BotRunner:
    """One bot of a match thinks at a time, so that a seed plays the same way twice."""

    def __init__(self, host: BotHost, on_fault: Callable[[Exception], None]) -> None:
        self._host = host
        self._on_fault = on_fault
        self._bots: dict[Seat, tuple[str, Bot | None]] = {}
        self._task: asyncio.Task[None] | None = None
        self._pause_s = 0.0
        self._last_seat = -1

    def assign(self, names: dict[Seat, str], pause_s: float) -> None:
        """Say which bot plays which seat from now on. With none, all stop."""
        self._pause_s = pause_s
        kept = {seat: entry for seat, entry in self._bots.items() if names.get(seat) == entry[0]}
        self._bots = {seat: kept.get(seat, (name, None)) for seat, name in names.items()}

    def nudge(self) -> None:
        """Call whenever a seat may have been woken."""
        if self._bots and self._task is None and self._next_awake() is not None:
            self._task = asyncio.create_task(self._run())

    def _next_awake(self) -> Seat | None:
        table = self._host.table
        awake = [seat for seat in self._bots if seat not in table.wakeups.waiting]
        if not awake or table.match.outcome:
            return None
        return next((seat for seat in awake if seat > self._last_seat), awake[0])

    async def _run(self) -> None:
        match = self._host.table.match
        turns, at = 0, match.now
        try:
            while (seat := self._next_awake()) is not None:
                turns, at = turns + 1 if at == match.now else 0, match.now
                restless = turns > MOST_TURNS_AT_ONE_TIME
                # Behind a frozen clock nobody follows a bot, and pauses would count its turns.
                unseen = match.frozen_at(None) is not None and match.frozen_at(seat) is None
                pause_s = 0 if unseen else self._pause_s
                await asyncio.sleep(_RESTLESS_PAUSE_S if restless else pause_s)
                if seat in self._bots:
                    self._last_seat = seat
                    await self._take_turn(seat)
        except Exception as fault:
            self._on_fault(fault)
        finally:
            self._task = None

    async def _take_turn(self, seat: Seat) -> None:
        loop = asyncio.get_running_loop()
        # A bot that was stood down has another entry on its return, and takes its turn afresh.
        name, bot = entry = self._bots[seat]
        view = self._host.look(seat)

        async def act(tool: str, arguments: Json) -> Json:
            if self._bots.get(seat) is not entry:
                raise Refusal("not_your_seat", "The bot has been stood down.")
            return self._host.act(seat, tool, arguments)

        def call(tool: str, /, **arguments: Json) -> Json:
            made = asyncio.run_coroutine_threadsafe(act(tool, arguments), loop)
            return made.result(_LONGEST_CALL_S)

        def think() -> tuple[Bot, Time | None]:
            player = bot or make_bot(self._host.table.match, seat, name)
            with suppress(Refusal):
                return player, player(view, call)
            return player, None

        player, until = await loop.run_in_executor(_THINKERS, think)
        if self._bots.get(seat) is entry:
            self._bots[seat] = name, player
            self._host.rest(seat, until)

    async def stopped(self) -> None:
        """Returns once no bot is thinking. Stand them all down first."""
        if self._task is not None:
            await asyncio.wait([self._task])
