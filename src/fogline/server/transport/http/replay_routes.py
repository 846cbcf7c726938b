"""Routes that give finished matches. Whoever has a replay's link may watch it."""

import gzip

import msgspec
from fastapi import APIRouter, Request, Response

from fogline.core import Refusal
from fogline.core.formats import Unreadable
from fogline.core.log import LogReader, read_entries
from fogline.core.replay import REPLAY, Summary, encode_replay
from fogline.server.transport.http.callers import Anybody
from fogline.server.transport.http.responses import JsonResponse, takes_gzip
from fogline.storage.store import Store

router = APIRouter(prefix="/api/replays", tags=["Replays"])


@router.get("/{replay_id}")
def replay(replay_id: str, request: Request, caller: Anybody) -> Response:
    """A finished match as a replay file."""
    summary, log = _finished(caller.site.hub.store, replay_id)
    return _packed(request, encode_replay(summary, read_entries(log)))


@router.get("/{replay_id}/log")
def whole_log(replay_id: str, request: Request, caller: Anybody) -> Response:
    """Every entry of a finished match's log."""
    _, log = _finished(caller.site.hub.store, replay_id)
    entries = (msgspec.json.encode(e.to_json()) for e in LogReader(None, sees_all=True).read(log))
    return _packed(request, b"[%b]" % b",".join(entries))


def _finished(store: Store, replay_id: str) -> tuple[Summary, bytes]:
    stored = store.summary(replay_id) if replay_id.isascii() and replay_id.isprintable() else None
    if stored is None:
        raise Refusal("unknown_replay", "There is no such replay on this server. Check the link.")
    try:
        return REPLAY.decode(stored, Summary), store.log(replay_id)
    except Unreadable as error:
        raise Refusal("replay_unreadable", error.message, error.hint) from error


def _packed(request: Request, data: bytes) -> Response:
    if not takes_gzip(request):
        return JsonResponse(data)
    return JsonResponse(gzip.compress(data, 3), headers={"Content-Encoding": "gzip"})
