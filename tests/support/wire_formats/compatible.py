"""Servers that speak Chat Completions with rules of their own."""

import itertools
import json
import re

from tests.support.request_checks import require
from tests.support.wire_formats.neutral import owes_reasoning, signature
from tests.support.wire_formats.openai_chat import ChatCompletions


def _reasoned(body):
    """The assistant's messages that were sent out with reasoning."""
    return [
        message
        for message in body["messages"]
        if owes_reasoning(call["id"] for call in message.get("tool_calls", []))
    ]


class DeepSeek(ChatCompletions):
    ADDED_FIELDS = ("reasoning_content",)

    @classmethod
    def check(cls, body):
        for message in _reasoned(body):
            require(message.get("reasoning_content"), "reasoning_content must be passed back")

    @classmethod
    def with_reasoning(cls, message, reasoning):
        return message | {"reasoning_content": reasoning}


class OpenRouter(ChatCompletions):
    ADDED_FIELDS = ("reasoning", "reasoning_details")

    @staticmethod
    def _details(reasoning):
        return [
            {"type": "reasoning.summary", "summary": reasoning, "format": "unknown", "index": 0},
            {"type": "reasoning.encrypted", "data": signature(reasoning), "id": "rs_1", "index": 1},
        ]

    @classmethod
    def check(cls, body):
        for message in _reasoned(body):
            details = message.get("reasoning_details") or [{}]
            unchanged = details == cls._details(details[0].get("summary"))
            require(unchanged, "reasoning_details must be passed back unchanged")

    @classmethod
    def with_reasoning(cls, message, reasoning):
        return message | {"reasoning": None, "reasoning_details": cls._details(reasoning)}

    @staticmethod
    def error(status, message):
        """An error of the model's host is wrapped, and an outage there comes with status 200."""
        if status in (401, 404):
            return status, {"error": {"code": status, "message": message}}
        metadata = {"raw": json.dumps({"error": {"message": message}}), "provider_name": "Hoster"}
        error = {"code": status, "message": "Provider returned error", "metadata": metadata}
        return 200 if status >= 500 else status, {"error": error}


class Mistral(ChatCompletions):
    _FIELDS = frozenset(
        {
            "model",
            "messages",
            "tools",
            "tool_choice",
            "stream",
            "max_tokens",
            "temperature",
            "reasoning_effort",
        }
    )

    @classmethod
    def standard(cls, message):
        return message | {"content": "chunks"} if cls._thinks(message) else message

    @staticmethod
    def _thinks(message):
        return isinstance(message["content"], list) and "thinking" in message["content"][0]

    @classmethod
    def check(cls, body):
        require(
            set(body) <= cls._FIELDS, f"Extra inputs are not permitted: {set(body) - cls._FIELDS}"
        )
        for before, after in itertools.pairwise(message["role"] for message in body["messages"]):
            require((before, after) != ("tool", "user"), "Unexpected role 'user' after role 'tool'")
            require(before != after or after == "tool", "conversation roles must alternate")
        for message in body["messages"]:
            answers = message.get("tool_call_id", "123456789")
            require(re.fullmatch(r"[a-zA-Z0-9]{9}", answers), "a call's id must have 9 characters")
        require(all(map(cls._thinks, _reasoned(body))), "thinking chunks must be passed back")

    @classmethod
    def with_reasoning(cls, message, reasoning):
        chunks = [{"type": "thinking", "thinking": [{"type": "text", "text": reasoning}]}]
        chunks += [{"type": "text", "text": message["content"]}] if message["content"] else []
        return message | {"content": chunks}

    @staticmethod
    def error(status, message):
        if status == 404:
            status, message = 400, f"Invalid model: {message}"
        return status, {"object": "error", "message": message, "type": "invalid_request_error"}


class Ollama(ChatCompletions):
    """Ollama with its default context size. It silently reads only the end of a longer prompt."""

    ADDED_FIELDS = ("reasoning",)
    CONTEXT = 4096

    @classmethod
    def read(cls, path, body):
        prompt = super().read(path, body)
        room = 4 * cls.CONTEXT
        if len(json.dumps(body)) > room:
            role, text = prompt.turns[-1]
            prompt.system, prompt.turns = "", [(role, text[-room:])]
        return prompt

    @classmethod
    def write(cls, prompt, answer):
        answer.input_tokens = min(answer.input_tokens, cls.CONTEXT)
        return super().write(prompt, answer)

    @classmethod
    def with_reasoning(cls, message, reasoning):
        return message | {"reasoning": reasoning}
