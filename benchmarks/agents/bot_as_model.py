"""Simulates a model that plays well: a game's bot chooses the moves, and this sends them as
replies.

It acts only when it is asked. It reads what a model would have to read before a move, in a request
of its own, then makes all its moves in one reply, and calls `wait` if it is asked once more.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import msgspec

from fogline.agents.models.conversation import Reply, ToolCall, ToolResult
from fogline.agents.models.providers import Model, Provider
from fogline.agents.models.usage import Usage
from fogline.core import Json, Match, Refusal, Seat, Time
from fogline.core.play.builtin_tools import BUILTIN_TOOLS
from fogline.core.play.playout import make_bot
from fogline.core.play.table import Table

Move = tuple[str, dict[str, Json]]

_READ_BEFORE = {
    "ask_question": "list_questions",
    "travel": "get_candidates",
    "search": "get_town",
    "walk": "get_town",
}


def _reading_for(move: Move) -> Move | None:
    """Return the read-only call that a model needs before this move. A bot gets the same data from
    its view's scenes, which models are not sent."""
    tool, arguments = move
    if tool in ("propose_action", "counter_propose"):
        reading = _READ_BEFORE.get(arguments["action"]["type"])
        return (reading, {}) if reading else None
    if tool in ("train", "build"):
        return "inspect_city", {"city_id": arguments["city_id"]}
    reading = {"travel": "get_reachable", "choose_spot": "get_town"}.get(tool)
    return (reading, {}) if reading else None


def _text(value: Json) -> str:
    return msgspec.json.encode(value).decode()


class BotAsModel:
    """Implements both `Connection` and `Conversation`. `count` returns a text's number of
    tokens."""

    model = Model(Provider("bot", "Bot", "compatible", ""), "bot")

    def __init__(self, match: Match[Any], seat: Seat, count: Callable[[str], int]) -> None:
        self.decisions = 0
        self.prefixes: dict[str, int] = {}
        """The tokens of the system prompt and the tools, by role."""
        self._match, self._seat, self._count = match, seat, count
        self._bot = make_bot(match, seat, match.players[seat].kind)
        self._context = 0
        self._planned: list[Move] = []
        self._read: set[str] = set()
        self._wake_at: Time | None = None

    def begin(self, system: str, tools: Sequence[Json]) -> "BotAsModel":
        self.decisions += 1
        self._context = self._count(system) + self._count(_text(tools))
        self.prefixes[self._match.role(self._seat)] = self._context
        self._planned, self._read = [], set()
        return self

    def add_message(self, results: Sequence[ToolResult], text: str) -> None:
        self._context += self._count(text) + sum(self._count(each.content) for each in results)

    async def ask(self, timeout_s: float) -> Reply:
        moves = self._next_moves()
        written = self._count(_text(moves))
        usage = Usage(requests=1, input_tokens=self._context, output_tokens=written)
        self._context += written
        return Reply("", [ToolCall(str(n), *move) for n, move in enumerate(moves)], usage)

    def _next_moves(self) -> list[Move]:
        if not self._planned:
            readings, self._planned = self._think()
            readings += filter(None, map(_reading_for, self._planned))
            unread = {move[0]: move for move in readings if move[0] not in self._read}
            if unread and self._planned:
                self._read.update(unread)
                return list(unread.values())
        moves, self._planned = self._planned, []
        return moves or [("wait", {"until": self._wake_at} if self._wake_at else {})]

    def _think(self) -> tuple[list[Move], list[Move]]:
        """What the bot reads and does in one turn, tried out on a copy of the match."""
        table, seat = Table(self._match.copy()), self._seat
        readings: list[Move] = []
        actions: list[Move] = []

        def call(tool: str, /, **arguments: Json) -> Json:
            result = table.call(seat, tool, arguments)
            if tool not in BUILTIN_TOOLS:
                reads = table.match.game.tools_by_name[tool].reads
                (readings if reads else actions).append((tool, arguments))
            return result

        view, until = table.match.view(seat), None
        with suppress(Refusal):
            until = self._bot(view, call)
        # Only seekers with no plan set a wake-up time, since nothing else would wake them.
        planless = "no plan" in view.get("todo", "").lower()
        self._wake_at = max(until or 0, view["now"] + 1) if planless and until else None
        # A model sees which cards an answer has earned only in its next request.
        tools = [tool for tool, _ in actions]
        if "release_answer" in tools:
            del actions[tools.index("release_answer") + 1 :]
        return readings, actions
