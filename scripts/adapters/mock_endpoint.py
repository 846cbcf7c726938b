"""A local endpoint for Chat Completions that gives prepared replies in order."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

from fogline.core import Json

USAGE = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}


@contextmanager
def mock_endpoint(replies: Iterable[Json]) -> Iterator[tuple[str, list[Json]]]:
    """Yield the base URL, and a list that fills with the requests received."""
    left, requests = iter(replies), list[Json]()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            requests.append(request)
            streams = request.get("stream")
            choice = {"index": 0, "finish_reason": "stop"}
            choice["delta" if streams else "message"] = {"role": "assistant"} | next(left)
            reply = {"id": f"reply-{len(requests)}", "created": 0, "model": request["model"]}
            kind = "chat.completion.chunk" if streams else "chat.completion"
            body = json.dumps(reply | {"object": kind, "choices": [choice], "usage": USAGE})
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream" if streams else "application/json")
            self.end_headers()
            self.wfile.write((f"data: {body}\n\ndata: [DONE]\n\n" if streams else body).encode())

        def log_message(self, format: str, *args: object) -> None:
            """Suppress the line that is otherwise printed for each request."""

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1", requests
        finally:
            server.shutdown()
