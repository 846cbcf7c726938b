"""A player's options, as each API receives them."""

import re

import pytest

from fogline.agents.models.client.backends import backend_for
from fogline.agents.models.prices import dollars_for
from fogline.agents.models.providers import find_model, read_providers
from tests.support.exchanges import converse, model_at, scripted
from tests.support.providers import calling
from tests.support.server import ROOT

# The library only warns when it drops a setting, which the log would then fail to show.
# Some of the models here are retired. They remain, since each stands for a family's rules.
pytestmark = pytest.mark.filterwarnings(
    "error:Sampling parameters", "ignore:Model .* is deprecated by its provider"
)


def sent(mock_provider, player, **options):
    model, prompts = scripted(mock_provider, player, lambda _: calling("peek"), **options)
    exchange = converse(model, requests=1)
    assert exchange.gave_up is None
    return prompts[0], exchange.responses[0].get("ignored_options", [])


def test_the_manual_recommends_no_model_that_the_library_lists_as_deprecated():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    text = "".join(page.read_text("utf-8") for page in pages)
    players = set(re.findall(r"\b(?:anthropic|openai|google|gemini):[a-z][\w.-]*\w", text))
    providers = read_providers({})

    def is_deprecated(player):
        return bool(backend_for(find_model(providers, player), "key").profile.get("deprecation"))

    assert is_deprecated("openai:o3")
    assert players
    assert list(filter(is_deprecated, players)) == []


def at(body, path):
    for key in path.split("."):
        body = body.get(key) if body else None
    return body


@pytest.mark.parametrize(
    ("player", "effort", "field"),
    [
        ("openai:gpt-4.1", None, "temperature"),
        ("openai:gpt-5.6", "none", "temperature"),
        ("anthropic:claude-sonnet-4-5", None, "temperature"),
        ("google:gemini-2.5-pro", "low", "generationConfig.temperature"),
        ("local:qwen3", "high", "temperature"),
        ("mistral:mistral-large", None, "temperature"),
    ],
)
def test_the_temperature_and_the_cap_reach_the_provider(mock_provider, player, effort, field):
    prompt, ignored = sent(
        mock_provider, player, temperature=0.0, max_output_tokens=9000, reasoning_effort=effort
    )
    assert (at(prompt.body, field), prompt.cap, ignored) == (0.0, 9000, [])


@pytest.mark.parametrize(
    ("player", "effort", "field", "value"),
    [
        ("openai:gpt-5.6", "high", "reasoning.effort", "high"),
        ("openai:gpt-5.6", "none", "reasoning.effort", "none"),
        ("openai:gpt-6-astra", "none", "reasoning.effort", "low"),
        ("openai:gpt-7", "low", "reasoning.effort", "low"),
        ("openai:o3", "medium", "reasoning_effort", "medium"),
        ("anthropic:claude-sonnet-4-5", "high", "thinking.budget_tokens", 16384),
        ("anthropic:claude-opus-4-7", "low", "output_config.effort", "low"),
        ("google:gemini-2.5-pro", "none", "generationConfig.thinkingConfig.thinking_budget", 128),
        ("google:gemini-3-pro", "low", "generationConfig.thinkingConfig.thinking_level", "LOW"),
        ("openrouter:qwen/qwen3", "high", "reasoning_effort", "high"),
        ("ollama:qwen3:8b", "none", "reasoning_effort", "none"),
    ],
)
def test_the_effort_reaches_the_provider_in_its_own_terms(
    mock_provider, player, effort, field, value
):
    prompt, ignored = sent(mock_provider, player, reasoning_effort=effort)
    assert (at(prompt.body, field), ignored) == (value, [])


@pytest.mark.parametrize(
    ("player", "effort", "left_out"),
    [
        ("openai:gpt-5.6", None, "temperature"),
        ("openai:gpt-7", None, "temperature"),
        ("openai:o3", "none", "temperature"),
        ("anthropic:claude-sonnet-4-5", "low", "temperature"),
        ("anthropic:claude-opus-4-7", None, "temperature"),
        ("openai:gpt-4o", "high", "reasoning_effort"),
        ("google:gemini-2.0-flash", "high", "reasoning_effort"),
    ],
)
def test_an_option_that_the_model_would_refuse_is_left_out_and_logged(
    mock_provider, player, effort, left_out
):
    assert sent(mock_provider, player, temperature=0.5, reasoning_effort=effort)[1] == [left_out]


@pytest.mark.parametrize(
    "player", ["openai:gpt-5.6", "anthropic:claude-sonnet-4-5", "google:gemini-2.5-pro"]
)
def test_the_estimated_price_matches_the_recorded_cost(mock_provider, player):
    model, _ = scripted(mock_provider, player, lambda _: calling("peek"))
    usage = converse(model, requests=1).usage
    assert usage.dollars > 0
    assert dollars_for(model, usage.input_tokens, usage.output_tokens) == pytest.approx(
        usage.dollars
    )
    assert dollars_for(model, 1000, 0, cached_tokens=900) < dollars_for(model, 1000, 0)
    assert dollars_for(model_at(mock_provider, "local:unlisted"), 1000, 10) is None
