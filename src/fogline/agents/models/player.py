"""A language model in a seat, used both in live rooms and in the arena.

Each decision is a conversation of its own: the briefing and the tools, which stay the same, then a
few remembered moves, the news and the view. So a prompt is no longer at the end of a match than at
its start. Every loop here is bounded, and past a bound the player raises `GaveUp`.
"""

from dataclasses import dataclass, field
from typing import Any, Protocol

from fogline.agents.models import prompts
from fogline.agents.models.conversation import Connection, Conversation, Reply, ToolCall, ToolResult
from fogline.agents.models.retries import GaveUp, RetryPolicy, UsageRecorder, ask
from fogline.agents.models.stall_guard import StallGuard
from fogline.agents.models.transcript import MAX_REQUESTS, Decision, Exchange, PlainText, Transcript
from fogline.agents.models.usage import Usage
from fogline.agents.turns import WAITING, arguments_of, is_action, wake_time, warning_before_wait
from fogline.core import Json, Match, Refusal, Time
from fogline.core.play.builtin_tools import BUILTIN_TOOLS

MAX_BAD_REPLIES = 4
"""The limit, per decision, on replies that had an error and carried out no action."""
MAX_CALLS_PER_REPLY = 24


class ModelSeat(UsageRecorder, Protocol):
    """The seat as a `ModelPlayer` uses it. The player's caller handles `wait` between turns."""

    async def call(self, tool: str, arguments: Json) -> Json:
        """Call a tool and return its result, or raise `Refusal`."""

    def look(self) -> Json:
        """The `events` since the seat last looked and its `view`, without waiting."""


@dataclass
class _ReplyOutcome:
    """The results of the tool calls in one reply."""

    results: list[Json] = field(default_factory=list)
    acted: bool = False
    read: bool = False
    refused: int = 0
    waits: bool = False


class ModelPlayer:
    def __init__(
        self,
        match: Match[Any],
        seat: ModelSeat,
        connection: Connection,
        retry_policy: RetryPolicy,
        *,
        record: bool = False,
    ) -> None:
        self.transcript = Transcript(match, connection.model.options, record=record)
        self._game = match.game
        self._view_of = match.view
        self._seat = seat
        self._connection = connection
        self._retry_policy = retry_policy
        self._stall_guard = StallGuard("The model")
        self._logged_system = ""
        self._warned = False

    async def take_turn(self, news: Json, *, stuck: bool = False) -> Time | None:
        """Act on the result of a `wait`. Gives the game time to be woken at, as a bot does."""
        transcript = self.transcript
        transcript.observe(news)
        if not transcript.is_due():
            return transcript.wake_at
        if stuck:
            self._stall_guard.remind(transcript.view["now"])
        transcript.wake_at = None
        while self._stall_guard.may_decide(transcript.view["now"]):
            if await self._decide(prompts.STUCK if stuck else ""):
                return transcript.wake_at
        return float(transcript.view["now"]) + 1

    def observe(self, news: Json) -> None:
        """Keep the result of a `wait` for the next decision, without acting on it."""
        self.transcript.observe(news)

    async def _decide(self, reminder: str) -> bool:
        """Run one decision. Returns False if the model needs a new conversation to finish its
        turn."""
        transcript, self._warned = self.transcript, False
        decision = transcript.begin(reminder)
        system, tools = decision.system(), decision.tools()
        conversation = self._connection.begin(system, tools)
        acted, faults = False, 0
        while True:
            reply = await self._ask(conversation, decision, system, tools)
            if not reply.calls and acted:
                decision.exchanges.append(Exchange((), (), reply.text, reply.reasoning))
                transcript.remember_words(reply.text)
                return True
            done = await self._run_calls(reply)
            exchange = Exchange(reply.calls, done.results, reply.text, reply.reasoning)
            decision.exchanges.append(exchange)
            acted |= done.acted
            faults += bool(done.refused and not done.acted)
            if faults == MAX_BAD_REPLIES:
                raise GaveUp(f"The model failed {MAX_BAD_REPLIES} times to make a valid call.")
            if done.waits:
                return True
            transcript.observe(self._seat.look())
            if done.acted and not done.refused and not transcript.has_decision():
                return True
            if transcript.view["role"] != decision.view["role"]:
                return not transcript.has_decision()
            if len(decision.exchanges) == MAX_REQUESTS:
                if acted:
                    return False
                raise GaveUp(f"The model made {MAX_REQUESTS} requests without deciding anything.")
            transcript.continue_decision(decision, "" if reply.calls else prompts.NO_CALL)

    async def _ask(
        self, conversation: Conversation, decision: Decision, system: str, tools: list[Json]
    ) -> Reply:
        """Send and log the part of the decision that the model has not seen yet."""
        text, results = decision.text(len(decision.exchanges)), []
        entry: dict[str, Json] = {"model": str(self._connection.model), "text": text}
        if decision.exchanges:
            last = decision.exchanges[-1]
            results = list(map(ToolResult, last.calls, map(decision.content, last.results)))
        if results:
            entry["results"] = [{"tool": r.call.tool, "content": r.content} for r in results]
        if system != self._logged_system:
            self._logged_system = system
            entry |= {"system": system, "tools": tools}
        conversation.add_message(results, text)
        return await ask(conversation, self._seat, self._retry_policy, entry)

    async def _run_calls(self, reply: Reply) -> _ReplyOutcome:
        """Run the reply's calls. `wait` always runs last, but the results keep the original
        order."""
        done = _ReplyOutcome(refused=0 if reply.calls else 1)
        results: dict[int, Json] = {}
        if reply.calls:
            self.transcript.remember_words(reply.text)
        for n, call in sorted(enumerate(reply.calls), key=lambda each: each[1].tool == "wait"):
            try:
                if len(results) >= MAX_CALLS_PER_REPLY:
                    raise Refusal("too_many_calls", f"Make {MAX_CALLS_PER_REPLY} calls at most.")
                results[n] = await self._call(call, done)
            except Refusal as refusal:
                done.refused += 1
                results[n] = {"error": refusal.to_json()}
        done.results = [results[n] for n in range(len(reply.calls))]
        self._seat.spend(Usage(calls=max(len(reply.calls), 1), refused=done.refused))
        return done

    async def _call(self, call: ToolCall, done: _ReplyOutcome) -> Json:
        arguments = arguments_of(call)
        if call.tool == "wait":
            return self._wait(arguments, done)
        if call.tool in BUILTIN_TOOLS:
            self.transcript.observe(
                self._seat.look()
            )  # The built-in tool would consume the events.
        result = await self._seat.call(call.tool, arguments)
        if is_action(self._game, call.tool):
            done.acted = True
            self._stall_guard.acted()
            self.transcript.remember_move(call, result)
        else:
            done.read = True
        return result

    def _wait(self, arguments: Json, done: _ReplyOutcome) -> PlainText:
        view = self.transcript.view
        until = wake_time(arguments, view["now"])
        if done.read or done.refused:
            return PlainText("Not waiting yet: see the results of your other calls first.")
        if done.acted:
            # Read the view directly, since `look` would consume any wake-up that the action caused.
            view = self._view_of(view["seat"])
        if not self._warned and (warning := warning_before_wait(self._game, view)):
            self._warned = True
            return warning
        done.waits, self.transcript.wake_at = True, until
        return WAITING
