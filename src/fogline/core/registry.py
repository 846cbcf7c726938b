"""Finds games through the `fogline.games` entry point."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from fogline.core.contract.game import AnyGame, Game
from fogline.core.contract.refusal import Refusal, quoted


@cache
def _entries() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group="fogline.games")}


def game_ids() -> list[str]:
    return sorted(_entries())


@cache
def find_game(game_id: str) -> AnyGame:
    if game_id not in _entries():
        message = f"There is no game {quoted(game_id)}. Choose from: {', '.join(game_ids())}."
        raise Refusal("unknown_game", message)
    game = _entries()[game_id].load()
    if not isinstance(game, Game) or game.id != game_id:
        raise TypeError(f"the entry point {game_id!r} must name a Game with that id")
    return game
