"""Reads the players of a `--config` file."""

import re
import tomllib
from pathlib import Path

import msgspec

from fogline.agents.arena.schedule import Configuration
from fogline.agents.models.options import ModelOptions
from fogline.core import Json
from fogline.core.contract.refusal import quoted

_MAX_NAME_LENGTH = 40
# A name must not look like a bot or a model (which have colons), or a spreadsheet formula.
_NAME = re.compile(r"[^\W_][^:,]*(?<! )")
_KINDS = {"model": "PROVIDER:MODEL", "bot": "bot:NAME", "agent": "py:MODULE:FUNCTION"}
_OPTIONS = {
    "system_prompt": "text in quotes",
    "briefing": "true or false, without quotes",
    "temperature": "a number from 0 to 2, without quotes",
    "reasoning_effort": '"none", "low", "medium" or "high"',
    "max_output_tokens": "a whole number from 1 up, without quotes",
}
_EXAMPLE = 'Give each player a table, such as [players.careful] with model = "PROVIDER:MODEL".'


def read_config(path: Path) -> dict[str, Configuration]:
    """Return the players' configurations by name, in the file's order."""
    try:
        return _players(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except OSError as error:
        raise ValueError(f"--config {path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise ValueError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"{path} is not valid TOML: {error}.") from None
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None


def _players(file: dict[str, Json]) -> dict[str, Configuration]:
    if unknown := [key for key in file if key != "players"]:
        raise ValueError(f"{quoted(unknown[0])} is not known here. {_EXAMPLE}")
    players = file.get("players")
    if isinstance(players, list):
        raise ValueError(f"players is a list. {_EXAMPLE}")
    if not players or not isinstance(players, dict):
        raise ValueError(f"It names no players. {_EXAMPLE}")
    for name, table in players.items():
        if not isinstance(table, dict):
            raise ValueError(f"{quoted(name)} under [players] is not a table. {_EXAMPLE}")
        _check_name(name)
    return {name: _configuration(name, table) for name, table in players.items()}


def _check_name(name: str) -> None:
    if name in ("bot", "open"):
        raise ValueError(f"A player cannot be named {name}. Choose another name.")
    if not (_NAME.fullmatch(name) and name.isprintable() and len(name) <= _MAX_NAME_LENGTH):
        raise ValueError(
            f"A player cannot be named {quoted(name)}. A name begins with a letter or a digit, has "
            f"no colon, comma or final space, and is {_MAX_NAME_LENGTH} characters long at most."
        )


def _configuration(name: str, table: dict[str, Json]) -> Configuration:
    who = f"The player {quoted(name)}"
    for key, value in table.items():
        if isinstance(value, dict) and key not in _KINDS | _OPTIONS:
            example = f'[players."{name}.{key}"]'
            raise ValueError(f"{who} holds another table. Put a name with a dot as {example}.")
        if key not in _KINDS | _OPTIONS:
            known = ", ".join(_KINDS | _OPTIONS)
            raise ValueError(f"{who} has the unknown key {quoted(key)}. Choose from: {known}.")
    kinds = [kind for kind in _KINDS if kind in table]
    if len(kinds) != 1:
        raise ValueError(f"{who} needs exactly one of: {', '.join(_KINDS)}.")
    kind, player = kinds[0], table[kinds[0]]
    if not isinstance(player, str) or not _is_written_as(kind, player):
        raise ValueError(f'{who} has {kind} = {_shown(player)}. Write it as "{_KINDS[kind]}".')
    options = {key: value for key, value in table.items() if key != kind}
    for key, value in options.items():
        try:
            msgspec.convert({key: value}, ModelOptions)
        except msgspec.ValidationError:
            raise ValueError(f"{who} has {key} = {_shown(value)}. Give {_OPTIONS[key]}.") from None
        if kind != "model":
            raise ValueError(f"{who} has {key}, which only a model takes.")
    return Configuration(player, msgspec.convert(options, ModelOptions))


def _is_written_as(kind: str, player: str) -> bool:
    prefix, colon, _ = player.partition(":")
    if kind == "model":
        return bool(colon) and prefix != "bot"
    return prefix == ("bot" if kind == "bot" else "py")


def _shown(value: Json) -> str:
    return quoted(value) if isinstance(value, str) else str(value).lower()[:40]
