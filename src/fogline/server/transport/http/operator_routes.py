"""Routes by which the operator sees this node's rooms, and stops one."""

import time

from fastapi import APIRouter, Response

from fogline.server.limits import only_for_operator
from fogline.server.persistence.room_record import is_bot
from fogline.server.protocol import ListedRoom, RoomList
from fogline.server.rooms.room import Room
from fogline.server.transport.http.callers import Anybody, IsOperator
from fogline.server.transport.http.responses import JsonResponse

router = APIRouter(prefix="/api/operator", tags=["Operator"])


@router.get("/rooms")
async def list_rooms(caller: Anybody, operator: IsOperator) -> Response:
    """Operator: the rooms in this node's memory, and how many matches are running."""
    if not operator:
        raise only_for_operator("list the rooms")
    hub = caller.site.hub
    rooms = [_listed(room) for room in hub.rooms.values()]
    return JsonResponse(
        RoomList(rooms=rooms, running=len(hub.running), max_matches=hub.config.max_matches)
    )


@router.post("/rooms/{code}/stop")
async def stop_room(code: str, caller: Anybody, operator: IsOperator) -> Response:
    """Operator: end the room's match, and let it start no other. Its replays remain."""
    if not operator:
        raise only_for_operator("stop a room")
    return JsonResponse(await caller.dispatch("stop_for_operator", code))


def _listed(room: Room) -> ListedRoom:
    record = room.record
    return {
        "code": room.code,
        "game": record.game,
        "status": record.status,
        "paused": room.paused,
        "stopped": record.stopped,
        "people": len(record.people),
        "bots": sum(is_bot(seat.player) for seat in record.seats),
        "models": sum(seat.model is not None for seat in record.seats),
        "sockets": len(room.viewers),
        "address": room.address,
        "idle_seconds": 0 if room.viewers else round(time.monotonic() - room.used_at),
    }
