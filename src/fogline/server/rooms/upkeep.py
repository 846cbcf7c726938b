"""What the hub does for its rooms every few seconds."""

import time
from collections.abc import Iterable

from fogline.server.config import Config
from fogline.server.rooms import absence
from fogline.server.rooms.room import Room

_MOST_IDLE_MATCHES = 50
"""Past this many, those unused for longest leave memory early. Paused matches count against no
other limit, and one may take megabytes."""
_LEAST_IDLE_S = 5


def look_after(room: Room) -> None:
    """Time passes with no event to say so: people count as gone, and seats as silent."""
    record, limit_s = room.record, room.services.config.silent_seconds
    changed = False
    if room.viewers:
        room.presence.looked()
    if room.runner and record.clock == "lockstep" and room.is_running:
        wakeups = room.runner.table.wakeups
        changed = absence.stand_in_for_the_silent(record, room.presence, wakeups, limit_s)
    room.review(changed=changed)


def idle_rooms(rooms: Iterable[Room], config: Config) -> list[Room]:
    """Those that can leave memory with nobody noticing."""
    now = time.monotonic()
    unused = sorted(filter(_is_unused, rooms), key=lambda room: -room.used_at)
    heavy = [room for room in unused if room.runner]
    # A host's model keys are held in memory alone, so other rooms do not crowd theirs out.
    with_keys = [room for room in heavy if room.models.keys]
    without = [room for room in heavy if not room.models.keys]
    surplus = {*with_keys[_MOST_IDLE_MATCHES:], *without[_MOST_IDLE_MATCHES:]}
    return [
        room
        for room in unused
        if now - room.used_at > config.idle_seconds
        or (room in surplus and now - room.used_at > _LEAST_IDLE_S)
    ]


def _is_unused(room: Room) -> bool:
    in_use = room.viewers or room.waits.blocking or room.lock.locked() or room.is_running
    return not (in_use or room.closed)
