"""Anthropic's Messages API."""

import json

from tests.support.request_checks import checked_tools, conform, require
from tests.support.wire_formats.neutral import Prompt, encoded, owes_reasoning, signature, text_of


def _events(events):
    return "".join(f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in events)


def _check_sampling(body):
    thinking = body.get("thinking", {"type": "disabled"})
    require(
        thinking.get("budget_tokens", 0) < body["max_tokens"], "max_tokens must exceed the budget"
    )
    if "temperature" in body:
        require(body["temperature"] <= 1, "temperature: range: 0..1")
        require(thinking["type"] == "disabled", "temperature may not be set while thinking")
        require(not body["model"].startswith("claude-opus-4-7"), "temperature is deprecated")


class Anthropic:
    @staticmethod
    def key(headers):
        return headers.get("x-api-key") or headers.get("authorization", "").removeprefix("Bearer ")

    @staticmethod
    def check_version(headers, body):
        older = headers["anthropic-version"] < "2026-10-21"
        require(older or "temperature" not in body, "this version of the API takes no temperature")

    @staticmethod
    def read(path, body):
        from anthropic.types.beta import message_create_params as params

        streams = body.get("stream")
        kind = "MessageCreateParamsStreaming" if streams else "MessageCreateParamsNonStreaming"
        # The SDK has no field for the temperature, which the service takes for its older models.
        conform({k: v for k, v in body.items() if k != "temperature"}, getattr(params, kind))
        _check_sampling(body)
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
                if owes_reasoning(asked):
                    signed = blocks[0].get("signature") == signature(blocks[0].get("thinking"))
                    require(signed, "a turn must start with its thinking block, unchanged")
                turns.append(("model", json.dumps(blocks)))
                continue
            for block in blocks:
                result = block["type"] == "tool_result"
                turns.append(
                    ("tool", text_of(block["content"])) if result else ("user", block["text"])
                )
        tools = checked_tools([(tool["name"], tool["input_schema"]) for tool in body["tools"]])
        return Prompt(
            body["model"], text_of(body["system"]), tools, turns, body, body["max_tokens"]
        )

    @staticmethod
    def write(prompt, answer):
        text, calls, thought = answer.text, answer.calls, answer.reasoning
        thinking = {"type": "thinking", "thinking": thought, "signature": signature(thought)}
        blocks = [thinking] if thought else []
        blocks += [{"type": "text", "text": text}] if text else []
        blocks += [{"type": "tool_use", "id": i, "name": n, "input": a} for i, n, a in calls]
        early = {"length": "max_tokens", "content_filter": "refusal"}
        reason = early.get(answer.finish, "tool_use" if calls else "end_turn")
        stop = {"stop_reason": reason, "stop_sequence": None}
        usage = {"input_tokens": answer.input_tokens, "output_tokens": answer.output_tokens}
        head = {"id": "msg_1", "type": "message", "role": "assistant", "model": prompt.model}
        if not prompt.body.get("stream"):
            return head | stop | {"content": blocks, "usage": usage}
        events = [{"type": "message_start", "message": head | {"content": [], "usage": usage}}]
        for index, block in enumerate(blocks):
            if block["type"] == "text":
                empty, delta = {"text": ""}, {"type": "text_delta", "text": block["text"]}
            elif block["type"] == "thinking":
                empty, delta = {"thinking": ""}, {"type": "thinking_delta", "thinking": thought}
            else:
                empty = {"input": {}}
                delta = {"type": "input_json_delta", "partial_json": encoded(block["input"])}
            events += [
                {"type": "content_block_start", "index": index, "content_block": block | empty},
                {"type": "content_block_delta", "index": index, "delta": delta},
                {"type": "content_block_stop", "index": index},
            ]
        end = {"type": "message_delta", "delta": stop, "usage": usage}
        return _events([*events, end, {"type": "message_stop"}])

    @staticmethod
    def error(status, message):
        kinds = {400: "invalid_request", 401: "authentication", 404: "not_found", 429: "rate_limit"}
        error = {"type": f"{kinds.get(status, 'api')}_error", "message": message}
        return status, {"type": "error", "error": error}
