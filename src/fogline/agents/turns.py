"""The rules of a turn that hold alike for a model, an own agent and the environment's caller."""

from collections.abc import Sequence

from fogline.agents.models.exchange import ToolCall
from fogline.agents.models.transcript import Remark
from fogline.core import Briefing, Json, Player, Refusal, Seat, Time, View
from fogline.core.builtin_tools import BUILTIN_TOOLS, shown
from fogline.core.game import AnyGame
from fogline.core.table import Table

AGENT = "agent"
"""The kind of a player whose identity is withheld."""
WAITING = Remark("Waiting.")


def anonymous_players(bots: Sequence[str | None]) -> list[Player]:
    """Players for these seats, each of which has a bot's name or None for any other player."""
    return [
        Player(f"Bot {seat}", bot) if bot else Player(f"Player {seat}", AGENT)
        for seat, bot in enumerate(bots, 1)
    ]


def look_at(table: Table, seat: Seat) -> Json:
    """The `events` since the seat last looked, and its `view`. It uses up a wake-up."""
    events = [event.to_json() for event in table.wakeups.take_events(seat)]
    return {"events": events, "view": shown(table.match.view(seat), scene=False)}


def is_stuck(table: Table, seat: Seat) -> bool:
    """Whether nothing will happen by itself, so that a decision of this seat is waited for."""
    if table.match.next_due() is not None:
        return False
    # A game that does not say when a seat has a decision may as well be waiting for another.
    names_decisions = table.match.game.briefing.to_decide is not Briefing.to_decide
    return names_decisions or set(table.wakeups.deciding()) <= {seat}


def is_action(game: AnyGame, tool: str) -> bool:
    """Of a tool whose call was accepted."""
    return tool not in BUILTIN_TOOLS and not game.tools_by_name[tool].reads


def arguments_of(call: ToolCall) -> dict[str, Json]:
    if isinstance(call.arguments, str):
        raise Refusal("malformed_json", "The arguments must be one valid JSON object.")
    return call.arguments


def wake_time(arguments: Json, now: Time) -> Time | None:
    """The `until` of a call to `wait`."""
    until: Time | None = BUILTIN_TOOLS["wait"].parse(arguments)["until"] if arguments else None
    if until is not None and until <= now:
        hint = "Give a later `until`, or leave it out."
        raise Refusal("invalid_arguments", f"It is {now:g} already.", hint)
    return until


def warning_before_wait(game: AnyGame, view: View) -> Remark | None:
    """The answer to a decision's first `wait`, if waiting would cost the seat something."""
    if warning := game.briefing.wait_warning(view):
        return Remark(f"Not waiting yet. {warning} To wait all the same, call `wait` again.")
    return None
