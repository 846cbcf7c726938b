"""One run of racers against Fogline or against a form of the Colyseus peer."""

import json
import os
import shutil
import socket
import sqlite3
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil

from benchmarks.servers import fresh_server, scratch_folder
from scripts.local_server import cpu_seconds

PEER = [
    "@colyseus/core@0.16",
    "@colyseus/ws-transport@0.16",
    "@colyseus/schema@3",
    "colyseus.js@0.16",
    "ws@8",
]
PLAYERS = 4


@dataclass(frozen=True)
class Load:
    rooms: int
    answer_every_s: float
    warm_up_s: float
    seconds: float


@dataclass(frozen=True)
class Figures:
    cpu_ms: float
    median_ms: float
    p99_ms: float
    change_p99_ms: float
    player_bytes: float
    idle_mb: float
    room_mb: float
    answers: float


@contextmanager
def installed_peer() -> Iterator[Path]:
    """A folder with the peer, the load and their packages."""
    with scratch_folder() as folder:
        shutil.copytree(Path(__file__).with_name("rooms_peer"), folder, dirs_exist_ok=True)
        npm = shutil.which("npm") or sys.exit("npm is missing. Use `python3 run.py python`.")
        install = [npm, "install", "--silent", "--prefer-offline", "--no-audit"]
        subprocess.run([*install, "--prefix", str(folder), *PEER], check=True)
        yield folder


def measure_fogline(load: Load, folder: Path) -> Figures:
    with fresh_server() as server:
        # The peer has loaded its game by the time it listens. Fogline does so for the home page.
        httpx.get(f"{server.url}/api/games", timeout=60, trust_env=False).raise_for_status()
        return _race("fogline", server.process, server.port, load, folder)[0]


def measure_peer(form: str, pace_ms: float, load: Load, folder: Path) -> Figures:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with scratch_folder() as data:
        database = data / "answers.sqlite3"
        with _node(folder, "colyseus.mts", port, form, database, pace_ms) as server:
            _await_port(server, port)
            figures, acknowledged = _race(form, psutil.Process(server.pid), port, load, folder)
        if form == "saving":
            _check_saved(database, acknowledged)
    return figures


def _race(
    kind: str, server: psutil.Process, port: int, load: Load, folder: Path
) -> tuple[Figures, list[str]]:
    """Also gives the keys of the answers that were acknowledged."""
    time.sleep(min(3, load.warm_up_s))
    idle = server.memory_info().rss
    shape = (load.rooms, load.answer_every_s, load.warm_up_s, load.seconds)
    with _node(folder, "load.mts", kind, port, *shape) as players:
        assert players.stdout
        if players.stdout.readline() != "measuring\n":
            sys.exit("The load did not start.")
        cpu, began = cpu_seconds(server), time.monotonic()
        tally = json.loads(players.stdout.readline())
        cpu, took = cpu_seconds(server) - cpu, time.monotonic() - began
        grown = server.memory_info().rss - idle
        acknowledged = json.loads(players.stdout.readline())
    latencies = tally["latencies"]
    if tally["wrong"] > len(latencies) / 100:
        sys.exit(f"{kind} took {tally['wrong']} of {len(latencies)} right answers for wrong.")
    figures = Figures(
        cpu_ms=cpu * 1000 / took / load.rooms,
        median_ms=statistics.median(latencies),
        p99_ms=statistics.quantiles(latencies, n=100)[-1],
        change_p99_ms=statistics.quantiles(tally["changes"], n=100)[-1],
        player_bytes=tally["bytes"] / took / load.rooms / PLAYERS,
        idle_mb=idle / 1e6,
        room_mb=grown / 1e6 / load.rooms,
        answers=len(latencies) / took,
    )
    return figures, acknowledged


def _check_saved(database: Path, acknowledged: list[str]) -> None:
    """The peer has been killed by now, so this reads only what it had committed."""
    with closing(sqlite3.connect(database)) as connection:
        saved = [key for (key,) in connection.execute("SELECT key FROM answers")]
    if Counter(saved) != Counter(acknowledged):
        sys.exit(f"The peer's {len(saved)} rows are not its {len(acknowledged)} acknowledgements.")
    print(f"  its {len(saved)} rows are the answers that it acknowledged", file=sys.stderr)


@contextmanager
def _node(folder: Path, *arguments: object) -> Iterator["subprocess.Popen[str]"]:
    # Run the real Node binary, since a launcher's child process would go unmeasured.
    program = subprocess.check_output(["node", "-p", "process.execPath"], text=True).strip()
    command = [program, *map(str, arguments)]
    env = os.environ | {"NODE_ENV": "production", "NODE_NO_WARNINGS": "1"}
    with subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.PIPE, text=True) as run:
        try:
            yield run
        finally:
            run.kill()


def _await_port(server: "subprocess.Popen[str]", port: int) -> None:
    """Check the process's own sockets, so that another program on the port is not mistaken for
    it."""
    with suppress(psutil.NoSuchProcess):
        for _ in range(600):
            if server.poll() is not None:
                break
            if any(c.laddr.port == port for c in psutil.Process(server.pid).net_connections()):
                return
            time.sleep(0.1)
    sys.exit("The peer did not start.")
