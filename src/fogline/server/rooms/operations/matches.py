"""Operations that start, pause and stop a room's matches."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from itertools import zip_longest

from fogline.core import Json, Player, Refusal
from fogline.server.models.api_keys import NO_CREDENTIALS, Credentials
from fogline.server.persistence.journal import Journal
from fogline.server.persistence.room_record import OPEN, SeatRecord
from fogline.server.rooms import seating
from fogline.server.rooms.operations.permissions import Caller, operation
from fogline.server.rooms.room import STOPPED, Room

logger = logging.getLogger(__name__)


async def set_up(
    room: Room, seats: Sequence[SeatRecord], seed: str | None, profiles: Sequence[Json] = ()
) -> Journal:
    """Create the match in a thread. This is the slow half of a start, and does not change the
    room."""
    players = [
        Player(each.name or "", each.player, each.options, profile)
        for each, profile in zip_longest(seats, profiles)
    ]
    attended = any(each.token_hash for each in seats)
    try:
        async with nullcontext() if attended else room.services.scheduler.unattended_setups.turn():
            settings = room.record.settings
            return await asyncio.to_thread(Journal.begin, room.game, players, seed, settings)
    except Refusal:
        raise
    except Exception as fault:
        logger.exception("room %s: the rules failed to set up", room.code)
        message = "A fault in the game's rules kept it from starting."
        hint = f"{type(fault).__name__}: see the server's log."
        raise Refusal("room_faulted", message, hint) from fault


def begin(room: Room, seats: list[SeatRecord], journal: Journal) -> None:
    """Start a match that `set_up` created. Its first snapshot and the record share one commit."""
    room.check_open()
    room.outbox.write_match(journal.match_id, journal.take_checkpoint(), b"")
    seating.take_seats(room.record, seats)
    room.record.begin(journal.match_id)
    room.outbox.write_record(room.record.encode())
    room.set_match(journal)
    room.log_event("match started")


async def _start(caller: Caller, seats: list[SeatRecord], seed: str | None) -> None:
    room = caller.room
    room.services.running.check(caller.address)
    journal = await set_up(room, seats, seed)
    # Check again, since other matches may have started during the setup.
    room.services.running.check(caller.address)
    room.record.seed, room.address = seed, caller.address
    begin(room, seats, journal)


@operation("host", "lobby", cost=10)
async def start(caller: Caller, fill: bool, credentials: Credentials = NO_CREDENTIALS) -> None:
    room = caller.room
    seating.check_ready(room.record)
    seats = seating.starting_seats(room.game, room.record, room.record.seats, fill)
    unpaid = (each for each in seats if each.model and not room.models.keys.access(each))
    caller.assign_payers(unpaid, credentials)
    await _start(caller, seats, room.record.seed)


@operation("host", "finished", "faulted", cost=10)
async def again(caller: Caller, lobby: bool, credentials: Credentials = NO_CREDENTIALS) -> None:
    """Start a rematch, or return to the lobby. A chosen seed is cleared, since the replay has made
    it public. So is the speed, which the host may have raised only to finish sooner."""
    room, record = caller.room, caller.room.record
    room.services.new_rooms.take(caller.address)
    if not lobby:
        staying = [SeatRecord(OPEN) if each.left else each for each in record.seats]
        seats = seating.starting_seats(room.game, record, staying, fill=True)
        caller.assign_payers(seats, credentials)
        await _start(caller, seats, None)
        return
    seating.return_to_lobby(room.game, record)
    with suppress(Refusal):  # `start` checks the keys again.
        caller.assign_payers(record.seats, credentials)
    record.reset()
    room.outbox.write_record(record.encode())
    room.set_match(None)


@operation("host", "playing")
async def pause(caller: Caller, paused: bool) -> None:
    """Resuming a match that is waiting for a key lets bots play until the key arrives."""
    if caller.room.paused == "key" and not paused:
        caller.room.models.play_without_keys()
    if caller.room.record.paused and not paused:
        caller.room.services.running.check(caller.address)
    caller.room.record.paused = paused


@operation("host")
async def speed(caller: Caller, speed: float) -> None:
    speeds = caller.room.game.clock.host_speeds
    if speed not in speeds:
        choices = ", ".join(f"{each:g}" for each in speeds)
        raise Refusal("invalid_speed", f"This game runs at the speeds: {choices}.")
    caller.room.record.speed = speed


@operation("anybody", changes_room=False)
async def stop_for_operator(caller: Caller) -> Json:
    """Stop the room permanently. The HTTP route checks the operator's key. Nothing is deleted, and
    a class's heat is only paused, so that the class keeps its results so far."""
    room, record = caller.room, caller.room.record
    async with room.lock:
        room.check_open()
        if not record.heat:
            if room.runner:
                room.runner.stop(save=True)
            record.status, record.fault = "faulted", STOPPED.message
        record.stopped, record.paused = True, record.status == "playing"
        room.save()
        room.dismiss_all(STOPPED)
        room.log_event("room stopped by the operator")
    await room.outbox.committed()
    return room.describe()
