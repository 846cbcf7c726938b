"""The three providers' wire formats, as strict as the real services.

A request must fit the SDK's own request types, with no unknown field, and the rules that each
service documents on tool schemas, the order of messages and the answering of tool calls.
"""

import json
import re
from dataclasses import dataclass

from tests.support.request_checks import Rejected, checked_tools, conform, require, subschemas


@dataclass
class Prompt:
    """A request in no provider's format. `turns` are (user | model | tool, text)."""

    model: str
    system: str
    tools: dict
    turns: list
    body: dict


def _text(content):
    return content if isinstance(content, str) else "".join(part["text"] for part in content)


def _arguments(given):
    return given if isinstance(given, str) else json.dumps(given)


def _events(events):
    return "".join(f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in events)


class Anthropic:
    @staticmethod
    def key(headers):
        return headers.get("x-api-key") or OpenAI.key(headers)

    @staticmethod
    def read(path, body):
        from anthropic.types.beta import message_create_params as params

        streams = body.get("stream")
        kind = "MessageCreateParamsStreaming" if streams else "MessageCreateParamsNonStreaming"
        conform(body, getattr(params, kind))
        require(json.dumps(body).count('"cache_control"') <= 4, "at most 4 cache breakpoints")
        roles = [message["role"] for message in body["messages"]]
        require(roles[0] == roles[-1] == "user", "the first and last message must be the user's")
        turns, asked = [], []
        for message in body["messages"]:
            content = message["content"]
            blocks = [{"type": "text", "text": content}] if isinstance(content, str) else content
            require(blocks, "a message must have content")
            answered = [b.get("tool_use_id") for b in blocks[: len(asked)]]
            require(set(answered) == set(asked), "each tool_use needs a tool_result right after")
            late = [b for b in blocks[len(asked) :] if b["type"] == "tool_result"]
            require(not late, "a tool_result has no tool_use before it")
            asked = [block["id"] for block in blocks if block["type"] == "tool_use"]
            require(all(b["text"].strip() for b in blocks if b["type"] == "text"), "empty text")
            if message["role"] == "assistant":
                turns.append(("model", json.dumps(blocks)))
                continue
            for block in blocks:
                result = block["type"] == "tool_result"
                turns.append(
                    ("tool", _text(block["content"])) if result else ("user", block["text"])
                )
        tools = checked_tools([(tool["name"], tool["input_schema"]) for tool in body["tools"]])
        return Prompt(body["model"], _text(body["system"]), tools, turns, body)

    @staticmethod
    def write(prompt, text, calls, tokens):
        blocks = [{"type": "text", "text": text}] if text else []
        blocks += [{"type": "tool_use", "id": i, "name": n, "input": a} for i, n, a in calls]
        stop = {"stop_reason": "tool_use" if calls else "end_turn", "stop_sequence": None}
        usage = {"input_tokens": tokens, "output_tokens": 20}
        head = {"id": "msg_1", "type": "message", "role": "assistant", "model": prompt.model}
        if not prompt.body.get("stream"):
            return head | stop | {"content": blocks, "usage": usage}
        events = [{"type": "message_start", "message": head | {"content": [], "usage": usage}}]
        for index, block in enumerate(blocks):
            if block["type"] == "text":
                empty, delta = {"text": ""}, {"type": "text_delta", "text": block["text"]}
            else:
                empty = {"input": {}}
                delta = {"type": "input_json_delta", "partial_json": _arguments(block["input"])}
            events += [
                {"type": "content_block_start", "index": index, "content_block": block | empty},
                {"type": "content_block_delta", "index": index, "delta": delta},
                {"type": "content_block_stop", "index": index},
            ]
        end = {"type": "message_delta", "delta": stop, "usage": {"output_tokens": 20}}
        return _events([*events, end, {"type": "message_stop"}])

    @staticmethod
    def error(status, message):
        kinds = {400: "invalid_request", 401: "authentication", 404: "not_found", 429: "rate_limit"}
        error = {"type": f"{kinds.get(status, 'api')}_error", "message": message}
        return status, {"type": "error", "error": error}


class OpenAI:
    @staticmethod
    def key(headers):
        return headers.get("authorization", "").removeprefix("Bearer ")

    @staticmethod
    def read(path, body):
        from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming

        conform(body, CompletionCreateParamsNonStreaming)
        system, turns, asked = "", [], set()
        for message in body["messages"]:
            role = message["role"]
            if role == "tool":
                require(message["tool_call_id"] in asked, "a tool message answers no tool call")
                asked.remove(message["tool_call_id"])
                turns.append(("tool", _text(message["content"])))
                continue
            require(not asked, "each tool call must be followed by a tool message")
            if role == "assistant":
                asked = {call["id"] for call in message.get("tool_calls", [])}
                require(asked or message.get("content"), "an assistant message needs content")
                turns.append(("model", json.dumps(message)))
            elif role == "user":
                turns.append(("user", _text(message["content"])))
            else:
                require(not turns, "the system message must come first")
                system += _text(message["content"])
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
        return Prompt(body["model"], system, tools, turns, body)

    @staticmethod
    def write(prompt, text, calls, tokens):
        message = {"role": "assistant", "content": text or None}
        if calls:
            message["tool_calls"] = [
                {"id": i, "type": "function", "function": {"name": n, "arguments": _arguments(a)}}
                for i, n, a in calls
            ]
        finish = "tool_calls" if calls else "stop"
        return {
            "id": "chatcmpl-1",
            "object": "chat.completion",
            "created": 1_750_000_000,
            "model": prompt.model,
            "choices": [{"index": 0, "message": message, "finish_reason": finish}],
            "usage": {
                "prompt_tokens": tokens,
                "completion_tokens": 20,
                "total_tokens": tokens + 20,
            },
        }

    @staticmethod
    def error(status, message):
        code = {401: "invalid_api_key", 404: "model_not_found", 429: "rate_limit_exceeded"}
        kind = "server_error" if status >= 500 else "invalid_request_error"
        return status, {"error": {"message": message, "type": kind, "code": code.get(status)}}


class Gemini:
    _BODY = frozenset({"contents", "systemInstruction", "tools", "toolConfig", "generationConfig"})
    _SIGNATURE = "c2lnbmVk"

    @staticmethod
    def key(headers):
        return headers.get("x-goog-api-key")

    @classmethod
    def read(cls, path, body):
        from google.genai import types as sdk

        require(set(body) <= cls._BODY, f"unknown fields {set(body) - cls._BODY}")
        try:
            system, *contents = (
                sdk.Content.model_validate_json(json.dumps(each))
                for each in [body["systemInstruction"], *body["contents"]]
            )
            declared = [sdk.Tool.model_validate(tool) for tool in body["tools"]]
            sdk.GenerationConfig.model_validate(body.get("generationConfig", {}))
        except ValueError as error:
            raise Rejected(str(error)) from None
        require(contents[0].role == contents[-1].role == "user", "begin and end with a user turn")
        turns, asked = [], []
        for content in contents:
            require(content.parts, "contents.parts must not be empty")
            answers = [part.function_response for part in content.parts if part.function_response]
            require([a.name for a in answers] == asked, "function responses must match the calls")
            calls = [part for part in content.parts if part.function_call]
            require(not calls or calls[0].thought_signature, "a call lacks its thought_signature")
            asked = [part.function_call.name for part in calls]
            if content.role == "model":
                turns.append(("model", content.model_dump_json(exclude_none=True)))
                continue
            turns += [("tool", str(next(iter(answer.response.values())))) for answer in answers]
            turns += [("user", part.text) for part in content.parts if part.text]
        functions = [function for tool in declared for function in tool.function_declarations]
        tools = checked_tools([(each.name, each.parameters_json_schema) for each in functions])
        for node in (node for schema in tools.values() for node in subschemas(schema)):
            forbidden = {"const", "$schema", "exclusiveMinimum", "exclusiveMaximum"} & set(node)
            require(not forbidden, f"the schema keywords {forbidden} are not supported")
        model = re.search(r"models/(.+):generateContent", path)[1]
        return Prompt(model, "".join(part.text for part in system.parts), tools, turns, body)

    @classmethod
    def write(cls, prompt, text, calls, tokens):
        parts = [{"functionCall": {"name": name, "args": args}} for _, name, args in calls]
        if parts:
            parts[0]["thoughtSignature"] = cls._SIGNATURE
        content = {"role": "model", "parts": ([{"text": text}] if text else []) + parts}
        return {
            "candidates": [{"content": content, "finishReason": "STOP"}],
            "modelVersion": prompt.model,
            "usageMetadata": {"promptTokenCount": tokens, "candidatesTokenCount": 20},
        }

    @staticmethod
    def error(status, message):
        if status == 401:  # Gemini answers a wrong key with a 400.
            why = {"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": "API_KEY_INVALID"}
            error = {"code": 400, "message": f"API key not valid. {message}", "details": [why]}
            return 400, {"error": error | {"status": "INVALID_ARGUMENT"}}
        names = {400: "INVALID_ARGUMENT", 404: "NOT_FOUND", 429: "RESOURCE_EXHAUSTED"}
        error = {"code": status, "message": message, "status": names.get(status, "INTERNAL")}
        return status, {"error": error}


def format_at(path):
    if ":generateContent" in path:
        return Gemini
    return OpenAI if path.endswith("/chat/completions") else Anthropic
