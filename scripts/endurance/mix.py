"""A fixed number of visitors, each of whom does one kind of thing over and over."""

import asyncio
import itertools
import random
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from functools import partial
from typing import TypeAlias

from scripts.endurance.matches import BRIEF, GAMES, HIDE_AND_SEEK, RACE, STATECRAFT, Game
from scripts.endurance.tally import Tally
from scripts.players.api import Api, Refused, Room
from scripts.players.connection import Connection, connected
from scripts.players.people import play

Visit: TypeAlias = Callable[[], Awaitable[None]]

PARTS = [
    *(
        f"{game.id}: {what}"
        for game in GAMES
        for what in ("played to the end", "left in the middle", "played by bots alone")
    ),
    "played again",
    "calls by people",
    "spectators",
    "replays downloaded",
    "whole logs downloaded",
    "seats' logs downloaded",
    "wrong codes",
    "lobbies never started",
]

_ROOMS_AT_ONCE = {RACE: 8, HIDE_AND_SEEK: 4, STATECRAFT: 3}
"""How many rooms of each game are being played to the end at any time."""
_SPECTATORS = 4
_DOWNLOADS_AT_ONCE = 3
_REMEMBERED = 200
"""Enough seats and replays that the oldest belong to rooms which have left memory."""
_VISIT_TIMEOUT_S = 900
"""A visit that takes longer is stuck, and counts as an error."""


class Mix:
    def __init__(self, api: Api, tally: Tally, scale: float) -> None:
        self._api = api
        self._tally = tally
        self._scale = scale
        self._playing: list[Room] = []
        self._replays: deque[str] = deque(maxlen=_REMEMBERED)
        self._seat_tokens: deque[str | None] = deque(maxlen=_REMEMBERED)

    async def run(self) -> None:
        """Run the visitors until cancelled."""
        async with asyncio.TaskGroup() as visitors:
            for doing, visit, pause_s in self._visitors():
                visitors.create_task(self._repeat(doing, visit, pause_s))

    def _visitors(self) -> Iterator[tuple[str, Visit, float]]:
        """Their pauses keep them within the server's default limits for one address."""
        for game in GAMES:
            # A brief run would spend all its time setting up that many matches.
            for _ in range(_ROOMS_AT_ONCE[game] if self._scale >= BRIEF else 1):
                yield f"playing {game.id}", partial(self._play_to_the_end, game), 5
            yield f"leaving {game.id}", partial(self._leave_midway, game), 8
            yield f"{game.id} with bots alone", partial(self._leave_it_to_bots, game), 20
        yield from itertools.repeat(("watching", self._watch, 2), _SPECTATORS)
        yield "downloading a replay", self._download_replay, 4
        yield "downloading a seat's log", self._download_seat_log, 4
        yield "mistyping a code", self._mistype_code, 6
        yield "opening a lobby", self._abandon_lobby, 10

    async def _repeat(self, doing: str, visit: Visit, pause_s: float) -> None:
        while True:
            with self._tally.noting_errors(doing):
                async with asyncio.timeout(_VISIT_TIMEOUT_S):
                    await visit()
            await asyncio.sleep(self._jittered(pause_s))

    def _jittered(self, seconds: float) -> float:
        """Add jitter to a delay. Only a brief run shortens it, so longer runs keep the same
        load."""
        hurry = 0.2 if self._scale < BRIEF else 1
        return seconds * hurry * random.uniform(0.5, 1.5)

    async def _play_to_the_end(self, game: Game) -> None:
        async with AsyncExitStack() as stack:
            room, people = await self._start_match(game, stack)
            await self._play_match(game, room, people)
            # A race is short enough that even the shortest run has time for a second.
            if game is RACE or random.random() < 0.5:
                await self._api.post(f"{room.path}/again", room.host_token)
                for person in people:
                    while person.room["status"] != "playing":
                        await person.follow(0.1)
                await self._play_match(game, room, people)
                self._tally.count("played again")

    async def _play_match(self, game: Game, room: Room, people: list[Connection]) -> None:
        await self._play(game, people)
        self._replays.append((await self._api.result(room))["replay"])
        self._tally.count(f"{game.id}: played to the end")

    async def _leave_midway(self, game: Game) -> None:
        async with AsyncExitStack() as stack:
            # At full length the match is unlikely to end before they go.
            _, people = await self._start_match(game, stack, scale=1)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._play(game, people), self._jittered(10))
            if people[0].room["status"] == "playing":
                self._tally.count(f"{game.id}: left in the middle")

    async def _start_match(
        self, game: Game, stack: AsyncExitStack, scale: float | None = None
    ) -> tuple[Room, list[Connection]]:
        """Starts a match. Its people stay connected until the stack closes."""
        api, wanted = self._api, game.room(scale or self._scale)
        room = await api.open_room(wanted)
        tokens = [room.token]
        for _ in range(wanted["seats"].count("open") - 1):
            tokens.append((await api.post(f"{room.path}/join", name="Friend"))["token"])
            await api.post(f"{room.path}/ready", tokens[-1])
        await api.post(f"{room.path}/start", room.host_token)
        if game.speed:
            await api.post(f"{room.path}/speed", room.host_token, speed=game.speed)
        people = [await stack.enter_async_context(connected(api, room.code, t)) for t in tokens]
        stack.enter_context(self._open_to_spectators(room))
        self._seat_tokens.append(room.token)
        return room, people

    async def _play(self, game: Game, people: list[Connection]) -> None:
        async def counted_move(person: Connection) -> None:
            before = person.calls
            await game.move(person)
            self._tally.count("calls by people", person.calls - before)

        async with asyncio.TaskGroup() as playing:
            for person in people:
                playing.create_task(play(person, counted_move, game.move_every_s))

    async def _leave_it_to_bots(self, game: Game) -> None:
        bots = {"seats": ["bot"] * game.bot_seats, "clock": "lockstep"}
        room = await self._api.start(game.room(self._scale) | bots)
        with self._open_to_spectators(room):
            self._replays.append((await self._api.result(room, poll_s=0.5))["replay"])
        self._tally.count(f"{game.id}: played by bots alone")

    @contextmanager
    def _open_to_spectators(self, room: Room) -> Iterator[None]:
        self._playing.append(room)
        try:
            yield
        finally:
            self._playing.remove(room)

    async def _watch(self) -> None:
        if not self._playing:
            return
        async with connected(self._api, random.choice(self._playing).code) as spectator:
            if random.random() < 0.5:
                await spectator.follow_log()
            await spectator.follow(self._jittered(8))
        self._tally.count("spectators")

    async def _download_replay(self) -> None:
        if not self._replays:
            return
        path = f"/api/replays/{random.choice(self._replays)}"
        async with asyncio.TaskGroup() as downloads:
            for _ in range(_DOWNLOADS_AT_ONCE):
                downloads.create_task(self._api.download(path, gzip=random.random() < 0.7))
        self._tally.count("replays downloaded", _DOWNLOADS_AT_ONCE)
        await self._api.download(f"{path}/log")
        self._tally.count("whole logs downloaded")

    async def _download_seat_log(self) -> None:
        """For an old seat, this also brings its room back into memory."""
        if self._seat_tokens:
            await self._api.download("/api/log", random.choice(self._seat_tokens))
            self._tally.count("seats' logs downloaded")

    async def _mistype_code(self) -> None:
        # No room's code has a vowel, so this never finds one by chance.
        code = f"A{random.randrange(100_000):05}"
        try:
            await self._api.post(f"/api/rooms/{code}/join", name="Lost")
        except Refused as refusal:
            if refusal.code != "unknown_room":
                raise
            self._tally.count("wrong codes")

    async def _abandon_lobby(self) -> None:
        await self._api.open_room(random.choice(GAMES).room(self._scale))
        self._tally.count("lobbies never started")
