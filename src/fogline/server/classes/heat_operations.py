"""Operations on a room that a class runs. It has no host: the class seats it, watches it and may
stop it. No route leads to them, and the class may always ask again."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fogline.core import Json, Refusal, Seat
from fogline.core.classes import STOP
from fogline.server.persistence.room_record import OPEN, SeatRecord
from fogline.server.rooms import seating
from fogline.server.rooms.operations import matches
from fogline.server.rooms.operations.permissions import Caller, operation
from fogline.server.rooms.room import Room

_NOBODY = "nobody "
"""Begins the token hash of a seat whose child has not come. No token has such a hash."""


@operation("anybody", changes_room=False)
async def begin_heat(caller: Caller, key: str, entrants: list[Json]) -> None:
    """It stands still until its first child connects, and only then counts as running."""
    async with _locked(caller.room, key) as room:
        record = room.record
        if record.status != "lobby":
            return
        seats = record.seats.copy()
        for place, entrant in enumerate(entrants):
            name, options = entrant["name"], entrant["options"]
            seats[place] = SeatRecord(OPEN, name, f"{_NOBODY}{place}", ready=True, options=options)
        seats = seating.starting_seats(room.game, record, seats, fill=True)
        journal = await matches.set_up(room, seats, None, [each["profile"] for each in entrants])
        record.heat = True
        matches.begin(room, seats, journal)


@operation("anybody", changes_room=False)
async def hand_seat(caller: Caller, key: str, seat: Seat, person: str | None) -> bool:
    """Give the seat to the token with that hash, or take it away. False if it is too late."""
    async with _locked(caller.room, key) as room:
        record, person = room.record.seats[seat], person or f"{_NOBODY}{seat}"
        came = not (record.token_hash or _NOBODY).startswith(_NOBODY)
        if record.token_hash != person and (_is_racing(room) or came):
            record.token_hash = person
            if room.runner and _is_racing(room):
                # It is the same child, but their new tablet counts its idempotency keys afresh.
                table = room.runner.table
                room.runner.checkpoint(lambda: table.hand_over(seat, None, OPEN))
            room.save()
        return record.token_hash == person


@operation("anybody", changes_room=False)
async def read_heat(caller: Caller, key: str, stop: bool) -> Json:
    """Stopping is for good, since there is no host to carry on."""
    async with _locked(caller.room, key) as room:
        if stop and _is_racing(room):
            assert room.game.classes
            if room.game.classes.can_stop and room.runner:
                room.runner.run(room.runner.table.expire, STOP)
            else:
                room.record.paused = True
                room.save()
        return _standing(room)


@operation("anybody", changes_room=False)
async def erase_heat(caller: Caller, key: str) -> None:
    async with _locked(caller.room, key) as room:
        await room.erase()


@asynccontextmanager
async def _locked(room: Room, key: str) -> AsyncIterator[Room]:
    """`key` tells this room from a later one with its code. What was read is saved on leaving."""
    async with room.lock:
        room.check_open()
        if room.record.host_token_hash != key:
            raise Refusal("unknown_room", "That heat's room is gone.")
        yield room
    await room.outbox.committed()


def _standing(room: Room) -> Json:
    """Once the status is `finished` or `stopped`, it and what was played never change again."""
    record, classes = room.record, room.game.classes
    assert classes
    if record.status == "lobby":
        return {"status": "unseated"}
    if record.status == "faulted" or room.runner is None:
        return {"status": "stopped"}
    match = room.runner.table.match
    glance = classes.glance(match.state)
    if _is_racing(room):
        return {"status": "racing", "glance": glance}
    outcome = match.outcome
    stopped = outcome is None or (classes.can_stop and outcome.details.get("stopped"))
    ended = {
        "status": "stopped" if stopped else "finished",
        "glance": glance,
        "replay": record.match_id if outcome else None,
        "profiles": outcome.profiles if outcome else classes.profiles_so_far(match.state),
    }
    return ended | {"sessions": classes.history.sessions(match.state)} if classes.history else ended


def _is_racing(room: Room) -> bool:
    return room.record.status == "playing" and not room.record.paused
