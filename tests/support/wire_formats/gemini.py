"""Gemini's `generateContent`."""

import json
import re

from tests.support.request_checks import Rejected, checked_tools, require, subschemas
from tests.support.wire_formats.neutral import Prompt, signature


class Gemini:
    _BODY = frozenset({"contents", "systemInstruction", "tools", "toolConfig", "generationConfig"})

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
            signed = not calls or (calls[0].thought_signature or b"").startswith(b"signed:")
            require(signed, "a call lacks its thought_signature")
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
        cap = body.get("generationConfig", {}).get("maxOutputTokens")
        return Prompt(model, "".join(part.text for part in system.parts), tools, turns, body, cap)

    @classmethod
    def write(cls, prompt, answer):
        text, calls = answer.text, answer.calls
        parts = [{"functionCall": {"name": name, "args": args}} for _, name, args in calls]
        if parts:
            parts[0]["thoughtSignature"] = signature(answer.reasoning)
        parts = ([{"text": text}] if text else []) + parts
        thinking = prompt.body.get("generationConfig", {}).get("thinkingConfig", {})
        if answer.reasoning and (
            thinking.get("include_thoughts") or thinking.get("includeThoughts")
        ):
            parts.insert(0, {"text": answer.reasoning, "thought": True})
        content = {"role": "model", "parts": parts}
        finish = {"length": "MAX_TOKENS", "content_filter": "SAFETY"}.get(answer.finish, "STOP")
        return {
            "candidates": [{"content": content, "finishReason": finish}],
            "modelVersion": prompt.model,
            "usageMetadata": {
                "promptTokenCount": answer.input_tokens,
                "candidatesTokenCount": answer.output_tokens,
            },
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
