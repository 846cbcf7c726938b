"""A slow network: a TCP proxy on this machine that holds every byte back."""

import contextlib
import queue
import socket
import threading
import time


class DelayingProxy:
    """Forwards to a port of 127.0.0.1, `seconds` late in each direction."""

    def __init__(self, port, seconds):
        self._port, self._seconds = port, seconds
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = [self._listener]
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        _start(self._accept)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for each in self._sockets:
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        while True:
            near, _ = self._listener.accept()
            far = socket.create_connection(("127.0.0.1", self._port))
            self._sockets += [near, far]
            for source, sink in ((near, far), (far, near)):
                sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                held = queue.SimpleQueue()
                _start(self._read, source, held)
                _start(self._write, sink, held)

    def _read(self, source, held):
        try:
            while data := source.recv(65536):
                held.put((time.monotonic() + self._seconds, data))
        finally:
            held.put(None)

    def _write(self, sink, held):
        for due, data in iter(held.get, None):
            time.sleep(max(0, due - time.monotonic()))
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)


def _start(work, *arguments):
    def until_closed():
        with contextlib.suppress(OSError):
            work(*arguments)

    threading.Thread(target=until_closed, daemon=True).start()
