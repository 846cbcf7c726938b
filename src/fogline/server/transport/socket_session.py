"""The room's end of one WebSocket: the messages that follow hello."""

import asyncio
from functools import partial
from typing import Annotated

import msgspec

from fogline.core import Json, Refusal
from fogline.server.limits import Bucket, is_surely_small, not_understood, parse_json
from fogline.server.live.viewers import Peer, Viewer, error_message
from fogline.server.live.waits import Wait
from fogline.server.persistence.log_pages import LogCursor
from fogline.server.rooms.calls import call_tool, heard_from
from fogline.server.rooms.room import Room

_LOG_EVERY_S = 0.3
_LOG_BATCH = 200
_LOG_BACKLOG = 256 * 1024

_encode = msgspec.json.Encoder().encode
Short = Annotated[str, msgspec.Meta(max_length=200)]


class _Call(msgspec.Struct, tag="call"):
    tool: Short
    id: int | Short | None = None
    arguments: dict[str, Json] = {}
    key: Short | None = None


class _Log(msgspec.Struct, tag="log"):
    on: bool = True


class _Ping(msgspec.Struct, tag="ping"):
    pass


_messages: msgspec.json.Decoder[_Call | _Log | _Ping] = msgspec.json.Decoder(_Call | _Log | _Ping)


def _unreadable(data: bytes, error: Exception) -> bytes:
    try:
        value = parse_json(data)
    except Refusal as refusal:
        return error_message(None, refusal)
    named = value.get("id") if isinstance(value, dict) else None
    invalid = not_understood(f"Send a call, log or ping message: {error}.")
    return error_message(named if isinstance(named, int | str) else None, invalid)


class RoomLink:
    def __init__(self, room: Room, peer: Peer, token_hash: str | None) -> None:
        self._room = room
        self._peer = peer
        self._viewer = Viewer(peer, token_hash)
        self._chatter = Bucket.for_calls(room.services.config.calls_per_second)
        self._waits: list[Wait] = []
        self._log: asyncio.Task[None] | None = None
        room.admit(self._viewer)

    def receive(self, data: bytes) -> None:
        try:
            if not is_surely_small(data):
                parse_json(data)
            message = _messages.decode(data)
        except (Refusal, msgspec.DecodeError, UnicodeDecodeError) as error:
            self._peer.send(_unreadable(data, error))
            return
        try:
            if type(message) is _Call:
                self._call(message)
            elif type(message) is _Log:
                self._chatter.take(10 if message.on else 1)
                self._follow_log(message.on)
            else:
                self._chatter.take()
                self._peer.send(b'{"type":"pong"}')
        except Refusal as refusal:
            self._peer.send(error_message(getattr(message, "id", None), refusal))

    def close(self) -> None:
        self._follow_log(False)
        for wait in self._waits:
            self._room.waits.cancel(wait)
        self._room.release(self._viewer)

    def _call(self, call: _Call) -> None:
        room, seat = self._room, self._viewer.seat
        if seat is None:
            raise Refusal("no_seat", "You are watching. Take a seat to play.")
        heard_from(room, seat)
        reply = partial(self._reply, call.id)
        if wait := call_tool(room, seat, call.tool, call.arguments, call.key, reply):
            self._waits = [*(each for each in self._waits if each in room.waits), wait]

    def _reply(self, request_id: Json, result: Json) -> None:
        if isinstance(result, Refusal):
            self._peer.send(error_message(request_id, result))
        else:
            self._peer.send(_encode({"type": "result", "id": request_id, "result": result}))

    def _follow_log(self, on: bool) -> None:
        if self._log:
            self._log.cancel()
        self._log = asyncio.create_task(self._send_log()) if on else None

    async def _send_log(self) -> None:
        room, viewer = self._room, self._viewer
        cursor: LogCursor | None = None
        self._peer.send(_encode({"type": "log", "entries": [], "reset": True}))
        while viewer in room.audience.viewers:
            if (play := room.play) is not (cursor and cursor.play):
                cursor = (
                    LogCursor(room, play, viewer.seat, sees_all=viewer.sees_all) if play else None
                )
                self._peer.send(_encode({"type": "log", "entries": [], "reset": True}))
            try:
                entries = await cursor.read() if cursor else []
            except (Refusal, OSError):
                return
            for start in range(0, len(entries), _LOG_BATCH):
                batch = entries[start : start + _LOG_BATCH]
                self._peer.send(_encode({"type": "log", "entries": batch, "reset": False}))
                await asyncio.sleep(0)
                while self._peer.backlog() > _LOG_BACKLOG:  # noqa: ASYNC110
                    await asyncio.sleep(_LOG_EVERY_S)
            await asyncio.sleep(_LOG_EVERY_S)
