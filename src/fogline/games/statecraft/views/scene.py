"""Builds `scene`, the map's part of a view. An unchanged part is returned as the same object as
before, so it is neither rebuilt nor compared, and a patch holds only what changed."""

import math
from collections.abc import Container, Mapping
from functools import cache

from msgspec.structs import astuple

from fogline.core import Seat
from fogline.games.statecraft.military.units import counted
from fogline.games.statecraft.state import Plot, Unit, World
from fogline.games.statecraft.tables import Feature, Terrain
from fogline.games.statecraft.views.view_types import (
    Clash,
    ForeignStack,
    MapScene,
    RouteView,
    TileView,
    TownView,
    UnitView,
)
from fogline.games.statecraft.world.hexes import MOST_ROWS, ROW, Tile
from fogline.games.statecraft.world.names import city_name
from fogline.games.statecraft.world.sight import known_towns, visible_foreign_units

_KEYS = [str(tile) for tile in range(ROW * MOST_ROWS)]


def seat_scene(world: World, seat: Seat) -> MapScene:
    nation, memoize = world.nations[seat], world.cache.memoize
    sight = nation.sight
    towns = known_towns(world, seat)
    return MapScene(
        tiles=_tiles(world, seat, nation.seen),
        sight=memoize(("sight", seat), (sight,), lambda: _tile_flags(sight)),
        towns=_towns(world, seat, {tile: nation.seen[tile] for tile in towns}, sight),
        units=_units(world, seat, list(nation.units.values())),
        foreign=_foreign(world, seat),
        clashes=[
            Clash(origin=origin if origin in sight else target, target=target, ranged=ranged)
            for origin, target, ranged in world.volleys
            if target in sight
        ],
    )


def whole_scene(world: World) -> MapScene:
    plots = world.plots
    return MapScene(
        tiles=_tiles(world, None, plots),
        sight=world.cache.memoize("all tiles", None, lambda: _tile_flags(plots)),
        towns=_towns(world, None, {tile: plots[tile] for tile in world.cities}, plots),
        units=_units(world, None, [u for nation in world.nations for u in nation.units.values()]),
        foreign={},
        clashes=[Clash(origin=v.origin, target=v.target, ranged=v.ranged) for v in world.volleys],
    )


def _tile_flags(tiles: Mapping[Tile, object]) -> dict[str, bool]:
    return dict.fromkeys(map(_KEYS.__getitem__, tiles), True)


def _tiles(world: World, viewer: Seat | None, plots: dict[Tile, Plot]) -> dict[str, TileView]:
    tile_views, changed_tiles = world.cache.tile_views, world.cache.changed_tiles
    changed = changed_tiles.get(viewer, plots)
    if changed or viewer not in tile_views:
        tile_views[viewer] = tile_views.get(viewer, {}) | {
            _KEYS[t]: _tile(plots[t]) for t in changed
        }
        changed_tiles[viewer] = []
    return tile_views[viewer]


def _tile(plot: Plot) -> TileView:
    conditions = bool(plot.trenches_until), bool(plot.pillaged_until), bool(plot.sabotaged_until)
    return _shared_tile_view(
        plot.terrain, plot.feature, plot.owner, *conditions, bool(plot.bombed_until)
    )


@cache
def _shared_tile_view(
    terrain: Terrain,
    feature: Feature | None,
    owner: Seat | None,
    trenches: bool,
    pillaged: bool,
    sabotaged: bool,
    bombed: bool,
) -> TileView:
    """Tiles that look alike share one view."""
    view = TileView(terrain=terrain)
    if feature:
        view["feature"] = feature
    if owner is not None:
        view["owner"] = owner
    if trenches:
        view["trenches"] = True
    if pillaged:
        view["pillaged"] = True
    if sabotaged:
        view["sabotaged"] = True
    if bombed:
        view["bombed"] = True
    return view


def _towns(
    world: World, viewer: Seat | None, plots: dict[Tile, Plot], sight: Container[Tile]
) -> dict[str, TownView]:
    damaged = {c.id: math.ceil(c.walls) for c in world.cities.values() if c.walls < 100}
    walls = {tile: left for tile, left in damaged.items() if tile in sight}

    def town(tile: Tile, plot: Plot) -> TownView:
        assert plot.owner is not None
        view = TownView(
            id=tile, name=city_name(tile), nation=plot.owner, capital=plot.capital, size=plot.town
        )
        if tile in walls:
            view["walls"] = walls[tile]
        return view

    return world.cache.memoize(
        ("towns", viewer), (plots, walls), lambda: {_KEYS[t]: town(t, plots[t]) for t in plots}
    )


def _units(world: World, viewer: Seat | None, units: list[Unit]) -> dict[str, UnitView]:
    return world.cache.memoize(
        ("units", viewer),
        list(map(astuple, units)),
        lambda: {str(unit.id): _unit(unit) for unit in units},
    )


def _unit(unit: Unit) -> UnitView:
    return {
        "id": unit.id,
        "kind": unit.kind,
        "nation": unit.nation,
        "tile": unit.tile,
        "hp": math.ceil(unit.hp),
        "doing": unit.doing,
        "route": unit.route,
        "target": unit.goal if unit.target is None else unit.target,
        "aboard": unit.aboard,
    }


def _foreign(world: World, seat: Seat) -> dict[str, ForeignStack]:
    sight = world.nations[seat].sight
    near = {
        unit.tile
        for nation in world.nations
        if nation.seat != seat
        for unit in nation.units.values()
        if unit.tile in sight
    }
    stacks: dict[str, list[Unit]] = {}
    for tile in sorted(near):
        for unit in sorted(visible_foreign_units(world, seat, tile), key=lambda unit: unit.nation):
            stacks.setdefault(f"{tile}:{unit.nation}", []).append(unit)
    return {
        key: ForeignStack(
            tile=units[0].tile,
            nation=units[0].nation,
            units=counted(units),
            hp=sum(math.ceil(unit.hp) for unit in units) // len(units),
            route=_common_step(units, sight),
        )
        for key, units in stacks.items()
    }


def _common_step(units: list[Unit], sight: Container[Tile]) -> RouteView | None:
    steps = {
        (unit.route["tiles"][unit.step + 1], unit.route["times"][unit.step], unit.due)
        if unit.route
        else None
        for unit in units
    }
    step = steps.pop()
    if steps or step is None or step[0] not in sight:
        return None
    return RouteView(tiles=[units[0].tile, step[0]], times=[step[1], step[2]])
