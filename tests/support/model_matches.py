"""Seats a mock model: in this process as the arena does, or on a server."""

import asyncio
from contextlib import AsyncExitStack

from fogline.agents.arena.arena_match import ArenaMatch
from fogline.agents.arena.seats import MatchSetup
from fogline.agents.models.conversation import connect
from fogline.agents.models.providers import find_model, is_model, read_providers
from fogline.agents.models.retries import RetryPolicy
from fogline.agents.models.usage import Budget
from fogline.core.records.log import read_entries
from tests.support.providers import SERVER_KEY
from tests.support.server import Room, eventually, ok

PROVIDERS = ["anthropic", "openai", "google"]


def play(mock_provider, game, players, settings=None, *, key=SERVER_KEY, budget=None, timeout_s=60):
    """Play a match to its end, and return the `ArenaMatch`."""
    providers = read_providers(mock_provider.environment(), mock_provider.endpoints())

    async def run():
        async with AsyncExitStack() as stack:
            connections = {
                player: await stack.enter_async_context(connect(find_model(providers, player), key))
                for player in filter(is_model, dict.fromkeys(players))
            }
            retry_policy = RetryPolicy(timeout_s, backoff_s=0.001)
            unwatched = lambda: None, lambda *_: None
            setup = MatchSetup(
                connections, budget or Budget(), retry_policy, *unwatched, record=True
            )
            arena_match = ArenaMatch(game, players, 1, settings, setup)
            await arena_match.play()
            return arena_match

    return asyncio.run(run())


def logged(arena_match, kind):
    return [entry.data for entry in read_entries(arena_match.log.lines) if entry.type == kind]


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
