"""Deletes old rooms and their matches, if the server was started with `--keep-days`."""

import asyncio
import logging
import time
from collections import ChainMap
from typing import Any

from fogline.server.classes.store import uncollected_rooms
from fogline.server.rooms.hub import Hub
from fogline.storage.database import StorageError

logger = logging.getLogger(__name__)

_EVERY_S = 3600


async def remove_old_rooms(hub: Hub, days: float | None) -> None:
    while days is not None:
        try:
            moment = time.time() - days * 86_400
            uncollected = await asyncio.to_thread(uncollected_rooms, hub.store)
            in_use: ChainMap[str, Any] = ChainMap(hub.rooms, dict.fromkeys(uncollected))
            if removed := await asyncio.to_thread(hub.store.remove_older_than, moment, in_use):
                logger.info("removed old rooms", extra={"rooms": removed})
        except StorageError as error:
            logger.error("could not remove old rooms: %s", error)
        await asyncio.sleep(_EVERY_S)
