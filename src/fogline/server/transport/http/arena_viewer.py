"""Serves an arena's folder on localhost, with only the routes that the replay player needs.

It is read-only, and has no rooms and no database.
"""

import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse, PlainTextResponse, RedirectResponse
from starlette.middleware.trustedhost import TrustedHostMiddleware

from fogline.agents.arena.report.watch_page import report_id
from fogline.core import Refusal
from fogline.server.transport.http import pages
from fogline.server.transport.http.games import game_routes
from fogline.server.transport.http.responses import refused

_HOST = "127.0.0.1"
_REPORT_FILES = ("report.html", "report.json", "players.csv", "matches.csv")


def serve_folder(folder: Path, port: int, on_ready: Callable[[str], None]) -> None:
    """Serve until the process is interrupted."""
    try:
        listener = socket.create_server((_HOST, port))
    except OSError as error:
        raise OSError(
            f"Cannot listen on port {port}: {error.strerror}. "
            "Stop any other `watch` command, or choose another --port."
        ) from None
    with listener, suppress(KeyboardInterrupt):
        server = uvicorn.Server(uvicorn.Config(make_viewer(folder), log_level="warning", ws="none"))
        on_ready(f"http://{_HOST}:{listener.getsockname()[1]}/report.html")
        server.run([listener])


def make_viewer(folder: Path) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=[_HOST, "localhost"])
    app.get("/api/games")(game_routes.list_games)
    app.get("/api/games/{game_id}")(game_routes.describe_game)
    app.get("/api/games/{game_id}/assets/{path:path}")(game_routes.game_asset)
    app.get("/api/games/{game_id}/screen.js")(game_routes.game_screen)

    def file(name: str, missing: str, headers: dict[str, str] | None = None) -> Response:
        if not (folder / name).is_file():
            raise Refusal("not_found", missing)
        # Disable caching, since another folder may later be served at the same address.
        return FileResponse(folder / name, headers={"Cache-Control": "no-store"} | (headers or {}))

    @app.exception_handler(Refusal)
    def refuse(request: Request, refusal: Refusal) -> Response:
        return refused(refusal)

    @app.get("/")
    def home() -> Response:
        return RedirectResponse("/report.html")

    @app.get("/report-id")
    def identify() -> Response:
        """Lets a report opened from disk check that this server shows the same tournament. The
        reply is only a hash, so any origin may read it."""
        shown = report_id((folder / "report.json").read_bytes())
        return PlainTextResponse(shown, headers={"Access-Control-Allow-Origin": "*"})

    @app.get("/watch.html")
    def watch(match: int = 1) -> Response:
        return RedirectResponse(f"/replay/{match}")

    @app.get("/api/replays/{number:int}")
    def replay(number: int) -> Response:
        return file(f"replays/{number:04}.json", f"This folder has no match {number}.")

    @app.get("/api/replays/{number:int}/log")
    def log(number: int) -> Response:
        missing = "The arena keeps a log only of a match with a model or an agent in it."
        return file(f"logs/{number:04}.json.gz", missing, {"Content-Encoding": "gzip"})

    @app.get("/logs/{number:int}.json.gz")
    def packed_log(number: int) -> Response:
        headers = {"Content-Type": "application/gzip"}
        return file(f"logs/{number:04}.json.gz", f"Match {number} has no log.", headers)

    @app.api_route("/api/{path:path}", methods=["GET", "POST"])
    def no_play(path: str) -> Response:
        raise Refusal(
            "not_found", "This only shows an arena's replays. To play, run python3 run.py."
        )

    @app.get("/{path:path}")
    def page(path: str, request: Request) -> Response:
        if path in _REPORT_FILES:
            return file(path, f"This folder has no {path}.")
        return pages.web_app(request)

    return app
