"""A language model in a seat, alike in a live room and in the arena.

Each decision is a conversation of its own: the briefing and the tools, which stay the same, then a
few remembered moves, the news and the view. So a prompt is no longer at the end of a match than at
its start. Every loop here is bounded, and past a bound the player raises `GaveUp`.
"""

from collections import deque
from dataclasses import dataclass, field
from typing import Any, Protocol

from fogline.agents.models import prompts
from fogline.agents.models.exchange import Connection, Reply, ToolCall, ToolResult
from fogline.agents.models.providers import is_model
from fogline.agents.models.retries import Account, GaveUp, Patience, ask
from fogline.agents.models.usage import Usage
from fogline.core import Briefing, Json, Match, Refusal, Seat, Time, View
from fogline.core.builtin_tools import BUILTIN_TOOLS, shown
from fogline.core.table import Table
from fogline.core.turn import SEAT_CHANGED

MOST_FAULTS = 4
"""Replies of one decision in which nothing was done and something was wrong."""
MOST_REQUESTS = 12
MOST_CALLS_A_REPLY = 24
MOST_DECISIONS_AT_ONE_TIME = 20
MOST_REMINDERS = 2
_MOVES_REMEMBERED = 16
_LONGEST_MEMORY = 300
_EVENTS_KEPT = 30


class ModelSeat(Account, Protocol):
    """All that a model's player can do. Its owner does the waiting."""

    async def call(self, tool: str, arguments: Json) -> Json:
        """Gives the result, or raises `Refusal`."""

    def look(self) -> Json:
        """The `events` since the seat last looked and its `view`, without waiting."""


def look_at(table: Table, seat: Seat) -> Json:
    events = [event.to_json() for event in table.wakeups.take_events(seat)]
    return {"events": events, "view": shown(table.match.view(seat), scene=False)}


def is_stuck(table: Table, seat: Seat) -> bool:
    """Whether nothing will happen by itself, so that a decision of this seat is waited for."""
    if table.match.next_due() is not None:
        return False
    # A game that does not say when a seat has a decision may as well be waiting for another.
    names_decisions = table.match.game.briefing.to_decide is not Briefing.to_decide
    return names_decisions or set(table.wakeups.deciding()) <= {seat}


@dataclass
class _Round:
    """What came of the calls of one reply."""

    results: list[ToolResult] = field(default_factory=list)
    acted: bool = False
    read: bool = False
    refused: int = 0
    waits: bool = False


class ModelPlayer:
    def __init__(
        self, match: Match[Any], seat: ModelSeat, connection: Connection, patience: Patience
    ) -> None:
        """Of the match it keeps only what is public: the game and the players' names."""
        self._game = match.game
        self._players = match.players
        self._wording = prompts.Wording(self._typed_names())
        self._seat = seat
        self._connection = connection
        self._patience = patience
        self._view: View = {}
        self._events: deque[Json] = deque(maxlen=_EVENTS_KEPT)
        self._memory: deque[str] = deque(maxlen=_MOVES_REMEMBERED)
        self._alarm: Time | None = None
        self._logged_system = ""
        self._decisions_now = 0
        self._reminders = 0

    async def take_turn(self, news: Json, *, stuck: bool = False) -> Time | None:
        """Act on the result of a `wait`. Gives the game time to be woken at, as a bot does."""
        self.hear(news)
        rung = self._alarm is not None and self._view["now"] >= self._alarm
        if not (rung or self._has_decision()):
            return self._alarm
        if stuck:
            self._reminders += 1
            if (
                self._reminders > MOST_REMINDERS
                or self._decisions_now >= MOST_DECISIONS_AT_ONE_TIME
            ):
                raise GaveUp("The model kept waiting while the match was waiting for it.")
        self._alarm = None
        # Two models could talk for ever while a lockstep clock stands still.
        while self._decisions_now < MOST_DECISIONS_AT_ONE_TIME:
            self._decisions_now += 1
            if await self._decide(prompts.STUCK if stuck else ""):
                return self._alarm
        return float(self._view["now"]) + 1

    def _typed_names(self) -> list[str]:
        return [p.name for p in self._players if p.kind == "open" or is_model(p.kind)]

    def _has_decision(self) -> bool:
        return self._game.briefing.to_decide(self._view)

    def hear(self, news: Json) -> None:
        """Keep the result of a `wait` for the next decision."""
        before, self._view = self._view.get("now", 0), news["view"]
        self._events.extend(news["events"])
        changes = [event["data"] for event in news["events"] if event["kind"] == SEAT_CHANGED]
        named = (data[field] for data in changes for field in ("name", "previous_name"))
        self._wording.add_names([*self._typed_names(), *filter(None, named)])
        if self._view["now"] != before:
            self._decisions_now = 0
        if self._view["now"] < before:
            self._alarm = None

    def _take_events(self) -> list[Json]:
        events = list(self._events)
        self._events.clear()
        return events

    async def _decide(self, reminder: str) -> bool:
        """False if the model is still busy, and needs a fresh conversation to go on in."""
        told = self._view
        system = prompts.system_prompt(self._game.briefing, told, self._connection.model.options)
        tools = prompts.listed_tools(self._game, told)
        conversation = self._connection.begin(system, tools)
        text = f"{self._wording.situation(self._memory, self._take_events(), told)}\n\n{reminder}"
        done, acted, faults = _Round(), False, 0
        for _ in range(MOST_REQUESTS):
            conversation.tell(done.results, text.strip())
            entry = self._request_entry(system, tools, done.results, text.strip())
            reply = await ask(conversation, self._seat, self._patience, entry)
            if not reply.calls and acted:
                self._remember(reply.text)
                return True
            done = await self._carry_out(reply)
            acted |= done.acted
            faults += bool(done.refused and not done.acted)
            if faults == MOST_FAULTS:
                raise GaveUp(f"The model failed {MOST_FAULTS} times to make a valid call.")
            if done.waits:
                return True
            self.hear(self._seat.look())
            if done.acted and not done.refused and not self._has_decision():
                return True
            if self._view["role"] != told["role"]:
                return not self._has_decision()
            text = self._wording.update(self._take_events(), told, self._view)
            text += "" if reply.calls else f"\n\n{prompts.NO_CALL}"
            told = self._view
        if not acted:
            raise GaveUp(f"The model made {MOST_REQUESTS} requests without deciding anything.")
        return False

    def _request_entry(
        self, system: str, tools: list[Json], results: list[ToolResult], text: str
    ) -> dict[str, Json]:
        entry: dict[str, Json] = {"model": str(self._connection.model), "text": text}
        if results:
            entry["results"] = [{"tool": r.call.tool, "content": r.content} for r in results]
        if system != self._logged_system:
            self._logged_system = system
            entry |= {"system": system, "tools": tools}
        return entry

    async def _carry_out(self, reply: Reply) -> _Round:
        """Every call gets a result, in order. A `wait` comes last, wherever it was put."""
        done = _Round(refused=0 if reply.calls else 1)
        contents: dict[int, str] = {}
        if reply.calls:
            self._remember(reply.text)
        for n, call in sorted(enumerate(reply.calls), key=lambda each: each[1].tool == "wait"):
            try:
                if len(contents) >= MOST_CALLS_A_REPLY:
                    raise Refusal("too_many_calls", f"Make {MOST_CALLS_A_REPLY} calls at most.")
                contents[n] = await self._call(call, done)
            except Refusal as refusal:
                done.refused += 1
                contents[n] = self._wording.json({"error": refusal.to_json()})
        done.results = [ToolResult(call, contents[n]) for n, call in enumerate(reply.calls)]
        self._seat.spend(Usage(calls=max(len(reply.calls), 1), refused=done.refused))
        return done

    async def _call(self, call: ToolCall, done: _Round) -> str:
        if isinstance(call.arguments, str):
            raise Refusal("malformed_json", "The arguments must be one valid JSON object.")
        if call.tool == "wait":
            return self._wait(call.arguments, done)
        if call.tool in BUILTIN_TOOLS:
            self.hear(self._seat.look())  # Looking would use up the news.
        content = self._wording.json(await self._seat.call(call.tool, call.arguments))
        if call.tool in BUILTIN_TOOLS or self._game.tools_by_name[call.tool].reads:
            done.read = True
        else:
            done.acted, self._reminders = True, 0
            self._remember(f"{call.tool} {self._wording.json(call.arguments)} gave {content}")
        return content

    def _wait(self, arguments: Json, done: _Round) -> str:
        until, now = BUILTIN_TOOLS["wait"].parse(arguments)["until"], self._view["now"]
        if until is not None and until <= now:
            hint = "Give a later `until`, or leave it out."
            raise Refusal("invalid_arguments", f"It is {now:g} already.", hint)
        if done.read or done.refused:
            return "Not waiting yet: see the results of your other calls first."
        done.waits, self._alarm = True, until
        return "Waiting."

    def _remember(self, text: str) -> None:
        if line := " ".join(text.split()):
            now = self._view["now"]
            self._memory.append(f"- at {now:g}: {prompts.shortened(line, _LONGEST_MEMORY)}")
