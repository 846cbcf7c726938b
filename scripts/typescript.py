"""JSON Schema as TypeScript types."""

import json
import re

from fogline.core import Json

_PLAIN = {
    "string": "string",
    "integer": "number",
    "number": "number",
    "boolean": "boolean",
    "null": "null",
}


def type_name(name: str) -> str:
    return re.sub(r"\W", "_", name)


def typescript(schema: Json, depth: int = 0) -> str:
    if not isinstance(schema, dict):
        return "unknown"
    if "$ref" in schema:
        return type_name(schema["$ref"].rpartition("/")[2])
    if "const" in schema:
        return json.dumps(schema["const"])
    if "enum" in schema:
        return " | ".join(json.dumps(value) for value in schema["enum"])
    if "anyOf" in schema:
        return " | ".join(dict.fromkeys(typescript(one, depth) for one in schema["anyOf"]))
    if "prefixItems" in schema:
        return f"[{', '.join(typescript(item, depth) for item in schema['prefixItems'])}]"
    if schema.get("type") == "array":
        item = typescript(schema.get("items"), depth)
        return f"({item})[]" if " | " in item else f"{item}[]"
    if schema.get("type") == "object":
        return _object(schema, depth)
    return _PLAIN.get(schema.get("type", ""), "unknown")


def _object(schema: Json, depth: int) -> str:
    if "properties" not in schema:
        return f"Record<string, {typescript(schema.get('additionalProperties'), depth)}>"
    if not schema["properties"]:
        return "Record<never, never>"
    lines = []
    for name, field in schema["properties"].items():
        key = name if name.isidentifier() else json.dumps(name)
        mark = "" if name in schema.get("required", ()) or "const" in field else "?"
        lines.append(f"{'  ' * (depth + 1)}{key}{mark}: {typescript(field, depth + 1)};\n")
    return f"{{\n{''.join(lines)}{'  ' * depth}}}"
