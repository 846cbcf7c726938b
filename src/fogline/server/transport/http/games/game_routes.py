"""Routes that describe the server and its games. A route that loads a game runs in a thread."""

import gzip
import hashlib
import logging
from functools import lru_cache
from importlib.metadata import version

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from fogline.core import Refusal, Settings
from fogline.core.arguments.schemas import plain_schema
from fogline.core.contract.game import AnyGame
from fogline.core.contract.refusal import quoted
from fogline.core.contract.screens import read_screen
from fogline.core.play.builtin_tools import every_tool
from fogline.core.registry import find_game, game_ids
from fogline.server import protocol
from fogline.server.transport.http import bodies, metrics
from fogline.server.transport.http.callers import Anybody, IsOperator
from fogline.server.transport.http.responses import JsonResponse, takes_gzip
from fogline.server.transport.http.rooms.mcp_route import bridge_command

logger = logging.getLogger(__name__)
router = APIRouter(tags=["Games"])

VERSION = version("fogline")


@router.get("/healthz")
async def health(caller: Anybody) -> Response:
    """Answers while the server is up, and with a 503 if its data folder has gone."""
    caller.site.hub.store.database.check()
    return JsonResponse({"status": "ok", "version": VERSION})


@router.get("/metrics", response_class=PlainTextResponse)
async def read_metrics(caller: Anybody) -> Response:
    """This node's metrics, for Prometheus."""
    return PlainTextResponse(metrics.exposition(caller.site.hub))


@router.get("/api/server")
def describe_server(caller: Anybody, operator: IsOperator) -> Response:
    """Whether you are the operator, and the address that other devices can join at."""
    url, reachable = caller.site.addresses.join_url()
    info = protocol.ServerInfo(
        version=VERSION,
        operator=operator,
        join_url=url,
        reachable=reachable,
        mcp_command=bridge_command(caller, operator),
    )
    return JsonResponse(info)


@router.get("/api/games")
def list_games() -> Response:
    """Every game, with its seats, bots and settings."""
    games = []
    for game_id in game_ids():
        try:
            games.append(_game_info(find_game(game_id)))
        except Exception:
            logger.exception("the game %s cannot be loaded", game_id)
    return JsonResponse(games)


@router.get("/api/games/{game_id}")
def describe_game(game_id: str) -> Response:
    """One game, with its briefing and the tools of every role."""
    game = find_game(game_id)
    tools = [
        protocol.ToolInfo(
            name=tool.name,
            description=tool.listing["description"],
            input_schema=tool.listing["input_schema"],
            roles=None if tool.roles is None else list(tool.roles),
            phases=None if tool.phases is None else list(tool.phases),
            reads=tool.reads,
        )
        for tool in every_tool(game)
    ]
    details: protocol.GameDetails = {
        **_game_info(game),
        "briefing": game.briefing.text,
        "tools": tools,
    }
    return JsonResponse(details)


@router.post("/api/games/{game_id}/seats")
def describe_seats(game_id: str, body: bodies.SeatQuery) -> Response:
    """The seats that the game takes with these settings. It changes nothing."""
    game = find_game(game_id)
    return JsonResponse(_seats(game, game.parse_settings(body.settings)))


@router.get("/api/games/{game_id}/assets/{path:path}")
def game_asset(game_id: str, path: str, request: Request) -> Response:
    """Public data that the game's screen draws."""
    data = find_game(game_id).assets(path)
    if data is None:
        raise Refusal("not_found", f"This game has no asset {quoted(path)}.")
    return asset_response(request, data)


@router.get("/api/games/{game_id}/screen.js", response_class=Response)
def game_screen(game_id: str, request: Request) -> Response:
    """The JavaScript module that draws the game, if its package has one."""
    return asset_response(request, read_screen(find_game(game_id)), "text/javascript")


def asset_response(request: Request, data: bytes, media_type: str = "application/json") -> Response:
    """Browsers may cache the response, but must revalidate it by its ETag before each use."""
    tag, compressed = _etag_and_gzip(data)
    headers = {"ETag": tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    if takes_gzip(request):
        return Response(compressed, 200, headers | {"Content-Encoding": "gzip"}, media_type)
    return Response(data, 200, headers, media_type)


@lru_cache(maxsize=8)
def _etag_and_gzip(data: bytes) -> tuple[str, bytes]:
    return f'W/"{hashlib.sha256(data).hexdigest()[:24]}"', gzip.compress(data, 6)


def _seats(game: AnyGame, settings: Settings) -> protocol.Seating:
    seating = game.seating
    least, most = seating.limits_for(settings)
    return {
        "least": least,
        "most": most,
        "default": list(seating.default(settings)),
        "elastic": seating.extras is not None,
    }


def _game_info(game: AnyGame) -> protocol.GameInfo:
    return {
        "id": game.id,
        "title": game.title,
        "summary": game.summary,
        "time_unit": game.clock.unit,
        "seats": _seats(game, game.parse_settings({})),
        "seats_follow_settings": game.seating.limits is not None,
        "bots": list(game.bots),
        "host_speeds": list(game.clock.host_speeds),
        "settings_schema": plain_schema(game.settings.model_json_schema(), titles=True),
        "options_schema": plain_schema(game.options.model_json_schema(), titles=True),
        "screen": f"/api/games/{game.id}/screen.js" if game.screen else None,
    }
