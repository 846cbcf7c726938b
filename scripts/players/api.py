"""The server's HTTP routes."""

import asyncio
import hashlib
from dataclasses import dataclass
from typing import Self

import httpx
from prometheus_client.parser import text_string_to_metric_families

from fogline.core import Json


class Refused(Exception):
    """The server refused the request, with an error in its documented format."""

    def __init__(self, error: Json) -> None:
        super().__init__(f"{error['code']}: {error['message']}")
        self.code: str = error["code"]


@dataclass(frozen=True)
class Room:
    code: str
    host_token: str
    token: str | None
    """The token of the host's seat, if the host took one."""

    @property
    def path(self) -> str:
        return f"/api/rooms/{self.code}"


@dataclass(frozen=True)
class Download:
    size: int
    wire_size: int
    digest: str


class Api:
    def __init__(self, url: str) -> None:
        self.socket_url = f"ws{url.removeprefix('http')}/ws"
        # Expire idle connections early, so that none is reused just as the server closes it.
        limits = httpx.Limits(max_connections=None, keepalive_expiry=1)
        self._http = httpx.AsyncClient(base_url=url, timeout=600, limits=limits, trust_env=False)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._http.aclose()

    async def get(self, path: str, token: str | None = None) -> Json:
        return _checked(await self._http.get(path, headers=_bearer(token))).json()

    async def post(self, path: str, token: str | None = None, /, **body: Json) -> Json:
        return _checked(await self._http.post(path, headers=_bearer(token), json=body)).json()

    async def download(self, path: str, token: str | None = None, *, gzip: bool = True) -> Download:
        """Reads a body of any size without keeping it."""
        headers = _bearer(token) | {"Accept-Encoding": "gzip" if gzip else "identity"}
        size, digest = 0, hashlib.sha256()
        async with self._http.stream("GET", path, headers=headers) as reply:
            if not reply.is_success:
                await reply.aread()
                _checked(reply)
            async for chunk in reply.aiter_bytes():
                size += len(chunk)
                digest.update(chunk)
        return Download(size, reply.num_bytes_downloaded, digest.hexdigest())

    async def read(self, path: str, token: str | None = None) -> bytes:
        return _checked(await self._http.get(path, headers=_bearer(token))).content

    async def rooms_in_memory(self, **labels: str) -> int:
        """Count the loaded rooms, or only those with the given `game` and `status`."""
        families = text_string_to_metric_families((await self.read("/metrics")).decode())
        rooms = next(family for family in families if family.name == "fogline_rooms")
        return int(sum(s.value for s in rooms.samples if labels.items() <= s.labels.items()))

    async def open_room(self, wanted: Json) -> Room:
        """Makes a room, in which the host takes the first open seat if there is one."""
        made = await self.post("/api/rooms", **wanted)
        code, host_token, token = made["code"], made["host_token"], None
        if "open" in wanted["seats"]:
            token = (await self.post(f"/api/rooms/{code}/join", host_token, name="Host"))["token"]
        return Room(code, host_token, token)

    async def start(self, wanted: Json) -> Room:
        room = await self.open_room(wanted)
        await self.post(f"{room.path}/start", room.host_token)
        return room

    async def result(self, room: Room, poll_s: float = 0.1) -> Json:
        """Wait for the match to finish, and return the room. Polling costs less than spectating."""
        while True:
            described = await self.get(room.path)
            if described["status"] == "finished":
                return described
            if described["status"] != "playing":
                raise RuntimeError(f"The room is {described['status']}: {described.get('fault')}")
            await asyncio.sleep(poll_s)


def _bearer(token: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"} if token else {}


def _checked(reply: httpx.Response) -> httpx.Response:
    """The only 5xx that a healthy server gives is a full one's refusal to start a match."""
    full = reply.status_code == 503 and reply.url.path.endswith(("/start", "/again"))
    if (reply.is_client_error or full) and "json" in reply.headers.get("Content-Type", ""):
        raise Refused(reply.json()["error"])
    return reply.raise_for_status()
