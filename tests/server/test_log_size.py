import json

from tests.support.server import refusal


def test_refused_junk_takes_little_room_in_the_log(server):
    _, ada, _ = server.match()
    assert refusal(ada.attempt("say", text="x" * 60_000)) == (422, "invalid_arguments")
    assert refusal(ada.attempt("wait", junk="x" * 60_000)) == (422, "invalid_arguments")
    assert refusal(ada.attempt("x" * 20_000)) == (404, "unknown_tool")
    ada.call("say", text="🚂" * 500)
    calls = [entry for entry in ada.log() if entry["type"].startswith("tool_")]
    assert len(calls) == 8
    assert calls[-2]["data"]["arguments"] == {"text": "🚂" * 500}
    assert len(json.dumps(calls[:-2])) < 3_000
