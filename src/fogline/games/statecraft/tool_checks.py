"""Argument types, lookups and checks that the tools share.

A unit or city of another nation gets the same refusal as one that does not exist, so a refusal
reveals nothing.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from typing import Annotated, Concatenate

from pydantic import Field

from fogline.core import Call, Json, Refusal, Seat, Tool, tool
from fogline.games.statecraft.mission import progress
from fogline.games.statecraft.state import City, Nation, Unit, World
from fogline.games.statecraft.tables import DAY, NATIONS
from fogline.games.statecraft.world.hexes import ROW, Tile
from fogline.games.statecraft.world.names import city_name, nation_name
from fogline.games.statecraft.world.sight import update_sight

MOST_UNITS = 60
SENDS_A_DAY = 20

UnitIds = Annotated[
    list[int], Field(min_length=1, max_length=MOST_UNITS, description="Ids of your own units.")
]
TileId = Annotated[int, Field(description="100 * row + column.")]
CityId = Annotated[int, Field(description="A city's id, which is its tile.")]
NationId = Annotated[int, Field(ge=0, lt=len(NATIONS), description="A nation's number.")]

Rule = Callable[Concatenate[World, Call, ...], Json]


def order(
    *, reveals: bool = False, examples: Sequence[Mapping[str, Json]] = ()
) -> Callable[[Rule], Tool[World]]:
    """Like `tool`, for a tool that changes the world. Only a living nation may call it."""

    def define(rule: Rule) -> Tool[World]:
        @wraps(rule)
        def run(world: World, call: Call, /, **arguments: Json) -> Json:
            result = rule(world, call, **arguments)
            world.cache.revision += 1
            update_sight(world)
            progress.review(world, call)
            return result

        return tool(roles=["nation"], reveals=reveals, examples=examples)(run)

    return define


def own_units(world: World, seat: Seat, unit_ids: Sequence[int]) -> list[Unit]:
    units = world.nations[seat].units
    for unit_id in unit_ids:
        if unit_id not in units:
            hint = f"You have no unit {unit_id}. Your view lists your units with their ids."
            raise Refusal("not_your_unit", "That unit is gone, or is not yours.", hint)
    return [units[unit_id] for unit_id in sorted(set(unit_ids))]


def own_city(world: World, seat: Seat, city_id: Tile) -> City:
    city = world.cities.get(city_id)
    if city is None or city.nation != seat:
        yours = ", ".join(f"{own.id} ({city_name(own.id)})" for own in world.cities_of(seat))
        hint = f"You have no city {city_id}. Yours: {yours or 'none'}."
        raise Refusal("not_your_city", "That city is not yours.", hint)
    return city


def on_map(world: World, tile: Tile) -> Tile:
    if tile not in world.plots:
        hint = (
            f"There is no tile {tile}. A tile is {ROW} * row + column, with rows 0 to "
            f"{world.height - 1} and columns 0 to {world.width - 1}."
        )
        raise Refusal("off_the_map", "That is off the map.", hint)
    return tile


def living_nation(world: World, seat: Seat) -> Nation:
    if seat >= len(world.nations) or not world.nations[seat].alive:
        choices = ", ".join(f"{n.seat} ({nation_name(n.seat)})" for n in world.living())
        raise Refusal("no_such_nation", "That nation is not in play.", f"These are: {choices}.")
    return world.nations[seat]


def other_nation(world: World, caller: Seat, seat: Seat) -> Nation:
    if seat == caller:
        raise Refusal("own_nation", "That nation is your own. Choose another.")
    return living_nation(world, seat)


def count_daily_send(world: World, nation: Nation) -> None:
    """Enforces the daily limit on deals, passed reports, forgeries and charges. Call it after every
    other check, so that a refused call is not counted."""
    today = world.hour // DAY
    day, sent = nation.dispatches
    if day == today and sent >= SENDS_A_DAY:
        message = (
            f"You can send {SENDS_A_DAY} deals, reports, forgeries and charges in a day. "
            "Try again tomorrow."
        )
        raise Refusal("too_many_dispatches", message)
    nation.dispatches = today, sent + 1 if day == today else 1


def why_not(check: Callable[[], object]) -> str | None:
    """The message of the refusal that `check` raises, or None. Disabled buttons show it."""
    try:
        check()
    except Refusal as refusal:
        return refusal.message
    return None
