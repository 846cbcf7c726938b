"""A bot plays a seat in place of its player, and never under that player's name.

While it does, the game's views call the seat "Bot for NAME". The log gets a `seat_changed` event
each way, and marks the bot's calls and talk with `stand_in`. The table's credits count its moves
apart. No input records the change.
"""

from typing import NotRequired, TypedDict

from fogline.core.table import Table
from fogline.core.turn import SEAT_CHANGED, Event
from fogline.core.values import Seat, Time

STAND_IN = "bot"
"""The bot that stands in."""


class SeatChange(TypedDict):
    """The data of a `seat_changed` event. A name is None while the seat is empty."""

    at: Time
    seat: Seat
    player: str
    name: str | None
    previous_player: str
    previous_name: str | None
    stand_in: bool
    """Whether a bot stepped in for the seat's player, or handed the seat back to them."""
    reason: NotRequired[str]
    """Why a bot stepped in."""


def stand_in_name(name: str) -> str:
    return f"Bot for {name}"


def step_in(table: Table, seat: Seat, reason: str, *, public: bool = True) -> None:
    """Mark that a bot plays the seat from now on, and wake it. The caller runs the bot.

    The event names the player. Unless it is `public`, it is for the log and the replay alone.
    """
    player = table.match.players[seat]
    change = SeatChange(
        at=table.match.shown_time(None),
        seat=seat,
        player=STAND_IN,
        name=stand_in_name(player.name),
        previous_player=player.kind,
        previous_name=player.name,
        stand_in=True,
        reason=reason,
    )
    apply(table, change, public=public)


def apply(table: Table, change: SeatChange, *, public: bool = True) -> None:
    """Carry out a change that has `stand_in`: a bot steps in, or hands the seat back."""
    match, seat, name = table.match, change["seat"], change["name"] or ""
    match.game.rename(match.state, seat, name)
    table.credits.switch(seat, name, change["player"], change.get("reason"))
    table.changed = True
    # The last player's wait is not this one's: lockstep must give them time to think.
    table.wakeups.wake(seat)
    # The text has no names, since players choose those.
    if change["player"] == STAND_IN:
        text = f"A bot stands in at seat {seat + 1}."
    else:
        text = f"The player of seat {seat + 1} is back."
    table.tell(Event(change["at"], SEAT_CHANGED, text, change, None if public else (), ()))
