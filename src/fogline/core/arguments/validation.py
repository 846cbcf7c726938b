"""Turns pydantic's errors into a refusal, with plain words for a person and exact names for a
program."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, TypeAlias

from pydantic import BaseModel

from fogline.core.contract.refusal import Refusal, quoted
from fogline.core.contract.values import Json

Fault: TypeAlias = Mapping[str, Any]

_MAX_FAULTS = 4
_LONGEST_CHOICES = 120

# What follows the field's title, by pydantic's type of error. The braces are filled from its `ctx`.
_WORDING = {
    "missing": "is missing",
    "greater_than": "must be more than {gt}",
    "greater_than_equal": "must be at least {ge}",
    "less_than": "must be less than {lt}",
    "less_than_equal": "must be at most {le}",
    "multiple_of": "must be a multiple of {multiple_of}",
    "string_too_short": "must have at least {min_length} characters",
    "string_too_long": "must have at most {max_length} characters",
    "too_short": "must have at least {min_length} entries",
    "too_long": "must have at most {max_length} entries",
    "string_type": "must be text",
    "list_type": "must be a list",
    **dict.fromkeys(("bool_type", "bool_parsing"), "must be on or off"),
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "must be a whole number"),
    **dict.fromkeys(("float_type", "float_parsing", "finite_number"), "must be a number"),
}


def invalid(
    code: str, errors: Sequence[Fault], model: type[BaseModel] | None = None, advice: str = ""
) -> Refusal:
    """Build the refusal. The fields' titles come from `model`, and `advice` is appended to the
    hint."""
    faults = errors[:_MAX_FAULTS]
    sentences: dict[str, str] = {}
    for fault in faults:
        # A union fails once for each of its members, and one sentence about the field is enough.
        subject = _subject(fault, model)
        sentences.setdefault(subject, _sentence(subject, fault))
    hint = "; ".join(map(_for_programs, faults))
    return Refusal(code, " ".join(sentences.values()), f"{hint}. {advice}".rstrip())


def plain_words(name: str) -> str:
    """Turn a name in the code into words: `station_id` becomes "station"."""
    if name.endswith("_ids"):
        name = name.removesuffix("_ids") + "s"
    return name.removesuffix("_id").replace("_", " ")


def _subject(fault: Fault, model: type[BaseModel] | None) -> str:
    """Name the innermost invalid field. An error's location also holds list indexes and union
    members."""
    names = [part for part in fault["loc"] if isinstance(part, str)]
    if fault["type"] == "extra_forbidden":
        return quoted(fault["loc"][-1])
    if model:
        titles = _titles(model)
        return next((titles[name] for name in reversed(names) if name in titles), "That")
    return plain_words(names[-1][:60]).capitalize() if names else "That"


def _sentence(subject: str, fault: Fault) -> str:
    kind = fault["type"]
    limits = {
        name: int(value) if isinstance(value, float) and value.is_integer() else value
        for name, value in fault.get("ctx", {}).items()
    }
    if kind == "extra_forbidden":
        return f"{subject} is not known."
    if kind in ("string_too_short", "too_short") and limits["min_length"] == 1:
        return f"{subject} must not be empty."
    if kind in ("literal_error", "enum"):
        choices = fault["ctx"]["expected"].replace("'", "").replace("_", " ")
        if len(choices) > _LONGEST_CHOICES:
            return f"{subject} is not one of the choices."
        return f"{subject} must be {choices}."
    if kind == "value_error":
        # This message comes from one of our validators, so it is already written for people.
        message = _message_of(fault)
        return (
            f"{message[:1].upper()}{message[1:]}."
            if subject == "That"
            else f"{subject}: {message}."
        )
    return f"{subject} {_WORDING.get(kind, 'is not valid').format_map(limits)}."


def _for_programs(fault: Fault) -> str:
    field = quoted(".".join(str(part) for part in fault["loc"]))
    if fault["type"] == "extra_forbidden":
        return f"Leave out {field}"
    if fault["type"] == "missing":
        return f"{field} is missing"
    return f"{field}: {_message_of(fault)}" if fault["loc"] else _message_of(fault)


def _message_of(fault: Fault) -> str:
    return str(fault["msg"]).removeprefix("Value error, ").rstrip(".")[:400]


@cache
def _titles(model: type[BaseModel]) -> dict[str, str]:
    """Map each field, nested ones included, to its title. A title that pydantic generated is
    replaced by plainer words."""
    titles: dict[str, str] = {}
    for name, field in _fields(model.model_json_schema()):
        made_up = name.replace("_", " ").title()
        title = field.get("title", made_up)
        titles.setdefault(name, plain_words(name).capitalize() if title == made_up else title)
    return titles


def _fields(schema: Json) -> Iterator[tuple[str, Json]]:
    for part in (schema, *schema.get("$defs", {}).values()):
        yield from part.get("properties", {}).items()
