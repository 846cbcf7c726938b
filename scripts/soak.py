"""Kills a server at random moments under load, and then looks for lost and doubled actions.

    python3 run.py python -m scripts.soak [--kills 100] [--crowd 80] [--seed 1]

All three games run, with bots, over HTTP. A crowd of racers on WebSockets makes the server busy.
Each client sends numbered actions, and repeats one with the same idempotency key until it is
answered. At the end every acknowledged action must be in the log once.
"""

import argparse
import itertools
import json
import random
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from fogline.core import Json
from fogline.core.records.patches import patched
from scripts.local_server import LocalServer


@dataclass(frozen=True)
class Script:
    room: Json
    tool: str
    arguments: Callable[[Json, int], Json]
    """Builds the arguments from the view and a counter. Returns None if there is nothing to do."""


def _answer(view: Json, count: int) -> Json:
    question = view["question"]
    return question and {
        "question_id": question["id"],
        "value": question["target"] - question["number"],
    }


def _line(view: Json, count: int) -> Json:
    return {"text": f"line {count}"}


SCRIPTS = [
    Script(
        {"game": "hideseek", "settings": {"map": "classic"}, "seats": ["open", "bot", "bot"]},
        "fast_forward",
        lambda view, count: {"on": count % 2 == 0},
    ),
    Script({"game": "statecraft", "seats": ["open", "bot"]}, "say", _line),
    Script(
        {"game": "race", "settings": {"style": "survival"}, "seats": ["open"]}, "answer", _answer
    ),
]


@dataclass
class Client:
    script: Script
    http: httpx.Client
    acknowledged: dict[str, list[str]] = field(default_factory=dict)
    """The acknowledged actions of each match played, by seat token."""
    count: int = 0

    def send(
        self, path: str, token: str | None, body: Json = None, key: str = ""
    ) -> httpx.Response:
        headers = {"Idempotency-Key": key} | ({"Authorization": f"Bearer {token}"} if token else {})
        for _ in range(3000):
            try:
                reply = self.http.request(
                    "GET" if body is None else "POST", path, json=body, headers=headers
                )
                if reply.status_code not in (429, 503):
                    return reply
            except httpx.TransportError:
                pass
            time.sleep(0.1)
        raise TimeoutError(f"the server never answered {path}")

    def start_match(self) -> str:
        """Create a room and join it. If the join's reply was lost, the room is full, so try a new
        one."""
        while True:
            room = self.send("/api/rooms", None, self.script.room).raise_for_status().json()
            path = f"/api/rooms/{room['code']}"
            joined = self.send(f"{path}/join", room["host_token"], {"name": "Soak"})
            if joined.is_success:
                self.send(f"{path}/start", room["host_token"], {})
                return str(joined.json()["token"])

    def play(self, stop: threading.Event) -> None:
        token = self.start_match()
        for number in itertools.count():
            if stop.wait(0.05):
                return
            view = self.send("/api/tools/get_visible_state", token, {}).raise_for_status().json()
            if view["phase"] == "finished":
                token = self.start_match()
            elif (arguments := self.script.arguments(view, number)) and self.send(
                f"/api/tools/{self.script.tool}", token, arguments, str(number)
            ).is_success:
                self.note(token, arguments)

    def note(self, token: str, arguments: Json) -> None:
        self.acknowledged.setdefault(token, []).append(str(arguments))
        self.count += 1

    def faults(self) -> list[str]:
        found = []
        for token, acknowledged in self.acknowledged.items():
            log = self.send("/api/log", token).raise_for_status().json()
            own = [
                e["data"]
                for e in log
                if e["seat"] == 0 and e["data"].get("tool") == self.script.tool
            ]
            done = Counter(
                str(call["arguments"]) for call, then in itertools.pairwise(own) if "result" in then
            )
            found += [f"lost: {action}" for action in Counter(acknowledged) - done]
            found += [f"doubled or never acknowledged: {a}" for a in done - Counter(acknowledged)]
        return found


class Racer(Client):
    def play(self, stop: threading.Event) -> None:
        token, unanswered = self.start_match(), None
        address = str(self.http.base_url.copy_with(scheme="ws", path="/ws"))
        while unanswered or not stop.is_set():
            try:
                with connect(f"{address}?token={token}", proxy=None) as wire:
                    view, answered = None, None
                    if unanswered:
                        wire.send(json.dumps(unanswered))
                    while unanswered or not stop.is_set():
                        message = json.loads(wire.recv(120))
                        view = message.get("view") or patched(view, message.get("ops", []))
                        if unanswered and message.get("id") == unanswered["id"]:
                            if message["type"] == "result":
                                self.note(token, unanswered["arguments"])
                            answered, unanswered = unanswered["arguments"], None
                        if unanswered or not view:
                            continue
                        if view["phase"] == "finished":
                            token = self.start_match()
                            break
                        if (arguments := self.script.arguments(view, 0)) not in (None, answered):
                            key = str(arguments["question_id"])
                            call = {"type": "call", "tool": self.script.tool, "id": key, "key": key}
                            unanswered = call | {"arguments": arguments}
                            wire.send(json.dumps(unanswered))
            except (ConnectionError, WebSocketException):
                if self.http.is_closed:
                    return
                time.sleep(0.2)


@dataclass(frozen=True)
class Findings:
    actions: int
    busy_kills: int
    """How many kills hit a server that was busy enough to batch its commits."""
    faults: list[str]


def soak(
    kills: int, crowd: int, seed: int, report: Callable[[str], None] = lambda line: None
) -> Findings:
    chance, stop, busy_kills = random.Random(seed), threading.Event(), 0
    with (
        tempfile.TemporaryDirectory() as data,
        ThreadPoolExecutor(2 * len(SCRIPTS) + crowd) as pool,
    ):
        server = LocalServer(data)
        limits = httpx.Limits(max_connections=None)
        http = httpx.Client(base_url=server.url, timeout=120, limits=limits, trust_env=False)
        players = [Client(each, http) for each in SCRIPTS * 2]
        clients = players + [Racer(SCRIPTS[-1], http) for _ in range(crowd)]
        playing = [pool.submit(client.play, stop) for client in clients]
        try:
            for kill in range(kills):
                counts = [player.count for player in players]
                # Most kills wait until every game is under way again. The rest hit the recovery.
                if kill == 0 or chance.random() < 0.8:
                    while not any(each.done() for each in playing) and any(
                        player.count == count for player, count in zip(players, counts, strict=True)
                    ):
                        if not server.running:
                            raise RuntimeError("The server crashed without being killed.")
                        time.sleep(0.02)
                time.sleep(chance.random())
                busy_kills += "fogline_busy 1.0" in http.get("/metrics").text.splitlines()
                time.sleep(chance.random() / 10)
                server.kill()
                server.start()
                report(f"kill {kill + 1} of {kills}: {sum(c.count for c in clients)} actions")
            stop.set()
            for each in playing:
                each.result()
            faults = [fault for client in clients for fault in client.faults()]
            return Findings(sum(client.count for client in clients), busy_kills, faults)
        finally:
            stop.set()
            # This also ends the clients that are still retrying.
            http.close()
            server.kill()


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--crowd", type=int, default=80)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    found = soak(options.kills, options.crowd, options.seed, partial(print, file=sys.stderr))
    print(
        f"{options.kills} kills, {found.busy_kills} of them of a busy server",
        f"{found.actions} actions acknowledged, {len(found.faults)} lost or doubled",
        *found.faults,
        sep="\n",
    )
    return 1 if found.faults else 0


if __name__ == "__main__":
    sys.exit(main())
