"""One seat's history, and the chat messages that a model in that seat is sent.

Model players, the environment and the arena's trajectories all build their messages here. Views and
results are stored unchanged, and are formatted as text only on demand.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec

from fogline.agents.models import prompts
from fogline.agents.models.conversation import ToolCall
from fogline.agents.models.options import ModelOptions
from fogline.agents.models.providers import is_model
from fogline.core import Json, Match, Time, View
from fogline.core.contract.game import AnyGame
from fogline.core.contract.turn import SEAT_CHANGED

MAX_REQUESTS = 12
"""The limit for one decision. A seat that is still acting after that starts a new decision."""
_MOVES_REMEMBERED = 16
_MAX_MEMORY_LINE_LENGTH = 300
_EVENTS_KEPT = 30


class PlainText(str):
    """A tool result that is our own sentence, and is sent as plain text instead of as JSON."""


@dataclass(slots=True)
class _Memory:
    """Either the text that the model wrote with a move, or a call and its result."""

    at: Time | None
    """The game time, or None if the clock has been reset since."""
    words: str = ""
    call: ToolCall | None = None
    result: Json = None
    line: str = ""
    """The formatted line, cached by the first prompt that needs it."""


@dataclass(frozen=True, slots=True)
class _Update:
    events: Sequence[Json]
    view: View
    reminder: str


@dataclass(slots=True)
class Exchange:
    """One reply, and a result for each of its calls."""

    calls: Sequence[ToolCall]
    results: Sequence[Json]
    text: str = ""
    reasoning: str = ""


@dataclass
class Decision:
    """One conversation with a model. Updates and exchanges alternate, starting with an update."""

    game: AnyGame
    options: ModelOptions
    formatter: prompts.PromptFormatter
    memory: Sequence[_Memory]
    news: list[_Update]
    exchanges: list[Exchange] = field(default_factory=list)

    @property
    def view(self) -> View:
        """The view at the start of the decision."""
        return self.news[0].view

    def system(self) -> str:
        return prompts.system_prompt(self.game.briefing, self.view, self.options)

    def tools(self) -> list[Json]:
        return prompts.listed_tools(self.game, self.view)

    def text(self, request: int) -> str:
        """The user's message in that request, counted from 0. It may be empty."""
        news = self.news[request]
        if request == 0:
            text = self.formatter.situation(map(self._recall, self.memory), news.events, news.view)
        else:
            text = self.formatter.update(news.events, self.news[request - 1].view, news.view)
        return f"{text}\n\n{news.reminder}".strip()

    def content(self, result: Json) -> str:
        return str(result) if isinstance(result, PlainText) else self.formatter.json(result)

    def chat(self) -> dict[str, list[Json]]:
        """The `messages` so far and the `tools`, in the format of OpenAI's Chat Completions."""
        messages: list[Json] = [{"role": "system", "content": self.system()}]
        for request in range(len(self.news)):
            if text := self.text(request):
                messages.append({"role": "user", "content": text})
            if request < len(self.exchanges):
                messages += self._chat_exchange(self.exchanges[request])
        return {"messages": messages, "tools": [_chat_tool(tool) for tool in self.tools()]}

    def _chat_exchange(self, exchange: Exchange) -> list[Json]:
        reply: dict[str, Json] = {"role": "assistant", "content": exchange.text}
        if exchange.reasoning:
            reply["reasoning"] = exchange.reasoning
        if exchange.calls:
            reply["tool_calls"] = [_chat_call(call) for call in exchange.calls]
        results = zip(exchange.calls, map(self.content, exchange.results), strict=True)
        return [
            reply,
            *({"role": "tool", "tool_call_id": call.id, "content": said} for call, said in results),
        ]

    def _recall(self, memory: _Memory) -> str:
        if memory.line:
            return memory.line
        line, when = memory.words, "earlier" if memory.at is None else f"at {memory.at:g}"
        if call := memory.call:
            line = self.formatter.move(call.tool, call.arguments, memory.result)
        memory.line = (
            f"- {when}: {prompts.shortened(' '.join(line.split()), _MAX_MEMORY_LINE_LENGTH)}"
        )
        return memory.line


def _chat_tool(tool: Json) -> Json:
    function = {
        "name": tool["name"],
        "description": tool["description"],
        # A copy, because the schema is the tool's own and the caller may change what it gets.
        "parameters": msgspec.to_builtins(tool["input_schema"]),
    }
    return {"type": "function", "function": function}


def _chat_call(call: ToolCall) -> Json:
    arguments = call.arguments
    if not isinstance(arguments, str):
        arguments = msgspec.json.encode(arguments).decode()
    function = {"name": call.tool, "arguments": arguments}
    return {"id": call.id, "type": "function", "function": function}


class Transcript:
    def __init__(self, match: Match[Any], options: ModelOptions, *, record: bool = False) -> None:
        """Keeps only the match's public parts: the game and the players' names."""
        self.game = match.game
        self.view: View = {}
        self.wake_at: Time | None = None
        """The game time that the seat last asked to be woken at."""
        self.decisions: list[Decision] = []
        """Every decision so far if `record` is set, and otherwise empty."""
        self._record = record
        self._options = options
        self._players = match.players
        self._formatter = prompts.PromptFormatter(self._typed_names())
        self._events: deque[Json] = deque(maxlen=_EVENTS_KEPT)
        self._memory: deque[_Memory] = deque(maxlen=_MOVES_REMEMBERED)

    def observe(self, news: Json) -> None:
        """Record the `events` and the `view` from a `wait` or from `look_at`."""
        before, self.view = self.view.get("now", 0), news["view"]
        self._events.extend(news["events"])
        for event in news["events"]:
            if event["kind"] == SEAT_CHANGED:
                names = (event["data"].get(key) for key in ("name", "previous_name"))
                self._formatter.add_names([*self._typed_names(), *filter(None, names)])
        if self.view["now"] < before:
            self.wake_at = None
            # Drop the last round's moves, which would look like this round's. Keep the model's
            # notes.
            notes = [_Memory(None, memory.words) for memory in self._memory if memory.words]
            self._memory = deque(notes, maxlen=_MOVES_REMEMBERED)

    def has_decision(self) -> bool:
        return self.game.briefing.asks(self.view, self._events)

    def is_due(self) -> bool:
        """Whether the woken seat should be asked for a decision."""
        return (
            self.wake_at is not None and self.view["now"] >= self.wake_at
        ) or self.has_decision()

    def preview(self, reminder: str = "") -> Decision:
        """Return the decision that `begin` would, without consuming any events."""
        news = _Update(list(self._events), self.view, reminder)
        return Decision(self.game, self._options, self._formatter, list(self._memory), [news])

    def begin(self, reminder: str = "") -> Decision:
        self._formatter.add_names(self._typed_names())
        decision = self.preview(reminder)
        self._events.clear()
        if self._record:
            self.decisions.append(decision)
        return decision

    def continue_decision(self, decision: Decision, reminder: str = "") -> None:
        """Add the events and the view since the decision's last request, for its next one."""
        decision.news.append(_Update(list(self._events), self.view, reminder))
        self._events.clear()

    def remember_words(self, words: str) -> None:
        if words.strip():
            self._memory.append(_Memory(self.view["now"], words))

    def remember_move(self, call: ToolCall, result: Json) -> None:
        self._memory.append(_Memory(self.view["now"], call=call, result=result))

    def _typed_names(self) -> list[str]:
        return [p.name for p in self._players if p.kind == "open" or is_model(p.kind)]
