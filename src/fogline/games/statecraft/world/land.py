"""Changes to tiles: ownership, and temporary conditions such as trenches and sabotage."""

from typing import Any, Literal

from msgspec.structs import replace

from fogline.games.statecraft.state import City, World
from fogline.games.statecraft.tables import DAY
from fogline.games.statecraft.world.hexes import Tile
from fogline.games.statecraft.world.sight import explore

TileCondition = Literal["trenches_until", "pillaged_until", "sabotaged_until", "bombed_until"]

CONDITION_DAYS: dict[TileCondition, int] = {
    "trenches_until": 20,
    "pillaged_until": 10,
    "sabotaged_until": 7,
    "bombed_until": 10,
}


def change_plot(world: World, tile: Tile, **changes: Any) -> None:
    """Every change to a tile must go through here, to update the caches and the nations that see
    it."""
    cache = world.cache
    world.plots[tile] = replace(world.plots[tile], **changes)
    cache.revision += 1
    if None in cache.changed_tiles:
        cache.changed_tiles[None].append(tile)
    for nation in world.nations:
        if tile in nation.sight:
            explore(world, nation, [tile])
    if city := city_owning(world, tile):
        cache.land.pop(city.id, None)
        invalidate_output(world, city)


def invalidate_output(world: World, city: City) -> None:
    """Call it when anything that the city's output depends on has changed."""
    world.cache.city_output.pop(city.id, None)
    world.cache.output.pop(city.nation, None)
    world.cache.revision += 1


def city_owning(world: World, tile: Tile) -> City | None:
    for near in world.grid.within(tile, 2):
        if (city := world.cities.get(near)) and tile in city.tiles:
            return city
    return None


def claim(world: World, city: City, radius: int) -> None:
    for tile in world.grid.within(city.id, radius):
        if world.plots[tile].owner is None:
            city.tiles.append(tile)
            change_plot(world, tile, owner=city.nation)


def add_condition(world: World, tile: Tile, kind: TileCondition) -> None:
    until = world.hour + CONDITION_DAYS[kind] * DAY
    change_plot(world, tile, **{kind: until})
    world.mending.setdefault(until, []).append(tile)


def expire_conditions(world: World) -> None:
    for tile in world.mending.pop(world.hour, ()):
        plot = world.plots[tile]
        change_plot(world, tile, **{s: 0 for s in CONDITION_DAYS if getattr(plot, s) <= world.hour})


def is_coastal(world: World, tile: Tile) -> bool:
    return any(world.plots[near].terrain == "sea" for near in world.grid.around[tile])
