"""The arena's seats for models and custom agents. If either fails, a bot stands in."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from fogline.agents.arena.custom_agents import AgentProcess, CustomAgent
from fogline.agents.models.conversation import Connection
from fogline.agents.models.player import ModelPlayer
from fogline.agents.models.retries import GaveUp, RetryPolicy, enforce_budget
from fogline.agents.models.stall_guard import StallGuard
from fogline.agents.models.usage import Budget, Usage
from fogline.agents.steps import SteppedSeat
from fogline.agents.turns import is_stuck, look_at
from fogline.core import Json, Seat, Time
from fogline.core.play.lockstep import SeatTurn
from fogline.core.play.table import Table
from fogline.core.records.log import EntryType

MAX_CALLS_PER_TURN = 500


@dataclass(frozen=True)
class MatchSetup:
    """The entrants by name, and the limits and callbacks that their matches run with."""

    connections: Mapping[str, Connection]
    budget: Budget
    retry_policy: RetryPolicy
    check_cap: Callable[[], None]
    """Called before each request. It may raise to interrupt the match."""
    on_spend: Callable[[str, Usage], None]
    agents: Mapping[str, CustomAgent] = field(default_factory=dict)
    bots: Mapping[str, str] = field(default_factory=dict)
    """The game's bot for each entrant that is a bot under a configured name."""
    record: bool = False
    """Whether to keep the trajectories."""


class ModelSeat:
    kind = "model"

    def __init__(self, table: Table, seat: Seat, name: str, setup: MatchSetup) -> None:
        self.usage = Usage()
        self.stand_in: str | None = None
        """Why a bot had to step in."""
        self._table = table
        self._seat = seat
        self._name = name
        self._setup = setup
        connection = setup.connections[name]
        self.player = str(connection.model)
        self._model = ModelPlayer(
            table.match, self, connection, setup.retry_policy, record=setup.record
        )
        self.transcript = self._model.transcript
        self._wait(None)

    async def take_turn(self, turn: SeatTurn) -> None:
        news = self._table.end_wait(self._seat, self._waiting)
        stuck = (turn.stalled or news["woken"] == "time") and is_stuck(self._table, self._seat)
        self._table.wakeups.stop_waiting(self._seat)
        self._wait(await self._model.take_turn(news, stuck=stuck))

    def leave(self) -> None:
        """Does nothing, since a model's connection lasts for the whole tournament."""

    def _wait(self, until: Time | None) -> None:
        self._waiting = self._table.begin_wait(self._seat, {"until": until})

    async def call(self, tool: str, arguments: Json) -> Json:
        return self._table.call(self._seat, tool, arguments)

    def look(self) -> Json:
        return look_at(self._table, self._seat)

    def note(self, kind: EntryType, data: Json) -> None:
        self._table.note(self._seat, kind, data)

    def check_budget(self) -> None:
        self._setup.check_cap()
        enforce_budget(self._setup.budget, self.usage)

    def spend(self, usage: Usage) -> None:
        self.usage += usage
        self._setup.on_spend(self._name, usage)


class AgentSeat:
    """A custom agent's seat. The agent gets the same steps as it would from `fogline.env`."""

    kind = "agent"

    def __init__(self, table: Table, seat: Seat, name: str, setup: MatchSetup) -> None:
        self.usage = Usage()
        self.stand_in: str | None = None
        """Why a bot had to step in."""
        self._match = table.match
        self._name = name
        self._setup = setup
        self._pool, self.player = setup.agents[name].pool, setup.agents[name].player
        self._process: AgentProcess | None = None
        self._stall_guard = StallGuard("The agent")
        self._seat = SteppedSeat(table, seat, record=setup.record)
        self.transcript = self._seat.transcript

    async def take_turn(self, turn: SeatTurn) -> None:
        seat = self._seat
        if not seat.begin_turn(turn):
            return
        now = self.transcript.view["now"]
        if seat.stuck:
            self._stall_guard.remind(now)
        if not self._stall_guard.may_decide(now):
            seat.end_turn(now + 1)
            return
        for _ in range(MAX_CALLS_PER_TURN):
            if await self._make_call() or self._match.outcome:
                return
        refusal = f" The last was refused: {seat.error['message']}" if seat.error else ""
        raise GaveUp(f"The agent made {MAX_CALLS_PER_TURN} calls without waiting.{refusal}")

    def leave(self) -> None:
        if self._process:
            self._pool.release(self.player, self._process)
            # Report usage once per match: each report is a disk write, and agents cost no money.
            self._setup.on_spend(self._name, self.usage)

    async def _make_call(self) -> bool:
        self._process = self._process or await self._pool.acquire(self.player)
        began = time.monotonic()
        answer = await self._process.decide(self._seat.step())
        seconds = time.monotonic() - began
        ended = self._seat.call(answer.tool, answer.arguments)
        self.usage += Usage(calls=1, refused=int(bool(self._seat.error)), seconds=seconds)
        if self._seat.acted:
            self._stall_guard.acted()
        return ended
