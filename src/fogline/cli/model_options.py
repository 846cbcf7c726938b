"""The options about language models that `serve` and `arena` share."""

from typing import Annotated, Any

import typer

from fogline.agents.models.usage import Budget

DEFAULT_BUDGET = Budget()


def _option(name: str, explanation: str, **more: Any) -> Any:
    variable = f"FOGLINE_{name.upper().replace('-', '_')}"
    return typer.Option(
        f"--{name}", help=explanation, envvar=variable, rich_help_panel="Models", **more
    )


Endpoints = Annotated[
    list[str] | None,
    _option("endpoint", "An OpenAI-compatible server. May be repeated.", metavar="NAME=URL"),
]
SeatTokens = Annotated[int, _option("seat-tokens", "A model's token limit in one match.", min=1)]
SeatDollars = Annotated[
    float, _option("seat-dollars", "A model's spending limit in one match.", min=0.000001)
]
ModelTimeout = Annotated[
    float, _option("model-timeout", "Timeout for one request, in seconds.", min=0.01)
]
ModelBackoff = Annotated[float, _option("model-backoff", "Seconds before a first retry.", min=0)]
