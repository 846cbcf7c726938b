"""A server for a script to try things on. It listens on loopback, and has no provider's key."""

import os
import subprocess
import sys
from typing import Self


class OwnServer:
    def __init__(self, data: str, *options: str) -> None:
        self._options = ["--data", data, "--no-browser", *options]
        self._port = 0
        self.start()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self._port}"

    def start(self) -> None:
        """Again after `kill`, on the same port."""
        command = [sys.executable, "-m", "fogline", "serve", f"--port={self._port}", *self._options]
        env = {
            k: v
            for k, v in os.environ.items()
            if not k.startswith("FOGLINE_") and not k.endswith("_API_KEY")
        }
        self._process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True)
        assert self._process.stdout
        self._port = int(self._process.stdout.readline().partition("/#")[0].rpartition(":")[2])

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()
