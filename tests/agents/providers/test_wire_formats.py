"""Each provider's real client library, against a mock that is as strict as the service."""

import copy
import json

import pytest

from tests.support.games import VAULT
from tests.support.model_matches import PROVIDERS, logged, play
from tests.support.providers import (
    HANG,
    SERVER_KEY,
    RateLimit,
    Say,
    calling,
    in_order,
    vault_player,
)
from tests.support.request_checks import Rejected
from tests.support.wire_formats import Anthropic, Gemini, OpenAI

SHORT = {"seconds": 150}
every_provider = pytest.mark.parametrize("provider", PROVIDERS)


def vault(mock_provider, provider, *first, then=vault_player, **options):
    name = mock_provider.add(in_order(*first, then=then))
    arena_match = play(mock_provider, VAULT, [f"{provider}:{name}", "bot"], SHORT, **options)
    assert arena_match.match.outcome
    return arena_match, arena_match.agents[0], mock_provider.prompts[name]


@pytest.mark.parametrize("provider", [*PROVIDERS, "gemini", "local"])
def test_parallel_calls_are_each_answered_in_order(mock_provider, provider):
    calls = [("peek", {}), ("guess", {"seat": 0, "number": 1}), ("wait", {}), ("dare", {})]
    _, seat, prompts = vault(mock_provider, provider, Say(calls, "Four at once."))
    peeked, refused, waited, dared = (text for role, text in prompts[1].turns if role == "tool")
    assert "number" in json.loads(peeked)
    assert json.loads(refused)["error"]["message"] == "Name another seat than your own."
    assert waited.startswith("Not waiting yet")
    assert json.loads(dared) == {"ok": True}
    assert (seat.stand_in, seat.usage.refused) == (None, 1)
    assert seat.usage.output_tokens == 20 * len(prompts)


@every_provider
@pytest.mark.parametrize("reply", [Say(text="Let me think."), Say()], ids=["words", "empty"])
def test_a_reply_with_no_call_is_asked_for_one(mock_provider, provider, reply):
    _, seat, prompts = vault(mock_provider, provider, reply)
    assert "You made no tool call" in prompts[1].turns[-1][1]
    assert (seat.stand_in, seat.usage.refused) == (None, 1)


@pytest.mark.parametrize("provider", ["anthropic", "openai"])
def test_arguments_that_are_not_json_go_back_with_the_reason(mock_provider, provider):
    _, seat, prompts = vault(mock_provider, provider, Say([("guess", '{"seat": 1, number: 2}')]))
    assert seat.stand_in is None
    assert seat.usage.refused + seat.usage.failures == 1
    if provider == "openai":
        assert "one valid JSON object" in prompts[1].turns[-1][1]


@every_provider
def test_a_rate_limit_and_an_outage_are_retried(mock_provider, provider):
    arena_match, seat, prompts = vault(mock_provider, provider, 429, 500, 503)
    assert (seat.stand_in, seat.usage.failures) == (None, 3)
    assert prompts[0].body == prompts[3].body
    errors = [entry["error"] for entry in logged(arena_match, "llm_response")[:3]]
    assert "rate" in errors[0]
    assert "error 500" in errors[1]
    assert SERVER_KEY.encode() not in arena_match.log.lines
    assert b"for the key [key]" in arena_match.log.lines


@every_provider
def test_a_provider_that_asks_for_an_hours_pause_is_not_asked_again(mock_provider, provider):
    _, seat, prompts = vault(mock_provider, provider, RateLimit(retry_after=3600))
    assert "limiting the rate" in seat.stand_in
    assert len(prompts) == 1


@every_provider
def test_a_bot_steps_in_when_an_outage_lasts(mock_provider, provider):
    arena_match, seat, prompts = vault(mock_provider, provider, then=lambda prompt: 500)
    assert "error 500" in seat.stand_in
    assert len(prompts) == 6
    assert any(call["tool"] == "guess" for call in logged(arena_match, "tool_call"))


@every_provider
def test_a_bot_steps_in_for_a_model_that_never_answers(mock_provider, provider):
    _, seat, _ = vault(mock_provider, provider, then=lambda prompt: HANG, timeout_s=0.2)
    assert "did not answer in time" in seat.stand_in


@every_provider
def test_a_wrong_key_is_not_retried_and_not_logged(mock_provider, provider):
    arena_match, seat, _ = vault(mock_provider, provider, key="sk-wrong-key")
    assert "did not accept the key" in seat.stand_in
    assert seat.usage.failures == 1
    assert b"sk-wrong" not in arena_match.log.lines


def test_anthropic_is_asked_to_cache_the_prefix(mock_provider):
    _, _, prompts = vault(mock_provider, "anthropic")
    assert "cache_control" in prompts[0].body["system"][-1]


@pytest.mark.parametrize(
    ("provider", "wire", "history"),
    [
        ("anthropic", Anthropic, "messages"),
        ("openai", OpenAI, "messages"),
        ("google", Gemini, "contents"),
    ],
)
def test_the_mock_rejects_what_the_service_would(mock_provider, provider, wire, history):
    _, _, prompts = vault(mock_provider, provider, calling("peek"))
    path, body = "/models/m:generateContent", prompts[1].body
    wire.read(path, body)
    unanswered, unasked = copy.deepcopy(body), copy.deepcopy(body)
    unanswered[history][-1] = prompts[0].body[history][-1]
    del unasked[history][-2]
    bad_schema = json.loads(json.dumps(body).replace('"type": "object"', '"type": "array"'))
    for broken in (unanswered, unasked, bad_schema, body | {"made_up": 1}):
        with pytest.raises(Rejected):
            wire.read(path, broken)
