"""A real Fogline server in a subprocess, and clients for it."""

import itertools
import json
import os
import re
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import httpx
from websockets.sync.client import connect

from fogline.core.records.patches import patched

ROOT = Path(__file__).parents[2]
TIMEOUT_S = 60
UNLIMITED = {
    "FOGLINE_CALLS_PER_SECOND": "100000",
    "FOGLINE_ROOMS_PER_MINUTE": "100000",
    "FOGLINE_WRONG_CODES_PER_MINUTE": "100000",
}


def environment(data, **more):
    """The environment variables for a `fogline` process. They also register the test games."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("FOGLINE_") and not name.endswith("_API_KEY")
    }
    path = os.pathsep.join([str(ROOT), str(ROOT / "tests/support/site")])
    return inherited | {"PYTHONPATH": path, "FOGLINE_DATA": str(data), **more}


def fogline(*arguments, data, **env):
    """Run the `fogline` command and wait for it to exit."""
    command = [sys.executable, "-m", "fogline", *map(str, arguments)]
    return subprocess.run(command, env=environment(data, **env), capture_output=True, text=True)


def eventually(condition, seconds=TIMEOUT_S):
    """Poll `condition` until it returns a true value, and return that value."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"the condition was still false after {seconds} s"
        time.sleep(0.03)
    return result


class Server:
    """A running server. Rate limits are off unless `limits=True`. `env` adds environment variables.

    With `--public-url`, also pass `port`, because the server prints only the public address.
    """

    def __init__(self, data, *options, limits=False, env=None, port=0, python=sys.executable):
        self.data = Path(data)
        self.port = port
        self._options = options
        self._python = python
        self._env = environment(data, **({} if limits else UNLIMITED) | (env or {}))
        self.start()

    def start(self):
        """Start the process. After `kill` or `stop`, it reuses the same port and data."""
        self.data.mkdir(parents=True, exist_ok=True)
        self._errors = self.data / f"server-{id(self)}.log"
        command = [
            self._python,
            "-m",
            "fogline",
            "serve",
            "--no-browser",
            "--port",
            str(self.port),
        ]
        with self._errors.open("a") as errors:
            self.process = subprocess.Popen(
                [*command, *self._options],
                env=self._env,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
            )
        found = re.search(r"(http\S+)/#operator=(\S+)", self.process.stdout.readline())
        assert found, f"the server did not start:\n{self.errors()}"
        self.operator_link, printed_url, self.operator_key = found.group(0, 1, 2)
        self.port = self.port or int(printed_url.rpartition(":")[2])
        self.url = f"http://127.0.0.1:{self.port}"
        # The server speaks plain HTTP, so the client need not spend time loading certificates.
        self.http = httpx.Client(
            base_url=self.url, timeout=TIMEOUT_S, trust_env=False, verify=False
        )

    def errors(self):
        return self._errors.read_text()

    def kill(self):
        self.process.kill()
        self._wait_for_exit()

    def stop(self):
        self.process.terminate()
        self._wait_for_exit()

    def _wait_for_exit(self):
        try:
            self.process.wait(TIMEOUT_S)
        finally:
            self.process.kill()
            self.process.stdout.close()
            self.http.close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()

    def post(self, path, token=None, headers=None, /, **body):
        return self.http.post(path, json=body, headers=auth_header(token) | (headers or {}))

    def get(self, path, token=None):
        return self.http.get(path, headers=auth_header(token))

    def room(self, game="vault", **body):
        made = ok(self.post("/api/rooms", game=game, **body))
        return Room(self, made["code"], made["host_token"])

    def match(self, game="vault", seats=("open", "open"), **body):
        """Start a match. Returns the room, followed by a player for each open seat."""
        room = self.room(game, seats=list(seats), **body)
        players = [room.join(f"Player {n + 1}", ready=True) for n in range(seats.count("open"))]
        room.host("start")
        return room, *players


def auth_header(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    """The HTTP status and the error code of a refused request."""
    assert response.status_code >= 400, response.text
    assert response.json()["error"]["message"]
    return response.status_code, response.json()["error"]["code"]


@dataclass
class Room:
    server: Server
    code: str
    host_token: str

    def post(self, action, token=None, /, **body):
        return self.server.post(f"/api/rooms/{self.code}/{action}", token, **body)

    def host(self, action, /, **body):
        return ok(self.post(action, self.host_token, **body))

    def describe(self):
        return ok(self.server.get(f"/api/rooms/{self.code}"))

    def join(self, name, *, ready=False, as_host=False):
        joined = ok(self.post("join", self.host_token if as_host else None, name=name))
        if ready:
            ok(self.post("ready", joined["token"]))
        return Player(self, joined["seat"], joined["token"])

    def socket(self, token=None):
        return Socket(self.server, {"type": "hello", "code": self.code, "token": token})


@dataclass
class Player:
    room: Room
    seat: int
    token: str

    def attempt(self, tool, key=None, /, **arguments):
        headers = {"Idempotency-Key": key} if key else None
        return self.room.server.post(f"/api/tools/{tool}", self.token, headers, **arguments)

    def call(self, tool, key=None, /, **arguments):
        return ok(self.attempt(tool, key, **arguments))

    def view(self):
        return self.call("get_visible_state")

    def log(self):
        return ok(self.room.server.get("/api/log", self.token))

    def socket(self):
        return self.room.socket(self.token)


class Socket:
    """A WebSocket client. It tracks the room and the view, and records every raw message."""

    def __init__(self, server, hello=None, path="/ws", **options):
        url = f"ws://127.0.0.1:{server.port}{path}"
        self.wire = connect(url, max_size=None, max_queue=None, proxy=None, legacy=True, **options)
        self.received, self.events, self.log = [], [], []
        self.room = self.view = None
        self._ids = itertools.count(1)
        if hello:
            self.send(hello)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.wire.close()

    def send(self, message):
        self.wire.send(json.dumps(message))

    def receive(self):
        self.received.append(self.wire.recv(TIMEOUT_S))
        message = json.loads(self.received[-1])
        match message["type"]:
            case "room":
                self.room, self.seat, self.host = message["room"], message["seat"], message["host"]
            case "view":
                self.view = message["view"]
            case "patch":
                self.view = patched(self.view, message["ops"])
                self.events += message.get("events", [])
            case "log":
                self.log = ([] if message["reset"] else self.log) + message["entries"]
        return message

    def next(self, *kinds):
        while (message := self.receive())["type"] not in kinds:
            pass
        return message

    def until(self, condition):
        while not condition():
            self.receive()

    def call(self, tool, key=None, /, **arguments):
        """Call a tool, and return the `result` or `error` message."""
        call = {"type": "call", "id": next(self._ids), "tool": tool, "arguments": arguments}
        self.send(call | {"key": key})
        return self.next("result", "error")
