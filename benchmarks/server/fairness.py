"""How long one room's work holds up the others: python3 run.py python -m benchmarks.server.fairness

Bots play whole matches in lockstep, which is as fast as the server can go. Meanwhile a client of
another room pings its WebSocket every 5 ms. The slowest reply bounds the longest hold of the loop.
"""

import json
import statistics
import tempfile
import threading
import time

import httpx
from websockets.sync.client import connect

from fogline.core import Json
from scripts.local_server import LocalServer

MATCHES: dict[str, Json] = {
    "Hide & Seek on europe": {"game": "hideseek", "seats": ["bot"] * 3},
    "Statecraft, six nations": {
        "game": "statecraft",
        "seats": ["bot"] * 6,
        "settings": {"days": 60},
    },
}


def play(http: httpx.Client, room: Json) -> None:
    host = {"Authorization": f"Bearer {room['host_token']}"}
    path = f"/api/rooms/{room['code']}"
    http.post(f"{path}/start", headers=host).raise_for_status()
    while http.get(path).json()["status"] == "playing":
        time.sleep(0.2)


def pings_during(work: threading.Thread, url: str, code: str) -> list[float]:
    delays = []
    with connect(f"ws{url.removeprefix('http')}/ws", proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "code": code}))
        work.start()
        while work.is_alive():
            began = time.perf_counter()
            socket.send('{"type": "ping"}')
            while json.loads(socket.recv())["type"] != "pong":
                pass
            delays.append((time.perf_counter() - began) * 1000)
            time.sleep(0.005)
    return delays


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as data,
        LocalServer(data, "--calls-per-second=1000") as server,
        httpx.Client(base_url=server.url, timeout=120, trust_env=False) as http,
    ):
        other = http.post("/api/rooms", json={"game": "race"}).json()["code"]
        for name, wanted in MATCHES.items():
            room = http.post("/api/rooms", json=wanted | {"clock": "lockstep", "seed": 1}).json()
            delays = pings_during(
                threading.Thread(target=play, args=(http, room)), server.url, other
            )
            p99 = statistics.quantiles(delays, n=100)[-1]
            print(f"{name}: {len(delays)} pings, p99 {p99:.0f} ms, slowest {max(delays):.0f} ms")


if __name__ == "__main__":
    main()
