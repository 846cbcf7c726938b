"""What a teacher's requests cost once forty simulated children have a school year on record.

python3 run.py python -m benchmarks.class_year
"""

import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path

from fogline.games.race.learning.profile import Profile, record_try
from fogline.games.race.learning.schedule import next_fact
from fogline.games.race.settings import RaceSettings
from fogline.server.classes import past, store
from fogline.server.classes.record import MOST_CHILDREN, ClassRecord, Heat
from fogline.storage.sqlite import Sqlite
from fogline.storage.store import Store
from scripts.race_learning import HalfLife, Learner
from tests.support.classes import open_class
from tests.support.server import Server, ok

WEEKS, ANSWERS_A_DAY = 38, 50
_FIRST_DAY = date(2026, 9, 7)


def play_a_year(record: ClassRecord, attached: store.Attachments) -> None:
    stages, chance = RaceSettings(mode="all_facts").syllabus, random.Random(1)
    ids = [child.id for child in record.children]
    children = {each: (Learner(stages, HalfLife, each), Profile()) for each in ids}
    for day in (_FIRST_DAY + timedelta(weeks=w, days=d) for w in range(WEEKS) for d in range(5)):
        now = (day - date(1970, 1, 1)).total_seconds()
        rooms = {f"{day} {at}": ids[at : at + 4] for at in range(0, len(ids), 4)}
        heats = [Heat(room, room, group, now, day=day) for room, group in rooms.items()]
        past.add_heats(record, attached, heats)
        for room, group in rooms.items():
            sessions = []
            for learner, profile in map(children.__getitem__, group):
                profile.today, fact, tries = day.toordinal(), None, []
                for nth in range(ANSWERS_A_DAY):
                    fact = next_fact(profile, stages, fact, False, chance)
                    record_try(profile, made := learner.answer(fact, now + 6 * nth))
                    tries.append(made)
                sessions.append({"version": 1, "tries": tries, "ease": 0.0})
            past.collect(record, attached, room, {"status": "finished", "sessions": sessions}, now)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        teacher = open_class(server)
        teacher.do("add", names=[f"Child {n}" for n in range(MOST_CHILDREN)])
        server.stop()
        stored = Store(Sqlite(Path(folder)))
        asyncio.run(store.change_attached(stored, teacher.code, play_a_year))
        size = sum(map(len, stored.documents(f"class {teacher.code} attachment").values()))
        stored.database.close()
        server.start()

        print(f"{sum(teacher.tries().values()):,} answers in {size / 1e6:.1f} MB")
        requests: dict[str, Callable[[int], object]] = {
            "the teacher's page": lambda _: teacher.describe(),
            "the heat map and plots": lambda _: ok(server.get("/api/class/report", teacher.token)),
            "the list of past heats": lambda _: teacher.past(),
            "striking out a heat": lambda n: teacher.do("strike", room=f"{_FIRST_DAY} {4 * n}"),
        }
        for name, request in requests.items():
            seconds = []
            for nth in range(9):
                began = time.perf_counter()
                request(nth)
                seconds.append(time.perf_counter() - began)
            print(f"{name}: {1000 * statistics.median(seconds):.0f} ms")


if __name__ == "__main__":
    main()
