"""Announces changes of player in mid-match, since a new player sees the seat's secrets."""

from collections.abc import Sequence
from typing import NamedTuple

from fogline.core import Time
from fogline.core.contract.turn import SEAT_CHANGED, Event
from fogline.core.play import stand_ins
from fogline.core.play.stand_ins import SeatChange
from fogline.core.play.table import Table
from fogline.server.persistence.room_record import OPEN, RoomRecord, is_bot
from fogline.server.persistence.stand_in_notes import reason_in

_MAX_KEPT = 100
"""How many changes the room's record keeps. The log has all of them."""


class Occupant(NamedTuple):
    token_hash: str | None
    player: str
    name: str | None
    stand_in: bool


def occupants(record: RoomRecord) -> list[Occupant]:
    return [Occupant(s.token_hash, s.player, s.name, bool(s.stand_in)) for s in record.seats]


def occupants_known_to(table: Table, record: RoomRecord) -> list[Occupant]:
    """Return the occupants that the match has announced. Matches from earlier releases did not
    announce their stand-ins."""
    marked = [bool(table.credits.playing(seat).stand_in) for seat in table.match.seats]
    return [
        each._replace(stand_in=each.stand_in and is_marked)
        for each, is_marked in zip(occupants(record), marked, strict=True)
    ]


def record_changes(record: RoomRecord, before: Sequence[Occupant], at: Time) -> list[SeatChange]:
    """Record how the seats differ from `before`, and return those changes."""
    changes = []
    for seat, (old, new) in enumerate(zip(before, occupants(record), strict=True)):
        if old == new:
            continue
        is_stand_in = old._replace(stand_in=new.stand_in) == new
        if not is_stand_in and old.token_hash:
            record.former_seats[old.token_hash] = seat
        (player, name), (old_player, old_name) = _playing(new), _playing(old)
        change = SeatChange(
            at=at,
            seat=seat,
            player=player,
            name=name,
            previous_player=old_player,
            previous_name=old_name,
            stand_in=is_stand_in,
        )
        if note := record.seats[seat].stand_in:
            change["reason"] = reason_in(note)
        changes.append(change)
    record.seat_changes = [*record.seat_changes, *changes][-_MAX_KEPT:]
    record.former_seats = dict(list(record.former_seats.items())[-_MAX_KEPT:])
    return changes


def announce(table: Table, changes: Sequence[SeatChange]) -> None:
    for change in changes:
        if change["stand_in"]:
            stand_ins.apply(table, change)
            continue
        table.hand_over(change["seat"], change["name"], change["player"])
        # Cancel the previous player's wait, so that lockstep gives the new one time to think.
        table.wakeups.wake(change["seat"])
        table.tell(Event(change["at"], SEAT_CHANGED, _text(change), change, None, None))


def _playing(occupant: Occupant) -> tuple[str, str | None]:
    if occupant.stand_in:
        return stand_ins.STAND_IN, stand_ins.stand_in_name(occupant.name or "an empty seat")
    return occupant.player, occupant.name


def _text(change: SeatChange) -> str:
    """The text has no names, since players choose those and agents trust an event's text."""
    seat, player = f"seat {change['seat'] + 1}", change["player"]
    if change["name"] is None:
        return f"The host has opened {seat} for a new player."
    who = "A new player" if player == OPEN else "A bot" if is_bot(player) else "A model"
    return f"{who} has taken over {seat}, and sees what it sees."
