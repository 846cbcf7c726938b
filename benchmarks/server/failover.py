"""How long a room is out of reach when its node is killed.

    python3 run.py python -m benchmarks.server.failover postgresql://... redis://...

Give it a PostgreSQL database and a Redis that hold nothing of value.
"""

import statistics
import sys
import tempfile
import time

import httpx

from scripts.local_server import LocalServer

RUNS = 5


def outage(doomed: LocalServer, survivor: LocalServer) -> float:
    """From the kill until the other node has saved an action in the same match."""
    with httpx.Client(base_url=doomed.url, timeout=60, trust_env=False) as http:
        room = http.post("/api/rooms", json={"game": "statecraft", "seats": ["open", "bot"]}).json()
        http.headers["Authorization"] = f"Bearer {room['host_token']}"
        seat = http.post(f"/api/rooms/{room['code']}/join", json={"name": "Ada"}).json()
        http.headers["Authorization"] = f"Bearer {seat['token']}"
        http.post(f"/api/rooms/{room['code']}/start").raise_for_status()
        http.base_url = httpx.URL(survivor.url)
        http.post("/api/tools/say", json={"text": "before"}).raise_for_status()
        doomed.kill()
        killed_at = time.monotonic()
        http.post("/api/tools/say", json={"text": "after"}).raise_for_status()
        return time.monotonic() - killed_at


def main(database: str, redis: str) -> None:
    options, outages = (f"--database={database}", f"--redis={redis}"), []
    with (
        tempfile.TemporaryDirectory() as data,
        LocalServer(f"{data}/survivor", *options) as survivor,
    ):
        for run in range(RUNS):
            with LocalServer(f"{data}/{run}", *options) as doomed:
                outages.append(outage(doomed, survivor))
    print(f"median {statistics.median(outages):.1f} s, longest {max(outages):.1f} s of {RUNS}")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 3 else sys.exit(__doc__)
