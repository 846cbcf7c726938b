"""Turn logic that models, custom agents and the environment share."""

from collections.abc import Sequence

from fogline.agents.models.conversation import ToolCall
from fogline.agents.models.transcript import PlainText
from fogline.core import Briefing, Json, Player, Refusal, Seat, Time, View
from fogline.core.contract.game import AnyGame
from fogline.core.play.builtin_tools import BUILTIN_TOOLS, shown
from fogline.core.play.table import Table

AGENT = "agent"
"""The kind of a player whose identity is withheld."""
WAITING = PlainText("Waiting.")


def anonymous_players(bots: Sequence[str | None]) -> list[Player]:
    """Build anonymous players. `bots` has a bot's name for each bot's seat, and None otherwise."""
    return [
        Player(f"Bot {seat}", bot) if bot else Player(f"Player {seat}", AGENT)
        for seat, bot in enumerate(bots, 1)
    ]


def look_at(table: Table, seat: Seat) -> Json:
    """Return the seat's unread `events` and its `view`. This consumes any pending wake-up."""
    events = [event.to_json() for event in table.wakeups.take_events(seat)]
    return {"events": events, "view": shown(table.match.view(seat), scene=False)}


def is_stuck(table: Table, seat: Seat) -> bool:
    """Whether nothing is scheduled, and the match may be waiting for this seat to act."""
    if table.match.next_due() is not None:
        return False
    # If the game does not define `to_decide`, it could equally be waiting for another seat.
    names_decisions = table.match.game.briefing.to_decide is not Briefing.to_decide
    return names_decisions or set(table.wakeups.deciding()) <= {seat}


def is_action(game: AnyGame, tool: str) -> bool:
    """Whether the tool changes the match. The tool must exist."""
    return tool not in BUILTIN_TOOLS and not game.tools_by_name[tool].reads


def arguments_of(call: ToolCall) -> dict[str, Json]:
    if isinstance(call.arguments, str):
        raise Refusal("malformed_json", "The arguments must be one valid JSON object.")
    return call.arguments


def wake_time(arguments: Json, now: Time) -> Time | None:
    """Validate and return the `until` argument of a `wait` call."""
    until: Time | None = BUILTIN_TOOLS["wait"].parse(arguments)["until"] if arguments else None
    if until is not None and until <= now:
        hint = "Give a later `until`, or leave it out."
        raise Refusal("invalid_arguments", f"It is {now:g} already.", hint)
    return until


def warning_before_wait(game: AnyGame, view: View) -> PlainText | None:
    """Return the warning for a decision's first `wait`, if waiting would cost the seat
    something."""
    if warning := game.briefing.wait_warning(view):
        return PlainText(f"Not waiting yet. {warning} To wait all the same, call `wait` again.")
    return None
