"""OpenAI's Responses API, for a client that has it store nothing."""

import json

from tests.support.request_checks import checked_tools, conform, require
from tests.support.wire_formats.neutral import Prompt, encoded, owes_reasoning, signature, text_of
from tests.support.wire_formats.openai_chat import OpenAI, check_sampling


class Responses:
    key = staticmethod(OpenAI.key)
    error = staticmethod(OpenAI.error)

    @staticmethod
    def read(path, body):
        from openai.types.responses.response_create_params import ResponseCreateParamsNonStreaming

        conform(body, ResponseCreateParamsNonStreaming)
        require(body.get("store") is False, "the mock stores nothing, so store must be false")
        require(body.get("max_output_tokens", 16) >= 16, "max_output_tokens must be at least 16")
        check_sampling(body, body.get("reasoning", {}).get("effort"))
        system, turns, asked, reasoned = body.get("instructions") or "", [], set(), False
        for item in body["input"]:
            kind = item.get("role") or item["type"]
            if kind == "reasoning":
                reasoned = item.get("encrypted_content") == signature(item["id"])
                require(reasoned, f"Item {item['id']} not found, as store is set to false.")
            elif kind == "function_call":
                owed = owes_reasoning([item["call_id"]])
                require(reasoned or not owed, "a function_call lacks its reasoning item")
                asked.add(item["call_id"])
                turns.append(("model", json.dumps(item)))
            elif kind == "function_call_output":
                require(item["call_id"] in asked, "No tool call found for function call output.")
                asked.remove(item["call_id"])
                reasoned = False
                turns.append(("tool", text_of(item["output"])))
            elif kind == "assistant":
                turns.append(("model", json.dumps(item)))
            elif kind == "user":
                require(not asked, "No tool output found for function call.")
                turns.append(("user", text_of(item["content"])))
            else:
                system += text_of(item["content"])
        require(not asked, "No tool output found for function call.")
        # Unlike Chat Completions, this API makes a tool strict unless it is told not to.
        require(all(tool["strict"] is False for tool in body["tools"]), "a schema is not strict")
        tools = checked_tools([(tool["name"], tool["parameters"]) for tool in body["tools"]])
        return Prompt(body["model"], system, tools, turns, body, body.get("max_output_tokens"))

    @staticmethod
    def write(prompt, answer):
        output, number = [], len(prompt.turns)
        if answer.reasoning:
            item = {"type": "reasoning", "id": f"rs_{number}", "summary": []}
            if prompt.body.get("reasoning", {}).get("summary"):
                item["summary"] = [{"type": "summary_text", "text": answer.reasoning}]
            if "reasoning.encrypted_content" in prompt.body.get("include", ()):
                item["encrypted_content"] = signature(item["id"])
            output.append(item)
        if answer.text:
            content = [{"type": "output_text", "text": answer.text, "annotations": []}]
            message = {"type": "message", "id": f"msg_{number}", "role": "assistant"}
            output.append(message | {"status": "completed", "content": content})
        output += [
            {
                "type": "function_call",
                "id": f"fc_{i}",
                "call_id": i,
                "name": n,
                "arguments": encoded(a),
            }
            for i, n, a in answer.calls
        ]
        why = "max_output_tokens" if answer.finish == "length" else answer.finish
        return {
            "id": f"resp_{number}",
            "object": "response",
            "created_at": 1_750_000_000,
            "model": prompt.model,
            "status": "incomplete" if why else "completed",
            "incomplete_details": why and {"reason": why},
            "output": output,
            "parallel_tool_calls": True,
            "tool_choice": "auto",
            "tools": [],
            "usage": {
                "input_tokens": answer.input_tokens,
                "input_tokens_details": {"cached_tokens": 0},
                "output_tokens": answer.output_tokens,
                "output_tokens_details": {"reasoning_tokens": 0},
                "total_tokens": answer.input_tokens + answer.output_tokens,
            },
        }
