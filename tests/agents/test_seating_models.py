"""What a request may say about a model's seat: its name, its effort and its persona."""

import os

import pytest

from tests.support.model_matches import as_operator, finished, operators_room
from tests.support.providers import HOST_KEY, vault_player
from tests.support.server import ROOT, Server, ok, refusal

OWN = {"openai": HOST_KEY}
QUICK = {"clock": "lockstep", "settings": {"seconds": 50}}
PIRATE = {"reasoning_effort": "high", "persona": "You are a pirate.\nSay arr."}
USUAL = {"reasoning_effort": None, "persona": ""}


def choices(described):
    return [seat.get("model") for seat in described["seats"]]


def test_a_seats_effort_and_persona_outlast_a_restart_and_reach_its_model(tmp_path, mock_provider):
    name = mock_provider.add(vault_player, "gpt-5.6")
    with Server(tmp_path, env=mock_provider.environment()) as server:
        seats = [f"openai:{name}"] * 2
        room = server.room(seats=seats, models=[PIRATE, None], keys=OWN, **QUICK)
        server.kill()
        server.start()
        room.host("start", keys=OWN)
        assert choices(finished(room)) == [PIRATE, USUAL]
        assert choices(room.host("again", lobby=True)) == [PIRATE, USUAL]
    sent = {
        (PIRATE["persona"] in each.system, each.body.get("reasoning", {}).get("effort") == "high")
        for each in mock_provider.prompts[name]
    }
    assert sent == {(True, True), (False, False)}


def test_the_test_route_sends_the_effort_and_persona(model_server, mock_provider):
    name = mock_provider.add(vault_player, "gpt-5.6")
    body = {"player": f"openai:{name}", "model": PIRATE, "keys": OWN}
    assert ok(model_server.post("/api/models/test", **body))["ok"]
    first, *_ = mock_provider.prompts[name]
    assert PIRATE["persona"] in first.system
    assert first.body["reasoning"]["effort"] == "high"


def test_the_effort_and_persona_stay_until_the_host_changes_them_or_the_model(model_server):
    room = model_server.room(seats=["openai:a", "bot"], keys=OWN)
    assert choices(room.host("configure", models=[PIRATE, None])) == [PIRATE, None]
    assert choices(room.host("configure", seats=["openai:a", "openai:b"])) == [PIRATE, USUAL]
    assert choices(room.host("seat", seat=0, player="openai:a")) == [PIRATE, USUAL]
    assert choices(room.host("seat", seat=1, player="openai:b", model=PIRATE)) == [PIRATE] * 2
    assert choices(room.host("seat", seat=1, player="openai:b", model={})) == [PIRATE, USUAL]
    assert choices(room.host("seat", seat=0, player="openai:c")) == [USUAL] * 2


def test_only_somebody_who_can_pay_may_change_the_effort_or_persona(model_server):
    room = operators_room(model_server, ["openai:a", "bot"])
    assert refusal(room.post("configure", room.host_token, models=[PIRATE, None]))[1] == "no_key"
    assert choices(room.describe()) == [USUAL, None]


@pytest.mark.parametrize(
    "models",
    [
        [{"persona": "x" * 2001}, None],
        [{"persona": "a\0"}, None],
        [{"reasoning_effort": "utmost"}, None],
        [{"max_output_tokens": 10**6}, None],
        [None, PIRATE],
        [PIRATE],
    ],
)
def test_invalid_choices_are_refused(model_server, models):
    body = {"game": "vault", "seats": ["openai:a", "bot"], "models": models, "keys": OWN}
    assert refusal(model_server.post("/api/rooms", **body)) == (422, "invalid_request")


def test_one_model_in_several_seats_has_a_name_for_each(model_server):
    def names(described):
        return [seat["name"] for seat in described["seats"]]

    room = operators_room(model_server, ["openai:sage", "local:lab/sage", "bot"])
    third = room.host("seat", seat=2, player="openai:sage", keys=OWN)
    assert names(third) == ["sage", "sage (2)", "sage (3)"]
    room.host("seat", seat=0, player="bot")
    assert names(room.host("seat", seat=2, player="openai:sage"))[2] == "sage (3)"


def test_no_request_can_name_an_agent_in_python_or_get_it_imported(tmp_path):
    trace = tmp_path / "imported"
    (tmp_path / "own_agent.py").write_text(f"open({str(trace)!r}, 'w').close()\nplay = print\n")
    path = os.pathsep.join(map(str, [tmp_path, ROOT, ROOT / "tests/support/site"]))
    with Server(tmp_path / "data", env={"PYTHONPATH": path}) as server:
        player, room = "py:own_agent:play", server.room(seats=["bot", "bot"])
        attempts = {
            "/api/rooms": {"game": "vault", "seats": [player, "bot"]},
            f"/api/rooms/{room.code}/configure": {"seats": [player, "bot"]},
            f"/api/rooms/{room.code}/seat": {"seat": 0, "player": player},
            "/api/models/test": {"player": player},
        }
        for route, body in attempts.items():
            reply = server.post(route, room.host_token, as_operator(server), **body)
            assert refusal(reply) == (422, "unknown_player")
    assert not trace.exists()
