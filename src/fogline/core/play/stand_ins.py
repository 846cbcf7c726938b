"""Lets a bot stand in for a seat's player, without its moves being credited to that player.

Meanwhile the game's views call the seat "Bot for NAME". The log gets a `seat_changed` event when
the bot steps in and when it leaves, and marks the bot's calls and messages with `stand_in`. The
table's credits count its moves separately. The change is not recorded as an input.
"""

from typing import NotRequired, TypedDict

from fogline.core.contract.turn import SEAT_CHANGED, Event
from fogline.core.contract.values import Seat, Time
from fogline.core.play.table import Table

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
    """Whether this change is a bot stepping in for the seat's player, or that player returning."""
    reason: NotRequired[str]
    """Why a bot stepped in."""


def stand_in_name(name: str) -> str:
    return f"Bot for {name}"


def step_in(table: Table, seat: Seat, reason: str, *, public: bool = True) -> None:
    """Record that a bot plays the seat from now on, and wake the seat. The caller runs the bot.

    The event names the player. If `public` is false, only the log and the replay show it.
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
    """Apply a change that has `stand_in`: a bot steps in, or the seat's player returns."""
    match, seat, name = table.match, change["seat"], change["name"] or ""
    match.game.rename(match.state, seat, name)
    table.credits.switch(seat, name, change["player"], change.get("reason"))
    table.changed = True
    # Cancel the previous player's wait, so that lockstep gives the new one time to think.
    table.wakeups.wake(seat)
    # The text has no names, because players choose those and could pass off their own words as the
    # game's.
    if change["player"] == STAND_IN:
        text = f"A bot stands in at seat {seat + 1}."
    else:
        text = f"The player of seat {seat + 1} is back."
    table.tell(Event(change["at"], SEAT_CHANGED, text, change, None if public else (), ()))
