"""Names of cities, nations and items, and descriptions of locations."""

from collections.abc import Iterable
from functools import cache

from fogline.core import Seat
from fogline.games.statecraft.state import Nation
from fogline.games.statecraft.tables import BUILDINGS, NATIONS, UNITS, BuildingKind, UnitKind
from fogline.games.statecraft.world.hexes import (
    MOST_COLUMNS,
    MOST_ROWS,
    ROW,
    Tile,
    bearing,
    distance,
)

# fmt: off
_STEMS = (
    "Alder", "Amber", "Ash", "Bel", "Black", "Bram", "Cald", "Carn", "Cold", "Corve", "Dun",
    "Eller", "Ember", "Fair", "Fen", "Frost", "Glen", "Gold", "Grey", "Hart", "Hazel", "High",
    "Iron", "Kel", "Kings", "Lark", "Lin", "Marl", "Mill", "North", "Oak", "Pen", "Quen", "Raven",
    "Red", "Rook", "Salt", "Silver", "Stan", "Swan", "Tarn", "Thorn", "Ul", "Vane", "West",
    "Whit", "Winter", "Yar",
)
_ENDINGS = (
    "bridge", "brook", "burg", "bury", "by", "castle", "cliff", "combe", "crest", "cross", "dale",
    "don", "field", "ford", "gard", "gate", "grove", "ham", "haven", "holm", "hurst", "march",
    "mere", "mont", "moor", "stead", "stow", "ton", "vale", "wick", "wood", "worth",
)
# fmt: on


@cache
def city_name(tile: Tile) -> str:
    """The name depends only on the tile, so it does not reveal how many cities have been
    founded."""
    row, column = divmod(tile, ROW)
    stem = (column * 29 + row * 11) % MOST_COLUMNS
    return _STEMS[stem] + _ENDINGS[(row * 13 + stem * 7) % MOST_ROWS]


def nation_name(seat: Seat) -> str:
    return NATIONS[seat].name


def item_name(item: UnitKind | BuildingKind) -> str:
    return _ITEM_NAMES[item]


_ITEM_NAMES: dict[str, str] = {kind: row.name for kind, row in UNITS.items()}
_ITEM_NAMES.update((kind, row.name) for kind, row in BUILDINGS.items())


def listed(words: Iterable[str]) -> str:
    *most, last = words
    return f"{', '.join(most)} and {last}" if most else last


def whereabouts(nation: Nation, tile: Tile, towns: Iterable[Tile]) -> str:
    """Describes a tile relative to the nearest of `towns`: "2 tiles east of Ashford, in Brevik"."""
    plot = nation.seen.get(tile)
    if plot is None:
        land = "in unexplored country"
    elif plot.owner == nation.seat:
        land = ""
    elif plot.owner is not None:
        land = f"in {nation_name(plot.owner)}"
    else:
        land = "at sea" if plot.terrain == "sea" else "in unclaimed land"
    steps, town = min(((distance(tile, town), town) for town in towns), default=(0, None))
    if town is None:
        return land or "at home"
    near = ("in", "next to")[steps] if steps <= 1 else f"{steps} tiles {bearing(town, tile)} of"
    return ", ".join(filter(None, (f"{near} {city_name(town)}", land)))
