"""Functions that change the seats in a room's record. Each validates before it changes anything."""

from collections.abc import Sequence
from itertools import chain, count, zip_longest

from fogline.agents.models.providers import is_model
from fogline.core import Refusal, Seat, Settings
from fogline.core.arguments.text import appearance
from fogline.core.contract.game import AnyGame
from fogline.core.contract.refusal import quoted
from fogline.server.models import spending
from fogline.server.models.choices import options_from
from fogline.server.persistence.room_record import OPEN, ModelRecord, RoomRecord, SeatRecord, is_bot
from fogline.server.protocol import ModelChoices
from fogline.server.tokens import token_hash

MAX_NAME_LENGTH = 40


def check_player(game: AnyGame, player: str) -> None:
    """Check a player's kind. Models are checked later, in `ApiKeys.assign_payers`."""
    if is_bot(player):
        game.bot_named(player)
    elif player != OPEN and not is_model(player):
        choices = ", ".join([OPEN, *game.bots, "PROVIDER:MODEL"])
        raise Refusal(
            "unknown_player", f"{quoted(player)} is not a known player.", f"Choose from: {choices}."
        )


def bot_name(player: str, seat: Seat) -> str:
    kind = player.partition(":")[2]
    return f"{kind.capitalize()} bot {seat + 1}" if kind else f"Bot {seat + 1}"


def new_seat(
    player: str, seat: Seat, choices: ModelChoices | None = None, *, added: bool = False
) -> SeatRecord:
    if choices is not None and not is_model(player):
        message = "Only a language model has a reasoning effort and a persona."
        raise Refusal("invalid_request", message, f"Seat {seat} is {quoted(player)}.")
    if player == OPEN:
        return SeatRecord(OPEN)
    if is_model(player):
        model = player.partition(":")[2]
        name = (model.rpartition("/")[2] or model)[:MAX_NAME_LENGTH]
        record = ModelRecord(options=options_from(choices))
        return SeatRecord(player, name, ready=True, added=added, model=record)
    return SeatRecord(player, bot_name(player, seat), ready=True, added=added)


def put(seats: list[SeatRecord], seat: Seat, new: SeatRecord) -> None:
    spending.carry_over(seats[seat], new)
    seats[seat] = new
    _number_duplicate_names(seats, [new])


def _number_duplicate_names(seats: Sequence[SeatRecord], newcomers: Sequence[SeatRecord]) -> None:
    """A newcomer whose name looks like another's becomes "Ann (2)"."""
    taken = {appearance(seat.name) for seat in seats if seat.name and seat not in newcomers}
    for seat in newcomers:
        if (wanted := seat.name) is None:
            continue
        suffixes = (f" ({number})" for number in count(2))
        numbered = (wanted[: MAX_NAME_LENGTH - len(suffix)] + suffix for suffix in suffixes)
        seat.name = next(
            name for name in chain([wanted], numbered) if appearance(name) not in taken
        )
        taken.add(appearance(seat.name))


def build_seats(
    game: AnyGame,
    settings: Settings,
    players: Sequence[str],
    before: Sequence[SeatRecord],
    models: Sequence[ModelChoices | None] | None = None,
) -> list[SeatRecord]:
    """Build the seats for these players. A person keeps their seat if it stays open, and otherwise
    moves to a free one. A model keeps its seat and payer, unless `models` changes its options."""
    game.check_seat_count(len(players), settings)
    for player in players:
        check_player(game, player)
    if models is not None and len(models) != len(players):
        hint = f"`models` needs {len(players)} entries, with null for a seat that has no model."
        raise Refusal("invalid_request", "The models' choices do not match the seats.", hint)
    chosen = enumerate(zip_longest(players, models or ()))
    seats = [new_seat(player, seat, choices) for seat, (player, choices) in chosen]
    displaced = []
    for seat, person in enumerate(before):
        stays = seat < len(seats) and seats[seat].player == person.player
        if stays and person.model and models and (choices := models[seat]) is not None:
            stays = options_from(choices) == person.model.options
        if stays and (person.model or (person.invite_hash and seats[seat].empty)):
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
    _number_duplicate_names(seats, [each for each in seats if each not in before])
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
        if record.seats[wanted].invite_hash:
            message = "That seat is kept for somebody with the host's invitation."
            raise Refusal("seat_reserved", message, "Send the `invite` that the host gave you.")
        return wanted
    for seat, candidate in enumerate(record.seats):
        if candidate.empty and not candidate.invite_hash:
            return seat
    reason = "is full" if record.status == "lobby" else "is full: its match has begun"
    raise Refusal("room_full", f"This room {reason}. You can watch, or ask the host for a seat.")


def invited_seat(record: RoomRecord, invite: str) -> Seat:
    for seat, candidate in enumerate(record.seats):
        if candidate.invite_hash == token_hash(invite):
            return seat
    message = "That invitation has been used or withdrawn. Ask the host for a new one."
    raise Refusal("bad_invite", message)


def check_has_no_other_seat(record: RoomRecord, person: str | None, wanted: Seat) -> None:
    """Refuse a person who has already seen another seat's secrets in this match."""
    if record.status != "playing" or person is None:
        return
    held = {record.seat_of(person), record.former_seats.get(person)}
    if person == record.host_token_hash:
        held |= {seat for seat, each in enumerate(record.seats) if each.first_host}
    if held - {None, wanted}:
        message = "You have played another seat in this match, so you cannot take this one."
        raise Refusal("already_seated", message)


def transfer_host(record: RoomRecord, new_host: SeatRecord, *, permanent: bool = False) -> None:
    for seat in record.seats:
        seat.host = seat is new_host
        if permanent:
            seat.first_host = seat is new_host


def check_ready(record: RoomRecord) -> None:
    late = [quoted(s.name) for s in record.people if not (s.ready or s.host or s.first_host)]
    if late:
        raise Refusal("not_ready", f"Not everybody is ready. Waiting for {', '.join(late)}.")


def starting_seats(
    game: AnyGame, record: RoomRecord, before: Sequence[SeatRecord], fill: bool
) -> list[SeatRecord]:
    """Return the seats as they will be when the match starts."""
    if game.seating.extras is None:
        empty = [str(seat) for seat, each in enumerate(before) if each.empty]
        if empty and not fill:
            message = "Not every seat is taken. Wait, or give the empty ones to bots."
            hint = f"Nobody has taken seat {', '.join(empty)}. Send `fill` to seat bots there."
            raise Refusal("seats_empty", message, hint)
        seats = [new_seat("bot", seat) if each.empty else each for seat, each in enumerate(before)]
    else:
        seats = [seat for seat in before if not seat.empty and not seat.added]
        if not seats:
            raise Refusal("seats_empty", "Nobody has joined yet. Take a seat first.")
        settings = game.parse_settings(record.settings)
        for bot in game.seating.extras(settings, len(seats)):
            seats.append(new_seat(bot, len(seats), added=True))
        game.check_seat_count(len(seats), settings)
    _number_duplicate_names(seats, [each for each in seats if each not in before])
    return seats


def take_seats(record: RoomRecord, seats: list[SeatRecord]) -> None:
    record.dropped_seats += sum(not s.added for s in record.seats) - sum(not s.added for s in seats)
    record.seats = seats
    for seat in seats:
        seat.forget_match()


def return_to_lobby(game: AnyGame, record: RoomRecord) -> None:
    record.seats = [seat for seat in record.seats if not seat.added]
    _, most = game.seating.limits_for(game.parse_settings(record.settings))
    # If the host opened an added bot's seat, it now takes the place of a dropped seat.
    returning = min(record.dropped_seats, most - len(record.seats))
    record.seats += [SeatRecord(OPEN) for _ in range(returning)]
    for seat in record.seats:
        seat.ready = seat.player != OPEN
        seat.forget_match()
        if seat.model:
            seat.model.payer = None
    record.dropped_seats = 0
