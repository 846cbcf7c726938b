"""Writes this version's sample of every stored format: `python -m scripts.store_samples`.

Run it before a release. Once a version is released its folder in tests/stored/ never changes.
"""

import json
import sqlite3
import tarfile
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fogline.storage.sqlite import FILE_NAME
from tests.support.classes import SHORT, answer, open_class, race_to_the_end
from tests.support.feeds import feed, saved
from tests.support.server import ROOT, Server, eventually, fogline, ok

Notes = dict[str, Any]
"""What a test needs in order to open a sample, and what it should find there."""

ARENA = (
    "arena hideseek --players bot,bot:random --set map=classic --set rounds=1"
    " --set seeking_minutes=60 --set disruptions=false"
)


def run(*arguments: object, data: Path) -> None:
    ran = fogline(*arguments, data=data)
    if ran.returncode:
        raise SystemExit(ran.stderr)


def live(room: Any, players: list[Any], *fields: str) -> Notes:
    """Record only part of the first player's view, since later releases may extend or rebalance
    it."""
    view = players[0].view()
    return {
        "code": room.code,
        "host_token": room.host_token,
        "seats": [[player.seat, player.token] for player in players],
        "view": {field: view[field] for field in ("phase", "role", "now", *fields)},
    }


def lobby(server: Any) -> Notes:
    room = server.room("race", seats=["open", "open"], settings={"mode": "friends20"})
    early = room.join("Zoë", ready=True)
    return {"code": room.code, "host_token": room.host_token, "seats": [[early.seat, early.token]]}


def hideseek(server: Any) -> Notes:
    settings = {"map": "classic", "start_station": "paris", "accidents": "harmless"}
    room, hider, seeker, partner = server.match(
        "hideseek", ["open"] * 3, clock="lockstep", seed=5, settings=settings
    )
    hider.call("travel", destination_id="lyon-part-dieu")
    eventually(lambda: hider.call("wait")["view"]["phase"] == "seeking")
    seeker.call("propose_action", action={"type": "ask_question", "question_id": "radar_50km"})
    partner.call("agree")
    hider.call("release_answer")
    seeker.call("propose_action", action={"type": "wait", "minutes": 10})
    return live(room, [hider, seeker, partner], "station_id")


def race(server: Any) -> Notes:
    settings = SHORT | {"race_goal": 3, "max_players": 1}
    room, child = server.match("race", ["open"], clock="lockstep", seed=1, settings=settings)
    question = eventually(lambda: child.call("wait")["view"]["question"])
    child.call("answer", question_id=question["id"], value=question["target"] - question["number"])
    return live(room, [child], "progress", "streak")


def statecraft(server: Any) -> Notes:
    room, *nations = server.match(
        "statecraft", clock="lockstep", seed=1, settings={"start": "developed"}
    )
    first = nations[0]
    home = first.call("get_visible_state", scene=True)["desk_scene"]["launch_sites"][0]["city_id"]
    first.call("launch_satellite", city_id=home)
    first.call("research", technology="intelligence_agencies")
    first.call("train", city_id=home, unit="spy")
    eventually(
        lambda: min(n.call("wait", until=60, timeout_s=0)["view"]["now"] for n in nations) >= 60
    )
    first.call("say", text="We come in peace.", to=1)
    first.call("offer_treaty", nation=1, treaty="alliance")
    return live(room, nations, "day")


def finished(server: Any) -> Notes:
    room, child = server.match("race", ["open"], settings=SHORT | {"max_players": 1})
    socket = child.socket()
    socket.next("view")
    race_to_the_end(socket)
    described = room.describe()
    return {"code": room.code, "replay": described["replay"], "outcome": described["outcome"]}


def school_class(server: Any) -> Notes:
    teacher = open_class(server, "Otters")
    child = teacher.admit("Zoë")
    teacher.do("start")
    socket = child.socket()
    answer(socket, right=False)
    tries = race_to_the_end(socket)
    eventually(lambda: teacher.tries().get(child.id) == tries)
    card = teacher.cards()[child.id].token
    return {
        "code": teacher.code,
        "token": teacher.token,
        "child": child.id,
        "tries": tries,
        "card": card,
    }


def pack(target: Path, files: dict[str, Path]) -> None:
    def anonymous(entry: tarfile.TarInfo) -> tarfile.TarInfo | None:
        entry.uid = entry.gid = entry.mtime = 0
        entry.uname = entry.gname = ""
        return None if Path(entry.name).name.startswith(".") else entry

    with tarfile.open(target, "w:xz") as archive:
        for name, path in files.items():
            archive.add(path, name, filter=anonymous)


def write_samples(out: Path, scratch: Path) -> None:
    data, arena, database = scratch / "data", scratch / "arena", scratch / FILE_NAME
    tiny = saved(scratch, feed("A 8:00, B 8:10", "B 8:12, C 8:30", "B 9:00, C 9:20"))
    run("maps", "import", tiny, "--name", "tiny", data=data)
    run(*ARENA.split(), "--matches", 1, "--out", arena, data=data)
    with Server(data) as server:
        notes: Notes = {"arena": ARENA, "lobby": lobby(server), "class": school_class(server)}
        notes["finished"] = finished(server)
        notes["live"] = {play.__name__: play(server) for play in (hideseek, statecraft, race)}
        replay = ok(server.get(f"/api/replays/{notes['finished']['replay']}"))
        # Kill the server, since a clean shutdown would fold the inputs into the snapshots.
        server.kill()
    with closing(sqlite3.connect(data / FILE_NAME)) as db:
        db.execute("VACUUM INTO ?", (str(database),))
    out.mkdir(exist_ok=True)
    pack(out / "data.tar.xz", {FILE_NAME: database, "maps": data / "maps"})
    pack(out / "arena.tar.xz", {each.name: each for each in sorted(arena.iterdir())})
    (out / "replay.json").write_text(json.dumps(replay, separators=(",", ":")), "ascii")
    (out / "notes.json").write_text(json.dumps(notes, indent=2) + "\n", "ascii")


if __name__ == "__main__":
    folder = ROOT / "tests/stored" / version("fogline")
    with tempfile.TemporaryDirectory() as temporary:
        write_samples(folder, Path(temporary))
    for file in sorted(folder.iterdir()):
        print(f"{file.relative_to(ROOT)}: {file.stat().st_size:,} bytes")
