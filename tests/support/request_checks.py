"""What every provider demands of a request: the SDK's types, and sound tool schemas."""

import json
import re
import types
import typing
from collections import abc
from functools import cache

import jsonschema
import typing_extensions


class Rejected(Exception):
    pass


def require(condition, message):
    if not condition:
        raise Rejected(message)


@cache
def _fields(kind):
    hints = typing_extensions.get_type_hints(kind, include_extras=True)
    required = {n for n, hint in hints.items() if typing.get_origin(hint) is typing.Required}
    return typing_extensions.get_type_hints(kind), required


def conform(value, kind, path="body"):
    """Check JSON against an SDK's TypedDicts. Pydantic would check their iterables only lazily."""
    kind = getattr(kind, "__value__", kind)
    origin, options = typing.get_origin(kind), typing.get_args(kind)
    if origin in (typing.Union, types.UnionType):
        faults = []
        for option in options:
            try:
                return conform(value, option, path)
            except Rejected as fault:
                faults.append(str(fault))
        raise Rejected(max(faults, key=lambda fault: fault.index(":")))
    if origin is typing.Literal:
        require(value in options, f"{path}: must be one of {options}")
    elif typing_extensions.is_typeddict(kind):
        hints, required = _fields(kind)
        require(isinstance(value, dict), f"{path}: must be an object")
        require(required <= set(value), f"{path}: lacks {required - set(value)}")
        for name, item in value.items():
            require(name in hints, f"{path}.{name}: unknown field")
            conform(item, hints[name], f"{path}.{name}")
    elif origin in (dict, abc.Mapping):
        require(isinstance(value, dict), f"{path}: must be an object")
    elif origin is not None:
        require(isinstance(value, list), f"{path}: must be a list")
        for n, item in enumerate(value):
            conform(item, options[0], f"{path}[{n}]")
    elif kind not in (object, typing.Any):
        require(isinstance(value, int | float if kind is float else kind), f"{path}: wrong type")
    return None


def checked_tools(pairs):
    tools = dict(pairs)
    require(len(tools) == len(pairs), "tool names must be unique")
    for name, schema in pairs:
        require(re.fullmatch(r"[a-zA-Z_][a-zA-Z0-9_-]{0,63}", name), f"bad tool name {name}")
        _check_schema(json.dumps(schema))
    return tools


@cache
def _check_schema(text):
    schema = json.loads(text)
    require(schema.get("type") == "object", "a tool's schema must be of type object")
    forbidden = {"anyOf", "oneOf", "allOf", "enum", "not"} & set(schema)
    require(not forbidden, f"a tool's schema may not have {forbidden} at the top")
    for node in subschemas(schema):
        require(node.get("type") != "array" or "items" in node, "an array schema lacks items")
    try:
        jsonschema.Draft202012Validator.check_schema(schema)
    except jsonschema.SchemaError as error:
        raise Rejected(error.message) from None


def subschemas(schema):
    yield schema
    inner = [*schema.get("properties", {}).values(), *schema.get("anyOf", []), schema.get("items")]
    for node in inner:
        if isinstance(node, dict):
            yield from subschemas(node)
