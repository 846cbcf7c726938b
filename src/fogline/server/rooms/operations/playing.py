"""Operations by which a seat plays over HTTP or MCP, and reads about its match."""

from fogline.core import Json
from fogline.core.play.builtin_tools import every_tool, tools_for
from fogline.server.rooms.calls import await_tool
from fogline.server.rooms.operations.permissions import Caller, operation

_MAX_TOOL_NAME_LENGTH = 200


@operation("seat", changes_room=False, cost=0)
async def briefing(caller: Caller) -> Json:
    return {"game": caller.room.game.id, "briefing": caller.room.game.briefing.text}


@operation("seat", changes_room=False)
async def tools(caller: Caller, every_role: bool = False) -> Json:
    room = caller.room
    role = room.runner.table.match.role(caller.seat) if room.runner else None
    listed = every_tool(room.game) if every_role else tools_for(room.game, role)
    await room.outbox.committed()
    return [tool.listing for tool in listed]


@operation("seat", changes_room=False)
async def call(caller: Caller, tool: str, arguments: Json, key: str | None = None) -> Json:
    """Call a tool. A retry is safe only with an idempotency key, which `Node.dispatch` adds."""
    return await await_tool(caller.room, caller.seat, tool[:_MAX_TOOL_NAME_LENGTH], arguments, key)


@operation("seat", changes_room=False, cost=2)
async def log(caller: Caller, after: int) -> Json:
    """Return the first page of the seat's log."""
    return await more_log(caller, after, caller.room.record.match_id)


@operation("seat", changes_room=False, cost=0)
async def more_log(caller: Caller, after: int, match: str | None) -> Json:
    """Return a later page, or an empty one if the room has started another match."""
    room = caller.room
    if room.log is None or room.record.match_id != match:
        return {"entries": [], "more": False, "match": match}
    page = await room.log.page(caller.seat, after)
    return {"entries": page.entries, "more": page.more, "match": match}
