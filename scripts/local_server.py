"""Runs a server for a script. It listens on loopback, and has no provider's API key."""

import os
import subprocess
import sys
from collections.abc import Mapping
from typing import IO, Self

import psutil


def cpu_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system


class LocalServer:
    def __init__(
        self,
        data: str,
        *options: str,
        env: Mapping[str, str] | None = None,
        log: IO[str] | None = None,
    ) -> None:
        """`env` adds to its environment, and `log` takes its standard error."""
        self._options = ["--data", data, "--no-browser", *options]
        self._env = {
            k: v
            for k, v in os.environ.items()
            if not k.startswith("FOGLINE_") and not k.endswith("_API_KEY")
        } | dict(env or {})
        self._log = log
        self.port = 0
        self.start()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def start(self) -> None:
        """Start the server. After `kill`, this restarts it on the same port."""
        command = [sys.executable, "-m", "fogline", "serve", f"--port={self.port}", *self._options]
        self._process = subprocess.Popen(
            command, env=self._env, stdout=subprocess.PIPE, stderr=self._log, text=True
        )
        self.process = psutil.Process(self._process.pid)
        assert self._process.stdout
        if not (link := self._process.stdout.readline()):
            raise RuntimeError("The server did not start.")
        self.port = int(link.partition("/#")[0].rpartition(":")[2])

    def cpu_seconds(self) -> float:
        return cpu_seconds(self.process)

    def resident_mb(self) -> float:
        return self.process.memory_info().rss / 1e6

    def terminate(self, timeout_s: float) -> bool:
        """Sends SIGTERM, and says whether the server ended in time."""
        self._process.terminate()
        try:
            self._process.wait(timeout_s)
        except subprocess.TimeoutExpired:
            return False
        return True

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()
