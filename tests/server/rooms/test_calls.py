import json
from itertools import pairwise

import pytest

from tests.support.server import Server, Socket, auth_header, eventually, ok, refusal


def test_a_seat_sees_only_the_tools_of_its_role(server):
    _, keeper, thief = server.match()
    listed = [
        {t["name"]: t for t in ok(server.get("/api/tools", p.token))} for p in (keeper, thief)
    ]
    assert listed[0].keys() - listed[1].keys() == {"choose"}
    assert {"get_visible_state", "wait"} <= listed[1].keys()
    assert listed[0]["guess"]["input_schema"]["required"] == ["seat", "number"]


@pytest.mark.parametrize(
    ("tool", "arguments", "expected"),
    [
        ("choose", {"number": 1}, (403, "wrong_role")),
        ("fly", {}, (404, "unknown_tool")),
        ("guess", {"seat": 0}, (422, "invalid_arguments")),
        ("guess", {"seat": 0, "number": "1"}, (422, "invalid_arguments")),
        ("guess", {"seat": 0, "number": 1, "loudly": True}, (422, "invalid_arguments")),
        ("guess", {"seat": 9, "number": 1}, (409, "no_such_rival")),
        ("say", {"text": "x" * 501}, (422, "invalid_arguments")),
        ("wait", {"timeout_s": 51}, (422, "invalid_arguments")),
    ],
)
def test_a_refused_call_changes_nothing_over_http_or_the_socket(server, tool, arguments, expected):
    _, _, thief = server.match(clock="lockstep")
    before = thief.view()
    assert refusal(thief.attempt(tool, **arguments)) == expected
    with thief.socket() as socket:
        assert socket.call(tool, **arguments)["error"]["code"] == expected[1]
    assert thief.view() == before


def test_before_the_start_a_seat_can_only_look_and_wait(server):
    room = server.room()
    ada = room.join("Ada", ready=True)
    assert refusal(ada.attempt("peek")) == (409, "wrong_phase")
    assert ada.call("wait", timeout_s=0)["view"]["phase"] == "lobby"
    with ada.socket() as socket:
        socket.send({"type": "call", "id": 1, "tool": "wait"})
        socket.call("get_visible_state")
        room.host("start")
        assert socket.next("result")["result"]["view"]["phase"] == "open"


def test_a_repeated_key_acts_once_and_gives_the_same_result(server):
    _, ada, bo = server.match()
    number = bo.view()["number"]
    assert ada.call("guess", "k", seat=1, number=number) == {"right": True}
    assert ada.call("guess", "k", seat=1, number=number) == {"right": True}
    with ada.socket() as socket:
        assert socket.call("guess", "k", seat=1, number=number)["result"] == {"right": True}
    bo.call("guess", "k", seat=0, number=1)
    assert ada.view()["guesses"] == 2


def test_a_body_needs_no_content_type_and_may_be_empty(server):
    _, ada, _ = server.match()
    assert "number" in ok(server.http.post("/api/tools/peek", headers=auth_header(ada.token)))
    form = auth_header(ada.token) | {"Content-Type": "application/x-www-form-urlencoded"}
    ok(server.http.post("/api/tools/say", content='{"text": "hi"}', headers=form))


def test_patches_keep_a_socket_at_the_seats_view(server):
    _, ada, bo = server.match()
    with ada.socket() as socket, Socket(server, path=f"/ws?token={ada.token}") as second_tab:
        socket.next("view")
        for number in range(1, 6):
            bo.call("guess", seat=0, number=number) if ada.view()["phase"] == "open" else None
        view = {key: value for key, value in ada.view().items() if key != "now"}
        for tab in (socket, second_tab):
            tab.until(lambda tab=tab: tab.view == view)
        numbers = [m["n"] for m in map(json.loads, socket.received) if m["type"] == "patch"]
        assert numbers == list(range(1, len(numbers) + 1))


def test_spectators_see_what_is_public_unless_no_seat_is_open(server):
    room, ada, bo = server.match()
    with room.socket() as watching:
        watching.next("view")
        ada.call("guess", seat=1, number=bo.view()["number"])
        ada.call("say", text="Ha")
        watching.until(lambda: watching.events)
        assert [event["kind"] for event in watching.events] == ["message"]
        assert not {"number", "numbers"} & watching.view.keys()
        assert watching.call("peek")["error"]["code"] == "no_seat"
    (bots,) = server.match(seats=["bot", "bot"])
    with bots.socket() as watching:
        assert len(watching.next("view")["view"]["numbers"]) == 2
    assert refusal(bots.post("seat", bots.host_token, seat=0, player="open")) == (409, "open_book")


def test_a_seat_reads_only_its_own_and_public_entries_until_the_end(server):
    room, ada, bo = server.match(clock="lockstep", settings={"goal": 1})
    ada.call("choose", number=4)
    ada.call("say", text="Hello")
    with bo.socket() as socket:
        socket.send({"type": "log", "on": True})
        socket.until(lambda: any(entry["type"] == "message" for entry in socket.log))
        assert socket.log == bo.log()
        assert {e["seat"] for e in socket.log if e["type"] != "message"} == {None, bo.seat}
        bo.call("guess", seat=0, number=4)
        socket.until(lambda: any(entry["data"].get("tool") == "choose" for entry in socket.log))
    assert {"tool_call", "tool_result", "message", "game_event", "state_filter"} == {
        e["type"] for e in bo.log()
    }
    assert ok(server.get("/api/log?after=3", bo.token)) == bo.log()[3:]
    whole = server.get(f"/api/replays/{room.describe()['replay']}/log")
    assert len(whole.json()) == len(bo.log())
    assert ada.token.partition(".")[2] not in whole.text


def test_the_log_only_ever_grows_at_its_end_after_the_match_too(tmp_path):
    with Server(tmp_path) as server:
        _, ada, bo = server.match(clock="lockstep", settings={"goal": 1})
        ada.call("choose", number=4)
        logs = [bo.log()]
        bo.call("guess", seat=0, number=4)
        logs.append(bo.log())
        bo.view()
        logs.append(bo.log())
        server.stop()
        server.start()
        bo.view()
        assert bo.log() == logs[-1]
    for earlier, later in pairwise(logs):
        assert len(later) > len(earlier)
        assert later[: len(earlier)] == earlier


def test_a_log_that_is_partly_on_disk_is_read_in_full(server):
    _, ada, _ = server.match()
    lines = [f"{n} {'x' * 490}" for n in range(120)]
    for line in lines:
        ada.call("say", text=line)
    assert [e["data"]["data"]["said"] for e in ada.log() if e["type"] == "message"] == lines


def test_an_abandoned_wait_does_not_consume_events(server):
    _, ada, bo = server.match()
    ada.view()
    with ada.socket() as socket:
        socket.send({"type": "call", "id": 0, "tool": "wait"})
        socket.call("peek")
    eventually(lambda: socket.wire.close_code)
    bo.call("peek")
    bo.call("say", text="Still there?")
    assert ada.call("wait")["events"][0]["data"] == {"said": "Still there?"}


def test_a_refusals_hint_comes_over_http_and_the_socket_and_is_logged(server):
    _, ada, _ = server.match()
    error = ada.attempt("guess", seat=1, number=6).json()["error"]
    assert error["message"] == "Number must be at most 5."
    assert error["hint"].endswith("guess takes: seat, number.")
    with ada.socket() as socket:
        assert socket.call("guess", seat=1, number=6)["error"] == error
    results = [entry["data"] for entry in ada.log() if entry["type"] == "tool_result"]
    assert [result["error"] for result in results] == [error, error]
    described = server.get("/openapi.json").json()["components"]["schemas"]["Fault"]
    assert described["properties"].keys() == error.keys() | {"reason"}
