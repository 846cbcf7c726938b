"""The providers' wire formats, as strict as the real services.

A request must fit the SDK's own request types, with no unknown field, and the rules that each
service documents on tool schemas, the order of messages, the answering of tool calls and the
return of reasoning.
"""

import re

from tests.support.wire_formats.anthropic import Anthropic
from tests.support.wire_formats.compatible import DeepSeek, Mistral, Ollama, OpenRouter
from tests.support.wire_formats.gemini import Gemini
from tests.support.wire_formats.openai_chat import ChatCompletions, OpenAI
from tests.support.wire_formats.openai_responses import Responses

ENDPOINTS = {
    "local": ChatCompletions,
    "deepseek": DeepSeek,
    "mistral": Mistral,
    "ollama": Ollama,
    "openrouter": OpenRouter,
    "gateway": Mistral,
}
"""Each is served under `/NAME/v1`. `gateway` has Mistral's rules under a name that hides that."""

_PATHS = {
    "/v1/messages": Anthropic,
    "/v1/chat/completions": OpenAI,
    "/v1/responses": Responses,
} | {f"/{name}/v1/chat/completions": wire for name, wire in ENDPOINTS.items()}


def format_at(path):
    """None for a path that no provider serves."""
    if re.fullmatch(r"/v1beta/models/.+:generateContent", path):
        return Gemini
    return _PATHS.get(path.partition("?")[0])
