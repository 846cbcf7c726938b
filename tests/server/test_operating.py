import json
import subprocess
from copy import copy
from dataclasses import replace

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from fogline.server.config import Config
from fogline.server.transport.addresses import Addresses
from tests.support.server import ROOT, Server, Socket, eventually, fogline, ok, refusal
from tests.support.services import free_port, listening, program


def test_a_backup_of_a_running_server_can_be_served(server, tmp_path):
    _, ada, _ = server.match()
    ada.call("choose", number=2)
    assert fogline("backup", tmp_path / "copy", data=server.data).returncode == 0
    ada.call("choose", number=3)
    assert "not empty" in fogline("backup", tmp_path / "copy", data=server.data).stderr
    with Server(tmp_path / "copy") as restored:
        assert ok(restored.post("/api/tools/peek", ada.token)) == {"number": 2}


def test_old_matches_go_only_when_the_operator_says_so_and_logs_can_be_json(tmp_path):
    with Server(tmp_path, "--json-logs") as server:
        (room,) = server.match(seats=["bot", "bot"], clock="lockstep")
        replay = eventually(lambda: room.describe()["replay"])
        figures = {
            s.name: s.value
            for f in text_string_to_metric_families(server.get("/metrics").text)
            for s in f.samples
        }
        assert figures["fogline_rooms"] == 1
        assert figures["fogline_commits_total"] > 0
    lines = [json.loads(line) for line in server.errors().splitlines()]
    assert [(line["message"], line["room"]) for line in lines] == [
        ("match started", room.code),
        ("match finished", room.code),
    ]
    with Server(tmp_path, "--keep-days", "1") as server:
        ok(server.get(f"/api/replays/{replay}"))
    with Server(tmp_path, "--keep-days", "0") as server:
        eventually(lambda: server.get(f"/api/replays/{replay}").status_code == 404)
        assert refusal(server.get(f"/api/rooms/{room.code}")) == (404, "unknown_room")


def test_it_works_behind_nginx_with_the_configuration_in_the_docs(tmp_path):
    nginx, front, back = program("nginx", "/usr/sbin"), free_port(), free_port()
    site = (ROOT / "deploy/nginx.conf").read_text().replace(":8420", f":{back}")
    site = site.replace("listen 80;", f"listen 127.0.0.1:{front};").replace("listen [::]:80;", "")
    # The test's WebSocket client can't resolve the name, so it connects by address.
    site = site.replace("server_name play.example.org", "server_name play.example.org 127.0.0.1")
    # Debian's default site, which answers every name that no other site claims.
    site += f"server {{ listen 127.0.0.1:{front} default_server; server_name _; return 404; }}"
    scratch = "".join(
        f"{kind}_temp_path {tmp_path};"
        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    whole = f"daemon off; master_process off; pid {tmp_path}/pid; events {{}}"
    whole += f" http {{ access_log off; {scratch} {site} }}"
    (tmp_path / "nginx.conf").write_text(whole)
    public = f"http://play.example.org:{front}"
    with (
        Server(tmp_path / "data", "--public-url", public, port=back) as server,
        subprocess.Popen([nginx, "-e", "stderr", "-c", tmp_path / "nginx.conf"]) as proxy,
    ):
        try:
            eventually(lambda: listening(front))
            outside = copy(server)
            outside.port = front
            headers = {"Host": f"play.example.org:{front}", "Origin": public}
            outside.http = httpx.Client(
                base_url=f"http://127.0.0.1:{front}", headers=headers, timeout=60
            )
            assert ok(outside.get("/api/server"))["join_url"] == public
            _, ada, _ = outside.match()
            with Socket(outside, path=f"/ws?token={ada.token}", origin=public) as tab:
                assert "number" in tab.call("peek")["result"]
            assert outside.get("/metrics").status_code == 403
        finally:
            proxy.terminate()


def test_a_forwarded_address_is_used_only_from_a_trusted_proxy(tmp_path):
    addresses = Addresses(Config(data=tmp_path))
    assert addresses.client("127.0.0.1", "198.51.100.7, 192.0.2.1") == "192.0.2.1"
    assert addresses.client("192.0.2.1", "198.51.100.7") == "192.0.2.1"
    assert addresses.client("2001:db8::1", None) == addresses.client("2001:db8::2", None)


def test_the_join_address_says_whether_other_devices_can_reach_it(tmp_path):
    config = Config(data=tmp_path)
    assert Addresses(config).join_url() == ("http://127.0.0.1:8420", False)
    assert Addresses(replace(config, host="192.0.2.9")).join_url() == (
        "http://192.0.2.9:8420",
        True,
    )
    url, reachable = Addresses(replace(config, host="0.0.0.0")).join_url()
    assert reachable == ("127.0.0.1" not in url)


@pytest.mark.parametrize(
    ("public_url", "reachable"),
    [("http://localhost:8420", False), ("http://[::1]:8420", False), ("http://192.0.2.9", True)],
)
def test_a_public_url_on_this_machine_alone_is_not_offered_to_others(
    tmp_path, public_url, reachable
):
    config = Config(data=tmp_path, host="0.0.0.0", public_url=public_url)
    assert Addresses(config).join_url() == (public_url, reachable)
