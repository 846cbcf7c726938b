"""What happens to a room because its people do nothing."""

import time

from fogline.server.persistence.room_record import OPEN
from fogline.server.rooms import seating
from fogline.server.rooms.room import Room

_HOST_GONE_S = 120


def look_after(room: Room) -> None:
    if not room.lock.locked() and (_replace_host(room) | _stand_in_for_the_silent(room)):
        room.save()
    else:
        room.review()


def is_idle(room: Room) -> bool:
    """Whether it can leave memory, with nobody noticing."""
    if room.audience.viewers or room.waits.blocking or room.lock.locked():
        return False
    if room.record.status == "playing" and room.describe()["paused"] is None:
        return False
    return time.monotonic() - room.used_at > room.services.config.idle_seconds


def _replace_host(room: Room) -> bool:
    """The first host keeps the host's token, and so may still run the room on coming back."""
    seats = room.record.seats
    host = next((seat.token_hash for seat in seats if seat.host), None)
    if host is None and room.presence.had_socket(room.record.host_token_hash):
        # A host who watched, and took no seat. A script that only holds the token never leaves.
        host = room.record.host_token_hash
    if host is None or room.presence.gone_for(host) < min(
        _HOST_GONE_S, room.services.config.quiet_seconds
    ):
        return False
    heir = next((seat for seat in seats if room.presence.present(seat.token_hash)), None)
    if heir:
        seating.pass_host(room.record, heir)
    return heir is not None


def _stand_in_for_the_silent(room: Room) -> bool:
    """In lockstep one silent seat would hold up the others for good."""
    record, play = room.record, room.play
    if record.clock != "lockstep" or play is None or not play.clock.multiplier:
        return False
    limit_s = room.services.config.silent_seconds
    people = [n for n, seat in enumerate(record.seats) if seat.player == OPEN and not seat.bot]
    silent = [n for n in people if room.presence.silent_for(record.seats[n].token_hash) > limit_s]
    if record.status != "playing" or len(silent) == len(people):
        return False
    wakeups = play.table.wakeups
    deciding = wakeups.deciding()
    # When all wait and nothing is due, the match needs a move from one of those who wait.
    stalled = not deciding and wakeups.next_stop() is None
    holding_up = [seat for seat in silent if stalled or seat in deciding]
    for seat in holding_up:
        wakeups.wake(seat)
        record.seats[seat].stand_in = "Silent for too long: a bot plays until they are back."
    return bool(holding_up)
