"""A local web server that imitates a feed's publisher."""

import contextlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Publisher:
    """Answers the paths registered with `serve`, and others with a 404. `asked` lists the
    requests."""

    def __init__(self):
        self.asked = []
        self._replies = {}
        self._closing = threading.Event()
        answer = self._answer

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                # A client may hang up as soon as it has seen enough.
                with contextlib.suppress(ConnectionError):
                    answer(self)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def serve(self, path, body=b"", *, status=200, headers=None, stalls=False):
        """A header of None is left out. With `stalls`, the connection stays open and silent."""
        self._replies[path] = status, {"Content-Length": len(body)} | (headers or {}), body, stalls
        return self.url + path

    def _answer(self, request):
        self.asked.append(request.path)
        path = request.path.partition("?")[0]
        status, headers, body, stalls = self._replies.get(path, (404, {}, b"", False))
        request.send_response(status)
        for name, value in headers.items():
            if value is not None:
                request.send_header(name, str(value))
        request.end_headers()
        request.wfile.write(body)
        if stalls:
            self._closing.wait()

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,)).start()
        return self

    def __exit__(self, *error):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()
