from concurrent.futures import ThreadPoolExecutor

from tests.support.classes import answer, on_disk, open_class, race_to_the_end, sql, stored
from tests.support.server import ok, refusal


def with_cards(server, **practice):
    teacher = open_class(server, "Mrs Otter")
    teacher.do("add", names=["Ada", "Bo"])
    teacher.do("configure", door_open=False, practice={"race_goal": 2, **practice})
    return teacher, teacher.cards()


def test_a_card_opens_its_childs_practice_with_the_door_shut_and_nothing_else(server):
    teacher, cards = with_cards(server)
    assert teacher.cards() == cards
    assert teacher.code not in cards[1].token
    assert cards[1].token.encode() not in on_disk(server)
    seat, socket = cards[1].seat(), cards[1].socket()
    assert (socket.view["course"]["style"], socket.view["course"]["mode"]) == ("calm", "all_facts")
    assert race_to_the_end(socket) == 2
    assert (ok(cards[1].ask())["practices"], teacher.tries()) == (1, {1: 2, 2: 0})
    seen = [cards[1].ask().text, socket.received, server.get("/api/log", seat["token"]).text]
    assert '"Ada"' in str(seen)
    assert not any(name in str(seen) for name in ('"Bo"', "'Bo'", "Otter"))
    for path in ("/api/class", "/api/class/me", "/api/class/heats", "/api/class/report"):
        assert refusal(server.get(path, cards[1].token)) == (401, "invalid_token")
    assert refusal(server.get("/api/card", teacher.token)) == (401, "invalid_card")
    assert teacher.describe()["heats"] == teacher.past() == []
    (practice,) = teacher.past("child=1")
    assert ok(server.get(f"/api/replays/{practice['replay']}"))["entries"]


def test_the_teacher_sets_what_the_class_and_each_child_practise(server):
    teacher, cards = with_cards(server, mode="times")
    lesson = teacher.do("configure", settings={"tables": [9]})
    assert lesson["practice"]["tables"] == list(range(2, 11))
    teacher.do("configure", practice={"tables": [7]})
    teacher.do("edit", child=2, practice={"mode": "friends5"})
    for bad in ({"tables": [13]}, {"tables": []}, {"speed": 1}):
        assert refusal(teacher.attempt("configure", practice=bad)) == (422, "invalid_settings")
        assert refusal(teacher.attempt("edit", child=1, practice=bad)) == (422, "invalid_settings")
    with cards[1].socket() as ada, cards[2].socket() as bo:
        assert (ada.view["course"]["tables"], bo.view["course"]["mode"]) == ([7], "friends5")
    assert teacher.do("edit", child=2, practice={})["children"][1]["practice"] == {}


def test_a_replaced_card_stops_at_once_and_its_answers_stay(server):
    teacher, cards = with_cards(server)
    seat = cards[1].seat()
    with cards[1].socket() as socket:
        answer(socket)
        teacher.do("cards/replace", child=1)
    assert refusal(cards[1].ask()) == (401, "invalid_card")
    assert refusal(server.get("/api/tools", seat["token"])) == (401, "invalid_token")
    new = teacher.cards()
    assert (ok(new[1].ask())["name"], new[2], teacher.tries()[1]) == ("Ada", cards[2], 1)
    teacher.do("delete")
    assert sql(server, "SELECT * FROM documents WHERE data = ?", teacher.code.encode()) == []
    assert refusal(new[1].ask()) == (401, "invalid_card")


def test_one_practice_runs_at_a_time_beside_the_lesson_and_an_abandoned_one_counts(server):
    teacher, cards = with_cards(server)
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(lambda _: cards[1].seat()["room"], range(4)))) == 1
    with cards[1].socket() as socket:
        answer(socket)
    teacher.do("configure", door_open=True)
    ada = teacher.admit(child=1)
    teacher.do("start")
    in_lesson = race_to_the_end(ada.socket())
    teacher.do("stop")
    assert ok(cards[1].ask())["practice"], "stopping the heats leaves practice at home alone"
    with stored(teacher) as document:
        document["practices"][0]["started_at"] -= 86_400
    assert ok(cards[1].ask())["practice"] is None
    assert teacher.tries()[1] == in_lesson + 1
