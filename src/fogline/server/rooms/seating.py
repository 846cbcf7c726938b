"""Who sits where: plain changes to a room's record. Each refuses before it changes anything."""

from collections.abc import Sequence

from fogline.agents.models.providers import is_model
from fogline.core import Refusal, Seat, Settings
from fogline.core.game import AnyGame
from fogline.core.refusal import quoted
from fogline.server.persistence.room_record import OPEN, ModelRecord, RoomRecord, SeatRecord, is_bot


def check_player(game: AnyGame, player: str) -> None:
    """A model is checked when its seat is funded."""
    if is_bot(player):
        game.bot_named(player)
    elif player != OPEN and not is_model(player):
        choices = ", ".join([OPEN, *game.bots, "PROVIDER:MODEL"])
        raise Refusal(
            "unknown_player", f"{quoted(player)} is no player.", f"Choose from: {choices}."
        )


def new_seat(player: str, seat: Seat, *, added: bool = False) -> SeatRecord:
    if player == OPEN:
        return SeatRecord(OPEN)
    kind = player.partition(":")[2]
    if is_model(player):
        name = kind.rpartition("/")[2][:40] or kind[:40]
        return SeatRecord(player, name, ready=True, added=added, model=ModelRecord())
    name = f"{kind.capitalize()} bot {seat + 1}" if kind else f"Bot {seat + 1}"
    return SeatRecord(player, name, ready=True, added=added)


def seated(
    game: AnyGame, settings: Settings, players: Sequence[str], before: Sequence[SeatRecord]
) -> list[SeatRecord]:
    """Seats for these players. People keep their seat if it stays open, or move to another."""
    game.check_seat_count(len(players), settings)
    for player in players:
        check_player(game, player)
    seats = [new_seat(player, seat) for seat, player in enumerate(players)]
    displaced = []
    for seat, person in enumerate(before):
        if person.model and seat < len(seats) and seats[seat].player == person.player:
            seats[seat] = person
        if person.token_hash is None:
            continue
        if seat < len(seats) and seats[seat].empty:
            seats[seat] = person
        else:
            displaced.append(person)
    for person in displaced:
        free = next((seat for seat, record in enumerate(seats) if record.empty), None)
        if free is None:
            message = f"That leaves no seat for {quoted(person.name)}. Remove a player first."
            raise Refusal("seats_taken", message)
        seats[free] = person
    return seats


def existing_seat(record: RoomRecord, seat: Seat) -> SeatRecord:
    if not 0 <= seat < len(record.seats):
        hint = f"This room has the seats 0 to {len(record.seats) - 1}."
        raise Refusal("unknown_seat", "This room has no such seat.", hint)
    return record.seats[seat]


def free_seat(record: RoomRecord, wanted: Seat | None) -> Seat:
    if wanted is not None:
        if not existing_seat(record, wanted).empty:
            raise Refusal("seat_taken", "That seat is taken. Choose another.")
        return wanted
    for seat, candidate in enumerate(record.seats):
        if candidate.empty:
            return seat
    reason = "is full" if record.status == "lobby" else "is full: its match has begun"
    raise Refusal("room_full", f"This room {reason}. You can watch, or ask the host for a seat.")


def pass_host(record: RoomRecord, heir: SeatRecord) -> None:
    for seat in record.seats:
        seat.host = seat is heir


def starting_seats(game: AnyGame, record: RoomRecord, fill: bool) -> list[SeatRecord]:
    """The seats as they will be in the match."""
    late = [quoted(s.name) for s in record.seats if s.token_hash and not (s.ready or s.host)]
    if late and record.status == "lobby":
        raise Refusal("not_ready", f"Not everybody is ready. Waiting for {', '.join(late)}.")
    if game.seating.extras is None:
        empty = [str(seat) for seat, each in enumerate(record.seats) if each.empty]
        if empty and not fill:
            message = "Not every seat is taken. Wait, or give the empty ones to bots."
            hint = f"Nobody has taken seat {', '.join(empty)}. Send `fill` to seat bots there."
            raise Refusal("seats_empty", message, hint)
        return [new_seat("bot", seat) if s.empty else s for seat, s in enumerate(record.seats)]
    seats = [seat for seat in record.seats if not seat.empty and not seat.added]
    if not seats:
        raise Refusal("seats_empty", "Nobody has joined yet. Take a seat first.")
    settings = game.parse_settings(record.settings)
    for bot in game.seating.extras(settings, len(seats)):
        seats.append(new_seat(bot, len(seats), added=True))
    game.check_seat_count(len(seats), settings)
    return seats


def take_seats(record: RoomRecord, seats: list[SeatRecord]) -> None:
    record.dropped_seats += sum(not s.added for s in record.seats) - sum(not s.added for s in seats)
    record.seats = seats
    for seat in seats:
        seat.stand_in = None
        seat.model = seat.model and ModelRecord(seat.model.payer)


def return_to_lobby(game: AnyGame, record: RoomRecord) -> None:
    record.seats = [seat for seat in record.seats if not seat.added]
    _, most = game.seating.limits_for(game.parse_settings(record.settings))
    # An added bot's seat that the host opened has taken the place of a dropped one.
    returning = min(record.dropped_seats, most - len(record.seats))
    record.seats += [SeatRecord(OPEN) for _ in range(returning)]
    for seat in record.seats:
        seat.ready = seat.player != OPEN
        seat.stand_in = None
        seat.model = seat.model and ModelRecord()
    record.dropped_seats = 0
    record.status, record.paused = "lobby", False
    record.match_id = record.outcome = record.fault = None
