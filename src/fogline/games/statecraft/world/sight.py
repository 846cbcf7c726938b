"""What each nation sees and remembers. Its memory of a tile in sight is always up to date."""

from collections.abc import Iterable

from fogline.core import Seat
from fogline.games.statecraft.state import Nation, Plot, Unit, World
from fogline.games.statecraft.tables import UNITS
from fogline.games.statecraft.world.hexes import Tile
from fogline.games.statecraft.world.names import whereabouts

CITY_SIGHT = 3


def update_sight(world: World) -> None:
    """Recomputes the visible tiles of each nation whose units or cities have changed."""
    stale, within = world.cache.stale_sight, world.grid.within
    while stale:
        nation = world.nations[stale.pop()]
        eyes = {(unit.tile, UNITS[unit.kind].sight) for unit in nation.units.values()}
        eyes.update((c.id, CITY_SIGHT) for c in world.cities.values() if c.nation == nation.seat)
        sight: set[Tile] = set().union(*(within(*eye) for eye in eyes))
        if sight != nation.sight.keys():
            explore(world, nation, sorted(sight.difference(nation.sight)))
            nation.sight = dict.fromkeys(sorted(sight), True)


def explore(world: World, nation: Nation, tiles: Iterable[Tile]) -> None:
    """The nation remembers these tiles as they are now."""
    for tile in tiles:
        _remember(world, nation, tile, world.plots[tile])


def share_map(world: World, giver: Nation, taker: Nation) -> None:
    """Copies a tile if the taker has never seen it, or if the giver's version is known to be newer:
    the giver has it in sight, or has seen it claimed."""
    for tile, plot in giver.seen.items():
        before = taker.seen.get(tile)
        if before is None or (
            tile not in taker.sight
            and (tile in giver.sight or (before.owner is None and plot.owner is not None))
        ):
            _remember(world, taker, tile, plot)


def _remember(world: World, nation: Nation, tile: Tile, plot: Plot) -> None:
    before = nation.seen.get(tile)
    if before != plot:
        nation.seen[tile] = plot
        if nation.seat in world.cache.changed_tiles:
            world.cache.changed_tiles[nation.seat].append(tile)
        if plot.town or (before and before.town):
            world.cache.towns.pop(nation.seat, None)
            world.cache.revision += 1


def known_towns(world: World, seat: Seat) -> list[Tile]:
    towns = world.cache.towns.get(seat)
    if towns is None:
        seen = world.nations[seat].seen
        towns = world.cache.towns[seat] = sorted(tile for tile in seen if seen[tile].town)
    return towns


def place_name(world: World, seat: Seat, tile: Tile) -> str:
    """Describes where a tile is, using only what the nation knows."""
    return whereabouts(world.nations[seat], tile, known_towns(world, seat))


def visible_foreign_units(world: World, seat: Seat, tile: Tile) -> list[Unit]:
    """The other nations' units that `seat` can see on a tile."""
    units = world.cache.units_at.get(tile)
    if not units or tile in world.cities or tile not in world.nations[seat].sight:
        return []
    return [
        unit
        for unit in units
        if unit.nation != seat
        and unit.aboard is None
        and (unit.kind != "submarine" or _has_ship_beside(world, seat, tile))
    ]


def _has_ship_beside(world: World, seat: Seat, tile: Tile) -> bool:
    return any(
        unit.nation == seat and UNITS[unit.kind].naval
        for near in world.grid.within(tile, 1)
        for unit in world.cache.units_at.get(near, ())
    )
