"""A teacher and children that call the server's class routes, as the web pages do."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass

from fogline.games.race.views.schema import answer_to
from tests.support.server import Server, Socket, eventually, ok

SHORT = {"race_goal": 2, "enable_ai": False, "timeout_setting": "preschool", "mode": "friends5"}
"""Settings for a short race in which no question times out, even on a slow machine."""


@dataclass
class Pupil:
    server: Server
    id: int
    token: str

    def ask(self):
        return self.server.get("/api/class/me", self.token)

    def heat(self):
        return ok(self.ask())["heat"]

    def socket(self):
        return _seated(self.server, eventually(self.heat))


@dataclass
class Card:
    server: Server
    token: str

    def ask(self):
        return self.server.get("/api/card", self.token)

    def seat(self):
        return ok(self.server.post("/api/card/practise", self.token))["practice"]

    def socket(self):
        return _seated(self.server, self.seat())


def _seated(server, seat):
    socket = Socket(server, {"type": "hello", "code": seat["room"], "token": seat["token"]})
    socket.next("view")
    return socket


@dataclass
class Teacher:
    server: Server
    code: str
    token: str

    def attempt(self, action, /, **body):
        return self.server.post(f"/api/class/{action}", self.token, **body)

    def do(self, action, /, **body):
        return ok(self.attempt(action, **body))

    def describe(self):
        return ok(self.server.get("/api/class", self.token))

    def rows(self):
        """The heat map's rows, by child."""
        got = ok(self.server.get("/api/class/report", self.token))
        return dict(zip(got["children"], got["report"]["rows"], strict=True))

    def tries(self):
        return {child: row["tries"] for child, row in self.rows().items()}

    def cards(self):
        return {
            each["child"]: Card(self.server, each["token"]) for each in self.do("cards")["cards"]
        }

    def past(self, query=""):
        return ok(self.server.get(f"/api/class/heats?{query}", self.token))["heats"]

    def knock(self, **body):
        return self.server.post(f"/api/classes/{self.code}/join", **body)

    def admit(self, name=None, **body):
        joined = ok(self.knock(**{"name": name} if name else body))
        return Pupil(self.server, joined["child"], joined["token"])


def open_class(server, title="Otters", **settings):
    made = ok(server.post("/api/classes", game="race", title=title, settings=SHORT | settings))
    return Teacher(server, made["code"], made["teacher_token"])


def answer(socket, *, right=True):
    """Answers the next question. Returns False if the race ends first."""
    last = getattr(socket, "answered", None)

    def asked():
        question = socket.view["question"]
        return question and question["id"] != last

    socket.until(lambda: asked() or socket.view["phase"] == "finished")
    if not asked():
        return False
    question = socket.view["question"]
    socket.answered = question["id"]
    value = answer_to(question) if right else 0
    reply = socket.call("answer", question_id=question["id"], value=value)
    return reply["type"] == "result" or answer(socket, right=right)


def race_to_the_end(socket):
    """Answers until the race ends. Returns how many tries the game counted for this child."""
    with socket:
        while answer(socket):
            pass
        return socket.view["results"][socket.seat]["tries"]


def sql(server, query, *parameters):
    with closing(sqlite3.connect(server.data / "fogline.sqlite3", timeout=60)) as db, db:
        return db.execute(query, parameters).fetchall()


def on_disk(server):
    return b"".join(file.read_bytes() for file in server.data.iterdir() if file.is_file())


@contextmanager
def stored(teacher):
    """Yields the class's stored document and writes it back, to simulate the passing of time or a
    crash."""
    where = "WHERE kind = 'class' AND key = ?"
    ((data,),) = sql(teacher.server, f"SELECT data FROM documents {where}", teacher.code)
    yield (document := json.loads(data))
    data = json.dumps(document).encode()
    sql(teacher.server, f"UPDATE documents SET data = ? {where}", data, teacher.code)


def race(teacher, *pupils):
    teacher.do("start")
    with ThreadPoolExecutor(len(pupils)) as pool:
        tries = pool.map(lambda pupil: race_to_the_end(pupil.socket()), pupils)
        return dict(zip((pupil.id for pupil in pupils), tries, strict=True))
