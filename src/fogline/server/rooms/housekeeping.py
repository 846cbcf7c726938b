"""The checks that the hub runs on its rooms every few seconds."""

import time
from collections.abc import Iterable

from fogline.server.config import Config
from fogline.server.rooms import absence
from fogline.server.rooms.room import Room

_MAX_IDLE_MATCHES = 50
"""Above this many, the least recently used idle matches are unloaded early. Paused matches count
against no other limit, and each can take megabytes."""
_MIN_IDLE_S = 5


def check_timeouts(room: Room) -> None:
    """Apply the changes that no event triggers: players who have timed out or gone silent."""
    record, limit_s = room.record, room.services.config.silent_seconds
    changed = False
    if room.viewers:
        room.presence.mark_observed()
    if room.runner and record.clock == "lockstep" and room.is_running:
        wakeups = room.runner.table.wakeups
        changed = absence.replace_silent_players(record, room.presence, wakeups, limit_s)
    room.reconcile(changed=changed)


def idle_rooms(rooms: Iterable[Room], config: Config) -> list[Room]:
    """Return the rooms that can be unloaded without affecting anybody."""
    now = time.monotonic()
    unused = sorted(filter(_is_unused, rooms), key=lambda room: -room.used_at)
    heavy = [room for room in unused if room.runner]
    # Unloading loses a host's API keys, so rooms with keys have a separate allowance.
    with_keys = [room for room in heavy if room.models.keys]
    without = [room for room in heavy if not room.models.keys]
    surplus = {*with_keys[_MAX_IDLE_MATCHES:], *without[_MAX_IDLE_MATCHES:]}
    return [
        room
        for room in unused
        if now - room.used_at > config.idle_seconds
        or (room in surplus and now - room.used_at > _MIN_IDLE_S)
    ]


def _is_unused(room: Room) -> bool:
    in_use = room.viewers or room.waits.blocking or room.lock.locked() or room.is_running
    return not (in_use or room.closed)
