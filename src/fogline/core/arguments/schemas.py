"""JSON Schemas in the plain form that models, MCP clients and generated screens all accept."""

from fogline.core.contract.values import Json

_DROPPED_KEYS = {"$defs", "$ref", "discriminator"}


def plain_schema(schema: Json, *, titles: bool = False) -> Json:
    """Return the schema with its references inlined, and `anyOf` in place of `oneOf`."""
    definitions = schema.get("$defs", {})

    def plain(node: Json) -> Json:
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            node = definitions[node["$ref"].rpartition("/")[2]] | node
        result: dict[str, Json] = {}
        for key, value in node.items():
            if key in _DROPPED_KEYS or (key == "title" and not titles):
                continue
            if key == "properties":
                result[key] = {name: plain(field) for name, field in value.items()}
            elif key in ("anyOf", "oneOf", "prefixItems"):
                result["anyOf" if key == "oneOf" else key] = [plain(option) for option in value]
            else:
                result[key] = plain(value) if key in ("items", "additionalProperties") else value
        return result

    return plain(schema)
