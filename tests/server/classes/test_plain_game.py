"""A game that gives classes only profiles, with no history, solo play or way to stop."""

import os
from dataclasses import replace

from fogline.core import Classes
from fogline.games.race import GAME
from tests.support.classes import SHORT, Teacher, answer, race
from tests.support.server import Server, environment, ok, refusal

_REQUIRED = ("level", "report", "sheet", "glance", "profiles_so_far")
PLAIN = replace(
    GAME, id="plain", classes=Classes(**{name: getattr(GAME.classes, name) for name in _REQUIRED})
)


def test_its_records_carry_on_and_what_needs_a_history_is_refused(tmp_path):
    installed = tmp_path / "plain-0.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Name: plain\nVersion: 0\n")
    (installed / "entry_points.txt").write_text(f"[fogline.games]\nplain = {__name__}:PLAIN\n")
    path = os.pathsep.join([str(tmp_path), environment(tmp_path)["PYTHONPATH"]])
    with Server(tmp_path / "data", env={"PYTHONPATH": path}) as server:
        made = ok(server.post("/api/classes", game="plain", settings=SHORT))
        teacher = Teacher(server, made["code"], made["teacher_token"])
        ada = teacher.admit("Ada")
        first = race(teacher, ada)[ada.id]
        teacher.do("start")
        with ada.socket() as socket:
            answer(socket)
            (heat,) = teacher.do("stop")["heats"]
        assert (heat["status"], heat["replay"], ada.heat()) == ("stopped", None, None)
        assert teacher.tries() == {ada.id: first + 1}
        assert refusal(teacher.attempt("strike", room=heat["room"])) == (409, "no_history")
        assert refusal(teacher.attempt("cards")) == (409, "no_practice")
