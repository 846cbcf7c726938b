"""The route that tells a host what a match with some settings would be like."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

from fastapi import APIRouter, Response

from fogline.core import Json, Refusal
from fogline.core.registry import find_game
from fogline.server.limits import AddressCount
from fogline.server.transport.http import bodies
from fogline.server.transport.http.callers import Anybody
from fogline.server.transport.http.responses import JsonResponse

router = APIRouter(tags=["Games"])

# A preview counts once in its address's rate limit, and once more per this much CPU time.
_CPU_SECONDS_PER_PREVIEW = 0.1

# Previews need no token, so they share one thread, and its queue is bounded.
_worker = ThreadPoolExecutor(1, thread_name_prefix="preview")
_from_each, _from_all = AddressCount(limit=8), AddressCount(limit=64)


@router.post("/api/games/{game_id}/preview")
async def preview_match(game_id: str, body: bodies.SeatQuery, caller: Anybody) -> Response:
    """What a match with these settings would be like. It changes nothing."""
    limit, address = caller.site.previews, caller.address
    if _from_each.is_full(address) or _from_all.is_full(""):
        raise Refusal("rate_limited", "Too many previews at once. Try again in a moment.")
    limit.take(address)
    _from_each.add(address)
    _from_all.add("")
    spent: list[float] = []
    try:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(_worker, _preview, game_id, body.settings, spent)
    finally:
        _from_each.remove(address)
        _from_all.remove("")
        limit.charge(address, sum(spent) / _CPU_SECONDS_PER_PREVIEW)


def _preview(game_id: str, settings: dict[str, Json], spent: list[float]) -> Response:
    """Build the preview. Its CPU time is appended to `spent`, even if it raises."""
    began = time.thread_time()
    try:
        game = find_game(game_id)
        if game.preview is None:
            raise Refusal("not_found", "This game has no preview.")
        return JsonResponse(game.preview(game.parse_settings(settings)))
    finally:
        spent.append(time.thread_time() - began)
