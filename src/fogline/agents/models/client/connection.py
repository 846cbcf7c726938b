"""A connection to one model, and its conversations."""

import asyncio
import re
import time
from collections.abc import Iterator, Sequence
from typing import cast

import msgspec
from pydantic_ai import exceptions, messages, models
from pydantic_ai.direct import model_request
from pydantic_ai.settings import ModelSettings
from pydantic_ai.tools import ToolDefinition

from fogline.agents.models.client.backends import backend_for, is_mistral, needs_responses_api
from fogline.agents.models.client.failures import error_text, failure_from
from fogline.agents.models.client.settings import OUTPUT_CAPS, settings_for
from fogline.agents.models.conversation import CutOff, Reply, RequestFailed, ToolCall, ToolResult
from fogline.agents.models.providers import Model
from fogline.agents.models.usage import Usage
from fogline.core import Json

_LIBRARY_TIMEOUT_S = 600
_CHARACTERS_PER_TOKEN = 3
_TRIES_AT_A_FIXED_CAP = 3
_NO_KEY = "no-key-needed"
_ROLES_OUT_OF_ORDER = re.compile(r"after role 'tool'|roles must alternate")
_SUMMARIES_REFUSED = re.compile(r"reasoning summar|reasoning\.summary")


class ProviderConnection:
    """Remembers what requests reveal about the model, such as its output cap, for later ones."""

    def __init__(self, model: Model, key: str | None) -> None:
        self.model = model
        # With no key at all, a library would send whichever it finds in the environment.
        self.key = key or _NO_KEY
        self.backend = backend_for(model, self.key)
        self.settings = settings_for(model, self.backend.profile)
        self.cap = self.settings.first_cap
        self._alternates = is_mistral(model)
        self._summaries = True

    def begin(self, system: str, tools: Sequence[Json]) -> "_Conversation":
        return _Conversation(self, system, tools)

    async def request(
        self,
        history: Sequence[messages.ModelMessage],
        tools: list[ToolDefinition],
        cap: int,
        timeout_s: float,
    ) -> messages.ModelResponse:
        alternates, summaries = self._alternates, self._summaries
        # Make sure that the SDKs' default timeout of ten minutes does not fire before ours.
        limits = {"max_tokens": cap, "timeout": max(timeout_s, _LIBRARY_TIMEOUT_S)}
        settings = {**self.settings.request, **limits}
        if summaries:
            settings["thinking_summary"] = True
        if needs_responses_api(self.model):
            # OpenAI then stores nothing, and returns encrypted reasoning for us to send back.
            settings["openai_store"] = False
        try:
            return await model_request(
                self.backend,
                list(_alternating(history) if alternates else history),
                model_settings=cast(ModelSettings, settings),
                model_request_parameters=models.ModelRequestParameters(function_tools=tools),
                instrument=False,
            )
        except exceptions.ModelHTTPError as error:
            # Two cases can be detected only from an error: a Mistral model under another name, and
            # an OpenAI account that is not verified for reasoning summaries. Adapt, and retry.
            if not alternates and _ROLES_OUT_OF_ORDER.search(error_text(error)):
                self._alternates = True
            elif summaries and _SUMMARIES_REFUSED.search(error_text(error)):
                self._summaries = False
            else:
                raise
        return await self.request(history, tools, cap, timeout_s)


class _Conversation:
    def __init__(self, connection: ProviderConnection, system: str, tools: Sequence[Json]) -> None:
        self._connection = connection
        self._system = system
        self._messages: list[messages.ModelMessage] = []
        self._characters = len(system) + len(msgspec.json.encode(tools))
        self._cap = connection.cap
        self._cut_off_at: list[int] = []
        """The cap of each reply that was cut off since the last whole one."""
        self._tools = [
            ToolDefinition(
                name=tool["name"],
                description=tool["description"],
                parameters_json_schema=tool["input_schema"],
                strict=False,
            )
            for tool in tools
        ]

    def add_message(self, results: Sequence[ToolResult], text: str) -> None:
        parts: list[messages.ModelRequestPart] = [
            messages.ToolReturnPart(result.call.tool, result.content, result.call.id)
            for result in results
        ]
        parts += [messages.UserPromptPart(text)] if text else []
        self._messages.append(messages.ModelRequest(parts, instructions=self._system))
        self._characters += len(text) + sum(len(result.content) for result in results)

    async def ask(self, timeout_s: float) -> Reply:
        connection = self._connection
        began = time.monotonic()
        try:
            async with asyncio.timeout(timeout_s):
                response = await connection.request(
                    self._messages, self._tools, self._cap, timeout_s
                )
        except exceptions.ModelEmptyResponseError:
            response = messages.ModelResponse([])
        except Exception as error:
            raise self._failure(error) from None
        details = response.provider_details or {}
        reply = Reply(
            response.text or "",
            [_call(part) for part in response.tool_calls],
            await asyncio.to_thread(self._usage, response, time.monotonic() - began),
            reasoning=(response.thinking or details.get("reasoning", "")).strip(),
            ignored=connection.settings.ignored,
            counted=response.usage.input_tokens > 0,
        )
        self._require_whole(reply, response.finish_reason, details.get("finish_reason"))
        self._cut_off_at.clear()
        connection.cap = max(connection.cap, self._cap)
        if response.text or response.tool_calls:
            self._messages.append(response)
        return reply

    def _require_whole(self, reply: Reply, finish: str | None, raw_finish: str | None) -> None:
        """Raise if the provider ended the reply early, so that it does not count against the
        model."""
        who = self._connection.model.provider.title
        if finish == "length" or raw_finish == "model_length":
            raise self._cut_off(reply)
        if finish == "content_filter" and not reply.calls:
            raise RequestFailed(f"{who} withheld the model's reply.", retryable=True, partial=reply)
        if raw_finish == "error":
            raise RequestFailed(
                f"{who} failed in the middle of a reply.", retryable=True, partial=reply
            )

    def _cut_off(self, reply: Reply) -> CutOff:
        """Build the error for a truncated reply, and raise the cap if possible. The reply's calls
        are discarded, since the last may be missing arguments and still look valid."""
        cap, written = self._cap, reply.usage.output_tokens
        self._cut_off_at.append(cap)
        reason = f"The model's reply was cut off at the cap of {cap:,} output tokens."
        if 0 < written < cap // 2:
            reason = (
                f"The model's reply was cut off after {written:,} tokens, short of the cap of "
                f"{cap:,}. Its context is probably full."
            )
        if self._connection.model.options.max_output_tokens is not None:
            again = len(self._cut_off_at) < _TRIES_AT_A_FIXED_CAP
        else:
            self._cap = next((higher for higher in OUTPUT_CAPS if higher > cap), cap)
            again = self._cap > cap
        return CutOff(reason, retryable=again, partial=reply)

    def _failure(self, error: Exception) -> RequestFailed:
        model = self._connection.model
        failure = failure_from(error, model, self._connection.key)
        raised = bool(self._cut_off_at) and self._cut_off_at[-1] < self._cap
        if raised and getattr(error, "status_code", 0) in (400, 422):
            reason = (
                f"The model's reply was cut off at the cap of {self._cut_off_at[-1]:,} output "
                f"tokens, and {model.provider.title} refused a cap of {self._cap:,}."
            )
            return RequestFailed(reason, failure.detail)
        return failure

    def _usage(self, response: messages.ModelResponse, seconds: float) -> Usage:
        try:
            dollars = float(response.cost().total_price)
        except (LookupError, ValueError):
            dollars = None
        used = response.usage
        return Usage(
            requests=1,
            # Estimate the tokens if the server reports none, so that the budget still runs out.
            input_tokens=used.input_tokens or self._characters // _CHARACTERS_PER_TOKEN,
            cached_tokens=used.cache_read_tokens,
            output_tokens=used.output_tokens,
            dollars=dollars or 0.0,
            unpriced=int(dollars is None),
            seconds=round(seconds, 3),
        )


def _alternating(history: Sequence[messages.ModelMessage]) -> Iterator[messages.ModelMessage]:
    """Mistral accepts a user message only after an assistant message, so insert one where
    needed."""
    users_turn = True
    for message in history:
        if isinstance(message, messages.ModelResponse):
            yield message
            users_turn = True
            continue
        for part in message.parts:
            if isinstance(part, messages.UserPromptPart) and not users_turn:
                yield messages.ModelResponse([messages.TextPart("OK")])
            yield messages.ModelRequest([part], instructions=message.instructions)
            users_turn = False


def _call(part: messages.ToolCallPart) -> ToolCall:
    try:
        return ToolCall(part.tool_call_id, part.tool_name, part.args_as_dict(raise_if_invalid=True))
    except (ValueError, AssertionError):
        return ToolCall(part.tool_call_id, part.tool_name, str(part.args))
