"""Everything that can be asked of a room, as a table of who may ask and what is done."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import zip_longest

from fogline.core import Json, Player, Refusal, Seat
from fogline.core.builtin_tools import every_tool, tools_for
from fogline.server.classes import heat_operations as heats
from fogline.server.models.api_keys import NO_OFFER, Offer
from fogline.server.persistence.journal import Journal
from fogline.server.persistence.log_pages import LogCursor
from fogline.server.persistence.room_record import OPEN, ClockKind, SeatRecord, Status
from fogline.server.rooms import seating
from fogline.server.rooms.calls import called
from fogline.server.rooms.operations.permissions import Asker, Asking, Handler, Operation
from fogline.server.rooms.room import Room
from fogline.server.tokens import new_token, token_hash

logger = logging.getLogger(__name__)

_OPERATIONS: dict[str, Operation] = {}
_LONGEST_TOOL_NAME = 200


def _operation(
    by: Asker, *during: Status, changes_room: bool = True, cost: float = 1
) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        _OPERATIONS[handler.__name__] = Operation(handler, by, during, changes_room, cost)
        return handler

    return register


async def perform(room: Room, name: str, token: str | None, body: dict[str, Json]) -> Json:
    return await _OPERATIONS[name].perform(room, token, body)


def is_repeatable(name: str) -> bool:
    """Whether it may be asked again when its answer was lost. A call is, given a key."""
    return not _OPERATIONS[name].changes_room


@_operation("anybody", changes_room=False)
async def describe(asking: Asking) -> Json:
    described = asking.room.describe()
    await asking.room.outbox.saved()
    return described


@_operation("anybody")
async def join(asking: Asking, name: str, seat: Seat | None) -> Json:
    room, record = asking.room, asking.room.record
    seat = seating.free_seat(record, seat)
    token = new_token(room.code)
    record.seats[seat] = person = SeatRecord(OPEN, name, token_hash(token))
    if asking.person and asking.person == record.host_token_hash:
        seating.pass_host(record, person)
        room.models.funding.same_person(asking.person, token_hash(token))
    elif record.host_token_hash is None and not any(other.host for other in record.seats):
        person.host = True
    room.presence.called(token_hash(token))
    return {"seat": seat, "token": token}


@_operation("seat", "lobby")
async def ready(asking: Asking, ready: bool) -> None:
    asking.room.record.seats[asking.seat].ready = ready


@_operation("seat", "lobby")
async def options(asking: Asking, options: dict[str, Json]) -> None:
    person = asking.room.record.seats[asking.seat]
    chosen = asking.room.game.parse_options(person.options | options)
    person.options = chosen.model_dump(mode="json", exclude_unset=True)


@_operation("seat")
async def leave(asking: Asking) -> None:
    if asking.room.record.heat:
        raise Refusal("in_class", "This is a class's heat. Only the teacher can stop it.")
    player = "bot" if asking.room.record.status == "playing" else OPEN
    _replace(asking.room, asking.seat, seating.new_seat(player, asking.seat))


@_operation("host")
async def seat(asking: Asking, seat: Seat, player: str, offer: Offer = NO_OFFER) -> None:
    record = asking.room.record
    before = seating.existing_seat(record, seat)
    seating.check_player(asking.room.game, player)
    if player == OPEN and record.status == "playing" and record.open_book:
        message = "Spectators have seen everything in this match, so no seat can be opened."
        raise Refusal("open_book", message)
    new = seating.new_seat(player, seat)
    asking.fund([new], offer)
    if new.model and before.model and before.player == player:
        new.model.usage = new.model.spent_before = before.model.usage
    _replace(asking.room, seat, new)


def _replace(room: Room, seat: Seat, new: SeatRecord) -> None:
    record = room.record
    gone = record.seats[seat]
    record.seats[seat], new.added = new, gone.added and new.player != OPEN
    if room.play:
        room.play.table.wakeups.wake(seat)
    people = [other for other in record.seats if other.token_hash]
    if gone.host and people:
        record.host_token_hash = None
        seating.pass_host(record, max(people, key=lambda p: room.presence.present(p.token_hash)))


@_operation("host", "lobby")
async def configure(
    asking: Asking,
    settings: dict[str, Json],
    seats: list[str] | None,
    clock: ClockKind | None,
    offer: Offer = NO_OFFER,
) -> None:
    game, record = asking.room.game, asking.room.record
    chosen = game.parse_settings(record.settings | settings)
    await asyncio.to_thread(game.prepare, chosen)
    usual = list(game.seating.default(chosen))
    if seats is None and usual != list(game.seating.default(game.parse_settings(record.settings))):
        seats = usual
    if seats is None:
        seated = record.seats
        game.check_seat_count(len(seated), chosen)
    else:
        seated = seating.seated(game, chosen, seats, record.seats)
    asking.fund((each for each in seated if each not in record.seats), offer)
    record.seats = seated
    record.settings = chosen.model_dump(mode="json")
    record.clock = clock or record.clock


@_operation("host", "lobby", cost=10)
async def start(
    asking: Asking, fill: bool, offer: Offer = NO_OFFER, profiles: Sequence[Json] = ()
) -> None:
    room, record = asking.room, asking.room.record
    seats = seating.starting_seats(room.game, record, fill)
    asking.fund(
        (each for each in seats if each.model and not room.models.funding.access(each)), offer
    )
    players = [
        Player(each.name or "", each.player, each.options, profile)
        for each, profile in zip_longest(seats, profiles)
    ]
    match_id = secrets.token_urlsafe(12)
    try:
        journal = await asyncio.to_thread(
            Journal.begin, match_id, room.game, players, record.seed, record.settings
        )
    except Refusal:
        raise
    except Exception as fault:
        logger.exception("room %s: the rules failed to set up", room.code)
        message = "A fault in the game's rules kept it from starting."
        hint = f"{type(fault).__name__}: see the server's log."
        raise Refusal("room_faulted", message, hint) from fault
    await room.outbox.saved()
    seating.take_seats(record, seats)
    record.status, record.match_id, record.paused = "playing", match_id, False
    record.outcome = record.fault = None
    record.open_book = all(each.player != OPEN for each in seats)
    room.outbox.changed()
    room.seat_match(journal)
    room.log_event("match started")


@_operation("host", "finished", "faulted", cost=10)
async def again(asking: Asking, lobby: bool, offer: Offer = NO_OFFER) -> None:
    room = asking.room
    if not lobby:
        asking.fund(room.record.seats, offer)
        await start(asking, fill=True)
        return
    await room.outbox.saved()
    seating.return_to_lobby(room.game, room.record)
    with suppress(Refusal):  # Whoever starts the match will be asked.
        asking.fund(room.record.seats, offer)
    room.outbox.changed()
    room.seat_match(None)


@_operation("host")
async def keys(asking: Asking, offer: Offer) -> None:
    asking.fund([], offer)


@_operation("anybody", changes_room=False)
async def usage(asking: Asking) -> Json:
    """It tells how busy a model is, so while people play only the host, who pays, may know."""
    record = asking.room.record
    if record.status == "playing" and not (record.open_book or record.is_host(asking.person)):
        return [None for _ in record.seats]
    used = asking.room.models.usage()
    await asking.room.outbox.saved()
    return used


@_operation("host", "playing")
async def pause(asking: Asking, paused: bool) -> None:
    asking.room.record.paused = paused


@_operation("host")
async def speed(asking: Asking, speed: float) -> None:
    speeds = asking.room.game.clock.host_speeds
    if speed not in speeds:
        choices = ", ".join(f"{each:g}" for each in speeds)
        raise Refusal("invalid_speed", f"This game runs at the speeds: {choices}.")
    asking.room.record.speed = speed


@_operation("seat", changes_room=False, cost=0)
async def briefing(asking: Asking) -> Json:
    return {"game": asking.room.game.id, "briefing": asking.room.game.briefing.text}


@_operation("seat", changes_room=False)
async def tools(asking: Asking, every_role: bool = False) -> Json:
    room = asking.room
    role = room.play.table.match.role(asking.seat) if room.play else None
    listed = every_tool(room.game) if every_role else tools_for(room.game, role)
    await room.outbox.saved()
    return [tool.listing for tool in listed]


@_operation("seat", changes_room=False)
async def call(asking: Asking, tool: str, arguments: Json, key: str | None = None) -> Json:
    return await called(asking.room, asking.seat, tool[:_LONGEST_TOOL_NAME], arguments, key)


@_operation("seat", changes_room=False, cost=2)
async def log(asking: Asking, after: int) -> Json:
    if asking.room.play is None:
        return []
    cursor = LogCursor(asking.room, asking.room.play, asking.seat, sees_all=False)
    return (await cursor.read())[after:]


# No route leads to the operations below. A class asks them, and may always ask again.


@_operation("anybody", changes_room=False)
async def begin_heat(asking: Asking, key: str, entrants: list[Json]) -> None:
    async with heats.held(asking.room, key) as room:
        if room.record.status == "lobby":
            heats.seat(room, entrants)
            await start(asking, fill=True, profiles=[each["profile"] for each in entrants])
            room.save()


@_operation("anybody", changes_room=False)
async def hand_seat(asking: Asking, key: str, seat: Seat, person: str | None) -> bool:
    async with heats.held(asking.room, key) as room:
        return heats.hand_seat(room, seat, person)


@_operation("anybody", changes_room=False)
async def read_heat(asking: Asking, key: str, stop: bool) -> Json:
    async with heats.held(asking.room, key) as room:
        if stop:
            heats.stop(room)
        return heats.standing(room)


@_operation("anybody", changes_room=False)
async def erase_heat(asking: Asking, key: str) -> None:
    async with heats.held(asking.room, key) as room:
        await room.erase()
