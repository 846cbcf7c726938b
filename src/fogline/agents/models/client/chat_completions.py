"""Chat Completions, with the additions that OpenRouter, Mistral and similar servers make to it."""

from typing import Any, cast

from openai.types import chat
from pydantic_ai import exceptions, messages
from pydantic_ai.models.openai import LenientChatCompletion, OpenAIChatModel

from fogline.core import Json

_SEND_BACK = "send_back"
"""The key under which a reply keeps the fields that must return to the server unchanged."""


class ChatCompletionsModel(OpenAIChatModel):
    """Sends back the reasoning fields that pydantic-ai does not. It already handles `reasoning`,
    `reasoning_content` and Gemini's signatures."""

    def validate_completion(self, response: chat.ChatCompletion) -> LenientChatCompletion:
        body = response.model_dump(warnings=False)
        choice = (body.get("choices") or [{}])[0]
        # OpenRouter reports an upstream failure in the body, having already sent status 200.
        if error := body.get("error") or choice.get("error"):
            code = error.get("code") if isinstance(error, dict) else None
            status = code if isinstance(code, int) else 200
            raise exceptions.ModelHTTPError(status, self.model_name, error)
        if message := choice.get("message"):
            # Validation joins a list of chunks into text, so the fields are copied before it.
            message[_SEND_BACK] = _reasoning_fields(message)
        return LenientChatCompletion.model_validate(body)

    def _process_provider_details(self, response: chat.ChatCompletion) -> dict[str, Any] | None:
        kept = (response.choices[0].message.model_extra or {})[_SEND_BACK]
        ours = {_SEND_BACK: kept, "reasoning": _readable(kept)}
        return (super()._process_provider_details(response) or {}) | ours

    def _map_model_response(
        self, message: messages.ModelResponse
    ) -> chat.ChatCompletionMessageParam | None:
        mapped = super()._map_model_response(message)
        kept = (message.provider_details or {}).get(_SEND_BACK, {})
        return None if mapped is None else cast(chat.ChatCompletionMessageParam, {**mapped, **kept})


def _reasoning_fields(message: Json) -> dict[str, Json]:
    kept = {}
    if details := message.get("reasoning_details"):
        kept["reasoning_details"] = details
    if _thinking_chunks(message.get("content")):
        kept["content"] = message["content"]
    return kept


def _thinking_chunks(content: Json) -> list[Json]:
    """Mistral puts its reasoning in the content, as a list of chunks."""
    chunks = content if isinstance(content, list) else []
    thoughts = [chunk.get("thinking") for chunk in chunks if isinstance(chunk, dict)]
    return [part for thought in thoughts if isinstance(thought, list) for part in thought]


def _readable(kept: dict[str, Json]) -> str:
    parts = [*kept.get("reasoning_details", ()), *_thinking_chunks(kept.get("content"))]
    return "\n\n".join(filter(None, (part.get("text") or part.get("summary") for part in parts)))
