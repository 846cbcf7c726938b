from dataclasses import replace

from tests.support.model_matches import as_operator, usage
from tests.support.providers import HOST_KEY, SERVER_KEY, idle
from tests.support.server import Server, eventually, ok


def test_models_resume_on_another_node_and_a_hosts_key_must_be_sent_again(
    mock_provider, postgres, redis, tmp_path
):
    options = "--database", postgres.new_database(), "--redis", redis.url
    servers, hosts = mock_provider.add(idle), mock_provider.add(idle)
    with (
        Server(tmp_path / "a", *options, env=mock_provider.environment()) as a,
        Server(tmp_path / "b", *options, env=mock_provider.environment()) as b,
    ):
        room = a.room(seats=["open", "open", "open"], settings={"seconds": 10**6})
        ann = room.join("Ann", ready=True)
        room = replace(room, server=b)
        ann = replace(ann, room=room)
        seat = {"seat": 1, "player": f"local:{servers}"}
        ok(b.post(f"/api/rooms/{room.code}/seat", room.host_token, as_operator(b), **seat))
        room.host("seat", seat=2, player=f"openai:{hosts}", keys={"openai": HOST_KEY})
        room.host("start")
        eventually(lambda: all(seat["requests"] for seat in usage(room, room.host_token)[1:]))
        a.stop()

        ann.call("say", text="Still there?")
        assert [seat["needs_key"] for seat in room.describe()["seats"][1:]] == [False, True]
        room.host("keys", keys={"openai": HOST_KEY})
        ann.call("say", text="And now?")
        for name in (servers, hosts):
            eventually(lambda name=name: "And now?" in str(mock_provider.prompts[name]))
        assert [seat["note"] for seat in room.describe()["seats"]] == [None] * 3
        assert HOST_KEY in mock_provider.keys[hosts]
        assert SERVER_KEY not in mock_provider.keys[hosts]
        assert HOST_KEY not in a.errors() + b.errors()
