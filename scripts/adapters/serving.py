"""Our OpenEnv server in a process of its own."""

import json
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from fogline.core import Json


@contextmanager
def openenv_server(
    game: str, settings: Mapping[str, Json], *options: str, python: str = sys.executable
) -> Iterator[str]:
    """Start the server, and yield its URL."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [python, "-m", "fogline.env.adapters.openenv", game, "--port", str(port)]
    command += ["--settings", json.dumps(settings), *options]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            while not _answers(url := f"http://127.0.0.1:{port}"):
                assert server.poll() is None, "The server did not start."
                time.sleep(0.2)
            yield url
        finally:
            server.terminate()


def _answers(url: str) -> bool:
    with suppress(OSError), urllib.request.urlopen(f"{url}/health", timeout=5):
        return True
    return False
