"""Runs schemathesis over the OpenAPI description of a server of its own, on loopback.

    python3 run.py python -m scripts.fuzz_api [--examples 50]

It goes over every route four times: with no token, as the host in a lobby and in a match, and as
a teacher. Any 500, any hang, and any reply that the description does not allow is a failure.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx

from scripts.local_server import LocalServer

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
]
Identity = tuple[str, str]
"""A code and a token."""

UNLIMITED = ["--calls-per-second=1e6", "--rooms-per-minute=1e6", "--wrong-codes-per-minute=1e6"]


def seated_host(http: httpx.Client, *, playing: bool) -> Identity:
    wanted = {"game": "hideseek", "settings": {"map": "classic"}, "clock": "lockstep"}
    room = http.post("/api/rooms", json=wanted).raise_for_status().json()
    path, host = f"/api/rooms/{room['code']}", {"Authorization": f"Bearer {room['host_token']}"}
    seat = http.post(f"{path}/join", json={"name": "Fuzz"}, headers=host).json()
    if playing:
        http.post(f"{path}/start", headers=host).raise_for_status()
    return room["code"], seat["token"]


def teacher(http: httpx.Client) -> Identity:
    made = (
        http.post("/api/classes", json={"game": "race", "title": "Fuzz"}).raise_for_status().json()
    )
    return made["code"], made["teacher_token"]


def fuzz(url: str, folder: Path, examples: int, identity: Identity | None) -> int:
    command = f"tool run --from=schemathesis>=4,<5 schemathesis run {url}/openapi.json --seed=1"
    command += f" --checks={','.join(CHECKS)} --max-examples={examples} --request-timeout=60"
    # This route calls a model's provider, which is no part of the server under test.
    command += " --phases=coverage,fuzzing --exclude-path=/api/models/test"
    options, known = command.split(), {}
    if identity:
        code, token = identity
        # After leaving the seat or deleting the class, every later request would be refused.
        options += [
            f"--header=Authorization: Bearer {token}",
            "--exclude-path-regex=/(leave|seat|delete)$",
        ]
        known = {
            "path.code": code,
            "path.game_id": "hideseek",
            "path.name": "plan_route",
            "body.game": "race",
        }
    lines = "".join(f'"{name}" = "{value}"\n' for name, value in known.items())
    (folder / "schemathesis.toml").write_text(f"[parameters]\n{lines}")
    return subprocess.call([os.environ.get("UV", "uv"), *options], cwd=folder)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--examples", type=int, default=50)
    examples = parser.parse_args().examples
    with tempfile.TemporaryDirectory() as folder, LocalServer(folder, *UNLIMITED) as server:
        with httpx.Client(base_url=server.url, timeout=120, trust_env=False) as http:
            hosts = [seated_host(http, playing=playing) for playing in (False, True)]
            identities = [None, *hosts, teacher(http)]
        return max(fuzz(server.url, Path(folder), examples, each) for each in identities)


if __name__ == "__main__":
    sys.exit(main())
