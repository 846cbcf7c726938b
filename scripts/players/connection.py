"""A WebSocket to a room, used as the browser uses it."""

import asyncio
import json
import random
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from websockets.asyncio.client import ClientConnection, connect

from fogline.core import Json
from fogline.core.records.patches import patched
from scripts.players.api import Api, Refused

_PING_EVERY_S = 10


class Connection:
    def __init__(self, socket: ClientConnection) -> None:
        self.room: Json = None
        self.view: Json = None
        self.now = 0.0
        self.calls = 0
        self._socket = socket
        self._key_prefix = "-".join(str(random.getrandbits(32)) for _ in range(3))
        self._speed, self._speed_since = 0.0, time.monotonic()
        self._seconds_by_speed: defaultdict[float, float] = defaultdict(float)
        self._pinged_at = time.monotonic()

    async def call(self, tool: str, /, **arguments: Json) -> Json:
        self.calls += 1
        call = {"type": "call", "id": self.calls, "tool": tool, "arguments": arguments}
        await self._socket.send(json.dumps(call | {"key": f"{self._key_prefix}-{self.calls}"}))
        while (reply := await self._receive()).get("id") != call["id"]:
            pass
        if reply["type"] == "error":
            raise Refused(reply["error"])
        return reply["result"]

    async def follow(self, seconds: float) -> None:
        """Keeps the view up to date for that long."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while True:
                    await self._receive()

    async def follow_log(self) -> None:
        await self._socket.send('{"type": "log", "on": true}')

    async def await_view(self) -> None:
        while self.view is None:
            await self._receive()

    def seconds_at(self, speed: float) -> float:
        """Real seconds for which the game's clock has been said to run at that speed."""
        self._note_speed(self._speed)
        return self._seconds_by_speed[speed]

    def _note_speed(self, speed: float) -> None:
        now = time.monotonic()
        self._seconds_by_speed[self._speed] += now - self._speed_since
        self._speed, self._speed_since = speed, now

    async def _receive(self) -> Json:
        if time.monotonic() - self._pinged_at > _PING_EVERY_S:
            self._pinged_at = time.monotonic()
            await self._socket.send('{"type": "ping"}')
        message = json.loads(await self._socket.recv())
        match message["type"]:
            case "room":
                self.room = message["room"]
            case "view":
                self.view = message["view"]
            case "patch":
                self.view = patched(self.view, message["ops"])
            case "error" if message["id"] is None:
                raise Refused(message["error"])
        self.now = message.get("now", self.now)
        if "speed" in message:
            self._note_speed(message["speed"])
        return message


@asynccontextmanager
async def connected(api: Api, code: str, token: str | None = None) -> AsyncIterator[Connection]:
    """Connect to a room whose match has started. With no token, connect as a spectator."""
    async with connect(
        api.socket_url,
        proxy=None,
        open_timeout=120,
        ping_interval=None,
        max_size=None,
        max_queue=None,
    ) as socket:
        hello = {"type": "hello", "code": code} | ({"token": token} if token else {})
        await socket.send(json.dumps(hello))
        connection = Connection(socket)
        await connection.await_view()
        yield connection
