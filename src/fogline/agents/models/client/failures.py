"""Translates the provider libraries' exceptions into messages that name the cause."""

import json
import re
from contextlib import suppress

from pydantic_ai import exceptions

from fogline.agents.models.client.backends import needs_responses_api
from fogline.agents.models.conversation import BadKey, RequestFailed
from fogline.agents.models.providers import Model
from fogline.core import Json

_MAX_DETAIL_LENGTH = 400
_WEB_PAGE = re.compile(r"<(!doctype|html|head|body)", re.IGNORECASE)
_ABOUT_A_PATH = re.compile(r"\b(POST|URL|[Rr]oute|[Pp]ath)\b|Unexpected endpoint")
_UNKNOWN_MODEL = re.compile(
    r"invalid model|not a valid model|model not exist|unknown model", re.IGNORECASE
)
_NO_TOOLS = re.compile(
    r"not support (tools|tool use|tool call|function call)|support tool use|requires --jinja"
    r"|--enable-auto-tool-choice|function calling is not enabled",
    re.IGNORECASE,
)
_CONTEXT_FULL = re.compile(r"exceeds the available context size")
"""llama.cpp's wording. pydantic-ai already recognizes that of the large providers."""


def failure_from(error: Exception, model: Model, key: str) -> RequestFailed:
    who = model.provider.title
    status = getattr(error, "status_code", 0)
    words = error_text(error)
    detail = "" if _WEB_PAGE.search(words) else words.replace(key, "[key]")[:_MAX_DETAIL_LENGTH]
    if isinstance(error, TimeoutError | exceptions.ModelTimeoutError):
        return RequestFailed(f"{who} did not answer in time.", retryable=True)
    if isinstance(error, exceptions.ModelConnectionError):
        return RequestFailed(f"{who} could not be reached.", retryable=True)
    if isinstance(error, exceptions.ModelQuotaExceededError) or status == 402:
        return RequestFailed(f"The {who} account has no credit or quota left.", detail)
    if isinstance(error, exceptions.ModelAuthenticationError) or status == 401:
        # Leave out the provider's message, which often quotes part of the key.
        return BadKey(f"{who} did not accept the key, or not for this model.")
    if reason := _permanent_error(error, status, words, model):
        return RequestFailed(reason, detail)
    retry_after = getattr(error, "retry_after", None) or 0
    if status == 429 or isinstance(error, exceptions.ModelRateLimitError):
        reason = f"{who} is limiting the rate of requests."
        return RequestFailed(reason, detail, retryable=True, retry_after=retry_after)
    if _is_rejection(error):
        return RequestFailed(f"{who} rejected the request.", detail)
    reason = (
        f"{who} failed with error {status}." if status >= 400 else f"{who} gave a broken reply."
    )
    return RequestFailed(reason, detail, retryable=True, retry_after=retry_after)


def _is_rejection(error: Exception) -> bool:
    """Whether the same request would fail again. The library refuses some without sending them."""
    status = getattr(error, "status_code", 0)
    return (400 <= status < 500 and status not in (408, 409, 429)) or isinstance(
        error, exceptions.ModelRequestRejectedError | exceptions.UserError
    )


def _permanent_error(error: Exception, status: int, words: str, model: Model) -> str | None:
    """Describe a configuration error, if this is one. Servers disagree on their status codes."""
    who = model.provider.title
    if "v1/responses" in words and not _ABOUT_A_PATH.search(words):
        return f"{who} serves {model.name} with tools only through OpenAI's Responses API."
    if _NO_TOOLS.search(words):
        return f"{model.name} cannot call tools, as {who} serves it."
    if isinstance(error, exceptions.ModelContextWindowExceededError) or _CONTEXT_FULL.search(words):
        return (
            f"The prompt is too long for {model.name}. Give it a context of 16,000 tokens or more."
        )
    if _is_wrong_address(error, status, words, model):
        return f"{who} has no model API at its address. {_address_advice(model)}"
    if (status == 400 and _UNKNOWN_MODEL.search(words)) or (
        status == 404 and _names_the_model(error, words, model)
    ):
        return f"{who} has no model named {model.name}."
    return None


def _is_wrong_address(error: Exception, status: int, words: str, model: Model) -> bool:
    if status == 404:
        # Gemini's path holds the model's name, so a page that quotes the path proves nothing.
        quotes_path = _WEB_PAGE.search(words) or _ABOUT_A_PATH.search(words)
        # OpenRouter says this of a model whose hosts the account's settings all rule out.
        unrouted = words.startswith(("No endpoints", "No allowed providers"))
        return not unrouted and bool(quotes_path or not _names_the_model(error, words, model))
    # Web apps answer any path with their front page, and LM Studio with an error under status 200.
    answered = status < 400 and bool(_WEB_PAGE.search(words) or "Unexpected endpoint" in words)
    return answered or status in (405, 501)


def _names_the_model(error: Exception, words: str, model: Model) -> bool:
    by_code = getattr(error, "provider_error_code", None) == "model_not_found"
    return by_code or re.search(rf"(?i)\bmodel|(?<!\w){re.escape(model.name)}\b", words) is not None


def _address_advice(model: Model) -> str:
    """Name the setting to check. The URL itself is left out, since only the operator may see it."""
    provider = model.provider
    usual = "has no path" if provider.wire in ("anthropic", "google") else "ends in /v1"
    advice = f"Check {provider.address_setting}, which usually {usual}."
    if needs_responses_api(model):
        advice += " If that server lacks the Responses API, add it with --endpoint instead."
    return advice


def error_text(error: Exception) -> str:
    # Gemini's library leaves a body that is not JSON on the decoder's exception.
    body = getattr(error, "body", None) or getattr(error.__cause__, "doc", None)
    if body or isinstance(error, exceptions.ModelHTTPError):
        return _message_in(body or "")
    return str(error)


def _message_in(body: Json) -> str:
    if isinstance(body, str):
        with suppress(ValueError):
            body = json.loads(body)
    if isinstance(body, list) and len(body) == 1:
        body = body[0]
    if not isinstance(body, dict):
        return str(body)
    # OpenRouter's own message is only "Provider returned error". It quotes the real one in full.
    metadata = body.get("metadata")
    if isinstance(metadata, dict) and metadata.get("raw"):
        return f"{metadata.get('provider_name') or 'Upstream'}: {_message_in(metadata['raw'])}"
    inner = body.get("error") or body.get("message") or body.get("detail")
    return _message_in(inner) if inner else str(body)
