"""Each limit, tried on a server with the default limits and a cap on its memory."""

import io
import json
import socket
import zipfile
from contextlib import ExitStack

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.feeds import feed, zipped
from tests.support.server import Server, Socket, auth_header, eventually, ok, refusal
from tests.support.wording import words_for_programs

MB = 1 << 20


def cap(server, limit, value):
    if not hasattr(psutil, limit):
        return False
    psutil.Process(server.process.pid).rlimit(getattr(psutil, limit), (value, psutil.RLIM_INFINITY))
    return True


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("guarded"), limits=True) as server:
        cap(server, "RLIMIT_DATA", 700 * MB)
        yield server
        assert server.errors() == ""


def nested(depth):
    return '{"text":' + "[" * (depth - 1) + "]" * (depth - 1) + "}"


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (json.dumps({"text": "x" * 70_000}), 413, "too_large"),
        (nested(17), 400, "too_deep"),
        (nested(30_000), 400, "too_deep"),
        ('{"text": ', 400, "malformed_json"),
        ('{"text": NaN}', 400, "malformed_json"),
        ('{"text": "\\ud800"}', 400, "malformed_json"),
        (b'{"text": "\xff"}', 400, "malformed_json"),
    ],
    ids=range(7),
)
def test_a_message_that_is_too_large_too_deep_or_no_json_changes_nothing(
    guarded, body, status, code
):
    _, ada, _ = guarded.match(clock="lockstep")
    assert refusal(
        guarded.http.post("/api/tools/say", content=body, headers=auth_header(ada.token))
    ) == (status, code)
    with ada.socket() as tab:
        tab.next("view")
        tab.wire.send(body)
        assert tab.next("error")["error"]["code"] == code
        assert "result" in tab.call("peek")
    assert not [entry for entry in ada.log() if entry["type"] == "message"]


def test_sixteen_deep_is_allowed_and_a_body_without_a_length_is_limited_too(guarded):
    _, ada, _ = guarded.match()
    post = guarded.http.post
    assert (
        refusal(post("/api/tools/say", content=nested(16), headers=auth_header(ada.token)))[1]
        == "invalid_arguments"
    )
    assert refusal(post("/api/rooms", content=iter([b" " * 40_000] * 3))) == (413, "too_large")


def test_a_message_in_fragments_is_joined_and_an_endless_one_ends_the_socket(guarded):
    _, ada, _ = guarded.match()
    with ada.socket() as tab:
        tab.wire.send(['{"type": "call", "id": 1,', ' "tool": "peek"}'])
        assert "number" in tab.next("result")["result"]
        with pytest.raises(ConnectionClosed):  # noqa: PT012
            tab.wire.send(["x" * 60_000] * 100)
            tab.next("never")


def test_a_flood_of_calls_is_refused_past_the_burst_and_holds_up_nobody_else(guarded):
    _, ada, bo = guarded.match()
    with ada.socket() as tab:
        for count in range(600):
            tab.send({"type": "call", "id": count, "tool": "peek"})
        replies = [tab.next("result", "error") for _ in range(600)]
    assert all("result" in reply for reply in replies if reply["id"] < 95)
    assert {reply["error"]["code"] for reply in replies if "error" in reply} == {"rate_limited"}
    bo.call("peek")
    eventually(lambda: ada.attempt("peek").status_code == 200)


def test_a_socket_that_floods_the_server_is_closed(guarded):
    with guarded.room().socket() as tab, pytest.raises(ConnectionClosed):  # noqa: PT012
        for _ in range(50_000):
            tab.wire.send("{}")
        tab.next("never")


def test_an_eleventh_tab_closes_the_oldest(guarded):
    _, ada, _ = guarded.match()
    with ExitStack() as stack:
        tabs = []
        for _ in range(11):
            tabs.append(stack.enter_context(ada.socket()))
            tabs[-1].next("view")
        assert tabs[0].next("error")["error"]["code"] == "too_many_tabs"
        with pytest.raises(ConnectionClosed, match="4000"):
            tabs[0].next("never")
        assert all("result" in tab.call("peek") for tab in tabs[1:])


def test_spectators_are_limited_and_never_keep_a_player_out(guarded):
    room, ada, _ = guarded.match()
    with ExitStack() as stack:
        for _ in range(200):
            stack.enter_context(room.socket()).next("view")
        assert stack.enter_context(room.socket()).next("error")["error"]["code"] == "room_full"
        assert "result" in stack.enter_context(ada.socket()).call("peek")


def test_wrong_codes_and_new_rooms_are_limited_by_address_but_seated_players_play_on(guarded):
    room, ada, _ = guarded.match()
    pupil, neighbour = {"X-Forwarded-For": "192.0.2.1"}, {"X-Forwarded-For": "192.0.2.2"}

    def tries_until_limited(ask):
        return next(count for count in range(2000) if ask().status_code == 429)

    assert tries_until_limited(lambda: guarded.http.get("/api/rooms/CCCCCC", headers=pupil)) >= 150
    assert tries_until_limited(lambda: guarded.post("/api/rooms", None, pupil, game="vault")) >= 300
    ok(guarded.post("/api/tools/peek", ada.token, pupil))
    ok(guarded.http.get(f"/api/rooms/{room.code}", headers=neighbour))


def test_a_foreign_origin_or_host_is_refused(guarded):
    foreign = {"Origin": "https://elsewhere.example"}
    assert refusal(guarded.post("/api/rooms", None, foreign, game="vault")) == (403, "wrong_origin")
    assert refusal(guarded.post("/mcp", "token", foreign)) == (403, "wrong_origin")
    assert refusal(guarded.http.get("/", headers={"Host": "elsewhere.example"})) == (
        403,
        "wrong_host",
    )
    with pytest.raises(InvalidStatus, match="403"):
        Socket(guarded, origin=foreign["Origin"])
    ok(guarded.post("/api/rooms", None, {"Origin": guarded.url}, game="vault"))


def test_no_path_leads_out_of_the_web_app(guarded):
    assert "Hub" not in guarded.get("/assets/..%2F..%2Frooms%2Fhub.py").text
    assert refusal(guarded.get("/api/nothing")) == (404, "not_found")
    assert refusal(guarded.get("/api/rooms")) == (405, "wrong_method")


def test_only_the_operator_uploads_and_a_zip_that_unpacks_too_large_leaves_no_map(guarded):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as feed:
        for name in ("stops", "routes", "trips", "calendar", "stop_times"):
            feed.writestr(f"{name}.txt", "x")
        feed.getinfo("stop_times.txt").file_size = 3 << 30
    upload = {"url": "/api/maps?name=huge", "content": packed.getvalue()}
    assert refusal(guarded.http.post(**upload)) == (403, "not_operator")
    reply = guarded.http.post(**upload, headers={"X-Operator-Key": guarded.operator_key})
    assert "2 GB" in json.loads(reply.text.splitlines()[-1])["error"]["message"]
    assert not list(guarded.data.glob("maps/*"))


def test_an_uploads_reply_mentions_command_line_options_only_in_its_hint(tmp_path):
    files = feed(
        "A 8:00, B 8:10",
        "B 9:00, A 9:10",
        routes="route_id,agency_id,route_short_name,route_type\nr,a,R,2\nb,a,B,3",
        trips="route_id,service_id,trip_id\nr,s,t1\nb,s,t2",
    )
    with Server(tmp_path) as server:

        def upload(query):
            operator = {"X-Operator-Key": server.operator_key}
            reply = server.http.post(f"/api/maps?{query}", content=zipped(files), headers=operator)
            return json.loads(reply.text.splitlines()[-1])

        for option, value in (("date", "2031-01-01"), ("date", "soon"), ("modes", "ferry")):
            error = upload(f"name=town&{option}={value}")["error"]
            assert words_for_programs(error["message"]) == []
            assert f"--{option}" in error["hint"]
        summary = upload("name=town")["summary"]
        assert "Dropped bus trips" in summary
        assert words_for_programs(summary) == []


def test_a_socket_opens_with_the_connection_header_of_older_firefox(server):
    with socket.create_connection(("127.0.0.1", server.port)) as firefox:
        firefox.sendall(
            b"GET /ws HTTP/1.1\r\nHost: localhost\r\nConnection: keep-alive, Upgrade\r\n"
            b"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            b"Sec-WebSocket-Key: c2l4dGVlbiBieXRlcyEhIQ==\r\n\r\n"
        )
        assert firefox.recv(12) == b"HTTP/1.1 101"


def test_a_client_that_stops_reading_is_dropped_and_catches_up_from_a_full_view(server):
    _, ada, bo = server.match()
    sleeper = socket.socket()
    sleeper.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    sleeper.connect(("127.0.0.1", server.port))
    sleeper.sendall(
        f"GET /ws?token={bo.token} HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: c2l4dGVlbiBieXRlcyEhIQ==\r\n\r\n".encode()
    )

    def connected():
        peers = psutil.Process(server.process.pid).net_connections()
        return any(peer.raddr == sleeper.getsockname() for peer in peers)

    eventually(connected)
    with sleeper, ada.socket() as tab:
        for _ in range(200):
            for _ in range(100):
                tab.send({"type": "call", "tool": "say", "arguments": {"text": "🚂" * 500}})
            assert all("result" in tab.next("result", "error") for _ in range(100))
            tab.received.clear(), tab.events.clear()
            if not connected():
                break
        assert not connected()
    with bo.socket() as back:
        assert back.next("view")["view"]["seat"] == bo.seat


def test_a_full_disk_refuses_actions_clearly_and_recovers(tmp_path):
    with Server(tmp_path) as server:
        _, ada, _ = server.match()
        ada.call("choose", number=1)
        if not cap(server, "RLIMIT_FSIZE", 1):
            pytest.skip("this system cannot limit the size of another process's files")
        assert refusal(ada.attempt("choose", number=2)) == (503, "storage_unavailable")
        assert refusal(server.post("/api/rooms", game="vault")) == (503, "storage_unavailable")
        assert ada.call("peek") == {"number": 1}
        cap(server, "RLIMIT_FSIZE", psutil.RLIM_INFINITY)
        ada.call("choose", number=3)
        server.kill()
        server.start()
        assert ada.call("peek") == {"number": 3}


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)
FIELDS = {
    "type": st.sampled_from(["call", "hello", "result"]) | JSON,
    "tool": st.sampled_from(["guess", "choose", "wait", "peek"]) | JSON,
    "arguments": st.dictionaries(st.sampled_from(["number", "timeout_s", "x"]), JSON, min_size=3)
    | JSON,
}
MESSAGES = st.binary() | (
    JSON | st.fixed_dictionaries(FIELDS, optional={"id": JSON, "key": JSON})
).map(json.dumps)


def test_any_message_gets_an_answer_and_changes_nothing(server):
    room, _, bo = server.match(clock="lockstep")
    before, errors = bo.view(), server.errors()
    with bo.socket() as tab:
        tab.next("view")

        @given(MESSAGES)
        def answered(message):
            tab.wire.send(message)
            assert tab.next("error", "result")

        answered()

    @given(MESSAGES)
    def answered_in_place_of_hello(message):
        with Socket(server) as stranger:
            stranger.wire.send(message)
            assert stranger.next("error")["error"]["message"]

    answered_in_place_of_hello()
    assert (bo.view(), room.describe()["status"], server.errors()) == (before, "playing", errors)


@pytest.mark.parametrize("head", [b"GET /healthz?", b"GET /healthz HTTP/1.1\r\nX-Junk: "])
def test_a_url_or_a_header_that_never_ends_is_refused(server, head):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
        connection.sendall(head.ljust(64 * 1024 + 1, b"x"))
        status, _, body = connection.makefile("rb").read().partition(b"\r\n\r\n")
    assert status.startswith(b"HTTP/1.1 413")
    assert json.loads(body)["error"]["code"] == "too_large"
