"""The operator lists, uploads, replaces and removes maps."""

import asyncio
import json
import socket
from contextlib import ExitStack, aclosing

import httpx
import psutil
import pytest
from starlette.requests import Request

from fogline.core import Refusal
from fogline.server.transport.http.maps import imports, upload
from fogline.server.transport.http.maps.worker import Job
from tests.support.feeds import CALENDAR, feed, saved, zipped
from tests.support.publisher import Publisher
from tests.support.server import TIMEOUT_S, Server, eventually, ok, refusal
from tests.support.wording import words_for_programs

SHORT = zipped(feed("A 8:00, B 8:10"))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("scratch")
    with Server(tmp_path_factory.mktemp("server"), env={"TMPDIR": str(scratch)}) as running:
        running.scratch = scratch
        running.http.headers["X-Operator-Key"] = running.operator_key
        yield running
        assert "Traceback" not in running.errors()


@pytest.fixture(autouse=True)
def _no_upload_is_left_behind(server):
    yield
    eventually(lambda: not uploads(server))


def uploads(server):
    return list(server.scratch.glob("fogline-*"))


def post(server, query, *files, **more):
    parts = [("feed", file) for file in files]
    return server.http.post(f"/api/maps?{query}", files=parts or None, **more)


def outcome(reply):
    assert reply.status_code == 200, reply.text
    assert "fogline-" not in reply.text, "a temporary path shows"
    *progress, last = map(json.loads, reply.text.splitlines())
    assert all(list(line) == ["progress"] for line in progress)
    return last


def listed(server):
    return {entry["name"]: entry for entry in ok(server.get("/api/maps"))["maps"]}


def begin(server, query, length, body=b""):
    """An upload that has sent its headers and `body`, and stays open."""
    wire = socket.create_connection(("127.0.0.1", server.port), TIMEOUT_S)
    head = f"Host: 127.0.0.1\r\nX-Operator-Key: {server.operator_key}\r\nContent-Length: {length}"
    wire.sendall(f"POST /api/maps?{query} HTTP/1.1\r\n{head}\r\n\r\n".encode() + body)
    return wire


def status(wire):
    with wire, wire.makefile("rb") as reply:
        return int(reply.readline().split()[1])


def test_a_map_is_added_replaced_and_removed(server):
    assert "Kept 2 stations" in outcome(post(server, "name=town", content=SHORT))["summary"]
    assert status(begin(server, "name=town", 1000)) == 422, "it is refused before its body"

    reply = post(server, "name=town&replace=true", ("a.zip", SHORT), ("Ligne d'été.zip", b"PK"))
    assert "Ligne d'été.zip" in outcome(reply)["error"]["message"]
    assert listed(server)["town"]["stations"] == 2

    older = feed(
        "A 9:00, B 9:10, C 9:20", calendar=f"{CALENDAR}\ns,1,1,1,1,1,0,0,20200101,20200301"
    )
    files = ("gtfs.zip", SHORT), ("gtfs.zip", zipped(older))
    report = outcome(post(server, "name=town&replace=true", *files))["report"]
    overview = "\n".join(report["overview"])
    assert "gtfs (2).zip: 3 stations" in overview
    assert "don't overlap" in report["warnings"][0]
    assert "don't overlap" not in overview
    town = listed(server)["town"]
    assert (town["stations"], town["trips"]) == (3, 2)
    assert "Test Rail" in town["credit"]

    assert ok(server.http.delete("/api/maps/town")) == {"removed": "town"}
    assert "town" not in listed(server)
    assert refusal(server.http.delete("/api/maps/town")) == (404, "not_found")


def test_only_the_operator_manages_maps_and_the_built_in_ones_stay(server):
    for method, path in (("GET", ""), ("POST", "?name=x&replace=true"), ("DELETE", "/x")):
        reply = server.http.request(method, f"/api/maps{path}", headers={"X-Operator-Key": ""})
        assert refusal(reply) == (403, "not_operator")
    for reply in (
        server.http.delete("/api/maps/europe"),
        post(server, "name=europe&replace=true", content=SHORT),
    ):
        assert refusal(reply) == (422, "invalid_request")
        assert "built in" in reply.text


def test_a_damaged_map_is_listed_so_that_it_can_be_removed(server):
    (server.data / "maps").mkdir(exist_ok=True)
    (server.data / "maps/torn.fogmap").write_bytes(b"PK")
    assert "torn" in listed(server)["torn"]["fault"]
    ok(server.http.delete("/api/maps/torn"))
    assert "torn" not in listed(server)


def test_no_address_in_an_upload_is_fetched(server):
    with Publisher() as publisher:
        url = publisher.serve("/gtfs.zip", SHORT)
        reply = post(server, f"name=far&url={url}&feed={url}", (url, url.encode()))
        assert "'gtfs.zip' is not a zip" in outcome(reply)["error"]["message"]
        assert refusal(post(server, "name=far", (None, url))) == (422, "invalid_request")
        assert refusal(post(server, f"name={url}", content=SHORT)) == (422, "invalid_request")
        assert publisher.asked == []


def test_an_upload_that_is_too_large_or_not_whole_is_refused(server):
    many = post(server, "name=x", *[("a.zip", SHORT)] * (upload.MAX_FEEDS + 1))
    assert refusal(many) == (422, "invalid_request")
    assert str(upload.MAX_FEEDS) in many.json()["error"]["message"]
    assert status(begin(server, "name=x", upload.MAX_BYTES + 1)) == 413

    form = httpx.Request("POST", server.url, files=[("feed", ("a.zip", SHORT))] * 2)
    kind = {"Content-Type": form.headers["Content-Type"]}
    cut = post(server, "name=x", content=form.read()[:-200], headers=kind)
    assert refusal(cut) == (400, "bad_request")
    no_form = post(server, "name=x", content=SHORT, headers=kind)
    assert refusal(no_form) == (422, "invalid_request")
    assert words_for_programs(no_form.json()["error"]["message"]) == []


@pytest.mark.parametrize(("chunks", "code"), [(2, "too_large"), (1, "bad_request")])
def test_a_body_of_no_stated_length_has_a_size_limit_and_a_timeout(
    tmp_path, monkeypatch, chunks, code
):
    monkeypatch.setattr(upload, "MAX_BYTES", 3)
    monkeypatch.setattr(upload, "_STALL_TIMEOUT_S", 0.05)
    arriving = asyncio.Queue()
    for _ in range(chunks):
        arriving.put_nowait({"type": "http.request", "body": b"PK", "more_body": True})
    request = Request({"type": "http", "headers": []}, arriving.get)
    with pytest.raises(Refusal, match=r"over 1 GB|not arrive whole") as refused:
        asyncio.run(upload.receive_feeds(request, tmp_path, "town"))
    assert refused.value.code == code


def test_uploads_at_once_are_limited_and_one_that_hangs_up_frees_its_place(server):
    with ExitStack() as wires:
        for _ in range(imports.MAX_UPLOADS):
            wires.enter_context(begin(server, "name=x", 1000))
        eventually(lambda: len(uploads(server)) == imports.MAX_UPLOADS)
        assert refusal(post(server, "name=x", content=SHORT)) == (503, "server_full")
    eventually(lambda: not uploads(server))
    assert refusal(post(server, "name=x", (None, "text"))) == (422, "invalid_request")


def test_hanging_up_stops_the_import(server):
    def workers():
        return psutil.Process(server.process.pid).children()

    with begin(server, "name=left", len(SHORT), SHORT):
        eventually(workers)
    eventually(lambda: not workers())
    assert "left" not in listed(server)


def test_a_queued_import_repeats_its_progress_line(tmp_path, monkeypatch):
    monkeypatch.setattr(imports, "MAX_PROCESSES", 0)
    monkeypatch.setattr(imports, "_HEARTBEAT_S", 0.01)
    job = Job([str(saved(tmp_path, feed("A 8:00, B 8:10")))], "late", "", "", replace=False)

    async def first_lines():
        async with aclosing(imports.Imports().run(job, on_stored=None)) as lines:
            return [json.loads(await anext(lines)) for _ in range(3)]

    assert asyncio.run(first_lines()) == [{"progress": "Waiting for other imports to finish"}] * 3
