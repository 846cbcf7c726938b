"""Serves a match's resource, such as its map, by the digest that appears in its view."""

from typing import Annotated

from fastapi import APIRouter, Path, Request, Response

from fogline.core import Refusal
from fogline.core.contract.refusal import quoted
from fogline.core.registry import find_game
from fogline.server.persistence.journal import stored_resource
from fogline.server.transport.http.callers import Anybody
from fogline.server.transport.http.games.game_routes import asset_response

router = APIRouter(tags=["Games"])


@router.get("/api/games/{game_id}/resources/{digest}/{name}")
def resource_asset(
    game_id: str,
    digest: Annotated[str, Path(pattern="^[0-9a-f]{1,128}$")],
    name: str,
    request: Request,
    caller: Anybody,
) -> Response:
    """Public data from the exact resource, such as a map, that a match is played on."""
    resource = stored_resource(caller.site.hub.store, find_game(game_id), digest)
    if resource is None or (data := resource.assets().get(name)) is None:
        raise Refusal("not_found", f"This server has no {quoted(name)} with the digest {digest}.")
    return asset_response(request, data)
