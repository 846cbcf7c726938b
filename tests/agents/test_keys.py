"""Who may use which API key, and where a key must never appear."""

import pytest

from fogline.agents.models.providers import read_providers
from tests.support.model_matches import as_operator, finished, operators_room, usage
from tests.support.providers import HOST_KEY, SERVER_KEY, idle, vault_player
from tests.support.server import Server, eventually, ok, refusal

QUICK = {"clock": "lockstep", "settings": {"seconds": 50}}
OWN = {"openai": HOST_KEY}
NO_KEY = (403, "no_key")


@pytest.mark.parametrize("headers", [{}, {"X-Operator-Key": "guess"}])
def test_a_visitor_cannot_seat_a_model_on_the_servers_key(model_server, mock_provider, headers):
    name = mock_provider.add(vault_player)
    player, room = f"openai:{name}", model_server.room(seats=["bot", "bot"])
    attempts = {
        "/api/rooms": {"game": "vault", "seats": [player, "bot"], "keys": {"google": HOST_KEY}},
        f"/api/rooms/{room.code}/configure": {"seats": [player, "bot"]},
        f"/api/rooms/{room.code}/seat": {"seat": 0, "player": player},
        "/api/models/test": {"player": player},
    }
    for path, body in attempts.items():
        assert refusal(model_server.post(path, room.host_token, headers, **body)) == NO_KEY
    assert [seat["player"] for seat in room.describe()["seats"]] == ["bot", "bot"]
    assert not mock_provider.keys[name]


def test_a_visitor_cannot_choose_an_endpoint_or_claim_to_be_the_operator(
    model_server, mock_provider
):
    name = mock_provider.add(vault_player)
    local = {"game": "vault", "seats": [f"local:{name}", "bot"], "keys": {"local": "anything"}}
    assert refusal(model_server.post("/api/rooms", **local)) == (403, "not_operator")
    room = model_server.room(seats=["bot", "bot"])
    for more in (
        {"base_url": mock_provider.url},
        {"keys": {"openai": {"key": HOST_KEY, "base_url": mock_provider.url}}},
        {"offer": {"keys": {}, "operator": True}},
    ):
        seated = room.post("seat", room.host_token, seat=0, player=f"openai:{name}", **more)
        assert refusal(seated) == (422, "invalid_request")
    listed = model_server.get("/api/models")
    assert [(p["name"], p["server_pays"]) for p in ok(listed)["providers"]] == [
        ("anthropic", False),
        ("openai", False),
        ("google", False),
    ]
    assert mock_provider.url not in listed.text


def test_the_operators_permission_covers_one_seat_and_one_match(model_server, mock_provider):
    name = mock_provider.add(vault_player)
    player = f"openai:{name}"
    room = operators_room(model_server, [player, "bot"], **QUICK)
    assert refusal(room.post("configure", room.host_token, seats=[player, player])) == NO_KEY
    room.host("configure", seats=[player, "bot", "bot"])
    room.host("start")
    finished(room)
    assert mock_provider.keys[name] == {SERVER_KEY}
    assert refusal(room.post("again", room.host_token)) == NO_KEY
    room.host("again", lobby=True)
    assert refusal(room.post("start", room.host_token)) == NO_KEY
    ok(
        model_server.post(
            f"/api/rooms/{room.code}/start", room.host_token, as_operator(model_server)
        )
    )
    assert finished(room)["seats"][0]["note"] is None


def test_a_hosts_key_serves_that_host_and_not_the_next(model_server, mock_provider):
    name = mock_provider.add(vault_player)
    player = f"openai:{name}"
    room = model_server.room(seats=[player, "open", "open"], keys=OWN, **QUICK)
    ann, ben = room.join("Ann", as_host=True), room.join("Ben", ready=True)
    ok(room.post("configure", ann.token, seats=[player, "open", "open", player]))
    ok(room.post("leave", ann.token))
    assert refusal(room.post("seat", ben.token, seat=1, player=player)) == NO_KEY
    ok(room.post("start", ben.token, fill=True))
    eventually(lambda: ben.call("wait", timeout_s=1)["woken"] == "finished")
    assert mock_provider.keys[name] == {HOST_KEY}
    assert refusal(room.post("again", ben.token)) == NO_KEY


def lockstep_with_ann(server, *players):
    """Ann never waits, so the clock stays still and the match lasts as long as the test needs."""
    room = server.room(seats=["open", *players], keys=OWN, clock="lockstep")
    ann = room.join("Ann", as_host=True)
    room.host("start")
    return room, ann


def forget(room, key):
    return ok(room.post("keys/forget", keys={"openai": key}))


def test_a_forgotten_key_is_no_longer_used_and_no_other_takes_its_place(
    model_server, mock_provider
):
    name = mock_provider.add(idle)
    room, ann = lockstep_with_ann(model_server, f"openai:{name}")
    eventually(lambda: usage(room, ann.token)[1]["calls"])
    assert forget(room, "sk-another")["paused"] is None
    held = forget(room, HOST_KEY)
    assert (held["paused"], held["seats"][1]["needs_key"]) == ("key", True)

    asked = len(mock_provider.prompts[name])
    room.host("pause", paused=False)
    ann.call("say", text="Anybody there?")
    eventually(lambda: ann.call("wait", timeout_s=1)["woken"] == "finished")
    assert (len(mock_provider.prompts[name]), mock_provider.keys[name]) == (asked, {HOST_KEY})
    assert refusal(room.post("again", ann.token)) == NO_KEY


def test_a_mistyped_key_pauses_the_match_again_instead_of_seating_a_bot(
    model_server, mock_provider
):
    def model(prompt):
        return 401 if mock_provider.keys[name] == {"sk-typo"} else idle(prompt)

    name = mock_provider.add(model)
    room, ann = lockstep_with_ann(model_server, f"openai:{name}")
    eventually(lambda: usage(room, ann.token)[1]["calls"])
    forget(room, HOST_KEY)
    mock_provider.keys[name].clear()
    room.host("keys", keys={"openai": "sk-typo"})
    eventually(lambda: usage(room, ann.token)[1]["failures"] and room.describe()["paused"] == "key")
    # A browser sends its key again whenever a seat needs one.
    again = room.host("keys", keys={"openai": "sk-typo"})
    assert (again["paused"], again["seats"][1]["needs_key"]) == ("key", True)

    assert room.host("keys", keys=OWN)["paused"] is None
    eventually(lambda: HOST_KEY in mock_provider.keys[name])
    assert usage(room, ann.token)[1]["failures"] == 1


def test_bringing_a_missing_key_grants_no_new_budget(model_server, mock_provider):
    player = f"openai:{mock_provider.add(idle)}"
    room, ann = lockstep_with_ann(model_server, player)
    eventually(lambda: usage(room, ann.token)[1]["calls"])
    forget(room, HOST_KEY)
    assert room.host("seat", seat=1, player=player, keys=OWN)["paused"] is None
    _, seat = ok(model_server.get(f"/api/rooms/{room.code}/usage", ann.token))
    assert seat["budget"] == ok(model_server.get("/api/models"))["budget"]


def test_a_playing_model_switches_to_its_hosts_new_key(model_server, mock_provider):
    name = mock_provider.add(idle)
    room, ann = lockstep_with_ann(model_server, f"openai:{name}")
    eventually(lambda: usage(room, ann.token)[1]["calls"])
    room.host("keys", keys={"openai": "sk-newer"})
    eventually(lambda: "sk-newer" in mock_provider.keys[name])


def test_each_hosts_key_pays_only_for_the_models_that_they_seated(model_server, mock_provider):
    anns, bens = mock_provider.add(idle), mock_provider.add(idle)
    room = model_server.room(seats=[f"openai:{anns}", "open", "open"], keys=OWN, **QUICK)
    ann, ben = room.join("Ann", as_host=True), room.join("Ben", ready=True)
    ok(room.post("leave", ann.token))
    ok(room.post("seat", ben.token, seat=1, player=f"openai:{bens}", keys={"openai": "sk-ben"}))
    ok(room.post("start", ben.token))
    eventually(lambda: mock_provider.keys[anns] and mock_provider.keys[bens])
    assert (mock_provider.keys[anns], mock_provider.keys[bens]) == ({HOST_KEY}, {"sk-ben"})
    forget(room, HOST_KEY)
    assert ok(room.post("keys", ben.token, keys={"openai": "sk-ben"}))["seats"][0]["needs_key"]


def test_the_test_route_tries_the_key_that_the_seat_would_spend(model_server, mock_provider):
    room = model_server.room(seats=["bot", "bot"], keys=OWN)

    def tried(token=room.host_token, **more):
        name = mock_provider.add(vault_player)
        body = {"player": f"openai:{name}", "room": room.code, **more}
        reply = model_server.post("/api/models/test", token, as_operator(model_server), **body)
        return (ok(reply)["key"], *mock_provider.keys[name]) if reply.is_success else refusal(reply)

    assert tried() == ("room", HOST_KEY)
    assert tried(keys={"openai": "sk-typed"}) == ("sent", "sk-typed")
    assert tried(None) == (401, "invalid_token")
    forget(room, HOST_KEY)
    assert tried() == ("server", SERVER_KEY)


def test_a_malformed_key_is_refused_without_being_echoed(model_server):
    made = model_server.post("/api/rooms", game="vault", keys={"openai": "sk-secret\nX-More: 1"})
    assert refusal(made) == (422, "invalid_request")
    assert "secret" not in made.text


def test_after_a_kill_a_bot_soon_plays_in_real_time_until_the_key_is_sent_again(
    tmp_path, mock_provider
):
    hosts, servers = mock_provider.add(idle), mock_provider.add(idle)
    with Server(tmp_path, "--quiet-seconds", "3", env=mock_provider.environment()) as server:
        room = server.room(seats=["open", f"openai:{hosts}", "bot"], keys=OWN)
        body = {"seat": 2, "player": f"local:{servers}"}
        ok(
            server.post(
                f"/api/rooms/{room.code}/seat", room.host_token, as_operator(server), **body
            )
        )
        ann = room.join("Ann", as_host=True)
        room.host("start")
        # Ann keeps polling, or the match would pause because she seems to have left.
        eventually(lambda: ann.view() and all(s["calls"] for s in usage(room, ann.token)[1:]))
        server.kill()
        asked = len(mock_provider.prompts[hosts]), len(mock_provider.prompts[servers])
        server.start()

        _, without_key, operators = room.describe()["seats"]
        assert without_key["needs_key"]
        assert "A bot plays" in without_key["note"]
        assert operators["note"] is None
        assert "stand_in" not in without_key
        assert usage(room, ann.token)[1]["requests"] >= 1
        eventually(lambda: ann.view()["guesses"] and len(mock_provider.prompts[servers]) > asked[1])
        assert len(mock_provider.prompts[hosts]) == asked[0]
        assert room.describe()["seats"][1]["stand_in"]

        assert ok(room.post("keys", ann.token, keys=OWN))["seats"][1]["note"] is None
        eventually(lambda: ann.view() and len(mock_provider.prompts[hosts]) > asked[0])
    assert mock_provider.keys[hosts] == {HOST_KEY}
    assert server.errors() == ""
    stored = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert hosts.encode() in stored
    assert HOST_KEY.encode() not in stored
    assert SERVER_KEY.encode() not in stored


def test_keys_and_endpoints_come_from_the_usual_variables():
    environment = {"GOOGLE_API_KEY": " g \n", "OPENAI_API_KEY": "", "OPEN_ROUTER_API_KEY": "r"}
    providers = read_providers(environment, ["open-router=http://127.0.0.1:1/v1"])
    keys = {name: provider.key for name, provider in providers.items()}
    assert keys == {"anthropic": None, "openai": None, "google": "g", "open-router": "r"}
    assert "'r'" not in repr(providers)


@pytest.mark.parametrize("text", ["ollama", "ollama=localhost:1", "bot=http://127.0.0.1:1", "=x"])
def test_a_malformed_endpoint_is_refused(text):
    with pytest.raises(ValueError, match="endpoint"):
        read_providers({}, [text])
