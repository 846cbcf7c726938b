"""Samples of a server's memory, and the cap on it."""

import re
import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import psutil

from scripts.local_server import LocalServer

_CHECK_EVERY_S = 0.02


@dataclass(frozen=True)
class Sample:
    seconds: float
    resident_mb: float
    rooms: int
    cpu_seconds: float


class MemoryCap:
    """Kills the server once its resident memory has passed the cap.

    The kernel's own limits do not fit: a cgroup needs privileges, Linux ignores RLIMIT_RSS, and
    RLIMIT_AS and RLIMIT_DATA count memory that is reserved but never used, such as thread stacks.
    """

    def __init__(self, server: LocalServer, cap_mb: float) -> None:
        self.peak_mb = 0.0
        self._server = server
        self._cap_mb = cap_mb
        self._done = threading.Event()
        # A thread keeps watch even while the players keep this process's event loop busy.
        self._watchdog = threading.Thread(target=self._watch)

    def __enter__(self) -> Self:
        self._watchdog.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._done.set()
        self._watchdog.join()

    def _watch(self) -> None:
        with suppress(psutil.NoSuchProcess):
            while not self._done.wait(_CHECK_EVERY_S):
                self.peak_mb = max(self.peak_mb, self._server.resident_mb(), self._high_water_mb())
                if self.peak_mb > self._cap_mb:
                    self._server.kill()
                    return

    def _high_water_mb(self) -> float:
        """Return the peak resident memory, or 0 where the system does not report it."""
        with suppress(OSError):
            status = Path(f"/proc/{self._server.process.pid}/status").read_text("utf-8")
            if found := re.search(r"VmHWM:\s+(\d+) kB", status):
                return int(found[1]) * 1024 / 1e6
        return 0.0
