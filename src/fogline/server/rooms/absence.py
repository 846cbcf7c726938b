"""Handles players who disconnect or stop responding."""

from fogline.core.play.wakeups import Wakeups
from fogline.server.persistence.room_record import OPEN, RoomRecord
from fogline.server.persistence.stand_in_notes import SILENT
from fogline.server.rooms import seating
from fogline.server.rooms.presence import Presence


def should_pause_for_absence(record: RoomRecord, presence: Presence) -> bool:
    """Whether the match must pause until somebody returns."""
    if people := record.people:
        return not any(presence.connected(seat.token_hash) for seat in people)
    if all(seat.bot for seat in record.seats):
        return False
    # Models cost money, so with no person seated they play only while the host is there. A host
    # that has never opened a socket is a program, and may poll the room without its token.
    followed = not record.host_used_socket and presence.recently_observed()
    return not (followed or presence.connected(record.host_token_hash))


def record_departures(record: RoomRecord, presence: Presence) -> bool:
    """Record which players have left. Presence itself is not stored, but a rematch needs to know
    this even after a restart. Returns whether the record changed."""
    changed = False
    for seat in record.people:
        person = seat.token_hash
        left = not presence.connected(person) if seat.left else presence.has_left(person)
        changed |= left != seat.left
        seat.left = left
    return changed


def update_host(record: RoomRecord, presence: Presence, *, needed: bool) -> bool:
    """Transfer the host role to a connected player if the host has gone, and back to the room's
    creator when they return. `needed` means that the match is waiting for a host's decision.
    Returns whether the record changed."""
    people = record.people
    host = next((seat for seat in people if seat.host), None)
    first = record.host_token_hash
    if host and first and presence.connected(first) and not any(s.first_host for s in people):
        host.host = False  # The first host has no seat, and is back.
        return True
    here = [seat for seat in people if presence.connected(seat.token_hash)]
    candidates = [seat for seat in here if seat.first_host]
    if not candidates and host is not None and not presence.can_host(host.token_hash):
        candidates = here
    elif not candidates and host is None and presence.has_left(record.host_token_hash):
        candidates = here or people
    elif not candidates and host is None and needed and not presence.present(first):
        candidates = here
    if not candidates or candidates[0] is host:
        return False
    seating.transfer_host(record, candidates[0])
    return True


def replace_silent_players(
    record: RoomRecord, presence: Presence, wakeups: Wakeups, limit_s: float
) -> bool:
    """Let bots play for silent seats, which would block a lockstep match forever. Returns whether
    the record changed."""
    people = [n for n, seat in enumerate(record.seats) if seat.player == OPEN and not seat.bot]
    silent = [n for n in people if presence.silent_for(record.seats[n].token_hash) > limit_s]
    if len(silent) == len(people):
        return False
    deciding = wakeups.deciding()
    # If every seat is waiting and nothing is scheduled, one of the waiting seats must move.
    stalled = not deciding and wakeups.next_stop() is None
    holding_up = [seat for seat in silent if stalled or seat in deciding]
    for seat in holding_up:
        record.seats[seat].stand_in = SILENT
    return bool(holding_up)
