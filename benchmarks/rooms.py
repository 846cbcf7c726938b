"""The real race beside a Colyseus room under the same load: CPU, latency, bytes and memory.

    uv run python benchmarks/rooms.py            200 rooms of 4, each answering once a second
    uv run python benchmarks/rooms.py --scale    Fogline alone, with ten times the rooms

The peer is installed into a temporary folder for this run alone. All traffic stays on loopback.
"""

import argparse
import json
import os
import platform
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import astuple, dataclass
from pathlib import Path

import httpx
import psutil

PEER = [
    "@colyseus/core@0.16",
    "@colyseus/ws-transport@0.16",
    "@colyseus/schema@3",
    "colyseus.js@0.16",
    "ws@8",
]
PLAYERS = 4
WARM_UP_S = 10


@dataclass(frozen=True)
class Load:
    rooms: int
    answer_every_s: float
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


HEADINGS = [
    "CPU ms/room-s",
    "median ms",
    "p99 ms",
    "change p99 ms",
    "B/player-s",
    "idle MB",
    "MB/room",
    "answers/s",
]


@contextmanager
def running(command: list[str], folder: Path) -> Iterator["subprocess.Popen[str]"]:
    env = os.environ | {"NODE_ENV": "production", "NODE_NO_WARNINGS": "1"}
    with subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.PIPE, text=True) as run:
        try:
            yield run
        finally:
            run.kill()


def node() -> str:
    """The program itself, and not a launcher whose child would go unmeasured."""
    asked = subprocess.run(
        ["node", "-p", "process.execPath"], capture_output=True, text=True, check=True
    )
    return asked.stdout.strip()


def server_command(name: str, port: int, data: str) -> list[str]:
    if name != "fogline":
        return [node(), "colyseus.mts", str(port), name.removeprefix("colyseus ")]
    options = ["--port", str(port), "--data", data, "--no-browser", "--rooms-per-minute", "100000"]
    return [sys.executable, "-m", "fogline", "serve", *options]


def await_port(port: int) -> None:
    for _ in range(600):
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            time.sleep(3)
            return
        time.sleep(0.1)
    sys.exit("The server did not start.")


def measure(name: str, load: Load, folder: Path) -> Figures:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    shape = map(str, (port, load.rooms, load.answer_every_s, WARM_UP_S, load.seconds))
    with (
        tempfile.TemporaryDirectory(dir=folder) as data,
        running(server_command(name, port, data), folder) as server,
    ):
        await_port(port)
        if name == "fogline":
            # The peer has loaded its game by now. Fogline does so for the home page.
            httpx.get(f"http://127.0.0.1:{port}/api/games", timeout=60, trust_env=False)
        process = psutil.Process(server.pid)
        idle = process.memory_info().rss
        with running([node(), "load.mts", name.split()[0], *shape], folder) as players:
            assert players.stdout
            if players.stdout.readline() != "measuring\n":
                sys.exit("The load did not start.")
            cpu, began = sum(process.cpu_times()[:2]), time.monotonic()
            tally = json.loads(players.stdout.readline())
            cpu, took = sum(process.cpu_times()[:2]) - cpu, time.monotonic() - began
            grown = process.memory_info().rss - idle
    latencies = tally["latencies"]
    if tally["wrong"] > len(latencies) / 100:
        sys.exit(f"{name} took {tally['wrong']} of {len(latencies)} right answers for wrong.")
    return Figures(
        cpu_ms=cpu * 1000 / took / load.rooms,
        median_ms=statistics.median(latencies),
        p99_ms=statistics.quantiles(latencies, n=100)[-1],
        change_p99_ms=statistics.quantiles(tally["changes"], n=100)[-1],
        player_bytes=tally["bytes"] / took / load.rooms / PLAYERS,
        idle_mb=idle / 1e6,
        room_mb=grown / 1e6 / load.rooms,
        answers=len(latencies) / took,
    )


def print_row(label: str, values: list[str]) -> None:
    print(f"{label:<30}" + "".join(f"{value:>15}" for value in values), flush=True)


def compare(cases: dict[str, tuple[str, Load]], runs: int, folder: Path) -> None:
    """Medians of interleaved runs, and the first case as a ratio of each of the others."""
    samples: dict[str, list[tuple[float, ...]]] = {label: [] for label in cases}
    for run in range(runs):
        for label, (name, load) in cases.items():
            print(f"run {run + 1} of {runs}: {label}", file=sys.stderr, flush=True)
            samples[label].append(astuple(measure(name, load, folder)))
    medians = {
        k: [statistics.median(c) for c in zip(*rows, strict=True)] for k, rows in samples.items()
    }
    print_row(f"Python {platform.python_version()}", HEADINGS)
    for label, row in medians.items():
        print_row(label, [f"{value:.3g}" if value < 100 else f"{value:.0f}" for value in row])
    first, *others = medians
    for other in others:
        ratios = zip(medians[first], medians[other], strict=True)
        print_row(f"{first} / {other}", [f"{ours / theirs:.2f}" for ours, theirs in ratios])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--rooms", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=12)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument(
        "--scale", action="store_true", help="an answer every 10 s, so that it fits one core"
    )
    options = parser.parse_args()
    if options.scale:
        sizes = (options.rooms * 10, options.rooms)
        cases = {f"{n} rooms": ("fogline", Load(n, 10, options.seconds)) for n in sizes}
    else:
        names = ("fogline", "colyseus standard", "colyseus tuned")
        cases = {name: (name, Load(options.rooms, 1, options.seconds)) for name in names}
    # Beside the project, since the system's temporary folder may be memory and not a disk.
    with tempfile.TemporaryDirectory(prefix=".tools-", dir=Path(__file__).parent.parent) as scratch:
        shutil.copytree(Path(__file__).with_name("rooms_peer"), scratch, dirs_exist_ok=True)
        npm = shutil.which("npm") or sys.exit("This needs npm on PATH. `uv run` provides it.")
        subprocess.run([npm, "install", "--silent", "--prefix", scratch, *PEER], check=True)
        compare(cases, options.runs, Path(scratch))


if __name__ == "__main__":
    main()
