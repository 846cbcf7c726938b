"""A class from its creation to its deletion, through the server's routes."""

import csv
import io
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace

import pytest

from fogline.server.classes.heats import deal
from fogline.server.tokens import token_hash
from tests.support.classes import answer, on_disk, open_class, race, race_to_the_end, sql, stored
from tests.support.server import Server, auth_header, eventually, ok, refusal


@pytest.mark.parametrize("count", [1, 4, 5, 9, 27, 30, 40])
def test_heats_are_as_few_and_as_even_as_can_be(count):
    heats = deal(range(count), 4)
    assert [child for heat in heats for child in heat] == list(range(count))
    assert len(heats) == -(-count // 4)
    assert all(0 <= max(map(len, heats)) - len(heat) <= 1 and len(heat) <= 4 for heat in heats)


def test_forty_children_from_one_address_race_in_ten_heats_and_survive_a_kill(tmp_path):
    with Server(tmp_path, limits=True) as server, ThreadPoolExecutor(40) as pool:
        teacher = open_class(server)
        pupils = list(pool.map(teacher.admit, (f"Child {n}" for n in range(40))))
        assert refusal(teacher.knock(name="One more")) == (409, "class_full")
        list(pool.map(lambda pupil: pupil.heat(), pupils))
        tries = race(teacher, *pupils)
        # No request has come since the heats ended, so most results are not yet in the records.
        server.kill()
        server.start()
        assert teacher.tries() == tries
        assert min(tries.values()) >= 1
        heats = teacher.describe()["heats"]
        assert [(len(heat["children"]), heat["status"]) for heat in heats] == [(4, "finished")] * 10
        with stored(teacher) as document:
            for heat in document["heats"]:
                heat["ended_at"] -= 60
        for child, row in teacher.rows().items():
            assert sum(cell["tries"] for cell in row["cells"] if cell) == tries[child]
        assert all(ok(pupil.ask())["heats"] == 1 for pupil in pupils)
        assert not any(pupil.heat() for pupil in pupils), "the tablets go back to waiting"

        def is_limited(path):
            return server.get(path).status_code == 429

        assert any(is_limited("/api/classes/CCCCCCC") for _ in range(300))
        assert any(is_limited("/api/rooms/CCCCCC") for _ in range(30)), "the limit is shared"
        teacher.do("start")
        with pupils[0].socket() as socket:
            assert socket.seat is not None, "children who have joined are not rate-limited"


def test_records_follow_a_child_to_another_device_and_decide_the_heats(server):
    teacher = open_class(server, max_players=2, race_goal=50)
    ada, bo, cy, di = pupils = [teacher.admit(name) for name in ("Ada", "Bo", "Cy", "Di")]
    first = teacher.do("start")["heats"]
    assert [heat["children"] for heat in first] == [[ada.id, bo.id], [cy.id, di.id]]
    assert refusal(teacher.attempt("start")) == (409, "nobody_waiting")
    with ExitStack() as stack:
        sockets = [stack.enter_context(pupil.socket()) for pupil in pupils]
        for seat, right in ((1, False), (3, False), (0, True), (2, True)):
            assert answer(sockets[seat], right=right)
        assert [heat["status"] for heat in teacher.do("stop")["heats"]] == ["stopped"] * 2
        for socket in sockets:
            socket.until(lambda socket=socket: socket.view["phase"] == "finished")
        assert sockets[0].view["results"][0] == {"right": 1, "tries": 1, "best_streak": 1}
    assert teacher.tries() == dict.fromkeys((1, 2, 3, 4), 1)
    assert ada.heat()["room"] == first[0]["room"], "she is shown her results"
    with stored(teacher) as document:
        for heat in document["heats"]:
            heat["ended_at"] -= 60
    assert ada.heat() is None

    old, ada = ada, teacher.admit(child=ada.id)
    assert refusal(old.ask()) == (401, "invalid_token")
    teacher.do("configure", settings={"race_goal": 1})
    teacher.do("edit", child=ada.id, options={"pace": "kindergarten"})
    assert not any(pupil.heat() for pupil in (bo, cy, di))
    second = teacher.do("start")["heats"]
    assert [set(heat["children"]) for heat in second] == [{bo.id, di.id}, {ada.id, cy.id}]
    assert cy.heat(), "her tablet joins the heat, but she does not answer"
    socket = ada.socket()
    assert socket.view["racers"][socket.seat]["pace"] == "kindergarten"
    more = race_to_the_end(socket)
    assert not any("facts" in str(message) for message in socket.received)
    teacher.do("stop")
    assert teacher.tries() == {ada.id: 1 + more, bo.id: 1, cy.id: 1, di.id: 1}, (
        "three never answered"
    )


def test_starting_a_second_heat_records_the_results_of_the_first(server):
    teacher = open_class(server, race_goal=1)
    ada = teacher.admit("Ada")
    assert (race(teacher, ada), race(teacher, ada)) == ({ada.id: 1}, {ada.id: 1})
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda _: teacher.tries(), range(8))) == [{ada.id: 2}] * 8
    assert ok(ada.ask())["heats"] == 2


def test_children_in_a_heat_cannot_see_each_others_records_even_after_the_finish(server):
    teacher = open_class(server, race_goal=1)
    ada, bo = teacher.admit("Ada"), teacher.admit("Bo")
    teacher.do("start")
    with bo.socket() as socket:
        answer(socket, right=False)
        race_to_the_end(ada.socket())
        socket.until(lambda: socket.view.get("to_practise"))
    heat = ada.heat()
    assert ok(server.get(f"/api/rooms/{heat['room']}"))["replay"] is None
    assert {entry["seat"] for entry in ok(server.get("/api/log", heat["token"]))} == {None, 0}
    assert ok(server.get(f"/api/replays/{teacher.describe()['heats'][0]['replay']}"))["entries"]


def test_a_latecomer_starts_while_others_race_and_two_clicks_make_one_heat(server):
    teacher = open_class(server)
    ada = teacher.admit("Ada")
    with ThreadPoolExecutor(4) as pool:
        replies = pool.map(lambda _: teacher.attempt("start").status_code, range(4))
        assert sorted(replies) == [200, 409, 409, 409]
    bo = teacher.admit("Bo")
    assert [heat["children"] for heat in teacher.do("start")["heats"]] == [[ada.id], [bo.id]]
    heat = ada.heat()
    left = server.post(f"/api/rooms/{heat['room']}/leave", heat["token"])
    assert refusal(left) == (409, "in_class"), "a bot's answers would enter her record"
    assert refusal(server.post(f"/api/rooms/{heat['room']}/join", name="X")) == (409, "room_full")
    teacher.do("remove", child=ada.id)
    assert refusal(server.get("/api/tools", heat["token"])) == (401, "invalid_token")
    teacher.do("stop")
    assert list(teacher.tries()) == [bo.id]


def test_closing_a_class_to_joining_hides_its_names_but_signs_nobody_out(server):
    teacher = open_class(server)
    ada = teacher.admit("Ada")
    join_path = f"/api/classes/{teacher.code.lower()}"
    assert ok(server.get(join_path))["children"] == [{"id": ada.id, "name": "Ada", "here": True}]
    teacher.do("configure", door_open=False)
    for reply in (server.get(join_path), teacher.knock(name="Bo"), teacher.knock(child=ada.id)):
        assert refusal(reply) == (403, "door_shut")
        assert "Ada" not in reply.text
        assert "Otters" not in reply.text
    assert ok(ada.ask())["name"] == "Ada"
    teacher.do("configure", door_open=True)
    assert teacher.admit("Bo").id == 2


def test_names_are_unique_and_only_the_teacher_changes_them(server):
    teacher, other = open_class(server), open_class(server)
    ada = teacher.admit("Ada")
    assert refusal(teacher.knock(name=" ADA ")) == (409, "name_taken")
    assert refusal(teacher.knock()) == (422, "invalid_request")
    assert refusal(teacher.knock(child=7)) == (404, "unknown_child")
    added = teacher.do("add", names=["ada", "Bo"])["children"]
    assert [(child["name"], child["here"]) for child in added] == [("Ada", True), ("Bo", False)]
    assert refusal(teacher.attempt("edit", child=ada.id, name="bo")) == (409, "name_taken")
    bad_pace = teacher.attempt("edit", child=ada.id, options={"pace": "warp"})
    assert refusal(bad_pace) == (422, "invalid_options")
    assert refusal(teacher.attempt("add", names=list(map(str, range(39))))) == (409, "class_full")
    teacher.do("edit", child=ada.id, name="Ada L.")
    assert ok(ada.ask())["name"] == "Ada L."
    for token in (ada.token, f"{teacher.code}.{other.token.partition('.')[2]}"):
        for path in ("/api/class", "/api/class/report", "/api/class/report.csv"):
            assert refusal(server.get(path, token)) == (401, "invalid_token")
        assert refusal(server.post("/api/class/delete", token)) == (401, "invalid_token")
    ok(server.post("/api/class/me/leave", ada.token))
    assert refusal(ada.ask()) == (401, "invalid_token")
    assert refusal(server.post("/api/classes", game="vault")) == (409, "no_classes")


def test_the_export_keeps_names_as_text_and_loads_again_as_a_roster(server):
    teacher = open_class(server, race_goal=1)
    race(teacher, teacher.admit("Zoë"))
    names = ["=1+1", "@x", "+1x", 'A "B"; =C', "June 3", "Mark 2", "True", "李明"]
    teacher.do("add", names=names)
    data = server.get("/api/class/report.csv", teacher.token).content
    assert data.startswith(b"\xef\xbb\xbfName,Heats,Level %,Tries,Right,1+4 mastery %,")
    rows = {row["Name"]: row for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))}
    guarded = {"'=1+1", "'@x", "'+1x", "'June 3", "'True"}
    assert set(rows) == guarded | {'A "B"; =C', "Mark 2", "李明", "Zoë"}
    assert (rows["Zoë"]["Tries"], rows["Zoë"]["Right"], rows["李明"]["Tries"]) == ("1", "1", "0")
    european = server.get("/api/class/report.csv?decimal_comma=true", teacher.token).content
    assert european == data.replace(b",", b";").replace(b".", b",")
    for file in (data, european):
        read = server.http.post(
            "/api/class/roster", content=file, headers=auth_header(teacher.token)
        )
        assert sorted(ok(read)["names"]) == sorted([*names, "Zoë"])


def test_retention_keeps_records_and_deleting_a_class_leaves_nothing(tmp_path):
    with Server(tmp_path, "--keep-days", "1") as server:
        teacher, bystander = open_class(server, "Quokkas", race_goal=1), server.room()
        ada = teacher.admit("Zebedee")
        race(teacher, ada)
        (first,) = teacher.describe()["heats"]
        race(teacher, ada)
        server.kill()
        with stored(teacher) as document:
            assert teacher.token not in str(document)
            assert ada.token not in str(document)
            assert document["heats"][0]["status"] == "racing"
        sql(server, "UPDATE rooms SET saved_at = 0 WHERE code != ?", bystander.code)
        sql(server, "UPDATE matches SET saved_at = 0")
        server.start()
        eventually(lambda: server.get(f"/api/replays/{first['replay']}").status_code == 404)
        assert teacher.tries() == {ada.id: 2}, "the heat with unrecorded results was kept"
        (second,) = teacher.describe()["heats"]
        assert server.get(f"/api/replays/{second['replay']}").status_code == 200

        reused = f"class {teacher.code} room", bystander.code, b"the key of an older room"
        sql(server, "INSERT INTO documents VALUES (?, ?, ?)", *reused)
        ada.heat()
        teacher.do("start")
        with ada.socket() as socket:
            teacher.do("delete")
            assert socket.next("error")["error"]["code"] == "removed"
        assert refusal(server.get(f"/api/replays/{second['replay']}")) == (404, "unknown_replay")
        assert refusal(server.get(f"/api/classes/{teacher.code}")) == (404, "unknown_class")
        assert refusal(ada.ask()) == refusal(teacher.attempt("start")) == (401, "invalid_token")
        assert b"Zebedee" not in on_disk(server)
        assert b"Quokkas" not in on_disk(server)
    assert not (tmp_path / "fogline.sqlite3-wal").exists(), "the database was closed"
    assert sql(server, "SELECT code FROM rooms") == [(bystander.code,)]
    for table in ("matches", "inputs", "spool", "logs", "replays"):
        assert sql(server, f"SELECT * FROM {table}") == []
    assert sql(server, "SELECT * FROM documents WHERE kind LIKE 'class%'") == []


def test_polling_a_class_while_it_is_deleted_ends_with_invalid_token(server):
    teacher = open_class(server)
    for name in "ABCDEFGHIJKL":
        teacher.admit(name)
    teacher.do("start")

    def poll():
        while (asked := server.get("/api/class", teacher.token)).status_code == 200:
            pass
        return refusal(asked)

    with ThreadPoolExecutor(4) as pool:
        pages = [pool.submit(poll) for _ in range(4)]
        deleted = teacher.attempt("delete")
    assert {page.result() for page in pages} == {(401, "invalid_token")}
    ok(deleted)


def test_a_removed_childs_name_is_erased_from_disk_at_once(server):
    teacher = open_class(server)
    child = teacher.admit("Xanthippe")
    assert b"Xanthippe" in on_disk(server)
    teacher.do("remove", child=child.id)
    assert b"Xanthippe" not in on_disk(server)


def test_the_next_request_completes_a_start_or_deletion_that_a_crash_interrupted(server):
    teacher, empty = open_class(server), server.room("race", seats=["open"])
    ada = teacher.admit("Ada")
    with stored(teacher) as document:
        heat = {"room": empty.code, "key": token_hash(empty.host_token), "children": [ada.id]}
        document["heats"].append(heat | {"started_at": time.time()})
    with ada.socket() as socket:
        assert socket.view["racers"][0]["name"] == "Ada"
    teacher.do("stop")
    with stored(teacher) as document:
        document["deleted"] = True
    assert refusal(teacher.attempt("start")) == (401, "invalid_token")
    assert sql(server, "SELECT * FROM documents WHERE key = ?", teacher.code) == []


def test_overnight_joining_closes_tablets_are_signed_out_and_an_abandoned_heat_is_kept(server):
    teacher = open_class(server, race_goal=50)
    ada = teacher.admit("Ada")
    teacher.do("start")
    with ada.socket() as socket:
        answer(socket)
    with stored(teacher) as document:
        document["door_shuts_at"] -= 86_400
        document["children"][0]["signed_in_at"] -= 86_400
        document["heats"][0]["started_at"] -= 86_400
    assert refusal(ada.ask()) == (401, "invalid_token")
    assert refusal(teacher.knock(child=ada.id)) == (403, "door_shut")
    assert teacher.describe()["heats"][0]["status"] == "stopped"
    assert teacher.tries() == {ada.id: 1}


def test_a_class_or_a_record_from_a_newer_version_is_reported_and_left_unchanged(server):
    teacher = open_class(server)
    teacher.admit("Ada")
    with stored(teacher) as document:
        document["children"][0]["stored_profile"] = {"version": 99}
    assert refusal(teacher.attempt("start")) == (409, "class_unreadable")
    with stored(teacher) as document:
        document["version"] = 99
    assert refusal(teacher.attempt("delete")) == (409, "class_unreadable")
    with stored(teacher) as left:
        assert left == document


def test_a_class_works_from_both_nodes_of_a_cluster(postgres, redis, tmp_path):
    options = "--database", postgres.new_database(), "--redis", redis.url
    with Server(tmp_path / "a", *options) as a, Server(tmp_path / "b", *options) as b:
        at_a = open_class(a, race_goal=1)
        at_b = replace(at_a, server=b)
        with ThreadPoolExecutor(8) as pool:
            pupils = list(pool.map(lambda n: (at_a, at_b)[n % 2].admit(f"Child {n}"), range(8)))
            first = race(at_a, *pupils)
            assert list(pool.map(lambda at: at.tries(), (at_a, at_b) * 2)) == [first] * 4
        for pupil in pupils:
            pupil.heat()
        second = race(at_b, *pupils)
        assert at_a.tries() == {child: first[child] + second[child] for child in first}
        heats = at_a.describe()["heats"]
        at_a.do("delete")
        for node in (a, b):
            assert refusal(node.get("/api/class", at_a.token)) == (401, "invalid_token")
            for heat in heats:
                assert node.get(f"/api/rooms/{heat['room']}").status_code == 404
                assert node.get(f"/api/replays/{heat['replay']}").status_code == 404
