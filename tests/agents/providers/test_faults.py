"""Providers' particular rules and errors, and how the Test button's probe reports them."""

import asyncio
import copy

import pytest

from fogline.agents.models.probe import probe
from tests.support.exchanges import converse, model_at, scripted
from tests.support.providers import SERVER_KEY, Raw, Say, calling, in_order, vault_player
from tests.support.request_checks import Rejected
from tests.support.wire_formats import ChatCompletions, Mistral
from tests.support.wire_formats.neutral import Answer

PAGE = "<!DOCTYPE html><html><body>Cannot POST /v1beta/models/m:generateContent</body></html>"


def verdict_on(model):
    result = asyncio.run(probe(model, SERVER_KEY, 60))
    return result["ok"], result["message"]


def error(status, message):
    return Raw(status, {"error": {"message": message}})


@pytest.mark.parametrize("player", ["mistral:large", "gateway:devstral-small"])
def test_mistral_is_never_sent_a_users_message_out_of_turn(mock_provider, player):
    script = in_order(
        Say(), calling("peek"), Say(), Say(text="Hm."), then=lambda _: calling("peek")
    )
    model, prompts = scripted(mock_provider, player, script)
    assert converse(model, requests=6).gave_up is None
    assert [text for role, text in prompts[-1].turns if role == "user"] == ["Your move."] * 6
    body = copy.deepcopy(prompts[-1].body)
    del body["messages"][-2]
    with pytest.raises(Rejected, match="Unexpected role 'user' after role 'tool'"):
        Mistral.read("", body)


def test_a_mistral_model_under_another_name_is_refused_only_once(mock_provider):
    model, _ = scripted(mock_provider, "gateway:house-model", lambda _: calling("peek"))
    exchange = converse(model, requests=3, conversations=2)
    assert (exchange.gave_up, exchange.usage.failures) == (None, 0)
    assert mock_provider.rejected.pop() == "Unexpected role 'user' after role 'tool'"


@pytest.mark.parametrize(
    ("status", "reason", "requests"),
    [(400, "rejected the request", 1), (429, "limiting the rate", 6), (502, "error 502", 6)],
)
def test_openrouters_real_error_is_read_from_its_metadata(mock_provider, status, reason, requests):
    model, prompts = scripted(mock_provider, "openrouter:a/b", lambda _: status)
    exchange = converse(model)
    assert reason in exchange.gave_up
    assert exchange.responses[0]["detail"] == "Hoster: A planted error, for the key [key]."
    assert len(prompts) == requests


@pytest.mark.parametrize(
    ("player", "setting"),
    [
        ("anthropic:m", "ANTHROPIC_BASE_URL"),
        ("openai:m", "OPENAI_BASE_URL"),
        ("openai:gpt-5.6", "OPENAI_BASE_URL"),
        ("google:m", "GOOGLE_GEMINI_BASE_URL"),
        ("astray:m", "--endpoint astray"),
    ],
)
def test_a_wrong_path_names_the_setting_and_not_the_model(mock_provider, player, setting):
    url = f"{mock_provider.url}/private"
    model = model_at(mock_provider, player, environment={setting: url}, endpoints=[f"astray={url}"])
    exchange = converse(model)
    assert "no model API at its address" in exchange.gave_up
    assert setting in exchange.gave_up
    assert ("Responses API" in exchange.gave_up) == (player == "openai:gpt-5.6")
    assert "private" not in exchange.gave_up
    assert exchange.usage.failures == 1


@pytest.mark.parametrize("player", ["local:m", "openai:gpt-5.6", "anthropic:m", "google:m"])
@pytest.mark.parametrize(
    "answer",
    [
        Raw(404, ""),
        Raw(404, PAGE),
        Raw(200, PAGE),
        Raw(404, {"detail": "Not Found"}),
        Raw(405, {"detail": "Method Not Allowed"}),
        error(404, "Invalid URL (POST /v1/v1/responses)"),
    ],
    ids=["empty", "page", "front page", "json", "method", "url"],
)
def test_every_kind_of_wrong_path_response_is_recognized(mock_provider, player, answer):
    model, prompts = scripted(mock_provider, player, lambda _: answer)
    assert "no model API at its address" in converse(model).gave_up
    assert len(prompts) == 1


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (Raw(200, {"error": "Unexpected endpoint or method. (POST /chat)"}), "no model API"),
        (error(404, "model 'a/b' not found"), "no model named a/b"),
        (error(400, "a/b is not a valid model ID"), "no model named a/b"),
        (Raw(*Mistral.error(404, "a/b")), "no model named a/b"),
        (error(404, "No endpoints found matching your data policy"), "rejected the request"),
        (error(404, "No endpoints found that support tool use."), "cannot call tools"),
        (error(400, "registry.ollama.ai/library/a/b does not support tools"), "cannot call tools"),
        (error(500, "tools param requires --jinja flag"), "cannot call tools"),
        (error(400, "the request exceeds the available context size"), "prompt is too long"),
        (Raw(403, PAGE), "did not accept the key"),
    ],
)
def test_a_permanent_error_is_explained_and_not_retried(mock_provider, answer, reason):
    model, prompts = scripted(mock_provider, "local:a/b", lambda _: answer)
    assert reason in converse(model).gave_up
    assert len(prompts) == 1


@pytest.mark.parametrize(
    "player",
    ["openai:gpt-5.6", "openai:m", "anthropic:m", "google:m", "mistral:m", "openrouter:a/b"],
)
def test_the_probe_makes_two_requests_of_real_size(mock_provider, player):
    def reasoner(prompt):
        return Say(vault_player(prompt).calls, reasoning="I was told it.", tokens=5000)

    model, prompts = scripted(mock_provider, player, reasoner, system_prompt="Be brief.")
    ok, message = verdict_on(model)
    assert ok
    assert message.endswith("and can call tools.")
    assert len(prompts[0].turns[0][1].split()) > 7000
    assert "Be brief." in prompts[0].system
    assert ("tool", '{"ok":true}') in prompts[-1].turns


@pytest.mark.parametrize("script", [vault_player, lambda _: Say(text="What a lot of trains.")])
def test_the_probe_detects_ollamas_silent_truncation(mock_provider, script):
    ok, message = verdict_on(scripted(mock_provider, "ollama:qwen3:8b", script)[0])
    assert not ok
    assert "it read 4,096 of about 8,000 tokens" in message
    assert "OLLAMA_CONTEXT_LENGTH=16384" in message


@pytest.mark.parametrize(
    ("counted", "password", "ok", "words"),
    [
        (0, "marmalade", True, "can call tools"),
        (30, "marmalade", True, "can call tools"),
        (0, "jam", False, "probably cut the prompt short"),
        (8000, "jam", True, "may play poorly"),
    ],
)
def test_the_probe_asks_for_a_password_in_case_the_count_misleads(
    mock_provider, counted, password, ok, words
):
    def script(prompt):
        answer = Answer("", [("c1", "ready", {"password": password})], "", counted, 20)
        return Raw(200, ChatCompletions.write(prompt, answer))

    passed, message = verdict_on(scripted(mock_provider, "local:m", script)[0])
    assert (passed, words in message) == (ok, True)


def test_the_probe_says_when_only_the_second_request_is_refused(mock_provider):
    def script(prompt):
        return error(400, "Unknown role: tool") if prompt.turns[1:] else vault_player(prompt)

    ok, message = verdict_on(scripted(mock_provider, "local:m", script)[0])
    assert not ok
    assert message.startswith("The first request worked, but not the second")
    assert message.endswith("It said: Unknown role: tool")


def test_the_probe_uses_the_players_options(mock_provider):
    model, prompts = scripted(
        mock_provider, "openai:gpt-5.6", vault_player, temperature=0.3, reasoning_effort="low"
    )
    assert "It takes no temperature" in verdict_on(model)[1]
    assert prompts[0].body["reasoning"]["effort"] == "low"
    model, _ = scripted(mock_provider, "local:m", vault_player, max_output_tokens=10)
    assert verdict_on(model) == (
        False,
        "The model's reply was cut off at the cap of 10 output tokens.",
    )
