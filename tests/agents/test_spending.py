"""When a match with only models spends money, and how its usage is totalled."""

import time

import pytest

from tests.support.model_matches import as_operator, operators_room, usage
from tests.support.providers import vault_player
from tests.support.server import Server, eventually, ok

ENDLESS = {"clock": "lockstep", "settings": {"seconds": 10**6, "goal": 10**6}}


@pytest.fixture(scope="module")
def impatient_server(running_provider, tmp_path_factory):
    data, env = tmp_path_factory.mktemp("quiet"), running_provider.environment()
    with Server(data, "--quiet-seconds", "1", env=env) as server:
        yield server


def paused(room):
    """Read this from the operator's list, since polling the room itself would keep it running."""
    listed = ok(room.server.http.get("/api/operator/rooms", headers=as_operator(room.server)))
    return next(each["paused"] for each in listed["rooms"] if each["code"] == room.code)


def models_alone(server, mock_provider):
    name = mock_provider.add(vault_player)
    room = operators_room(server, [f"openai:{name}"] * 2, **ENDLESS)
    return room, mock_provider.prompts[name]


def assert_spends_nothing(prompts):
    """Each of the two models may finish the request that it had begun."""
    before = len(prompts)
    time.sleep(0.5)
    assert len(prompts) <= before + 2


def assert_plays_on(prompts, meanwhile=lambda: None):
    before = len(prompts)
    eventually(lambda: meanwhile() or len(prompts) > before + 4)


def test_models_play_only_while_a_host_with_a_socket_is_there(impatient_server, mock_provider):
    room, prompts = models_alone(impatient_server, mock_provider)
    with room.socket(room.host_token) as host:
        host.next("room")
        room.host("start")
        assert_plays_on(prompts)
    with room.socket() as spectator:
        spectator.until(lambda: spectator.room and spectator.room["paused"] == "quiet")
        assert room.describe()["paused"] == "quiet"
        assert_spends_nothing(prompts)
    with room.socket(room.host_token):
        assert_plays_on(prompts)
    eventually(lambda: paused(room) == "quiet")
    assert ok(room.server.get(f"/api/rooms/{room.code}", room.host_token))["paused"] is None
    room.host("pause")


def test_models_play_for_as_long_as_a_program_polls_their_match(impatient_server, mock_provider):
    room, prompts = models_alone(impatient_server, mock_provider)
    room.host("start")
    eventually(lambda: paused(room) == "quiet")
    assert_spends_nothing(prompts)
    assert room.describe()["paused"] is None
    assert_plays_on(prompts, lambda: room.describe()["paused"])
    room.host("pause")


def test_a_change_of_player_keeps_what_the_seats_models_have_used(model_server, mock_provider):
    first, second = (f"openai:{mock_provider.add(vault_player)}" for _ in range(2))
    room = operators_room(model_server, ["open", first], budget={"tokens": 10**6}, **ENDLESS)
    room.join("Ann", ready=True)
    room.host("start")

    def give_to(player):
        path, headers = f"/api/rooms/{room.code}/seat", as_operator(model_server)
        ok(model_server.post(path, room.host_token, headers, seat=1, player=player))

    def account():
        return ok(model_server.get(f"/api/rooms/{room.code}/usage", room.host_token))[1]

    def requests():
        return {each["player"]: each["usage"]["requests"] for each in account()["models"]}

    eventually(lambda: account()["usage"]["calls"])
    used = account()["usage"]
    give_to(second)
    assert account()["budget"]["tokens"] == 10**6 + used["input_tokens"] + used["output_tokens"]
    eventually(lambda: requests() == {first: 1, second: 1})
    give_to("open")
    room.join("Ben")
    assert usage(room, room.host_token)[1]["requests"] == 2
    give_to(first)
    eventually(lambda: requests() == {first: 2, second: 1})
