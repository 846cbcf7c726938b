"""A tool is defined once, as a typed function. Its schema and validation come from that."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Concatenate, Generic, TypeVar, get_type_hints

import msgspec
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    StringConstraints,
    ValidationError,
    create_model,
)

from fogline.core.arguments.schemas import plain_schema
from fogline.core.arguments.text import readable
from fogline.core.arguments.validation import invalid
from fogline.core.contract.turn import Call
from fogline.core.contract.values import Json

S = TypeVar("S")
M = TypeVar("M", bound=BaseModel)

_encode = msgspec.json.Encoder().encode

ChatLine = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=500),
    AfterValidator(readable),
]
"""The type of a tool's argument that holds a chat message."""


class Arguments(BaseModel):
    """The base class for a nested object among a tool's arguments."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


@dataclass(frozen=True)
class Tool(Generic[S]):
    name: str
    description: str
    run: Callable[Concatenate[S, Call, ...], Json]
    roles: tuple[str, ...] | None
    phases: tuple[str, ...] | None
    reads: bool
    reveals: bool
    examples: Sequence[Mapping[str, Json]]

    @cached_property
    def arguments(self) -> type[Arguments]:
        hints = get_type_hints(self.run, include_extras=True)
        fields: dict[str, Any] = {
            p.name: (hints[p.name], ... if p.default is p.empty else p.default)
            for p in list(inspect.signature(self.run).parameters.values())[2:]
        }
        return create_model(self.name, __base__=Arguments, **fields)

    @cached_property
    def listing(self) -> dict[str, Json]:
        """The tool's name, description and input schema, as every kind of player gets them."""
        examples = "".join(
            f"\nExample: {msgspec.json.encode(example).decode()}" for example in self.examples
        )
        return {
            "name": self.name,
            "description": self.description + examples,
            "input_schema": plain_schema(self.arguments.model_json_schema()),
        }

    def serves(self, role: str | None) -> bool:
        return self.roles is None or role in self.roles

    def parse(self, arguments: Json) -> dict[str, Any]:
        try:
            return validated(self.arguments, arguments).__dict__
        except ValidationError as error:
            takes = ", ".join(self.arguments.model_fields) or "no arguments"
            advice = f"{self.name} takes: {takes}."
            raise invalid("invalid_arguments", error.errors(), self.arguments, advice) from None


def tool(
    *,
    roles: Iterable[str] | None = None,
    phases: Iterable[str] | None = None,
    reads: bool = False,
    reveals: bool = False,
    examples: Sequence[Mapping[str, Json]] = (),
) -> Callable[[Callable[Concatenate[S, Call, ...], Json]], Tool[S]]:
    """Turn `def name(state, call, argument: type, ...)` into a tool. Its docstring is the
    description.

    Like a view, its result must share no list or dict with the state.

    - `reads` marks a tool that changes nothing. Its calls are not saved, and do not end a `wait`.
    - `reveals` marks a tool whose result may legitimately depend on secrets, such as a spy's
      report.
    - Each of the `examples` is shown to models, and must be accepted at some point of a match.
    """

    def define(run: Callable[Concatenate[S, Call, ...], Json]) -> Tool[S]:
        description = inspect.getdoc(run)
        if not description:
            raise TypeError(f"the tool {run.__name__} needs a docstring to describe it")
        return Tool(
            name=run.__name__,
            description=" ".join(description.split()),
            run=run,
            roles=None if roles is None else tuple(roles),
            phases=None if phases is None else tuple(phases),
            reads=reads,
            reveals=reveals,
            examples=examples,
        )

    return define


def validated(model: type[M], value: Json) -> M:
    """Validate as the JSON Schema would: no "5" or true for a number, but 5.0 is an integer."""
    validate: Callable[..., M] = model.__pydantic_validator__.validate_json
    try:
        return validate(_encode(value), strict=True)
    except ValidationError:
        return validate(_encode(_whole(value)), strict=True)


def _whole(value: Json) -> Json:
    if isinstance(value, dict):
        return {key: _whole(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_whole(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value
