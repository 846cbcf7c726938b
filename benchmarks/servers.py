"""Servers for benchmarks to measure."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from scripts.local_server import LocalServer

PROJECT = Path(__file__).parent.parent

# All of a benchmark's load comes from one address.
_NO_LIMITS = {
    "FOGLINE_ROOMS_PER_MINUTE": "100000",
    "FOGLINE_MAX_MATCHES": "100000",
    "FOGLINE_MATCHES_PER_ADDRESS": "100000",
    "FOGLINE_SOCKETS_PER_ADDRESS": "100000",
}


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Create a temporary folder in the project, since the system's may be in memory, not on
    disk."""
    with tempfile.TemporaryDirectory(prefix=".tools-", dir=PROJECT) as folder:
        yield Path(folder)


@contextmanager
def fresh_server(*options: str, env: Mapping[str, str] | None = None) -> Iterator[LocalServer]:
    """Start a server with no data, and no limit on rooms, matches or sockets."""
    with (
        scratch_folder() as data,
        LocalServer(str(data), *options, env=_NO_LIMITS | dict(env or {})) as server,
    ):
        yield server
