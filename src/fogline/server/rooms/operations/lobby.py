"""Operations on a room's seats and settings."""

import asyncio
import secrets
import time

from fogline.core import Json, Refusal, Seat
from fogline.server.models.api_keys import NO_CREDENTIALS, Credentials
from fogline.server.persistence.room_record import OPEN, SeatRecord
from fogline.server.protocol import ClockKind, Joined, ModelChoices
from fogline.server.rooms import seating
from fogline.server.rooms.operations.permissions import Caller, operation
from fogline.server.rooms.room import Room
from fogline.server.tokens import derived_token, new_token, token_hash

_MAX_SEAT_CHANGES = 200
"""The limit for one match, since each change of seat adds to its log."""
_JOIN_RETRY_WINDOW_S = 600
"""A repeated join returns the seat's token, so a guessable idempotency key must expire soon."""


@operation("anybody", changes_room=False)
async def describe(caller: Caller) -> Json:
    caller.room.presence.mark_observed()
    if caller.person and caller.person == caller.room.record.host_token_hash:
        caller.room.presence.count_call(caller.person, cost=0)
    described = caller.room.describe()
    await caller.room.outbox.committed()
    return described


@operation("anybody")
async def join(
    caller: Caller, name: str, seat: Seat | None, invite: str | None = None, key: str | None = None
) -> Joined:
    room, record = caller.room, caller.room.record
    request = f"{name}\n{key}"
    if key and (earlier := _earlier_join(room, request)):
        return earlier
    seat = seating.invited_seat(record, invite) if invite else seating.free_seat(record, seat)
    seating.check_has_no_other_seat(record, caller.person, seat)
    salt = secrets.token_urlsafe(16) if key else None
    token = derived_token(room.code, salt, request) if salt else new_token(room.code)
    person = SeatRecord(OPEN, name, token_hash(token), join_salt=salt, joined_at=time.time())
    seating.put(record.seats, seat, person)
    if caller.person and caller.person == record.host_token_hash:
        seating.transfer_host(record, person, permanent=True)
    elif record.host_token_hash is None and not any(other.host for other in record.seats):
        person.host = True
    room.presence.count_call(person.token_hash)
    return {"seat": seat, "token": token}


def _earlier_join(room: Room, request: str) -> Joined | None:
    for seat, person in enumerate(room.record.seats):
        token = person.join_salt and derived_token(room.code, person.join_salt, request)
        if token and token_hash(token) == person.token_hash:
            if time.time() > person.joined_at + _JOIN_RETRY_WINDOW_S:
                hint = "Use the token that the first join with this Idempotency-Key gave."
                raise Refusal("already_seated", "You have a seat in this room already.", hint)
            return {"seat": seat, "token": token}
    return None


@operation("seat", "lobby")
async def ready(caller: Caller, ready: bool) -> None:
    caller.room.record.seats[caller.seat].ready = ready


@operation("seat", "lobby")
async def options(caller: Caller, options: dict[str, Json]) -> None:
    person = caller.room.record.seats[caller.seat]
    chosen = caller.room.game.parse_options(person.options | options)
    person.options = chosen.model_dump(mode="json", exclude_unset=True)


@operation("seat")
async def leave(caller: Caller) -> None:
    if caller.room.record.heat:
        raise Refusal("in_class", "This is a class's heat. Only the teacher can stop it.")
    player = "bot" if caller.room.record.status == "playing" else OPEN
    _replace(caller.room, caller.seat, seating.new_seat(player, caller.seat))


@operation("host")
async def seat(
    caller: Caller,
    seat: Seat,
    player: str,
    invite: bool = False,
    model: ModelChoices | None = None,
    credentials: Credentials = NO_CREDENTIALS,
) -> Json:
    room, record = caller.room, caller.room.record
    before = seating.existing_seat(record, seat)
    seating.check_player(room.game, player)
    if player == OPEN and record.status == "playing" and record.open_book:
        message = "Spectators have seen everything in this match, so no seat can be opened."
        raise Refusal("open_book", message)
    if invite and player != OPEN:
        raise Refusal("invalid_request", "Only an open seat can have an invitation.")
    if record.status == "playing" and record.reseatings >= _MAX_SEAT_CHANGES:
        message = f"Seats have been changed {_MAX_SEAT_CHANGES} times, the most for one match."
        raise Refusal("too_many_seat_changes", message)
    new, lacked_key = seating.new_seat(player, seat, model), room.models.lacks_key(before)
    caller.assign_payers([new], credentials)
    record.reseatings += record.status == "playing"
    same_model = before.model if before.player == player else None
    if new.model and same_model:
        new.name = before.name
        new.model.options = same_model.options if model is None else new.model.options
    _replace(room, seat, new)
    if new.model and same_model and lacked_key:
        # Supplying a missing key does not grant a new budget.
        new.model.spent_before = same_model.spent_before
    if not invite:
        return None
    secret = secrets.token_urlsafe(16)
    new.invite_hash = token_hash(secret)
    room.save()
    return {**room.describe(), "invite": secret}


def _replace(room: Room, seat: Seat, new: SeatRecord) -> None:
    record = room.record
    gone = record.seats[seat]
    new.added = gone.added and new.player != OPEN
    seating.put(record.seats, seat, new)
    if gone.first_host and record.host_token_hash and record.status == "playing":
        record.former_seats[record.host_token_hash] = seat
    if gone.host and record.people:
        if gone.first_host:
            record.host_token_hash = None
        new_host = max(record.people, key=lambda person: room.presence.present(person.token_hash))
        seating.transfer_host(record, new_host)


@operation("host", "lobby")
async def configure(
    caller: Caller,
    settings: dict[str, Json],
    seats: list[str] | None,
    clock: ClockKind | None,
    models: list[ModelChoices | None] | None = None,
    credentials: Credentials = NO_CREDENTIALS,
) -> None:
    game, record = caller.room.game, caller.room.record
    chosen = game.parse_settings(record.settings | settings)
    await asyncio.to_thread(game.load_for, chosen)
    usual = list(game.seating.default(chosen))
    if seats is None and usual != list(game.seating.default(game.parse_settings(record.settings))):
        seats = usual
    # If the game starts with however many players have joined, drop the extra seats automatically.
    if (
        seats is None
        and game.seating.extras
        and len(record.seats) > game.seating.limits_for(chosen)[1]
    ):
        seats = usual
    if seats is None and models is not None:
        seats = [each.player for each in record.seats]
    if seats is None:
        seated = record.seats
        game.check_seat_count(len(seated), chosen)
    else:
        seated = seating.build_seats(game, chosen, seats, record.seats, models)
    caller.assign_payers((each for each in seated if each not in record.seats), credentials)
    record.seats = seated
    record.settings = chosen.model_dump(mode="json")
    record.clock = clock or record.clock
