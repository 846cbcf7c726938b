"""The built web app, and a page that describes the HTTP interface."""

import gzip
import json
import mimetypes
from functools import lru_cache
from html import escape
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse

from fogline.core import Json, Refusal
from fogline.core.arguments.schemas import plain_schema
from fogline.core.contract.refusal import quoted
from fogline.server.transport.http.responses import takes_gzip

router = APIRouter(include_in_schema=False)

STATIC = Path(__file__).parents[2] / "static"
_CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; font-src 'self' data:; "
    "style-src 'self' 'unsafe-inline'; worker-src 'self' blob:; connect-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; frame-ancestors 'none'"
)
# Some operating systems map these to the wrong MIME type, which browsers then refuse to load.
_MIME_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".html": "text/html",
}
_NOT_BUILT = "The web app has not been built. Start the server with python3 run.py."
_STYLE = """
:root { color-scheme: light dark }
body { font: 16px/1.5 system-ui; max-width: 50rem; margin: 2rem auto; padding: 0 1rem }
h2 { font: 600 1.05rem ui-monospace, monospace; margin-top: 2rem }
pre { white-space: pre-wrap }
"""


def web_app(request: Request) -> Response:
    """Serve a static file for a path that no route matched. Other page addresses get index.html,
    because the web app does its own routing."""
    path = request.scope["path"].lstrip("/")
    file = _files().get(path)
    for_programs = path.startswith(("api/", "assets/", ".well-known/")) or path in ("api", "ws")
    if request.method not in ("GET", "HEAD") or (file is None and for_programs):
        raise Refusal("not_found", f"There is nothing at {quoted('/' + path)}.", "See /api/docs.")
    file = file or _files().get("index.html")
    if file is None:
        return PlainTextResponse(_NOT_BUILT, 503)
    has_hashed_name = path.startswith("assets/")
    headers = {
        "Cache-Control": "public, max-age=31536000, immutable" if has_hashed_name else "no-cache",
        "Content-Security-Policy": _CONTENT_SECURITY_POLICY,
        "Vary": "Accept-Encoding",
    }
    kind = _MIME_TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
    if file.suffix in _MIME_TYPES and takes_gzip(request):
        gzipped = _gzipped(file, file.stat().st_mtime_ns)
        return Response(gzipped, headers=headers | {"Content-Encoding": "gzip"}, media_type=kind)
    return Response(file.read_bytes(), headers=headers, media_type=kind)


def _files() -> dict[str, Path]:
    """The built files, by URL path. A client's path is only looked up here, never on the disk."""
    index = STATIC / "index.html"
    return _files_of_build(index.stat().st_mtime_ns) if index.exists() else {}


@lru_cache(maxsize=1)
def _files_of_build(built_at: int) -> dict[str, Path]:
    return {f.relative_to(STATIC).as_posix(): f for f in STATIC.rglob("*") if f.is_file()}


@lru_cache(maxsize=256)
def _gzipped(file: Path, changed_at: int) -> bytes:
    return gzip.compress(file.read_bytes())


@router.get("/api/docs")
def interface_page(request: Request) -> Response:
    openapi = request.app.openapi()
    sections = (
        _section(method, path, operation, openapi["components"]["schemas"])
        for path, methods in openapi["paths"].items()
        for method, operation in methods.items()
    )
    page = (
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Fogline over HTTP</title>'
        f'<meta name="viewport" content="width=device-width"><style>{_STYLE}</style><main>'
        '<h1>Fogline over HTTP</h1><p>For programs: <a href="/openapi.json">openapi.json</a>.</p>'
        f"{''.join(sections)}</main></html>"
    )
    return HTMLResponse(page, headers={"Content-Security-Policy": _CONTENT_SECURITY_POLICY})


def _section(method: str, path: str, operation: Json, schemas: Json) -> str:
    body = operation.get("requestBody", {}).get("content", {}).get("application/json")
    fields = body and plain_schema(body["schema"] | {"$defs": schemas}).get("properties")
    lines = (f"{name}: {json.dumps(schema)}" for name, schema in (fields or {}).items())
    token = " Needs a token." if "security" in operation and {} not in operation["security"] else ""
    return (
        f"<h2>{method.upper()} {escape(path)}</h2>"
        f"<p>{escape(operation.get('description', ''))}{token}</p>"
        f"<pre>{escape(chr(10).join(lines))}</pre>"
    )
