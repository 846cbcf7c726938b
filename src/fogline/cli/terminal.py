"""What several commands read from and show in the terminal."""

import json
from collections.abc import Sequence
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from fogline.core import Json, Refusal
from fogline.core.contract.game import AnyGame
from fogline.core.contract.refusal import quoted

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help="A game's id.")]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="A setting of the game. May be repeated."),
]

_SWITCH = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}


def parse_assignments(game: AnyGame, assignments: Sequence[str] | None) -> dict[str, Json]:
    """`KEY=VALUE` pairs as settings, each value read as the type that its setting has."""
    fields = game.settings.model_json_schema()["properties"]
    settings = {}
    for assignment in assignments or ():
        key, equals, text = (part.strip() for part in assignment.partition("="))
        if not equals:
            raise Refusal("invalid_settings", f"Write --set {quoted(assignment)} as KEY=VALUE.")
        settings[key] = _value(text, fields.get(key, {}))
    game.parse_settings(settings)
    return settings


def _value(text: str, schema: Json) -> Json:
    types = {option.get("type") for option in schema.get("anyOf", [schema])}
    if "boolean" in types and text.lower() in _SWITCH:
        return _SWITCH[text.lower()]
    if "string" in types:
        return text
    try:
        return json.loads(text)
    except ValueError:
        return text


def split_names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def progress_bar() -> Progress:
    """On standard error, and gone once the work is done."""
    console = Console(stderr=True)
    return Progress(
        TextColumn("{task.description}"),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=console,
        transient=True,
        redirect_stdout=Console().is_terminal,
        disable=not console.is_terminal,
    )
