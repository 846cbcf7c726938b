"""Chat Completions: as any compatible server has it, and with OpenAI's own restrictions."""

import json
import re

from tests.support.request_checks import Rejected, checked_tools, conform, require, subschemas
from tests.support.wire_formats.neutral import Prompt, encoded, text_of

NEEDS_RESPONSES = (
    "Function tools with reasoning_effort are not supported for {} in /v1/chat/completions. "
    "To use function tools, use /v1/responses or set reasoning_effort to 'none'."
)


class ChatCompletions:
    ADDED_FIELDS = ()
    """What a server allows in a message beyond OpenAI's fields."""

    @staticmethod
    def key(headers):
        return headers.get("authorization", "").removeprefix("Bearer ")

    @classmethod
    def check(cls, body):
        """A server's own rules."""

    @classmethod
    def standard(cls, message):
        return {name: value for name, value in message.items() if name not in cls.ADDED_FIELDS}

    @classmethod
    def with_reasoning(cls, message, reasoning):
        return message

    @classmethod
    def read(cls, path, body):
        from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming

        messages = [cls.standard(message) for message in body["messages"]]
        conform(body | {"messages": messages}, CompletionCreateParamsNonStreaming)
        cls.check(body)
        system, turns, asked = "", [], set()
        for message in body["messages"]:
            role = message["role"]
            if role == "tool":
                require(message["tool_call_id"] in asked, "a tool message answers no tool call")
                asked.remove(message["tool_call_id"])
                turns.append(("tool", text_of(message["content"])))
                continue
            require(not asked, "each tool call must be followed by a tool message")
            if role == "assistant":
                asked = {call["id"] for call in message.get("tool_calls", [])}
                require(asked or message.get("content"), "an assistant message needs content")
                turns.append(("model", json.dumps(message)))
            elif role == "user":
                turns.append(("user", text_of(message["content"])))
            else:
                require(not turns, "the system message must come first")
                system += text_of(message["content"])
        require(not asked, "each tool call must be followed by a tool message")
        functions = [tool["function"] for tool in body["tools"]]
        for function in functions:
            require(len(function["description"]) <= 1024, "a description is too long")
            for node in subschemas(function["parameters"]) if function.get("strict") else ():
                optional = set(node.get("properties", ())) - set(node.get("required", ()))
                require(not optional, "in strict mode every property must be required")
        tools = checked_tools(
            [(function["name"], function["parameters"]) for function in functions]
        )
        cap = body.get("max_completion_tokens") or body.get("max_tokens")
        return Prompt(body["model"], system, tools, turns, body, cap)

    @classmethod
    def write(cls, prompt, answer):
        text, calls = answer.text, answer.calls
        message = {"role": "assistant", "content": text or None}
        if calls:
            message["tool_calls"] = [
                {"id": i, "type": "function", "function": {"name": n, "arguments": encoded(a)}}
                for i, n, a in calls
            ]
        if answer.reasoning:
            message = cls.with_reasoning(message, answer.reasoning)
        finish = answer.finish or ("tool_calls" if calls else "stop")
        return {
            "id": "chatcmpl-1",
            "object": "chat.completion",
            "created": 1_750_000_000,
            "model": prompt.model,
            "choices": [{"index": 0, "message": message, "finish_reason": finish}],
            "usage": {
                "prompt_tokens": answer.input_tokens,
                "completion_tokens": answer.output_tokens,
                "total_tokens": answer.input_tokens + answer.output_tokens,
            },
        }

    @staticmethod
    def error(status, message):
        code = {401: "invalid_api_key", 404: "model_not_found", 429: "rate_limit_exceeded"}
        kind = "server_error" if status >= 500 else "invalid_request_error"
        return status, {"error": {"message": message, "type": kind, "code": code.get(status)}}


class OpenAI(ChatCompletions):
    @classmethod
    def check(cls, body):
        model, effort = body["model"], body.get("reasoning_effort")
        by_default = re.match(r"gpt-(5\.[6-9]|[6-9])", model)
        if effort != "none" and (by_default or (effort and re.match(r"gpt-5\.[45]", model))):
            raise Rejected(NEEDS_RESPONSES.format(model))
        require("max_tokens" not in body, "Use 'max_completion_tokens' instead of 'max_tokens'.")
        check_sampling(body, effort)


def check_sampling(body, effort):
    model = body["model"]
    require(not (effort and model.startswith("gpt-4")), "Unsupported parameter: reasoning effort")
    by_default = re.match(r"o\d|gpt-5(-|$|\.[5-9])|gpt-[6-9]", model)
    reasons = effort != "none" and (by_default or (effort and model.startswith("gpt-")))
    require(not (reasons and "temperature" in body), "Unsupported parameter: 'temperature'")
