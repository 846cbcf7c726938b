"""Making, placing and removing units."""

from collections import Counter, deque
from collections.abc import Callable, Iterable

from fogline.core import Seat
from fogline.games.statecraft.state import Nation, Unit, World
from fogline.games.statecraft.tables import UNITS, UnitKind
from fogline.games.statecraft.world.hexes import Tile

SOLDIERS = frozenset(kind for kind, row in UNITS.items() if row.attack and not row.naval)
SHIPS = frozenset(kind for kind, row in UNITS.items() if row.naval)


def create_unit(world: World, seat: Seat, kind: UnitKind, tile: Tile) -> Unit:
    """Each nation numbers its units separately, so a gap in the ids can't reveal a rival's unit."""
    nation, cache = world.nations[seat], world.cache
    nation.units_made += 1
    unit = Unit(nation.units_made * 10 + seat, kind, seat, tile, float(UNITS[kind].hit_points))
    nation.units[unit.id] = unit
    _index(world, unit)
    cache.upkeep.pop(seat, None)
    return unit


def remove(world: World, unit: Unit) -> None:
    """Removes the unit and any passengers."""
    for passenger in passengers(world, unit):
        remove(world, passenger)
    _unindex(world, unit)
    del world.nations[unit.nation].units[unit.id]
    world.cache.upkeep.pop(unit.nation, None)


def place(world: World, unit: Unit, tile: Tile) -> None:
    _unindex(world, unit)
    unit.tile = tile
    _index(world, unit)
    for passenger in passengers(world, unit):
        halt(passenger)
        place(world, passenger, tile)


def halt(unit: Unit) -> None:
    unit.doing = "idle" if unit.aboard is None else "aboard"
    unit.goal = unit.route = unit.target = None
    unit.step = unit.due = 0
    unit.pace = 0.0


def cease_fire(nation: Nation) -> None:
    """Halts the nation's attacks if it has no war left. Otherwise the next hour's movement and
    combat drop the targets that are no longer enemies."""
    if "war" not in nation.relations:
        for unit in nation.units.values():
            if unit.target is not None:
                halt(unit)


def passengers(world: World, ship: Unit) -> list[Unit]:
    if not UNITS[ship.kind].carries:
        return []
    return [unit for unit in world.nations[ship.nation].units.values() if unit.aboard == ship.id]


def counted(units: Iterable[Unit]) -> dict[UnitKind, int]:
    """The number of units of each kind, in the order of `UNITS`."""
    counts = Counter(unit.kind for unit in units)
    return {kind: counts[kind] for kind in UNITS if kind in counts}


def clear_trespassers(world: World) -> None:
    """Move each unit that may not stay where it is to the nearest tile where it may."""
    for nation in world.nations:
        for unit in list(nation.units.values()):
            if unit.aboard is None and not _may_stay(world, unit, unit.tile):
                _send_away(world, unit)


def _send_away(world: World, unit: Unit) -> None:
    refuge = _nearest(world, unit.tile, lambda tile: _may_stay(world, unit, tile))
    if refuge is None:
        remove(world, unit)
    else:
        halt(unit)
        place(world, unit, refuge)


def _may_stay(world: World, unit: Unit, tile: Tile) -> bool:
    plot, relations = world.plots[tile], world.nations[unit.nation].relations
    if plot.town:
        return plot.owner == unit.nation and (unit.kind not in SHIPS or tile == unit.tile)
    if (plot.terrain == "sea") != (unit.kind in SHIPS):
        return False
    if unit.kind == "spy":
        return True
    if plot.owner is not None and relations[plot.owner] == "peace":
        return False
    return all(relations[other.nation] != "war" for other in world.cache.units_at.get(tile, ()))


def _nearest(world: World, origin: Tile, suits: Callable[[Tile], bool]) -> Tile | None:
    queue, reached = deque([origin]), {origin}
    while queue:
        tile = queue.popleft()
        if suits(tile):
            return tile
        fresh = [near for near in world.grid.around[tile] if near not in reached]
        reached.update(fresh)
        queue += fresh
    return None


def _index(world: World, unit: Unit) -> None:
    world.cache.stale_sight.add(unit.nation)
    if unit.kind != "spy":
        world.cache.units_at.setdefault(unit.tile, []).append(unit)


def _unindex(world: World, unit: Unit) -> None:
    world.cache.stale_sight.add(unit.nation)
    if unit.kind != "spy":
        if others := [other for other in world.cache.units_at[unit.tile] if other is not unit]:
            world.cache.units_at[unit.tile] = others
        else:
            del world.cache.units_at[unit.tile]
