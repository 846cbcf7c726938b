"""Chooses the API and the pydantic-ai model class for a model."""

import re
from urllib.parse import urlsplit

from pydantic_ai import models

from fogline.agents.models.providers import Model

_GPT_VERSION = re.compile(r"gpt-(\d)(?:\.(\d+))?(?!\d)")
_NOT_SERVED_BY_CHAT = re.compile(r"(gpt-5|o\d).*-(pro|codex)\b")
_MISTRAL = re.compile(r"mi[sx]tral|(mini|magi|dev|code)stral|(pix|vox)tral", re.IGNORECASE)


def backend_for(model: Model, key: str) -> models.Model:
    """Call this in a thread. It touches each SDK's lazy attributes, since loading them is slow."""
    url = model.provider.base_url
    if model.provider.wire == "anthropic":
        from pydantic_ai.models.anthropic import AnthropicModel
        from pydantic_ai.providers.anthropic import AnthropicProvider

        anthropic = AnthropicProvider(api_key=key, base_url=url)
        _ = anthropic.client.beta.messages
        return AnthropicModel(model.name, provider=anthropic)
    if model.provider.wire == "google":
        from pydantic_ai.models.google import GoogleModel
        from pydantic_ai.providers.google import GoogleProvider

        return GoogleModel(model.name, provider=GoogleProvider(api_key=key, base_url=url))
    return _openai_backend(model, key)


def _openai_backend(model: Model, key: str) -> models.Model:
    from pydantic_ai.models.openai import OpenAIResponsesModel
    from pydantic_ai.profiles.openai import OpenAIModelProfile
    from pydantic_ai.providers.openai import OpenAIProvider

    from fogline.agents.models.client.chat_completions import ChatCompletionsModel

    openai = OpenAIProvider(api_key=key, base_url=model.provider.base_url)
    if needs_responses_api(model):
        _ = openai.client.responses
        # pydantic-ai assumes that a model it does not know cannot reason, so override that.
        listed = (openai.model_profile(model.name) or {}).get("supports_thinking")
        newer = OpenAIModelProfile(
            supports_thinking=True,
            thinking_enabled_by_default=True,
            openai_supports_reasoning=True,
            openai_supports_encrypted_reasoning_content=True,
        )
        return OpenAIResponsesModel(model.name, provider=openai, profile=None if listed else newer)
    _ = openai.client.chat.completions
    profile = OpenAIModelProfile(
        openai_chat_supports_max_completion_tokens=(
            model.provider.wire == "openai" and not is_mistral(model)
        ),
        # A gateway may serve OpenAI's models without OpenAI's restriction, so it gets to decide.
        openai_chat_function_tools_require_reasoning_off=False,
    )
    return ChatCompletionsModel(model.name, provider=openai, profile=profile)


def needs_responses_api(model: Model) -> bool:
    """Whether OpenAI would refuse this model's tools on Chat Completions.

    All others stay there, because `OPENAI_BASE_URL` may name a server that has no other API.
    """
    if model.provider.wire != "openai":
        return False
    match = _GPT_VERSION.match(model.name)
    version = (int(match[1]), int(match[2] or 0)) if match else (0, 0)
    if version >= (5, 6) or (version >= (5, 4) and model.options.reasoning_effort is not None):
        return True
    url = model.provider.base_url
    at_openai = url is None or urlsplit(url).hostname == "api.openai.com"
    return at_openai and _NOT_SERVED_BY_CHAT.match(model.name) is not None


def is_mistral(model: Model) -> bool:
    """Whether Mistral's rules on message order apply. They are in its models' chat templates, so
    they apply on any server."""
    return _MISTRAL.search(f"{model} {model.provider.base_url}") is not None
