"""The fleet: a launch that takes infantry to the islands' ruins, and warships in a war."""

from collections.abc import Iterator

from fogline.games.statecraft.bots.memory import Memory, Purchase
from fogline.games.statecraft.bots.situation import Situation
from fogline.games.statecraft.tables import DAY, UNITS, UnitKind
from fogline.games.statecraft.views.shapes import ForeignStack, UnitView
from fogline.games.statecraft.world.hexes import Tile, distance


def command(here: Situation, memory: Memory) -> None:
    if not here.units["launch"]:
        memory.marine = None
    for launch in here.units["launch"][:1]:
        _raid_islands(here, memory, launch)
    for ship in here.units["destroyer"] + here.units["submarine"]:
        if ship["doing"] == "idle" and memory.once_in(2 * DAY, ("sail", ship["id"]), here.now):
            _patrol(here, memory, ship)


def purchases(here: Situation, memory: Memory) -> Iterator[Purchase]:
    ports = [city["id"] for city in here.cities if "port" in city["buildings"]]
    if not ports or not memory.strategy.arms_share:
        return
    wanted: list[UnitKind] = []
    if here.days_left > 25 and memory.may("islands", here.now):
        wanted.append("launch")
    if memory.plan and here.enemies and _waters_off(here, memory.plan.city, 2):
        wanted.append("destroyer")
    if _enemy_ships(here):
        wanted.append("submarine")
    for kind in wanted:
        if UNITS[kind].needs in here.known and not here.count(kind) and here.can_keep(kind):
            yield Purchase(4, kind, UNITS[kind].cost, ports)


def _raid_islands(here: Situation, memory: Memory, launch: UnitView) -> None:
    marine = here.scene["units"].get(str(memory.marine))
    if marine is None:
        infantry = [unit for unit in here.units["infantry"] if unit["id"] != memory.scout]
        marine = min(infantry, key=lambda u: distance(u["tile"], launch["tile"]), default=None)
        if marine is None:
            return
        memory.marine = marine["id"]
    if marine["route"] or launch["doing"] == "moving":
        return
    if marine["aboard"] is None:
        boarded = here.attempt("board", unit_ids=[marine["id"]], launch_id=launch["id"])
        if not boarded and not here.send([marine], launch["tile"]):
            _end_raids(here, memory, launch)
        return
    ruins = [
        int(key) for key, tile in here.scene["tiles"].items() if tile.get("feature") == "ruins"
    ]
    for goal in sorted(ruins, key=lambda tile: distance(tile, launch["tile"])):
        if distance(goal, launch["tile"]) == 1 and here.send([marine], goal):
            here.attempt("halt", unit_ids=[launch["id"]])
            return
        shore = _waters_off(here, goal, 1)
        untried = shore and memory.once_in(20 * DAY, ("ruins", goal), here.now)
        if untried and here.send([launch], min(shore, key=lambda t: distance(t, launch["tile"]))):
            return
    if launch["doing"] != "exploring" and not here.attempt("explore", unit_ids=[launch["id"]]):
        _end_raids(here, memory, launch)


def _end_raids(here: Situation, memory: Memory, launch: UnitView) -> None:
    memory.not_before["islands"] = here.now + 1000 * DAY
    memory.marine = None
    here.attempt("disband", unit_ids=[launch["id"]])


def _patrol(here: Situation, memory: Memory, ship: UnitView) -> None:
    """Go for enemy ships, or lie off the city under attack, where idle guns fire by themselves."""
    stations = [stack["tile"] for stack in _enemy_ships(here)]
    if memory.plan and memory.plan.enemy in here.enemies and ship["kind"] == "destroyer":
        stations += _waters_off(here, memory.plan.city, 2)
    if stations:
        here.send([ship], min(stations, key=lambda tile: distance(tile, ship["tile"])))


def _waters_off(here: Situation, tile: Tile, radius: int) -> list[Tile]:
    near = here.grid.within(tile, radius)
    return [each for each in near if (seen := here.tile(each)) and seen["terrain"] == "sea"]


def _enemy_ships(here: Situation) -> list[ForeignStack]:
    return [
        stack
        for stack in here.scene["foreign"].values()
        if stack["nation"] in here.enemies and any(UNITS[kind].naval for kind in stack["units"])
    ]
