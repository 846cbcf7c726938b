"""The fleet: a launch that takes infantry to the islands' ruins, and warships in a war."""

from collections.abc import Iterator

from fogline.games.statecraft.bots.bot_view import BotView
from fogline.games.statecraft.bots.memory import Memory, Purchase
from fogline.games.statecraft.tables import DAY, UNITS, UnitKind
from fogline.games.statecraft.views.view_types import ForeignStack, UnitView
from fogline.games.statecraft.world.hexes import Tile, distance


def command(view: BotView, memory: Memory) -> None:
    if not view.units["launch"]:
        memory.marine = None
    for launch in view.units["launch"][:1]:
        _raid_islands(view, memory, launch)
    for ship in view.units["destroyer"] + view.units["submarine"]:
        if ship["doing"] == "idle" and memory.at_most_every(
            2 * DAY, ("sail", ship["id"]), view.now
        ):
            _patrol(view, memory, ship)


def purchases(view: BotView, memory: Memory) -> Iterator[Purchase]:
    ports = [city["id"] for city in view.cities if "port" in city["buildings"]]
    if not ports or not memory.strategy.arms_share:
        return
    wanted: list[UnitKind] = []
    if view.days_left > 25 and memory.may("islands", view.now):
        wanted.append("launch")
    if memory.plan and view.enemies and _sea_near(view, memory.plan.city, 2):
        wanted.append("destroyer")
    if _enemy_ships(view):
        wanted.append("submarine")
    for kind in wanted:
        if UNITS[kind].needs in view.known and not view.count(kind) and view.can_keep(kind):
            yield Purchase(4, kind, UNITS[kind].cost, ports)


def _raid_islands(view: BotView, memory: Memory, launch: UnitView) -> None:
    marine = view.scene["units"].get(str(memory.marine))
    if marine is None:
        infantry = [unit for unit in view.units["infantry"] if unit["id"] != memory.scout]
        marine = min(infantry, key=lambda u: distance(u["tile"], launch["tile"]), default=None)
        if marine is None:
            return
        memory.marine = marine["id"]
    if marine["route"] or launch["doing"] == "moving":
        return
    if marine["aboard"] is None:
        boarded = view.attempt("board", unit_ids=[marine["id"]], launch_id=launch["id"])
        if not boarded and not view.send([marine], launch["tile"]):
            _end_raids(view, memory, launch)
        return
    ruins = [
        int(key) for key, tile in view.scene["tiles"].items() if tile.get("feature") == "ruins"
    ]
    for goal in sorted(ruins, key=lambda tile: distance(tile, launch["tile"])):
        if distance(goal, launch["tile"]) == 1 and view.send([marine], goal):
            view.attempt("halt", unit_ids=[launch["id"]])
            return
        shore = _sea_near(view, goal, 1)
        untried = shore and memory.at_most_every(20 * DAY, ("ruins", goal), view.now)
        if untried and view.send([launch], min(shore, key=lambda t: distance(t, launch["tile"]))):
            return
    if launch["doing"] != "exploring" and not view.attempt("explore", unit_ids=[launch["id"]]):
        _end_raids(view, memory, launch)


def _end_raids(view: BotView, memory: Memory, launch: UnitView) -> None:
    memory.not_before["islands"] = view.now + 1000 * DAY
    memory.marine = None
    view.attempt("disband", unit_ids=[launch["id"]])


def _patrol(view: BotView, memory: Memory, ship: UnitView) -> None:
    """Attacks enemy ships, or waits near the besieged city, where an idle ship fires
    automatically."""
    stations = [stack["tile"] for stack in _enemy_ships(view)]
    if memory.plan and memory.plan.enemy in view.enemies and ship["kind"] == "destroyer":
        stations += _sea_near(view, memory.plan.city, 2)
    if stations:
        view.send([ship], min(stations, key=lambda tile: distance(tile, ship["tile"])))


def _sea_near(view: BotView, tile: Tile, radius: int) -> list[Tile]:
    near = view.grid.within(tile, radius)
    return [each for each in near if (seen := view.tile(each)) and seen["terrain"] == "sea"]


def _enemy_ships(view: BotView) -> list[ForeignStack]:
    return [
        stack
        for stack in view.scene["foreign"].values()
        if stack["nation"] in view.enemies and any(UNITS[kind].naval for kind in stack["units"])
    ]
