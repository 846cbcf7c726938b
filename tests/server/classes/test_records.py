"""Striking out, merging, and the list of past heats."""

import csv
import io
from datetime import date

import pytest

from fogline.core import Refusal
from fogline.games.race.learning.history import extended
from fogline.server.classes import past, profiles
from fogline.server.classes.record import Child, ClassRecord, Heat
from fogline.server.classes.store import Attachments
from fogline.storage.sqlite import Sqlite
from fogline.storage.store import Store
from tests.support.calendars import DatedServer
from tests.support.classes import answer, open_class, race, race_to_the_end, sql
from tests.support.server import ok, refusal


def counts(teacher):
    return {child["name"]: child["heats"] for child in teacher.describe()["children"]}


def test_a_closed_tablet_leaves_only_the_answers_that_were_given(server):
    teacher = open_class(server, style="survival", timeout_setting="expert")
    ada, bo = teacher.admit("Ada"), teacher.admit("Bo")
    teacher.do("edit", child=bo.id, options={"pace": "preschool"})
    teacher.do("start")
    with bo.socket() as staying:
        with ada.socket() as closing:
            answer(closing)
        with ada.socket() as idle:
            idle.until(lambda: (idle.view["correction"] or {}).get("id", 0) > closing.answered)
        answer(staying)
        (heat,) = teacher.do("stop")["heats"]
    cells = [cell for cell in teacher.rows()[ada.id]["cells"] if cell]
    assert [(cell["right"], cell["tries"]) for cell in cells] == [(1, 1)]
    shown = heat["glance"]["racers"][heat["children"].index(ada.id)]
    assert (shown["right"], shown["tries"]) == (1, 1)


def test_a_heat_is_struck_out_and_counted_again_for_all_or_for_one(server):
    teacher = open_class(server, race_goal=1, competitive=False)
    ada, bo = teacher.admit("Ada"), teacher.admit("Bo")
    race(teacher, ada, bo)
    after_one = teacher.rows()
    race(teacher, ada, bo)
    after_two = teacher.rows()
    second, first = teacher.past()

    teacher.do("strike", room=second["room"])
    teacher.do("strike", room=second["room"])
    assert (teacher.rows(), counts(teacher)) == (after_one, {"Ada": 1, "Bo": 1})
    teacher.do("strike", room=second["room"], child=bo.id, struck=False)
    assert teacher.rows() == {ada.id: after_one[ada.id], bo.id: after_two[bo.id]}
    teacher.do("strike", room=first["room"], child=ada.id)
    assert (teacher.rows()[ada.id]["weeks"], counts(teacher)) == ([], {"Ada": 0, "Bo": 2})
    assert [heat["struck"] for heat in teacher.past()] == [[ada.id], [ada.id]]
    for heat in (first, second):
        teacher.do("strike", room=heat["room"], struck=False)
        assert ok(server.get(f"/api/replays/{heat['replay']}"))["entries"]
    assert teacher.rows() == after_two

    (running,) = teacher.do("start")["heats"]
    assert refusal(teacher.attempt("strike", room=running["room"])) == (409, "still_racing")
    assert refusal(teacher.attempt("strike", room="CCCCCC")) == (404, "unknown_heat")
    assert refusal(teacher.attempt("merge", child=ada.id, into=bo.id)) == (409, "still_racing")
    (stopped,) = teacher.do("stop")["heats"]
    assert [heat["room"] for heat in teacher.past("skip=1")] == [second["room"], first["room"]]
    assert ok(server.get(f"/api/replays/{stopped['replay']}"))["entries"]


def test_two_records_of_one_child_become_one_whose_heats_can_still_be_struck_out(server):
    teacher = open_class(server, race_goal=1)
    twin = teacher.admit("Emma")
    race(teacher, twin)
    ok(server.post("/api/class/me/leave", twin.token))
    emma = teacher.admit("Emma S.")
    race(teacher, emma)
    own, cards = teacher.rows()[emma.id], teacher.cards()
    with cards[twin.id].socket() as unfinished:
        answer(unfinished, right=False)
        teacher.do("merge", child=twin.id, into=emma.id)
    (child,) = teacher.describe()["children"]
    assert (child["name"], child["heats"], child["practices"]) == ("Emma S.", 2, 1)
    (week,) = teacher.rows()[emma.id]["weeks"]
    assert (week["right"], week["tries"]) == (2, 3)
    assert [cards[each.id].ask().status_code for each in (twin, emma)] == [401, 200]

    practice, _, heat = teacher.past(f"child={emma.id}")
    for each in (practice, heat):
        teacher.do("strike", room=each["room"], child=emma.id)
    assert teacher.rows() == {emma.id: own}
    assert refusal(teacher.attempt("merge", child=emma.id, into=emma.id))[0] == 422
    assert refusal(teacher.attempt("merge", child=emma.id, into=9)) == (404, "unknown_child")
    teacher.do("remove", child=emma.id)
    kind = f"class {teacher.code} attachment"
    assert sql(server, "SELECT key FROM documents WHERE kind = ?", kind) == [("heats",)]


def test_a_heat_that_counts_for_either_of_two_merged_records_shows_as_counting(server):
    teacher = open_class(server, race_goal=1, competitive=False)
    ada, twin = teacher.admit("Ada"), teacher.admit("Ada B.")
    race(teacher, ada, twin)
    (heat,) = teacher.past()
    teacher.do("strike", room=heat["room"], child=twin.id)
    assert teacher.do("merge", child=twin.id, into=ada.id)["heats"][0]["struck"] == []
    teacher.do("strike", room=heat["room"])
    assert (teacher.tries(), counts(teacher)) == ({ada.id: 0}, {"Ada": 0})


def test_a_child_who_is_upset_by_races_practises_alone_while_the_others_race(server):
    teacher = open_class(server, mode="times", tables=[7], enable_ai=True, race_goal=1)
    ada, bo, cy = map(teacher.admit, ("Ada", "Bo", "Cy"))
    teacher.do("edit", child=bo.id, alone=True)
    heats = teacher.do("start")["heats"]
    assert [heat["children"] for heat in heats] == [[ada.id, cy.id], [bo.id]]
    socket = bo.socket()
    assert (socket.view["course"]["style"], len(socket.view["racers"])) == ("calm", 1)
    assert race_to_the_end(socket) == 1
    teacher.do("stop")
    data = server.get("/api/class/report.csv", teacher.token).content.decode("utf-8-sig")
    row = next(row for row in csv.DictReader(io.StringIO(data)) if row["Name"] == "Bo")
    assert int(row["Tables level %"]) == round(100 * teacher.rows()[bo.id]["levels"]["times"]) > 0


def test_a_week_begins_on_monday_where_the_class_is(tmp_path):
    with DatedServer(tmp_path, "2027-01-10 22:00") as server:
        weeks = []
        for offset in (0, 9 * 60):
            teacher = open_class(server, style="calm", race_goal=1)
            teacher.do("configure", utc_offset_minutes=offset)
            race(teacher, child := teacher.admit("Ada"))
            weeks += [week["monday"] for week in teacher.rows()[child.id]["weeks"]]
    assert weeks == ["2027-01-04", "2027-01-11"]


def test_old_sessions_are_folded_into_the_record_and_old_heats_leave_the_list(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(profiles, "SESSIONS_KEPT", 3)
    monkeypatch.setattr(past, "HEATS_KEPT", 5)
    store = Store(Sqlite(tmp_path))
    attached, ada, day = Attachments(store, "C"), Child(1, "Ada"), date(2027, 1, 4)
    record = ClassRecord(
        code="C",
        game="race",
        title="",
        teacher_hash="",
        settings={},
        door_shuts_at=0,
        children=[ada],
    )
    played = [{"tries": [[f"{n}+1", "quick", 1.0]], "ease": 0.0, "version": 1} for n in range(1, 9)]
    for n, session in enumerate(played):
        past.add_heats(record, attached, [Heat(f"R{n}", f"key {n}", [1], n + 1.0, day=day)])
        past.collect(record, attached, f"R{n}", {"status": "finished", "sessions": [session]}, 9)
    assert len(past.page(record, attached, None, 0)["heats"]) == 5 + 1
    past.strike(record, attached, "R5", None, struck=True)
    del played[5]
    assert profiles.profile_of(attached, ada) == extended(None, [(day, each) for each in played])
    with pytest.raises(Refusal, match="too old"):
        past.strike(record, attached, "R4", None, struck=True)
    store.database.close()
