"""Backfills resources, such as maps, for matches from releases that did not store them."""

import logging

from fogline.core import Match, Refusal
from fogline.core.records.formats import Unreadable
from fogline.core.registry import find_game
from fogline.server.persistence.journal import match_snapshot
from fogline.server.persistence.room_record import ROOM, RoomRecord
from fogline.storage.resources import StoredResource
from fogline.storage.store import Store

logger = logging.getLogger(__name__)


def backfill_resources(store: Store) -> None:
    """Store the resource of each older match, before its source file can be replaced or deleted.

    If a resource cannot be found, it is tried again when the room is opened, and at the next start.
    """
    needless = []
    for match_id, code in store.unpinned_matches():
        try:
            game = find_game(ROOM.decode(store.room(code) or b"", RoomRecord).game)
            if game.resources is None:
                needless.append(match_id)
            elif stored := store.match(match_id):
                found = Match.recover_resource(game, match_snapshot(stored.snapshot))
                store.pin(match_id, StoredResource(found.digest, found.data))
        except Exception as error:
            known = isinstance(error, Unreadable | Refusal)
            logger.warning("room %s: %s", code, error, exc_info=not known)
    store.forget_unpinned(needless)
