"""Starts real PostgreSQL and Redis servers. Tests are skipped if these are not installed."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg
import pytest

from tests.support.server import eventually


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


def program(name, *folders):
    """The path of an executable in `folders` or on PATH. Skips the test if there is none."""
    path = os.pathsep.join([*map(str, folders), os.environ["PATH"]])
    return shutil.which(name, path=path) or pytest.skip(f"{name} is not installed")


class Postgres:
    def __init__(self, folder):
        initdb = program("initdb", *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True))
        self._postgres = Path(initdb).with_name("postgres")
        # PostgreSQL refuses to run as root.
        self._user = (
            {"user": "nobody", "cwd": folder}
            if hasattr(os, "geteuid") and os.geteuid() == 0
            else {}
        )
        if self._user:
            shutil.chown(folder, "nobody")
        self._folder, self.port, self._names = folder, free_port(), itertools.count()
        setup = [
            initdb,
            "-D",
            folder,
            "-U",
            "fogline",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-locale",
            "--no-sync",
        ]
        subprocess.run(setup, check=True, capture_output=True, **self._user)
        self.start()

    def start(self):
        command = [
            self._postgres,
            "-D",
            self._folder,
            "-h",
            "127.0.0.1",
            "-p",
            str(self.port),
            "-k",
            "",
        ]
        self.process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **self._user)
        eventually(lambda: self._run("SELECT 1"))

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        self.process.wait()

    def new_database(self):
        name = f"test_{next(self._names)}"
        assert self._run(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://fogline@127.0.0.1:{self.port}/{name}"

    def _run(self, statement):
        with (
            suppress(psycopg.OperationalError),
            psycopg.connect(self._url("postgres"), autocommit=True) as db,
        ):
            return bool(db.execute(statement))
        return False


class Redis:
    def __init__(self):
        self._program, self.port = program("redis-server"), free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.start()

    def start(self):
        command = [self._program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        eventually(lambda: listening(self.port))

    def stop(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture(scope="session")
def postgres():
    # PostgreSQL may run as another user, who could not enter pytest's temporary folder.
    with tempfile.TemporaryDirectory(prefix="fogline-postgres-") as folder:
        running = Postgres(folder)
        yield running
        running.stop()


@pytest.fixture(scope="session")
def redis():
    running = Redis()
    yield running
    running.stop()
