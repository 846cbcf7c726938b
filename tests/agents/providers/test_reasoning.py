"""Reasoning models: the API that they need, their reasoning, and the cap on a reply."""

import copy

import pytest

from fogline.agents.models.client.backends import needs_responses_api
from fogline.agents.models.options import ModelOptions
from fogline.agents.models.providers import Model, read_providers
from tests.support.exchanges import converse, scripted
from tests.support.games import VAULT
from tests.support.model_matches import logged, play
from tests.support.providers import Raw, Say, calling, in_order, vault_player
from tests.support.request_checks import Rejected
from tests.support.wire_formats import OpenAI, format_at
from tests.support.wire_formats.openai_chat import NEEDS_RESPONSES

# Some of the models here are retired. They remain, since each stands for a family's rules.
pytestmark = pytest.mark.filterwarnings("ignore:Model .* is deprecated by its provider")

THOUGHT = "Seat 1 has not guessed 3."
PEEK = [("peek", {})]
REASONERS = [
    "openai:gpt-5.6",
    "openai:gpt-6.2-sol",
    "openai:gpt-7",
    "anthropic:claude-sonnet-4-5",
    "google:gemini-2.5-pro",
    "openrouter:anthropic/claude-sonnet-4.5",
    "deepseek:deepseek-reasoner",
    "mistral:magistral-medium",
    "ollama:qwen3:8b",
]
EVERY_API = ["openai:gpt-5.6", "openai:gpt-4.1", "anthropic:m", "google:m", "local:m"]


def thinker(prompt):
    return Say(PEEK, "I look.", THOUGHT)


@pytest.mark.parametrize("name", ["gpt-5.6", "gpt-6.3-astra"])
def test_a_current_openai_model_plays_a_whole_match_over_the_responses_api(mock_provider, name):
    first = Say(PEEK, reasoning=THOUGHT)
    mock_provider.add(in_order(first, then=vault_player), name)
    arena_match = play(mock_provider, VAULT, [f"openai:{name}", "bot"], {"seconds": 150})
    assert arena_match.match.outcome
    assert (arena_match.agents[0].stand_in, arena_match.agents[0].usage.failures) == (None, 0)
    assert {prompt.path for prompt in mock_provider.prompts[name]} == {"/v1/responses"}
    assert logged(arena_match, "llm_response")[0]["reasoning"] == THOUGHT


@pytest.mark.parametrize(
    ("player", "effort", "path"),
    [
        *(
            (f"openai:{name}", None, "/v1/chat/completions")
            for name in ("gpt-4o", "gpt-35-turbo", "o3", "gpt-5-codex", "gpt-5.5", "qwen3")
        ),
        ("openai:gpt-5-mini", "low", "/v1/chat/completions"),
        ("openai:gpt-5.4-mini", "low", "/v1/responses"),
        ("openai:gpt-5.5", "high", "/v1/responses"),
        ("local:gpt-5.6", None, "/local/v1/chat/completions"),
    ],
)
def test_the_responses_api_is_used_only_where_it_is_needed(mock_provider, player, effort, path):
    model, prompts = scripted(mock_provider, player, thinker, reasoning_effort=effort)
    assert converse(model).gave_up is None
    assert {prompt.path for prompt in prompts} == {path}


def test_at_openai_itself_the_pro_and_codex_models_need_the_responses_api():
    openai = read_providers({})["openai"]
    names = ["gpt-5.2-pro", "o3-pro", "gpt-5.3-codex", "gpt-5.2", "gpt-4o", "gemini-2.5-pro"]
    assert [n for n in names if needs_responses_api(Model(openai, n, ModelOptions()))] == names[:3]


def test_the_refusal_of_tools_while_reasoning_is_final(mock_provider):
    refusal = Raw(*OpenAI.error(400, NEEDS_RESPONSES.format("gpt-5.6")))
    model, prompts = scripted(mock_provider, "local:gpt-5.6", lambda prompt: refusal)
    assert "only through OpenAI's Responses API" in converse(model).gave_up
    assert len(prompts) == 1
    with pytest.raises(Rejected, match="use /v1/responses"):
        OpenAI.read("", prompts[0].body)


@pytest.mark.parametrize("player", REASONERS)
def test_reasoning_goes_back_to_the_provider_and_into_the_log(mock_provider, player):
    model, _ = scripted(mock_provider, player, thinker)
    exchange = converse(model, requests=3)
    assert [(reply.reasoning, reply.text) for reply in exchange.replies] == [
        (THOUGHT, "I look.")
    ] * 3
    assert exchange.responses[0]["reasoning"] == THOUGHT
    assert exchange.responses[0]["calls"][0]["id"] == exchange.replies[0].calls[0].id


@pytest.mark.parametrize(
    ("player", "lose"),
    [
        ("openai:gpt-5.6", lambda body: body["input"].pop(1)),
        ("openai:gpt-5.6", lambda body: body["input"][1].pop("encrypted_content")),
        ("anthropic:m", lambda body: body["messages"][1]["content"].pop(0)),
        ("google:m", lambda body: body["contents"][1]["parts"][-1].pop("thoughtSignature")),
        ("openrouter:a/b", lambda body: body["messages"][2].pop("reasoning_details")),
        ("deepseek:m", lambda body: body["messages"][2].pop("reasoning_content")),
        ("mistral:m", lambda body: body["messages"][2].update(content="I look.")),
    ],
)
def test_the_mock_rejects_a_request_that_lost_its_reasoning(mock_provider, player, lose):
    model, prompts = scripted(mock_provider, player, thinker)
    converse(model)
    path, body = prompts[1].path, copy.deepcopy(prompts[1].body)
    lose(body)
    with pytest.raises(Rejected, match=r"reasoning|thinking|signature|not found"):
        format_at(path).read(path, body)


def test_an_openai_account_that_may_not_have_summaries_plays_without_them(mock_provider):
    def unverified(prompt):
        if "summary" in prompt.body.get("reasoning", {}):
            words = "Your organization must be verified to generate reasoning summaries."
            return Raw(*OpenAI.error(400, words))
        return thinker(prompt)

    model, prompts = scripted(mock_provider, "openai:gpt-5.6", unverified)
    exchange = converse(model, conversations=2)
    assert (exchange.gave_up, exchange.usage.failures, len(prompts)) == (None, 0, 5)


@pytest.mark.parametrize("player", EVERY_API)
def test_a_reply_that_is_cut_off_is_retried_with_a_higher_cap(mock_provider, player):
    model, prompts = scripted(
        mock_provider, player, lambda _: Say(PEEK, "", THOUGHT, tokens=20_000)
    )
    exchange = converse(model, requests=1, conversations=2)
    caps = [prompt.cap for prompt in prompts]
    cut = [16_384] if player in ("openai:gpt-5.6", "google:m") else [4_096, 16_384]
    assert caps == [*cut, 32_000, 32_000]
    assert [len(reply.calls) for reply in exchange.replies] == [1, 1]
    assert prompts[0].turns == prompts[-2].turns
    usage = exchange.usage
    assert (usage.cut_off, usage.failures, usage.requests) == (len(cut), 0, len(caps))
    assert usage.output_tokens == sum(cut) + 40_000
    assert f"cap of {cut[0]:,}" in exchange.responses[0]["error"]


def test_a_cut_off_does_not_count_against_the_model(mock_provider):
    half_written = Say([("guess", '{"seat": 1, "num')], finish="length", tokens=4096)
    name = mock_provider.add(in_order(half_written, then=vault_player))
    seat = play(mock_provider, VAULT, [f"openai:{name}", "bot"], {"seconds": 150}).agents[0]
    assert (seat.stand_in, seat.usage.refused, seat.usage.cut_off) == (None, 0, 1)


@pytest.mark.parametrize(
    ("fixed", "caps"), [(None, [4_096, 16_384, 32_000, 64_000]), (500, [500, 500, 500])]
)
def test_giving_up_names_the_cap_and_a_fixed_one_never_rises(mock_provider, fixed, caps):
    endless = Say(PEEK, tokens=10**6)
    model, prompts = scripted(mock_provider, "local:m", lambda _: endless, max_output_tokens=fixed)
    assert f"cut off at the cap of {caps[-1]:,} output tokens" in converse(model).gave_up
    assert [prompt.cap for prompt in prompts] == caps


def test_a_rejected_higher_cap_is_reported_as_a_cut_off(mock_provider):
    model, _ = scripted(
        mock_provider, "local:m", lambda p: 400 if p.cap > 4096 else Say(tokens=5000)
    )
    assert "4,096 output tokens, and Local refused a cap of 16,384" in converse(model).gave_up


def test_a_reply_that_stops_far_short_of_its_cap_points_to_the_context(mock_provider):
    model, _ = scripted(mock_provider, "local:m", lambda _: Say(tokens=300, finish="length"))
    assert "context is probably full" in converse(model).gave_up


@pytest.mark.parametrize("player", EVERY_API)
def test_a_reply_that_a_filter_withheld_is_the_providers_failure(mock_provider, player):
    script = in_order(Say(finish="content_filter"), then=lambda _: calling("peek"))
    exchange = converse(scripted(mock_provider, player, script)[0], requests=1)
    assert "withheld" in exchange.responses[0]["error"]
    assert (len(exchange.replies[0].calls), exchange.usage.failures) == (1, 1)
