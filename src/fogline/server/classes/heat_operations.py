"""Operations on a heat's room. Such a room has no host: the class fills its seats, watches it and
may stop it. No HTTP route exposes these operations, and all of them are idempotent."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fogline.core import Json, Refusal, Seat
from fogline.core.contract.classes import STOP
from fogline.server.persistence.room_record import OPEN, SeatRecord
from fogline.server.rooms import seating
from fogline.server.rooms.operations import matches
from fogline.server.rooms.operations.permissions import Caller, operation
from fogline.server.rooms.room import Room

_UNCLAIMED = "nobody "
"""The prefix of the placeholder token hash of a seat whose child has not arrived. No real token has
such a hash."""


@operation("anybody", changes_room=False)
async def begin_heat(caller: Caller, key: str, entrants: list[Json]) -> None:
    """Seats the children and starts the match. Its clock stays paused, and it does not count as a
    running match, until the first child connects."""
    async with _locked(caller.room, key) as room:
        record = room.record
        if record.status != "lobby":
            return
        seats = record.seats.copy()
        for place, entrant in enumerate(entrants):
            name, options = entrant["name"], entrant["options"]
            seats[place] = SeatRecord(
                OPEN, name, f"{_UNCLAIMED}{place}", ready=True, options=options
            )
        seats = seating.starting_seats(room.game, record, seats, fill=True)
        journal = await matches.set_up(room, seats, None, [each["profile"] for each in entrants])
        record.heat = True
        matches.begin(room, seats, journal)


@operation("anybody", changes_room=False)
async def hand_seat(caller: Caller, key: str, seat: Seat, person: str | None) -> bool:
    """Gives the seat to the token whose hash is `person`, or frees it if that is None. Returns
    False if the heat ended before the child ever took the seat."""
    async with _locked(caller.room, key) as room:
        record, person = room.record.seats[seat], person or f"{_UNCLAIMED}{seat}"
        came = not (record.token_hash or _UNCLAIMED).startswith(_UNCLAIMED)
        if record.token_hash != person and (_is_racing(room) or came):
            record.token_hash = person
            if room.runner and _is_racing(room):
                # The child is the same, but their new tablet restarts its idempotency keys, so the
                # old ones must be forgotten.
                table = room.runner.table
                room.runner.checkpoint(lambda: table.hand_over(seat, None, OPEN))
            room.save()
        return record.token_hash == person


@operation("anybody", changes_room=False)
async def read_heat(caller: Caller, key: str, stop: bool) -> Json:
    """Returns the heat's status, after stopping it if `stop` is set. A stopped heat cannot be
    resumed, since it has no host."""
    async with _locked(caller.room, key) as room:
        if stop and _is_racing(room):
            assert room.game.classes
            if room.game.classes.can_stop and room.runner:
                room.runner.run(room.runner.table.expire, STOP)
            else:
                room.record.paused = True
                room.save()
        return _heat_status(room)


@operation("anybody", changes_room=False)
async def erase_heat(caller: Caller, key: str) -> None:
    async with _locked(caller.room, key) as room:
        await room.erase()


@asynccontextmanager
async def _locked(room: Room, key: str) -> AsyncIterator[Room]:
    """Locks the room, and on exit waits until its state is on disk. `key` distinguishes the heat's
    room from a later room that reuses its code."""
    async with room.lock:
        room.check_open()
        if room.record.host_token_hash != key:
            raise Refusal("unknown_room", "That heat's room is gone.")
        yield room
    await room.outbox.committed()


def _heat_status(room: Room) -> Json:
    """The heat's status and results. Once the status is `finished` or `stopped`, neither changes
    again."""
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
