"""Requests in each provider's own format, through pydantic-ai. Reach it by `exchange.connect`."""

import asyncio
import time
from collections.abc import Sequence

import msgspec
from pydantic_ai import exceptions, messages, models
from pydantic_ai.direct import model_request
from pydantic_ai.settings import ModelSettings
from pydantic_ai.tools import ToolDefinition

from fogline.agents.models.exchange import Failure, Reply, ToolCall, ToolResult
from fogline.agents.models.providers import Model
from fogline.agents.models.usage import Usage
from fogline.core import Json

_MOST_OUTPUT_TOKENS = 4096
_LIBRARY_TIMEOUT_S = 600
_CHARACTERS_A_TOKEN = 3
_LONGEST_DETAIL = 400
_NO_KEY = "no-key-needed"


class ProviderConnection:
    def __init__(self, model: Model, key: str | None) -> None:
        self.model = model
        # With no key at all, a library would send whichever it finds in the environment.
        self.key = key or _NO_KEY
        self.backend = _backend(model, self.key)

    def begin(self, system: str, tools: Sequence[Json]) -> "_Conversation":
        return _Conversation(self, system, tools)


def _backend(model: Model, key: str) -> models.Model:
    """Each library loads its request types on first touch, which belongs in this thread too."""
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

    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.profiles.openai import OpenAIModelProfile
    from pydantic_ai.providers.openai import OpenAIProvider

    openai = OpenAIProvider(api_key=key, base_url=url)
    _ = openai.client.chat.completions
    if model.provider.wire == "openai":
        return OpenAIChatModel(model.name, provider=openai)
    older = OpenAIModelProfile(openai_chat_supports_max_completion_tokens=False)
    return OpenAIChatModel(model.name, provider=openai, profile=older)


class _Conversation:
    def __init__(self, connection: ProviderConnection, system: str, tools: Sequence[Json]) -> None:
        self._connection = connection
        self._system = system
        self._messages: list[messages.ModelMessage] = []
        self._characters = len(system) + len(msgspec.json.encode(tools))
        self._tools = [
            ToolDefinition(
                name=tool["name"],
                description=tool["description"],
                parameters_json_schema=tool["input_schema"],
                strict=False,
            )
            for tool in tools
        ]

    def tell(self, results: Sequence[ToolResult], text: str) -> None:
        parts: list[messages.ModelRequestPart] = [
            messages.ToolReturnPart(result.call.tool, result.content, result.call.id)
            for result in results
        ]
        parts += [messages.UserPromptPart(text)] if text else []
        self._messages.append(messages.ModelRequest(parts, instructions=self._system))
        self._characters += len(text) + sum(len(result.content) for result in results)

    async def ask(self, timeout_s: float) -> Reply:
        began = time.monotonic()
        try:
            async with asyncio.timeout(timeout_s):
                response = await self._request(timeout_s)
        except exceptions.ModelEmptyResponseError:
            response = messages.ModelResponse([])
        except Exception as error:
            raise _failure(error, self._connection) from None
        seconds = time.monotonic() - began
        if response.text or response.tool_calls:
            self._messages.append(response)
        usage = await asyncio.to_thread(self._usage, response, seconds)
        return Reply(response.text or "", [_call(part) for part in response.tool_calls], usage)

    async def _request(self, timeout_s: float) -> messages.ModelResponse:
        # The libraries' own limit, ten minutes, must not come before ours.
        limit_s = max(timeout_s, _LIBRARY_TIMEOUT_S)
        settings = ModelSettings(max_tokens=_MOST_OUTPUT_TOKENS, max_retries=0, timeout=limit_s)
        if self._connection.model.provider.wire == "anthropic":
            settings["cache"] = True  # The others cache a repeated prefix unasked.
        return await model_request(
            self._connection.backend,
            self._messages,
            model_settings=settings,
            model_request_parameters=models.ModelRequestParameters(function_tools=self._tools),
            instrument=False,
        )

    def _usage(self, response: messages.ModelResponse, seconds: float) -> Usage:
        try:
            dollars = float(response.cost().total_price)
        except (LookupError, ValueError):
            dollars = None
        used = response.usage
        return Usage(
            requests=1,
            # A budget must run out even where a server counts nothing.
            input_tokens=used.input_tokens or self._characters // _CHARACTERS_A_TOKEN,
            cached_tokens=used.cache_read_tokens,
            output_tokens=used.output_tokens,
            dollars=dollars or 0.0,
            unpriced=int(dollars is None),
            seconds=round(seconds, 3),
        )


def _call(part: messages.ToolCallPart) -> ToolCall:
    try:
        return ToolCall(part.tool_call_id, part.tool_name, part.args_as_dict(raise_if_invalid=True))
    except (ValueError, AssertionError):
        return ToolCall(part.tool_call_id, part.tool_name, str(part.args))


def _failure(error: Exception, connection: ProviderConnection) -> Failure:
    who, model = connection.model.provider.title, connection.model.name
    status = getattr(error, "status_code", 0)
    detail = _words_of(error).replace(connection.key, "[key]")[:_LONGEST_DETAIL]
    if isinstance(error, TimeoutError | exceptions.ModelTimeoutError):
        return Failure(f"{who} did not answer in time.", passing=True)
    if isinstance(error, exceptions.ModelConnectionError):
        return Failure(f"{who} could not be reached.", passing=True)
    if isinstance(error, exceptions.ModelQuotaExceededError) or status == 402:
        return Failure(f"The {who} account has no credit or quota left.", detail)
    if isinstance(error, exceptions.ModelAuthenticationError) or status in (401, 403):
        # No detail: it tends to quote a part of the key.
        return Failure(f"{who} did not accept the key, or not for this model.")
    if isinstance(error, exceptions.ModelNotFoundError) or status == 404:
        return Failure(f"{who} has no model named {model}.", detail)
    if isinstance(error, exceptions.ModelContextWindowExceededError):
        return Failure(f"The prompt is too long for {model}.", detail)
    retry_after = getattr(error, "retry_after", None) or 0
    if status == 429 or isinstance(error, exceptions.ModelRateLimitError):
        reason = f"{who} is limiting the rate of requests."
        return Failure(reason, detail, passing=True, retry_after=retry_after)
    if (400 <= status < 500 and status not in (408, 409)) or isinstance(
        error, exceptions.UserError
    ):
        return Failure(f"{who} rejected the request.", detail)
    reason = f"{who} failed with error {status}." if status else f"{who} gave a broken reply."
    return Failure(reason, detail, passing=True, retry_after=retry_after)


def _words_of(error: Exception) -> str:
    said: Json = getattr(error, "body", None) or str(error)
    for key in ("error", "message"):
        if isinstance(said, dict):
            said = said.get(key, said)
    return str(said)
