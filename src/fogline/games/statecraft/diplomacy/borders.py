"""Armies that stand at the border of a nation with which they are not at war."""

from fogline.core import Seat, Turn
from fogline.games.statecraft import news
from fogline.games.statecraft.diplomacy import conduct, promises
from fogline.games.statecraft.military.units import SOLDIERS
from fogline.games.statecraft.state import Nation, Unit, World
from fogline.games.statecraft.tables import DAY
from fogline.games.statecraft.world.names import nation_name
from fogline.games.statecraft.world.sight import place_name

ARMY = 3
"""The fewest soldiers that count as an army."""
NEAR = 2
"""The width of the border zone in tiles. Every soldier sees at least this far, so a nation always
knows when its army is at a border."""
QUIET_HOURS = 5 * DAY


def watch(world: World, turn: Turn, nation: Nation) -> None:
    """Runs each midnight. Alerts nations that see this nation's army at their border, and checks
    its promises to keep out."""
    armies = _at_borders(world, nation)
    for other in world.living():
        if nation.relations[other.seat] in (None, "war"):
            continue
        army = [] if _share_an_enemy(nation, other) else armies.get(other.seat, [])
        seen = [unit for unit in army if unit.tile in other.sight]
        if len(seen) >= ARMY:
            _notice(world, turn, other, seen)
        if promise := promises.find(world, nation.seat, other.seat, "keep_out"):
            there = len(army) >= ARMY
            promises.note_army(world, turn, promise, there=there, seen=len(seen) >= ARMY)


def _share_an_enemy(nation: Nation, other: Nation) -> bool:
    """An army on its way to a common war is neither a threat nor a breach."""
    return ("war", "war") in zip(nation.relations, other.relations, strict=True)


def _at_borders(world: World, nation: Nation) -> dict[Seat, list[Unit]]:
    """For each other nation, this nation's soldiers on its land or on unclaimed land nearby."""
    armies: dict[Seat, list[Unit]] = {}
    for unit in nation.units.values():
        if unit.kind in SOLDIERS and unit.aboard is None:
            radius = NEAR if world.plots[unit.tile].owner is None else 0
            for owner in {world.plots[tile].owner for tile in world.grid.within(unit.tile, radius)}:
                if owner is not None:
                    armies.setdefault(owner, []).append(unit)
    return armies


def _notice(world: World, turn: Turn, observer: Nation, army: list[Unit]) -> None:
    owner, tile = army[0].nation, min(unit.tile for unit in army)
    last = observer.conduct[owner].get("army_at_border")
    conduct.note(world, observer.seat, owner, "army_at_border", len(army))
    if last is None or world.hour - last["at"] >= QUIET_HOURS:
        where = place_name(world, observer.seat, tile)
        text = f"{len(army)} soldiers of {nation_name(owner)} are at your border, {where}."
        news.report(world, turn, observer.seat, "border", text, tile=tile, nation=owner, alert=True)
