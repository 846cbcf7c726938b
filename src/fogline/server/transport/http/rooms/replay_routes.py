"""Routes that serve finished matches. Anybody with a replay's link may watch it."""

from fastapi import APIRouter, Request, Response

from fogline.server.persistence.replays import gzipped_replay, whole_log
from fogline.server.transport.http.callers import Anybody
from fogline.server.transport.http.streaming import stream_gzipped, stream_list

router = APIRouter(prefix="/api/replays", tags=["Replays"])


@router.get("/{replay_id}")
async def replay(replay_id: str, request: Request, caller: Anybody) -> Response:
    """A finished match as a replay file."""
    return stream_gzipped(request, await gzipped_replay(caller.site.hub.store, replay_id))


@router.get("/{replay_id}/log", name="whole_log")
async def replay_log(replay_id: str, request: Request, caller: Anybody) -> Response:
    """Every entry of a finished match's log."""
    return stream_list(request, await whole_log(caller.site.hub.store, replay_id), compress=True)
