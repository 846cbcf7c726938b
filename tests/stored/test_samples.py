"""What each release stored opens with today's code. `scripts/store_samples.py` wrote it."""

import json
import tarfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import pytest

from fogline.storage.sqlite import Sqlite
from fogline.storage.store import Store
from tests.support.classes import Card, Teacher, race_to_the_end
from tests.support.server import Player, Room, Server, eventually, fogline, ok

RELEASES = sorted(notes.parent for notes in Path(__file__).parent.glob("*/notes.json"))


def unpack(archive, folder):
    with tarfile.open(archive) as opened:
        opened.extraction_filter = getattr(tarfile, "data_filter", None)
        opened.extractall(folder)
    return folder


@pytest.fixture(scope="module", params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def notes(release):
    return json.loads((release / "notes.json").read_bytes())


@pytest.fixture(scope="module")
def upgraded(release, tmp_path_factory):
    """Today's server on the release's data folder. It must find nothing to warn of."""
    with Server(unpack(release / "data.tar.xz", tmp_path_factory.mktemp("stored"))) as server:
        yield server
        assert server.errors() == ""


def seated(server, noted):
    room = Room(server, noted["code"], noted["host_token"])
    return room, *(Player(room, seat, token) for seat, token in noted["seats"])


def resumed(server, noted):
    _, *players = seated(server, noted)
    view = players[0].view()
    assert {field: view[field] for field in noted["view"]} == noted["view"]
    return players


def pass_time(players, until):
    def reached():
        return min(p.call("wait", until=until, timeout_s=0)["view"]["now"] for p in players)

    eventually(lambda: reached() >= until)


def test_this_version_has_samples():
    names = [folder.name for folder in RELEASES]
    assert version("fogline") in names, "run: python3 run.py python -m scripts.store_samples"


def test_each_live_match_has_inputs_after_its_snapshot(release, notes, tmp_path):
    with closing(Sqlite(unpack(release / "data.tar.xz", tmp_path))) as database:
        with database.reading() as db:
            matches = db.execute("SELECT id, room FROM matches").fetchall()
        rooms = {room for match_id, room in matches if Store(database).match(match_id).inputs}
    assert {match["code"] for match in notes["live"].values()} <= rooms


def test_a_lobby_keeps_its_seats_and_settings_and_starts(upgraded, notes):
    room, early = seated(upgraded, notes["lobby"])
    assert room.describe()["seats"][early.seat]["name"] == "Zoë"
    assert room.host("start")["settings"]["mode"] == "friends20"
    assert early.view()["phase"] in ("countdown", "racing")


def test_seekers_keep_their_answer_and_agree_to_the_open_proposal(upgraded, notes):
    noted = notes["live"]["hideseek"]
    hider, seeker, partner = resumed(upgraded, noted)
    assert [each["answer"] for each in seeker.view()["answers"]] == ["no"]
    partner.call("agree")
    pass_time([hider, seeker, partner], noted["view"]["now"] + 10)


def test_a_race_goes_on_to_its_finish(upgraded, notes):
    [child] = resumed(upgraded, notes["live"]["race"])
    while (view := child.view())["phase"] != "finished":
        if question := view["question"]:
            value = question["target"] - question["number"]
            child.call("answer", question_id=question["id"], value=value)
        else:
            child.call("wait")
    assert view["results"][child.seat]["tries"] == 3


def test_nations_keep_their_satellite_and_letters_and_sign_an_offer_and_a_deal(upgraded, notes):
    noted = notes["live"]["statecraft"]
    first, second = resumed(upgraded, noted)
    assert len(first.view()["satellites"]) == 1
    assert "We come in peace." in json.dumps(second.view()["messages"])
    second.call("answer_offer", nation=first.seat, accept=True)
    terms = {"give": {"money": 10, "no_spying": True}, "ask": {"map": True}}
    deal = first.call("propose_deal", nation=second.seat, **terms)
    second.call("answer_deal", deal_id=deal["deal_id"], accept=True)
    first.call("say", text="Thank you.", to=second.seat)
    pass_time([first, second], noted["view"]["now"] + 24)
    view = second.view()
    assert "promise not to spy" in view["digest"]["promises"][0]
    older, newer = view["messages"][-2:]
    assert (newer["said"], newer["number"]) == ("Thank you.", older["number"] + 1)


def test_a_finished_match_keeps_its_outcome_its_replay_and_its_log(upgraded, release, notes):
    noted = notes["finished"]
    assert ok(upgraded.get(f"/api/rooms/{noted['code']}"))["outcome"] == noted["outcome"]
    then = json.loads((release / "replay.json").read_bytes())
    now = ok(upgraded.get(f"/api/replays/{noted['replay']}"))
    assert (now["seats"], len(now["entries"])) == (then["seats"], len(then["entries"]))
    log = ok(upgraded.get(f"/api/replays/{noted['replay']}/log"))
    assert "tool_call" in {entry["type"] for entry in log}


def test_a_printed_card_still_opens_its_childs_page(upgraded, notes):
    noted = notes["class"]
    teacher = Teacher(upgraded, noted["code"], noted["token"])
    # Release 0.1.0 had no cards, so its class gets them now.
    token = noted.get("card") or teacher.cards()[noted["child"]].token
    assert "Zoë" in ok(Card(upgraded, token).ask()).values()


def test_a_child_s_record_grows_in_the_next_lesson(upgraded, notes):
    noted = notes["class"]
    teacher = Teacher(upgraded, noted["code"], noted["token"])
    assert [child["name"] for child in teacher.describe()["children"]] == ["Zoë"]
    assert teacher.tries() == {noted["child"]: noted["tries"]}
    before = teacher.rows()
    teacher.do("configure", door_open=True)
    child = teacher.admit(child=noted["child"])
    teacher.do("start")
    more = race_to_the_end(child.socket())
    eventually(lambda: teacher.tries() == {child.id: noted["tries"] + more})
    new, stored = teacher.past()
    assert ok(upgraded.get(f"/api/replays/{stored['replay']}"))["entries"]
    teacher.do("strike", room=new["room"])
    assert teacher.rows() == before
    teacher.do("merge", child=child.id, into=teacher.admit("Zoe").id)
    assert list(teacher.rows().values()) == list(before.values())


def test_an_imported_map_is_drawn_and_routed_on(upgraded):
    assert "Stop C" in upgraded.get("/api/games/hideseek/assets/maps/tiny").text
    route = fogline("maps", "route", "tiny", "A", "C", "--at=08:00", "--json", data=upgraded.data)
    assert json.loads(route.stdout)["arrive"] == "09:20:00"


def test_a_tournament_carries_on_without_playing_a_match_again(release, notes, tmp_path):
    folder = unpack(release / "arena.tar.xz", tmp_path / "arena")
    played = {file: file.stat().st_mtime for file in folder.glob("matches/*.json")}
    ran = fogline(*notes["arena"].split(), "--matches", 2, "--out", folder, data=tmp_path)
    assert ran.returncode == 0, ran.stderr
    assert (len(played), len(list(folder.glob("matches/*.json")))) == (1, 2)
    assert played == {file: file.stat().st_mtime for file in played}
