"""Seats a mock model: in this process as the arena does, or on a server."""

import asyncio
from contextlib import AsyncExitStack

from fogline.agents.arena.bout import Bout
from fogline.agents.arena.seats import Terms
from fogline.agents.models.exchange import connect
from fogline.agents.models.providers import find_model, is_model, read_providers
from fogline.agents.models.retries import Patience
from fogline.agents.models.usage import Budget
from fogline.core.log import read_entries
from tests.support.providers import SERVER_KEY
from tests.support.server import Room, eventually, ok

PROVIDERS = ["anthropic", "openai", "google"]


def play(stand_in, game, players, settings=None, *, key=SERVER_KEY, budget=None, timeout_s=60):
    """Play a match to its end, and return the `ArenaMatch`."""
    providers = read_providers(stand_in.environment(), stand_in.endpoints())

    async def run():
        async with AsyncExitStack() as stack:
            connections = {
                player: await stack.enter_async_context(connect(find_model(providers, player), key))
                for player in filter(is_model, dict.fromkeys(players))
            }
            patience = Patience(timeout_s, backoff_s=0.001)
            unwatched = lambda: None, lambda *_: None
            terms = Terms(connections, budget or Budget(), patience, *unwatched, record=True)
            bout = Bout(game, players, 1, settings, terms)
            await bout.play()
            return bout

    return asyncio.run(run())


def logged(bout, kind):
    return [entry.data for entry in read_entries(bout.log.lines) if entry.type == kind]


def as_operator(server):
    return {"X-Operator-Key": server.operator_key}


def operators_room(server, seats, game="vault", **body):
    made = ok(server.post("/api/rooms", None, as_operator(server), game=game, seats=seats, **body))
    return Room(server, made["code"], made["host_token"])


def finished(room):
    eventually(lambda: room.describe()["status"] != "playing")
    described = room.describe()
    assert described["status"] == "finished", room.server.errors()
    return described


def usage(room, token=None):
    seats = ok(room.server.get(f"/api/rooms/{room.code}/usage", token))
    return [seat and seat["usage"] for seat in seats]
