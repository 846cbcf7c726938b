"""One match of the arena. Seats take turns in lockstep, so the same replies give the same match."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from fogline.agents.models.exchange import Connection
from fogline.agents.models.player import ModelPlayer, is_stuck, look_at
from fogline.agents.models.retries import GaveUp, Patience, keep_within
from fogline.agents.models.usage import Budget, Usage
from fogline.core import Bot, Json, Match, Player, Seat, Time
from fogline.core.lockstep import MOST_TURNS_AT_ONE_TIME
from fogline.core.log import EntryType, Log
from fogline.core.match import RulesFault
from fogline.core.playout import make_bot, take_turn
from fogline.core.table import Table
from fogline.core.views import ViewTracker


@dataclass(frozen=True)
class Terms:
    """What models play under."""

    connections: Mapping[str, Connection]
    budget: Budget
    patience: Patience
    check_cap: Callable[[], None]
    """May raise, to break the match off."""
    on_spend: Callable[[str, Usage], None]


def named(players: Sequence[str]) -> list[Player]:
    times = Counter(players)
    return [
        Player(player if times[player] == 1 else f"{player} ({seat + 1})", player)
        for seat, player in enumerate(players)
    ]


class ArenaSeat:
    """A model's seat at the table."""

    def __init__(self, table: Table, seat: Seat, terms: Terms) -> None:
        self.usage = Usage()
        self.stand_in: str | None = None
        self._table = table
        self._seat = seat
        self._terms = terms
        self._name = table.match.players[seat].kind
        self._player = ModelPlayer(table.match, self, terms.connections[self._name], terms.patience)
        self._wait(None)

    async def take_turn(self, *, prodded: bool) -> None:
        news = self._table.end_wait(self._seat, self._waiting)
        stuck = (prodded or news["woken"] == "time") and is_stuck(self._table, self._seat)
        self._table.wakeups.stop_waiting(self._seat)
        try:
            self._wait(await self._player.take_turn(news, stuck=stuck))
        except GaveUp as why:
            self.stand_in = str(why)
            self._table.wakeups.wake(self._seat)

    def _wait(self, until: Time | None) -> None:
        self._waiting = self._table.begin_wait(self._seat, {"until": until})

    async def call(self, tool: str, arguments: Json) -> Json:
        return self._table.call(self._seat, tool, arguments)

    def look(self) -> Json:
        return look_at(self._table, self._seat)

    def note(self, kind: EntryType, data: Json) -> None:
        self._table.note(self._seat, kind, data)

    def check_budget(self) -> None:
        self._terms.check_cap()
        keep_within(self._terms.budget, self.usage)

    def spend(self, usage: Usage) -> None:
        self.usage += usage
        self._terms.on_spend(self._name, usage)


class Bout:
    def __init__(self, match: Match[Any], terms: Terms) -> None:
        self.match = match
        self.log = Log()
        self._table = Table(match, self.log, time.time)
        self._tracker = ViewTracker(self._table)
        self._bots: dict[Seat, Bot] = {}
        self.models = {
            seat: ArenaSeat(self._table, seat, terms)
            for seat, player in enumerate(match.players)
            if player.kind in terms.connections
        }

    async def play(self) -> None:
        match, table, turns = self.match, self._table, 0
        while not match.outcome:
            turns += 1
            if turns > MOST_TURNS_AT_ONE_TIME:
                phase = match.game.phase(match.state)
                raise RulesFault(f"the clock never moves from {match.now}, in {phase}")
            if awake := [seat for seat in match.seats if seat not in table.wakeups.waiting]:
                await self._take_turn(awake[turns % len(awake)], prodded=False)
            elif (stop := table.wakeups.next_stop()) is not None:
                turns = 0
                table.advance(stop)
            else:
                await self._take_turn(match.seats[turns % len(match.seats)], prodded=True)
            if table.inputs:
                self._tracker.refresh()
                table.inputs.clear()
                table.events.clear()
            await asyncio.sleep(0)

    async def _take_turn(self, seat: Seat, *, prodded: bool) -> None:
        model = self.models.get(seat)
        if model and not model.stand_in:
            await model.take_turn(prodded=prodded)
            return
        if seat not in self._bots:
            name = "bot" if model else self.match.players[seat].kind
            self._bots[seat] = make_bot(self.match, seat, name)
        take_turn(self._table, seat, self._bots[seat])
