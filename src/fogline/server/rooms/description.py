"""Builds the public description of a room, which anybody with its code may see."""

from fogline.core import Json, Seat
from fogline.server import protocol
from fogline.server.models.choices import choices_in
from fogline.server.models.seats import ModelSeats
from fogline.server.persistence.room_record import OPEN, RoomRecord, SeatRecord
from fogline.server.rooms.presence import Presence

_AWAITING_KEY = {
    "lockstep": "The server no longer has this model's key. The match waits for it.",
    "realtime": "The server no longer has this model's key. A bot plays unless it is sent soon.",
}


def describe(
    record: RoomRecord, presence: Presence, models: ModelSeats, paused: protocol.Paused | None
) -> protocol.Room:
    return {
        "game": record.game,
        "status": record.status,
        "settings": record.settings,
        "clock": record.clock,
        "seed_chosen": record.seed is not None,
        "paused": paused,
        "speed": record.speed,
        "host_seat": next((n for n, seat in enumerate(record.seats) if seat.host), None),
        "seats": [_describe_seat(seat, record, presence, models) for seat in record.seats],
        "outcome": record.outcome,
        "replay": record.match_id if record.status == "finished" and not record.heat else None,
        "fault": record.fault,
        "stopped": record.stopped,
    }


def lobby_view(seat: Seat) -> Json:
    return {"phase": "lobby", "seat": seat, "role": None}


def _describe_seat(
    seat: SeatRecord, record: RoomRecord, presence: Presence, models: ModelSeats
) -> protocol.RoomSeat:
    described: protocol.RoomSeat = {
        "player": seat.player,
        "name": seat.name,
        "ready": seat.ready,
        "present": seat.player != OPEN or (presence.present(seat.token_hash) and not seat.left),
        "options": seat.options,
        "note": seat.stand_in,
    }
    if seat.stand_in:
        described["stand_in"] = True
    if seat.model:
        described["needs_key"] = models.lacks_key(seat)
        described["model"] = choices_in(seat.model.options)
        if described["needs_key"] and not seat.stand_in:
            described["note"] = _AWAITING_KEY[record.clock]
    if seat.invite_hash:
        described["reserved"] = True
    if seat.left:
        described["left"] = True
    return described
