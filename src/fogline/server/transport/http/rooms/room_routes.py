"""Routes that make and run rooms."""

import asyncio

from fastapi import APIRouter, Response

from fogline.core import Json
from fogline.core.registry import find_game
from fogline.server.transport.http import bodies
from fogline.server.transport.http.callers import (
    Anybody,
    Caller,
    IdempotencyKey,
    IsOperator,
    WithOptionalToken,
    WithToken,
)
from fogline.server.transport.http.responses import JsonResponse

router = APIRouter(prefix="/api/rooms", tags=["Rooms"])


async def _dispatch(
    caller: Caller, operation: str, code: str, body: bodies.Body | None = None, **more: Json
) -> Response:
    fields = body.model_dump() if body else {}
    return JsonResponse(await caller.dispatch(operation, code, **fields, **more))


@router.post("")
async def create_room(body: bodies.NewRoom, caller: Anybody, operator: IsOperator) -> Response:
    """Gives `code` and `host_token`."""
    game = await asyncio.to_thread(find_game, body.game)
    made = await caller.site.hub.create(
        game,
        body.settings or {},
        body.seats,
        body.clock,
        body.seed,
        caller.address,
        body.credentials(operator),
        body.budget.over(caller.site.config.budget) if body.budget else None,
        body.model_dump(include={"models"})["models"],
    )
    return JsonResponse(made)


@router.get("/{code}", openapi_extra={"security": [{}]})
async def describe(code: str, caller: WithOptionalToken) -> Response:
    """The room's status, settings and seats."""
    return await _dispatch(caller, "describe", code)


@router.post("/{code}/join", openapi_extra={"security": [{}]})
async def join(
    code: str, caller: WithOptionalToken, body: bodies.Join, idempotency_key: IdempotencyKey = ""
) -> Response:
    """Gives `seat` and `token`. Send any token that you have for the room: the host's takes a
    seat as the host. A retry with the same key and name gives the same seat."""
    return await _dispatch(caller, "join", code, body, key=idempotency_key or None)


@router.post("/{code}/ready")
async def ready(code: str, caller: WithToken, body: bodies.Ready) -> Response:
    """Mark your seat ready, or take that back."""
    return await _dispatch(caller, "ready", code, body)


@router.post("/{code}/options")
async def options(code: str, caller: WithToken, body: bodies.Options) -> Response:
    """Make the choices that the game leaves to each player."""
    return await _dispatch(caller, "options", code, body)


@router.post("/{code}/leave")
async def leave(code: str, caller: WithToken) -> Response:
    """Give up your seat. During a match a bot takes it."""
    return await _dispatch(caller, "leave", code)


@router.post("/{code}/configure")
async def configure(
    code: str, caller: WithToken, body: bodies.Configure, operator: IsOperator
) -> Response:
    """Host: change settings, seats or the clock, in the lobby."""
    return await _dispatch(caller, "configure", code, body, credentials=body.credentials(operator))


@router.post("/{code}/seat")
async def seat(code: str, caller: WithToken, body: bodies.Reseat, operator: IsOperator) -> Response:
    """Host: remove whoever has a seat, and open it or give it to a bot."""
    return await _dispatch(caller, "seat", code, body, credentials=body.credentials(operator))


@router.post("/{code}/start")
async def start(code: str, caller: WithToken, body: bodies.Start, operator: IsOperator) -> Response:
    """Host: start, once the others are ready. `fill` gives empty seats to bots."""
    return await _dispatch(caller, "start", code, body, credentials=body.credentials(operator))


@router.post("/{code}/pause")
async def pause(code: str, caller: WithToken, body: bodies.Pause) -> Response:
    """Host: pause the match, or let it go on, with bots for any models that lack a key."""
    return await _dispatch(caller, "pause", code, body)


@router.post("/{code}/speed")
async def speed(code: str, caller: WithToken, body: bodies.Speed) -> Response:
    """Host: choose one of the game's speeds."""
    return await _dispatch(caller, "speed", code, body)


@router.post("/{code}/again")
async def again(code: str, caller: WithToken, body: bodies.Again, operator: IsOperator) -> Response:
    """Host: start a rematch, or go back to the lobby."""
    return await _dispatch(caller, "again", code, body, credentials=body.credentials(operator))
