"""Builds the FastAPI app from the routers, and gives every error the same JSON shape."""

import asyncio
import logging

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.routing import Route

from fogline.core import Refusal
from fogline.core.arguments.validation import invalid
from fogline.server.persistence.group_commit import storage_unavailable
from fogline.server.transport.http import operator_routes, pages
from fogline.server.transport.http.classes import child_routes, class_routes, roster_routes
from fogline.server.transport.http.games import game_routes, preview_routes, resource_routes
from fogline.server.transport.http.maps import map_routes
from fogline.server.transport.http.middleware import RequestChecks
from fogline.server.transport.http.responses import JsonResponse, Refused, refused
from fogline.server.transport.http.rooms import (
    model_routes,
    replay_routes,
    room_routes,
    seat_routes,
)
from fogline.server.transport.http.rooms.mcp_route import McpRoute
from fogline.server.transport.site import Site
from fogline.storage.database import StorageError

logger = logging.getLogger(__name__)


def make_app(site: Site) -> FastAPI:
    app = FastAPI(
        title="Fogline",
        version=game_routes.VERSION,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        default_response_class=JsonResponse,
        responses={"4XX": {"model": Refused}, 503: {"model": Refused}},
    )
    app.state.site = site
    for routes in (
        game_routes,
        preview_routes,
        resource_routes,
        room_routes,
        seat_routes,
        model_routes,
        replay_routes,
        map_routes,
        operator_routes,
        class_routes,
        child_routes,
        roster_routes,
        pages,
    ):
        app.include_router(routes.router)
    app.router.routes.append(Route("/mcp", McpRoute()))
    for kind in (Refusal, RequestValidationError, HTTPException, StorageError):
        app.add_exception_handler(kind, _handle_error)
    uploads = frozenset({"/api/maps", "/api/class/roster"})
    app.add_middleware(RequestChecks, addresses=site.addresses, uploads=uploads)
    return app


async def _handle_error(request: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            return refused(error)
        case RequestValidationError():
            faults = [fault | {"loc": fault["loc"][1:]} for fault in error.errors()]
            return refused(invalid("invalid_request", faults))
        case HTTPException(status_code=404):
            try:
                return await asyncio.to_thread(pages.web_app, request)
            except Refusal as refusal:
                return refused(refusal)
        case HTTPException(status_code=405):
            response = refused(Refusal("wrong_method", f"This route takes no {request.method}."))
            response.headers.update(error.headers or {})
            return response
        case HTTPException():
            return refused(Refusal("bad_request", str(error.detail)))
    logger.error("the database failed: %s", error)
    return refused(storage_unavailable(error))
