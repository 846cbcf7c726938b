"""A room that a class runs. It has no host: the class seats it, watches it and may stop it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fogline.core import Json, Refusal, Seat
from fogline.server.persistence.room_record import OPEN, SeatRecord
from fogline.server.rooms.room import Room

_NOBODY = "nobody "
"""Begins the token hash of a seat whose child has not come. No token has such a hash."""


@asynccontextmanager
async def held(room: Room, key: str) -> AsyncIterator[Room]:
    """`key` tells this room from a later one with its code. What was read is saved on leaving."""
    async with room.lock:
        room.check_open()
        if room.record.host_token_hash != key:
            raise Refusal("unknown_room", "That heat's room is gone.")
        yield room
    await room.outbox.saved()


def seat(room: Room, entrants: list[Json]) -> None:
    room.record.heat = True
    for place, entrant in enumerate(entrants):
        room.record.seats[place] = SeatRecord(
            OPEN, entrant["name"], f"{_NOBODY}{place}", ready=True, options=entrant["options"]
        )


def hand_seat(room: Room, place: Seat, person: str | None) -> bool:
    """Give the seat to the token with that hash, or take it away. False if it is too late."""
    seat, person = room.record.seats[place], person or f"{_NOBODY}{place}"
    if seat.token_hash != person and (_running(room) or _came(seat)):
        seat.token_hash = person
        room.save()
    return seat.token_hash == person


def stop(room: Room) -> None:
    """For good, since there is no host to carry on."""
    if _running(room):
        room.record.paused = True
        room.save()


def standing(room: Room) -> Json:
    """Once the status is `finished` or `stopped`, it and the profiles never change again."""
    record, classes = room.record, room.game.classes
    assert classes
    if record.status == "lobby":
        return {"status": "unseated"}
    if record.status == "faulted" or room.play is None:
        return {"status": "stopped"}
    match = room.play.table.match
    glance = classes.glance(match.state)
    if _running(room):
        return {"status": "racing", "glance": glance}
    profiles = match.outcome.profiles if match.outcome else classes.profiles_so_far(match.state)
    return {
        "status": "finished" if match.outcome else "stopped",
        "glance": glance,
        "replay": record.match_id if match.outcome else None,
        "profiles": profiles,
    }


def _running(room: Room) -> bool:
    return room.record.status == "playing" and not room.record.paused


def _came(seat: SeatRecord) -> bool:
    return not (seat.token_hash or _NOBODY).startswith(_NOBODY)
