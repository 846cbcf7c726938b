"""Handles the messages that one WebSocket sends to its room after `hello`."""

import asyncio
from functools import partial
from typing import Annotated

import msgspec

from fogline.core import Json, Refusal
from fogline.core.records.formats import Unreadable
from fogline.server.limits import TokenBucket, is_surely_small, not_understood, parse_json
from fogline.server.live.recap import read_recap
from fogline.server.live.viewers import Peer, Viewer, encode
from fogline.server.live.waits import Wait
from fogline.server.persistence.log_pages import LiveLog
from fogline.server.protocol import (
    ErrorMessage,
    LogMessage,
    PongMessage,
    RecapMessage,
    ResultMessage,
    ServerMessage,
    error_message,
)
from fogline.server.rooms.calls import call_tool
from fogline.server.rooms.room import Room
from fogline.storage.database import StorageError

_LOG_POLL_S = 0.3
_MAX_LOG_BACKLOG_BYTES = 256 * 1024
_LOG_READ_COST = 10
"""A request that reads the log counts as this many messages against the rate limit."""

ShortText = Annotated[str, msgspec.Meta(max_length=200)]


class _Call(msgspec.Struct, tag="call"):
    tool: ShortText
    id: int | ShortText | None = None
    arguments: dict[str, Json] = {}
    key: ShortText | None = None


class _Log(msgspec.Struct, tag="log"):
    on: bool = True


class _Recap(msgspec.Struct, tag="recap"):
    pass


class _Ping(msgspec.Struct, tag="ping"):
    pass


class _Bye(msgspec.Struct, tag="bye"):
    pass


_Message = _Call | _Log | _Recap | _Ping | _Bye
_messages: msgspec.json.Decoder[_Message] = msgspec.json.Decoder(_Message)


def _decode_error(data: bytes, error: Exception) -> ErrorMessage:
    try:
        value = parse_json(data)
    except Refusal as refusal:
        return error_message(None, refusal)
    request_id = value.get("id") if isinstance(value, dict) else None
    invalid = not_understood(f"Send a call, log, recap, ping or bye message: {error}.")
    return error_message(request_id if isinstance(request_id, int | str) else None, invalid)


class SocketSession:
    def __init__(self, room: Room, peer: Peer, token_hash: str | None) -> None:
        self._room = room
        self._peer = peer
        self._viewer = Viewer(peer, token_hash)
        self._other_messages = TokenBucket.for_calls(room.services.config.calls_per_second)
        self._waits: list[Wait] = []
        self._log_task: asyncio.Task[None] | None = None
        self._recap_task: asyncio.Task[None] | None = None
        self._said_bye = False
        room.admit(self._viewer)

    def receive(self, data: bytes) -> None:
        try:
            if not is_surely_small(data):
                parse_json(data)
            message = _messages.decode(data)
        except (Refusal, msgspec.DecodeError, UnicodeDecodeError) as error:
            self._send(_decode_error(data, error))
            return
        try:
            if type(message) is _Call:
                self._call(message)
            elif type(message) is _Log:
                self._other_messages.take(_LOG_READ_COST if message.on else 1)
                self._follow_log(message.on)
            elif type(message) is _Recap:
                self._other_messages.take(_LOG_READ_COST)
                # A recap that is still being read answers this request too.
                if self._recap_task is None or self._recap_task.done():
                    self._recap_task = asyncio.create_task(self._send_recap())
            elif type(message) is _Bye:
                self._said_bye = True
            else:
                self._other_messages.take()
                self._send(PongMessage())
        except Refusal as refusal:
            self._send(error_message(getattr(message, "id", None), refusal))

    def close(self) -> None:
        self._follow_log(False)
        if self._recap_task:
            self._recap_task.cancel()
        while self._waits:
            self._room.waits.cancel(self._waits.pop())
        self._room.release(self._viewer, said_bye=self._said_bye)

    def _call(self, call: _Call) -> None:
        room, seat = self._room, self._viewer.seat
        if seat is None:
            raise Refusal("no_seat", "You are watching. Take a seat to play.")
        room.count_request(seat)
        reply = partial(self._reply, call.id)
        if wait := call_tool(room, seat, call.tool, call.arguments, call.key, reply):
            self._waits = [*(each for each in self._waits if each in room.waits), wait]

    def _reply(self, request_id: int | str | None, result: Json) -> None:
        if isinstance(result, Refusal):
            self._send(error_message(request_id, result))
        else:
            self._send(ResultMessage(request_id, result))

    def _send(self, message: ServerMessage) -> None:
        self._peer.send(encode(message))

    async def _send_recap(self) -> None:
        room, viewer = self._room, self._viewer
        events: list[Json] = []
        while runner := room.runner:
            try:
                events = await read_recap(room.services.store, room.outbox, runner.journal, viewer)
            except (Refusal, StorageError, Unreadable):
                message = "The earlier events could not be read."
                self._send(error_message(None, Refusal("storage_unavailable", message)))
                return
            # If another match started during the read, the recap must be of the new one.
            if room.runner is runner:
                break
        if viewer in room.viewers:
            room.viewers.send(viewer, RecapMessage(events if room.runner else []))

    def _follow_log(self, on: bool) -> None:
        if self._log_task:
            self._log_task.cancel()
        self._log_task = asyncio.create_task(self._send_logs()) if on else None

    async def _send_logs(self) -> None:
        """Stream the log from its start, and start again whenever the room begins a new match."""
        while self._viewer in self._room.viewers:
            self._send(LogMessage([], reset=True))
            try:
                await self._send_log(self._room.log)
            except (Refusal, OSError, Unreadable):
                return

    async def _send_log(self, log: LiveLog | None) -> None:
        room, viewer, sent, read_at_size = self._room, self._viewer, 0, 0
        while room.log is log and viewer in room.viewers:
            if (
                log is None
                or log.size == read_at_size
                or self._peer.backlog() > _MAX_LOG_BACKLOG_BYTES
            ):
                await asyncio.sleep(_LOG_POLL_S)
                continue
            size = log.size
            page = await log.page(viewer.seat, sent, sees_all=viewer.sees_all)
            if page.entries:
                self._send(LogMessage(page.entries, reset=False))
                sent += len(page.entries)
            if not page.more:
                read_at_size = size
                await asyncio.sleep(_LOG_POLL_S)
